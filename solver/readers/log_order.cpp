#include "readers/log_order.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "readers/refusal.hpp"

namespace quarto {
namespace {

/// A counter at one turn, and the half-moves from there to its next value.
struct Count {
    const Node* field;
    std::int64_t number;
    int half_moves;
};

using Counts = std::vector<Count>;

/// Empty unless the column counts. One called "turn" may also say whose turn it is.
Counts counts_of(const std::vector<WrittenTurn>& turns, Meaning meaning) {
    Counts counts;
    for (const WrittenTurn& turn : turns) {
        const auto field = std::ranges::find(turn.others, meaning, &Field::meaning);
        if (field != turn.others.end()) {
            const auto number = whole_number(trim(field->node.text, "#) "));
            if (!number) return {};
            counts.push_back({&field->node, *number, 0});
        }
        if (counts.empty() && turn.half_moves() > 0 && !turn.is_row) return {};
        if (!counts.empty()) counts.back().half_moves += turn.half_moves();
    }
    const auto is_player = [](const Count& count) {
        return count.number >= -1 && count.number <= 2;
    };
    const bool counts_up = std::ranges::is_sorted(counts, {}, &Count::number) &&
                           std::ranges::count(counts, -1, &Count::number) == 0;
    return std::ranges::all_of(counts, is_player) && !counts_up ? Counts() : counts;
}

[[noreturn]] void refuse_count(const Node& field, std::string_view fault) {
    const bool is_label = field.name.starts_with("the ");
    refuse_at(line_name(field.line),
              InputError(fmt::format("{} {}", is_label ? field.name : quote(field.name), fault)));
}

void check_one_game(const std::vector<WrittenTurn>& turns) {
    const Node* first = nullptr;
    for (const WrittenTurn& turn : turns) {
        const auto game = std::ranges::find(turn.others, Meaning::game_number, &Field::meaning);
        if (game == turn.others.end()) continue;
        if (first == nullptr) first = &game->node;
        if (game->node.text == first->text) continue;
        refuse_count(game->node, fmt::format("is {}, after {}; a file holds one game",
                                             quote(game->node.text), quote(first->text)));
    }
}

/// The count after which the next does not follow, or the end.
Counts::const_iterator first_gap(const Counts& counts, bool may_count_half_moves) {
    const auto gap_unless = [&](auto follows) {
        return std::ranges::adjacent_find(counts, [&](const Count& a, const Count& b) {
            return !follows(b.number - a.number, a, b);
        });
    };
    const auto gap = gap_unless([](auto step, auto&, auto&) { return step == 0 || step == 1; });
    // A row may have the number of its first half-move, or of its last.
    const bool by_half_moves =
        gap_unless([](auto step, auto& a, auto&) { return step == a.half_moves; }) ==
            counts.end() ||
        gap_unless([](auto step, auto&, auto& b) { return step == b.half_moves; }) == counts.end();
    return may_count_half_moves && by_half_moves ? counts.end() : gap;
}

/// In 1, 1, 2, 3, 3 a row is missing. The first and the last number may have fewer than the rest.
void check_even_runs(const Counts& counts) {
    const auto rows_of = [&](std::int64_t number) {
        return std::ranges::count(counts, number, &Count::number);
    };
    const std::int64_t first = counts.front().number, last = counts.back().number;
    for (const Count& count : counts) {
        if (count.number == first || count.number == last) continue;
        if (rows_of(count.number) == rows_of(first + 1) &&
            rows_of(count.number) >= std::min(rows_of(first), rows_of(last)))
            continue;
        refuse_count(*count.field,
                     fmt::format("repeats unevenly at {}, so a row is missing", count.number));
    }
}

}  // namespace

void put_in_order(std::vector<WrittenTurn>& turns, bool from_the_empty_board) {
    check_one_game(turns);
    for (const Meaning meaning : {Meaning::turn_number, Meaning::ply_number}) {
        Counts counts = counts_of(turns, meaning);
        if (counts.size() > 1 && counts.size() == turns.size() &&
            std::ranges::adjacent_find(counts, std::less_equal(), &Count::number) == counts.end()) {
            std::ranges::reverse(turns);
            counts = counts_of(turns, meaning);
        }
        if (counts.empty()) continue;
        const bool by_plies = meaning == Meaning::ply_number;
        if (const auto gap = first_gap(counts, by_plies); gap != counts.end()) {
            refuse_count(*gap[1].field,
                         fmt::format("goes from {} to {}, so a turn is missing or out of order",
                                     gap->number, gap[1].number));
        }
        if (from_the_empty_board &&
            counts[0].number > (by_plies ? std::max(counts[0].half_moves, 1) : 1)) {
            refuse_count(
                *counts[0].field,
                fmt::format("starts at {}, so the first turns are missing", counts[0].number));
        }
        if (first_gap(counts, false) == counts.end()) check_even_runs(counts);
    }
}

}  // namespace quarto
