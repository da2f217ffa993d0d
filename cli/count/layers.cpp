#include "cli/count/layers.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "cli/options/options.hpp"
#include "cli/terminal/waiting.hpp"
#include "contest/interval.hpp"
#include "research/census.hpp"
#include "research/estimate.hpp"
#include "table/class_count.hpp"
#include "table/layer_index.hpp"

namespace quarto::cli {
namespace {

/// One layer's figures, in each form that they may be printed in.
struct CountedLayer {
    Json json;
    std::string in_full;
    std::string cells;
};

std::string count_row(std::string_view label, std::uint64_t count, std::string_view more = "") {
    return fmt::format("{:12}{:>19}{}\n", label, with_commas(count), more);
}

std::string standing_cell(std::string_view text) { return fmt::format(" {:>11}", text); }

void add_census(const Census& census, CountedLayer& layer) {
    const StandingCounts counts = census.counts();
    for (const Standing standing : all_standings) {
        layer.json[std::string(standing_name(standing))] = counts[standing];
        layer.in_full += count_row(standing_name(standing), counts[standing]);
        layer.cells += standing_cell(with_commas(counts[standing]));
    }
    layer.in_full += "\nBy value, with an example of each:\n";
    for (const auto& [value, group] : census.by_value) {
        Json json = value_json(value);
        json.update({{"classes", group.classes}, {"example", to_string(group.example)}});
        layer.json["values"].push_back(json);
        layer.in_full +=
            count_row(to_string(value), group.classes, "   " + to_string(group.example));
    }
}

void add_shares(const StandingCounts& counts, std::uint64_t samples, CountedLayer& layer) {
    Json intervals;
    for (const Standing standing : all_standings) {
        const std::string name(standing_name(standing));
        const std::uint64_t count = counts[standing];
        const double share = static_cast<double>(count) / static_cast<double>(samples);
        const auto [low, high] = share_interval(count, samples);
        layer.json[name] = count;
        intervals[name] = {low, high};
        layer.in_full += count_row(
            name, count,
            fmt::format("{:9.2f}%  {:.2f}% to {:.2f}%", 100 * share, 100 * low, 100 * high));
        layer.cells += standing_cell(fmt::format("{:.2f}%", 100 * share));
    }
    layer.json["intervals"] = intervals;
}

class LayerCounter {
public:
    explicit LayerCounter(const Arguments& arguments)
        : rules_(read_rules(arguments)),
          settings_(read_settings(arguments)),
          hand_(arguments.has("hand")),
          with_values_(!arguments.has("no-values")),
          samples_(arguments.number("estimate", 1, 1'000'000'000'000)),
          seed_(arguments.number("seed", 0, UINT64_MAX).value_or(0)) {}

    void require_countable(int pieces) const {
        if (samples_ || !with_values_ || pieces <= table::most_pieces) return;
        throw InputError(
            fmt::format("values are counted through {} pieces; add --estimate SAMPLES for "
                        "their shares, or --no-values for the number of classes",
                        table::most_pieces));
    }

    /// Empty if the control stopped first.
    std::optional<CountedLayer> count(int pieces, Control& control) const {
        CountedLayer layer{rules_json(rules_), "", ""};
        layer.json.update({{"pieces", pieces}, {"hand", hand_}});
        if (samples_) {
            const EstimateRequest request{
                .pieces = pieces, .with_hand = hand_, .samples = *samples_, .seed = seed_};
            const auto counts = estimate_layer(rules_, request, settings_, control);
            if (!counts) return std::nullopt;
            layer.json.update({{"samples", *samples_}, {"seed", seed_}});
            layer.in_full = count_row("samples", *samples_, "     share  95% interval");
            layer.cells = first_cell(with_commas(*samples_));
            add_shares(*counts, *samples_, layer);
            return layer;
        }
        const std::uint64_t classes = table::count_classes(rules_, pieces, hand_);
        layer.json["classes"] = classes;
        layer.in_full = count_row("classes", classes);
        layer.cells = first_cell(with_commas(classes));
        if (!with_values_) return layer;
        const auto census = take_census(rules_, pieces, hand_, settings_, control);
        if (!census) return std::nullopt;
        add_census(*census, layer);
        return layer;
    }

    [[nodiscard]] std::string heading(Range pieces) const {
        const bool is_table = pieces.least < pieces.most;
        std::string text =
            fmt::format("{}{} piece{} on the board, {} in hand  ({})\n\n",
                        is_table ? fmt::format("{} to ", pieces.least) : "", pieces.most,
                        pieces.most == 1 ? "" : "s", hand_ ? "one" : "none", in_words(rules_));
        if (!is_table) return text;
        text += "pieces" + first_cell(samples_ ? "samples" : "classes");
        if (with_values_) {
            for (const Standing standing : all_standings)
                text += standing_cell(standing_name(standing));
        }
        return text + '\n';
    }

    [[nodiscard]] std::string footing() const {
        if (!samples_) return "";
        return fmt::format("\nAn estimate, from arrangements drawn uniformly with seed {}.\n",
                           seed_);
    }

private:
    [[nodiscard]] std::string first_cell(std::string_view text) const {
        return fmt::format(" {:>{}}", text, with_values_ ? 13 : 22);
    }

    Rules rules_;
    Settings settings_;
    bool hand_;
    bool with_values_;
    std::optional<std::uint64_t> samples_;
    std::uint64_t seed_;
};

}  // namespace

bool print_layers(const Arguments& arguments) {
    const LayerCounter counter(arguments);
    const auto range = arguments.range("pieces", arguments.has("hand") ? 15 : 16);
    if (!range) throw InputError("--estimate needs --pieces N");
    counter.require_countable(range->most);
    const bool json = arguments.has("json");
    Working working(read_query(arguments));
    for (int pieces = range->least; pieces <= range->most; ++pieces) {
        const auto layer = counter.count(pieces, working.control());
        if (!layer) return false;
        working.erase();
        if (json) {
            print(json_line(layer->json));
        } else {
            if (pieces == range->least) print(counter.heading(*range));
            print(range->least == range->most ? layer->in_full
                                              : fmt::format("{:6}{}\n", pieces, layer->cells));
        }
        flush_output();
    }
    if (!json) print(counter.footing());
    return true;
}

}  // namespace quarto::cli
