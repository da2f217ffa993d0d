#include "readers/log_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "readers/move_reader.hpp"

namespace quarto {
namespace {

/// A counter's value at one entry, and the half-moves from there to its next value.
struct Count {
    std::string text;
    std::string place;
    std::int64_t half_moves = 0;

    [[nodiscard]] std::optional<std::int64_t> number() const {
        const std::string_view digits = trim(text, "#.) ");
        return number_from<std::int32_t>(
            digits.substr(0, digits.ends_with(".0") ? digits.size() - 2 : digits.npos));
    }
};

/// One column of a log, or the numbers among a record's moves.
struct Series {
    Counter counter = Counter::nothing;
    std::vector<Count> counts;
};

std::int64_t half_moves_in(const WrittenTurn& turn) {
    return std::ssize(move_words(turn.moves)) + std::ssize(turn.pieces) +
           (turn.has_square() ? 1 : 0);
}

/// By the name that a message calls them.
std::map<std::string, Series> series_in(const std::vector<RecordEntry>& entries) {
    std::map<std::string, Series> all;
    std::optional<bool> numbered;
    for (const RecordEntry& entry : entries) {
        for (const Field& field : entry.fields) {
            if (field.role < Role::remark || trim(field.text).empty()) continue;
            const Counter counter = field.counter();
            if (counter == Counter::nothing || (counter != Counter::games && entry.turn.empty()))
                continue;
            Series& series = all[quote(field.name)];
            series.counter = counter;
            series.counts.push_back({field.text, entry.place, half_moves_in(entry.turn)});
        }
        if (entry.kind != RecordEntry::Kind::moves) continue;
        Series& numbers = all["the move number"];
        numbers.counter = Counter::half_moves;
        for (const std::string_view word : move_words(entry.turn.moves)) {
            // Moves that do not start with a number are not numbered.
            numbered = numbered.value_or(move_number(word).has_value());
            if (!*numbered) break;
            if (move_number(word)) {
                numbers.counts.push_back({std::string(word), entry.place});
            } else {
                ++numbers.counts.back().half_moves;
            }
        }
    }
    return all;
}

/// Numbers by their value, and times as they are written.
bool comes_before(const Count& a, const Count& b) {
    return a.number() && b.number() ? a.number() < b.number() : a.text < b.text;
}

bool is_ascending(const Series& series) {
    return std::ranges::is_sorted(series.counts, comes_before);
}

bool is_strictly_descending(const Series& series) {
    const auto holds_or_rises = [](const Count& a, const Count& b) { return !comes_before(b, a); };
    return series.counts.size() > 1 &&
           std::ranges::adjacent_find(series.counts, holds_or_rises) == series.counts.end();
}

/// Whether it counts turns. A column called "turn" may also say whose turn it is.
bool numbers_the_turns(const Series& series) {
    const auto& counts = series.counts;
    if (series.counter != Counter::turns && series.counter != Counter::half_moves) return false;
    if (counts.empty() ||
        !std::ranges::all_of(counts, [](auto& c) { return c.number().has_value(); })) {
        return false;
    }
    const auto [least, most] = std::ranges::minmax_element(counts, comes_before);
    const bool names_players = *least->number() >= -1 && *most->number() <= 2;
    return !names_players || (is_ascending(series) && *least->number() >= 0);
}

/// The first count that does not follow from the one before, or null.
const Count* first_gap(const Series& series) {
    const auto gap_unless = [&](auto follows) {
        const auto found = std::ranges::adjacent_find(series.counts, [&](auto& a, auto& b) {
            return !follows(*b.number() - *a.number(), a, b);
        });
        return found == series.counts.end() ? nullptr : &found[1];
    };
    const Count* gap = gap_unless([](auto step, auto&, auto&) { return step == 0 || step == 1; });
    if (gap == nullptr || series.counter == Counter::turns) return gap;
    // An entry may have the number of its first half-move, or of its last.
    const bool by_first =
        !gap_unless([](auto step, auto& a, auto&) { return step == a.half_moves; });
    const bool by_last =
        !gap_unless([](auto step, auto&, auto& b) { return step == b.half_moves; });
    return by_first || by_last ? nullptr : gap;
}

/// 1, 1, 2, 3, 3: every number but the first and the last should have as many entries.
bool has_uneven_runs(const Series& series) {
    std::map<std::int64_t, int> runs;
    for (const Count& count : series.counts) ++runs[*count.number()];
    if (runs.size() < 3) return false;
    const int outer = std::min(runs.begin()->second, runs.rbegin()->second);
    const int inner = std::next(runs.begin())->second;
    return inner < outer || std::any_of(std::next(runs.begin()), std::prev(runs.end()),
                                        [&](const auto& run) { return run.second != inner; });
}

[[noreturn]] void refuse_at(const Count& count, const std::string& fault) {
    throw InputError(count.place.empty() ? fault : fmt::format("{}: {}", count.place, fault));
}

void check_one_game(const std::string& name, const Series& series) {
    for (const Count& count : series.counts) {
        const std::string& first = series.counts.front().text;
        if (count.text == first) continue;
        refuse_at(count, fmt::format("{} is {}, after {}; a file holds one game", name,
                                     quote(count.text), quote(first)));
    }
}

void check_turns(const std::string& name, const Series& series, bool from_the_empty_board,
                 ReaderNotes& notes) {
    if (const Count* gap = first_gap(series)) {
        refuse_at(*gap, fmt::format("{} goes from {} to {}, so a turn is missing or out of order",
                                    name, *gap[-1].number(), *gap->number()));
    }
    const Count& first = series.counts.front();
    const std::int64_t latest_start =
        series.counter == Counter::turns ? 1 : std::max<std::int64_t>(first.half_moves, 1);
    if (from_the_empty_board && first.number() > latest_start) {
        refuse_at(first, fmt::format("{} starts at {}, so the first turns are missing", name,
                                     *first.number()));
    }
    if (has_uneven_runs(series)) {
        notes.add_assumption(name + " repeats unevenly, as if an entry were missing");
    }
}

/// Ids and times prove nothing, since they need not follow the game.
void note_suspect_order(const std::string& name, const Series& series, ReaderNotes& notes) {
    const bool in_numbers =
        std::ranges::all_of(series.counts, [](auto& c) { return c.number().has_value(); });
    if (series.counter != Counter::entries && !in_numbers) return;
    const bool numbers_entries = in_numbers && series.counter == Counter::entries &&
                                 series.counts.size() > 2 && series.counts.front().number() <= 1 &&
                                 *series.counts.back().number() - std::ssize(series.counts) < 3;
    if (is_strictly_descending(series)) {
        notes.add_assumption(name + " runs backwards, but the entries were played as they stand");
    } else if (numbers_entries && first_gap(series) != nullptr) {
        notes.add_assumption(name + " has a gap or is out of order, as if an entry were missing");
    }
}

/// Returns whether it did.
bool turn_round(std::vector<RecordEntry>& entries, const Series& series) {
    std::vector<RecordEntry*> turns;
    for (RecordEntry& entry : entries) {
        if (!entry.turn.empty()) turns.push_back(&entry);
    }
    if (!is_strictly_descending(series) || series.counts.size() != turns.size()) return false;
    for (std::size_t i = 0; i < turns.size() / 2; ++i)
        std::swap(*turns[i], *turns[turns.size() - 1 - i]);
    return true;
}

}  // namespace

void put_in_order(std::vector<RecordEntry>& entries, bool from_the_empty_board,
                  ReaderNotes& notes) {
    for (const auto& [name, series] : series_in(entries)) {
        if (series.counter == Counter::games) check_one_game(name, series);
    }
    for (const auto& [name, series] : series_in(entries)) {
        if (!numbers_the_turns(series) || !turn_round(entries, series)) continue;
        notes.add_assumption(name + " runs backwards, so the entries were played from the last");
        break;
    }
    for (const auto& [name, series] : series_in(entries)) {
        if (numbers_the_turns(series)) {
            check_turns(name, series, from_the_empty_board, notes);
        } else if (series.counter != Counter::games) {
            note_suspect_order(name, series, notes);
        }
    }
}

}  // namespace quarto
