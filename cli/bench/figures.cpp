#include "cli/bench/figures.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace quarto::cli::bench {
namespace {

double nodes_per_second(const Figures& f) { return static_cast<double>(f.nodes) / f.seconds; }

std::size_t unanswered(const Figures& f) { return f.positions - f.right - f.wrong; }

double accuracy(const Figures& f) {
    return static_cast<double>(f.right) / static_cast<double>(f.positions);
}

/// A ratio would then compare how fast the programs start.
bool is_mostly_startup(const Figures& f) {
    return 2 * f.our_startup > f.ours.wall || 2 * f.their_startup > f.theirs.wall;
}

std::string ratio_cell(const Figures& f, double ratio) {
    if (is_mostly_startup(f)) return fmt::format(" {:>6}", '-');
    return fmt::format(" {:6.{}f}", ratio, ratio < 100 ? 1 : 0);
}

}  // namespace

void Figures::add(const Figures& other) {
    positions += other.positions;
    nodes += other.nodes;
    seconds += other.seconds;
    threaded_seconds += other.threaded_seconds;
    ours = {ours.wall + other.ours.wall, ours.cpu + other.ours.cpu};
    theirs = {theirs.wall + other.theirs.wall, theirs.cpu + other.theirs.cpu};
    our_startup += other.our_startup;
    their_startup += other.their_startup;
    right += other.right;
    wrong += other.wrong;
}

std::string Columns::header() const {
    return fmt::format("pieces positions{}{}{}{}\n",
                       is_alone() ? "       nodes  seconds Mnodes/s" : "",
                       threads > 1 ? fmt::format("{:>5} thr", threads) : "",
                       ratios ? "    ours   theirs  ratio    cpu" : "",
                       marks ? "   theirs  wrong no answer   right" : "");
}

std::string Columns::row(const Figures& f) const {
    std::string row = fmt::format("{:>6} {:9}", f.pieces, f.positions);
    if (is_alone())
        row += fmt::format(" {:11} {:8.3f} {:8.1f}", f.nodes, f.seconds, nodes_per_second(f) / 1e6);
    if (threads > 1) row += fmt::format(" {:7.2f}x", f.seconds / f.threaded_seconds);
    if (ratios) {
        row += fmt::format(" {:7.3f} {:8.3f}", f.ours.wall, f.theirs.wall) +
               ratio_cell(f, f.theirs.wall / f.ours.wall) +
               ratio_cell(f, f.theirs.cpu / f.ours.cpu);
    }
    if (marks) {
        // 100% must mean all.
        row += fmt::format(" {:8.3f} {:6} {:9} {:6.1f}%", f.theirs.wall, f.wrong, unanswered(f),
                           std::min(100 * accuracy(f), f.right < f.positions ? 99.9 : 100));
    }
    return row + '\n';
}

Json Columns::json(const Figures& f) const {
    Json json{{"pieces", f.pieces},
              {"positions", f.positions},
              {"nodes", f.nodes},
              {"seconds", f.seconds},
              {"nodes_per_second", nodes_per_second(f)}};
    if (threads > 1) json["speedup"] = f.seconds / f.threaded_seconds;
    if (ratios) {
        json.update({{"our_seconds", f.ours.wall},
                     {"their_seconds", f.theirs.wall},
                     {"ratio", f.theirs.wall / f.ours.wall},
                     {"our_cpu_seconds", f.ours.cpu},
                     {"their_cpu_seconds", f.theirs.cpu},
                     {"cpu_ratio", f.theirs.cpu / f.ours.cpu},
                     {"mostly_startup", is_mostly_startup(f)}});
    }
    if (marks) {
        json.update({{"their_seconds", f.theirs.wall},
                     {"right", f.right},
                     {"wrong", f.wrong},
                     {"unanswered", unanswered(f)},
                     {"accuracy", accuracy(f)}});
    }
    return json;
}

}  // namespace quarto::cli::bench
