#include "table/verify.hpp"

#include <fmt/format.h>

#include "game/random.hpp"
#include "quarto/names.hpp"
#include "search/searcher.hpp"
#include "table/class_count.hpp"

namespace quarto::table {
namespace {

void require_score(const Table& table, const Board& board, Score right, std::string_view source) {
    const Score stored = table.layer(board.occupied.size()).score(board);
    if (stored == right) return;
    const int empty = board.empty_squares().size();
    refuse(table.file().name,
           fmt::format("is wrong: it has {} for {}, but {} gives {}",
                       to_string(to_value(stored, empty)),
                       to_string(position_of(board, table.space().rules().traits())), source,
                       to_string(to_value(right, empty))));
}

/// Returns the number of boards checked.
std::uint64_t check_against_next(const Table& table, int pieces, const Workers& workers,
                                 Control& control) {
    const LayerIndex& index = table.layer(pieces).index();
    std::atomic<std::uint64_t> checked = 0;
    workers.run_stage(control, fmt::format("Checking layer {}", pieces), index.blocks(),
                      [&](std::size_t block) {
                          const Block derived = table.layer(pieces + 1).derive(index, block);
                          index.for_each(block, [&](std::size_t offset, const Board& board) {
                              require_score(table, board, derived.at(offset), "the next layer");
                              checked.fetch_add(1, std::memory_order_relaxed);
                          });
                      });
    return checked;
}

/// Different classes, each as likely as any other. Also decompresses, and so checks, every block.
std::vector<Board> draw_sample(const Layer& layer, std::uint64_t size, std::uint64_t seed) {
    const LayerIndex& index = layer.index();
    std::uint64_t left = count_classes(index.space(), index.pieces(), false);
    Random random(seed);
    std::vector<Board> sample;
    for (std::size_t block = 0; block < index.blocks(); ++block) {
        static_cast<void>(layer.block(block));
        index.for_each(block, [&](std::size_t, const Board& board) {
            if (random.below(left--) < size - sample.size()) sample.push_back(board);
        });
    }
    return sample;
}

}  // namespace

std::optional<Verified> verify(const Table& table, std::uint64_t sample, std::uint64_t seed,
                               const Settings& settings, Control& control) {
    const Workers workers(settings.threads);
    Verified verified;
    for (int pieces = 0; pieces < table.pieces(); ++pieces) {
        verified.derived += check_against_next(table, pieces, workers, control);
        if (control.stopped()) return std::nullopt;
    }
    const std::vector<Board> boards = draw_sample(table.layer(table.pieces()), sample, seed);
    const Rules& rules = table.space().rules();
    const search::Searcher searcher(rules, on_one_thread(settings));
    workers.run_stage(control, "Searching the sample", boards.size(), [&](std::size_t i) {
        Control own(control, {});
        const ScoreRange range = searcher.score(position_of(boards[i], rules.traits()), own);
        if (range.exact()) require_score(table, boards[i], range.lower, "the search");
    });
    verified.searched = boards.size();
    return control.stopped() ? std::nullopt : std::optional(verified);
}

}  // namespace quarto::table
