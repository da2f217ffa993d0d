#include "readers/fields/log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "readers/fields/turns.hpp"
#include "readers/fields/vocabulary.hpp"
#include "readers/formats/rows.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

struct LogColumn {
    Meaning meaning;
    std::vector<const Node*> cells{};  ///< those that are filled

    [[nodiscard]] const std::string& name() const { return cells[0]->name; }
    [[nodiscard]] Remedy ignored() const { return field_remedy(name(), "ignore"); }
};

bool is_spare(Meaning meaning) { return !is_turn_part(meaning) && meaning != Meaning::title; }

std::vector<LogColumn> spare_columns(const std::vector<Record>& log) {
    std::vector<LogColumn> columns;
    std::map<std::string, std::size_t> by_name;
    for (const Record& row : log) {
        for (const auto& [meaning, node, origin] : row) {
            if (!is_spare(meaning) || node.is_blank()) continue;
            const auto [entry, is_new] = by_name.try_emplace(node.name, columns.size());
            if (is_new) columns.push_back({meaning});
            columns[entry->second].cells.push_back(&node);
        }
    }
    return columns;
}

/// Also from "#1", "M1", "1." and "1st". Empty unless all the cells are such.
std::vector<int> numbers_in(const LogColumn& column) {
    const std::string& first = column.cells[0]->text;
    const std::string stem = first.substr(0, first.find_first_of("0123456789"));
    std::vector<int> numbers;
    for (const Node* cell : column.cells) {
        const auto number = cell->text.starts_with(stem)
                                ? whole_number(trim(cell->text.substr(stem.size()), ")stndrh"))
                                : std::nullopt;
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

bool is_named_count(const LogColumn& column) {
    return column.meaning == Meaning::turn_number || trim(column.name()) == "#" ||
           ((topics_in(column.name()) & of_count) != 0 && is_label(column.name()));
}

/// By its name; or else by its numbers, which are small and run one way, or nearly fill a range.
bool counts_rows(const LogColumn& column, const std::vector<int>& numbers) {
    const unsigned topics = topics_in(column.name());
    const std::set<int> different(numbers.begin(), numbers.end());
    if ((topics & (of_player | of_clock)) != 0 || different.empty()) return false;
    if (different.size() == 1) return column.meaning == Meaning::turn_number && numbers.size() != 2;
    const bool takes_turns = different.size() == 2 && numbers.size() > 2 &&
                             std::ranges::adjacent_find(numbers) == numbers.end();
    if (takes_turns) return false;
    if (is_named_count(column)) return true;
    constexpr int most_rows = 40;
    const bool runs_one_way =
        std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater());
    const bool fills_range = different.size() == numbers.size() &&
                             *different.rbegin() - *different.begin() <= std::ssize(numbers);
    return *different.begin() >= 0 && *different.rbegin() <= most_rows &&
           (runs_one_way || fills_range);
}

/// Whether the count runs down. A number may serve two rows, as a turn has two halves.
bool check_count(LogColumn column, std::vector<int> numbers, bool from_empty) {
    const bool runs_down = numbers.front() > numbers.back();
    if (runs_down) {
        std::ranges::reverse(numbers);
        std::ranges::reverse(column.cells);
    }
    std::size_t fitting = 0;
    for (const auto& [rows_each, lone] : {std::pair{1, 0}, {2, 0}, {2, 1}}) {
        std::size_t i = 0;
        while (i < numbers.size() &&
               numbers[i] == numbers[0] + (static_cast<int>(i) + lone) / rows_each)
            ++i;
        fitting = std::max(fitting, i);
    }
    const std::string name = quote(column.name());
    if (fitting < numbers.size()) {
        refuse_on(column.cells[fitting]->line,
                  fmt::format("{} goes from {} to {}, so a row is missing or out of order; if it "
                              "is no count, give ",
                              name, numbers[fitting - 1], numbers[fitting]),
                  {column.ignored()});
    }
    if (from_empty && numbers[0] > 1) {
        refuse_on(
            column.cells[0]->line,
            fmt::format("{} starts at {}, so the first rows are missing; if it is no count, give ",
                        name, numbers[0]),
            {column.ignored()});
    }
    return runs_down;
}

void check_one_game(const LogColumn& column) {
    for (const Node* cell : column.cells) {
        if (cell->text == column.cells[0]->text) continue;
        refuse_on(cell->line, fmt::format("{} is {} here, and was {}, but a file holds one game",
                                          quote(column.name()), quote(cell->text),
                                          quote(column.cells[0]->text)));
    }
}

/// A time of day must run as the rows do. A bare number may be how long the move took.
void check_times(const LogColumn& column, bool runs_down) {
    const auto is_of_duration = [](const std::string& word) {
        return is_one_of(word, "think thinking duration spent used taken left remaining");
    };
    if (std::ranges::any_of(words_in(column.name()), is_of_duration)) return;
    std::vector<std::vector<std::uint64_t>> times;
    for (const Node* cell : column.cells) {
        times.emplace_back();
        for (const std::string_view part : split(cell->text, " -:./TZ+"))
            times.back().push_back(number_from<std::uint64_t>(part).value_or(0));
    }
    if (runs_down) std::ranges::reverse(times);
    constexpr std::uint64_t least_timestamp = 1'000'000'000;
    const bool is_time_of_day = column.cells[0]->text.find(':') != std::string::npos ||
                                (!times[0].empty() && times[0][0] >= least_timestamp);
    if (!is_time_of_day || std::ranges::is_sorted(times)) return;
    refuse_on(column.cells[0]->line,
              fmt::format("by {} the rows are not in order; if it is no time of day, give ",
                          quote(column.name())),
              {column.ignored()});
}

/// Whether the newest row stands first.
bool check_columns(const std::vector<LogColumn>& columns, bool from_empty) {
    const LogColumn* first_count = nullptr;
    bool runs_down = false;
    for (const LogColumn& column : columns) {
        const std::vector<int> numbers = numbers_in(column);
        if (column.meaning == Meaning::game_number || names_game(column.name())) {
            check_one_game(column);
        } else if (counts_rows(column, numbers)) {
            const bool down = check_count(column, numbers, from_empty);
            if (down && std::ranges::none_of(columns, is_named_count)) {
                refuse_on(column.cells[0]->line,
                          fmt::format("{} runs down, so the last move could stand first; give ",
                                      quote(column.name())),
                          {field_remedy(column.name(), "turn"), column.ignored()});
            }
            if (first_count != nullptr && down != runs_down) {
                refuse_on(column.cells[0]->line,
                          fmt::format("{} and {} run in opposite ways; give ",
                                      quote(first_count->name()), quote(column.name())),
                          {first_count->ignored(), column.ignored()});
            }
            first_count = &column;
            runs_down = down;
        }
    }
    for (const LogColumn& column : columns) {
        if ((topics_in(column.name()) & of_clock) != 0) check_times(column, runs_down);
    }
    return runs_down;
}

/// A column could hold the pieces or the squares if the log has none, or the gifts if it has the
/// piece of each next row.
void refuse_hidden_moves(const std::vector<Record>& log, const std::vector<LogColumn>& columns) {
    std::vector<WrittenTurn> turns;
    std::ranges::transform(log, std::back_inserter(turns), turn_in);
    const bool has_pieces =
        std::ranges::any_of(turns, [](const WrittenTurn& turn) { return !turn.pieces.empty(); });
    const bool has_squares = std::ranges::any_of(turns, &WrittenTurn::has_square);
    std::vector<Remedy> remedies;
    for (const LogColumn& column : has_pieces || has_squares ? columns : std::vector<LogColumn>()) {
        const auto spells = [](const Node* cell) { return is_piece(piece_text(*cell)); };
        if (is_label(column.name()) ||
            2 * std::ranges::count_if(column.cells, spells) <= std::ssize(column.cells))
            continue;
        if (!has_pieces || (!has_squares && log.size() > 1))
            remedies.push_back(field_remedy(column.name(), has_pieces ? "square" : "piece"));
        bool has_gifts = has_pieces && log.size() > 1 && column.cells.size() == log.size();
        for (std::size_t i = 1; has_gifts && i < log.size(); ++i)
            has_gifts =
                !turns[i].pieces.empty() && spells(column.cells[i - 1]) &&
                written_piece(piece_text(*column.cells[i - 1]))->value == turns[i].pieces[0].value;
        if (has_gifts && !counts_rows(column, numbers_in(column)))
            remedies.insert(remedies.end(),
                            {field_remedy(column.name(), "give"), column.ignored()});
    }
    if (!remedies.empty())
        refuse_on(turns[0].line, "a column that is not known could hold a part of the moves; give ",
                  remedies);
}

/// Whoever places a piece, the other places the next.
void check_players(const std::vector<Record>& log) {
    std::vector<const Node*> placers;
    std::set<std::string> names;
    for (const Record& row : log) {
        const Node* placer = placer_in(row);
        if (placer == nullptr) continue;
        placers.push_back(placer);
        names.insert(placer->text);
    }
    const auto twice = std::ranges::adjacent_find(placers, {}, &Node::text);
    if (names.size() != 2 || twice == placers.end()) return;
    const Node& again = *twice[1];
    const std::string cause =
        quote(again.text) + " places twice running, so a row is missing or out of order";
    if (again.name.empty()) refuse_on(again.line, cause);
    refuse_on(again.line, cause + "; if that is no player, give ",
              {field_remedy(again.name, "ignore")});
}

bool holds_move(const Record& row) {
    return only_field(row, {Meaning::move}) != nullptr || !turn_in(row).is_idle();
}

}  // namespace

const Node* placer_in(const Record& row) {
    const Node* moves = only_field(row, {Meaning::move});
    const auto squares = moves != nullptr
                             ? std::ranges::count_if(move_words(moves->flat_text()), is_square)
                             : int{turn_in(row).has_square()};
    const auto name = std::ranges::find_if(row, [](const Field& field) {
        return field.meaning == Meaning::title ||
               is_one_of(key_of(field.node.name), "player currentplayer");
    });
    return squares == 1 && name != row.end() ? &name->node : nullptr;
}

std::vector<Record> rows_in_order(std::vector<Record> log, bool from_empty, Gaps gaps) {
    const bool has_parts =
        std::ranges::any_of(log, [](const Record& row) { return !turn_in(row).is_idle(); });
    for (Record& row : log) {
        for (Field& field : row) {
            const bool is_number =
                field.node.is_leaf() && (whole_number(trim(field.node.text, "#)")) ||
                                         is_spreadsheet_error(field.node.text));
            if (field.meaning == Meaning::move && has_parts && is_number)
                field.meaning = Meaning::turn_number;
        }
    }
    gaps.hand = true;
    for (const Record& row : log) {
        // A row with no move is an aside.
        for (const Field& field : holds_move(row) ? Record() : row) {
            if (!is_spare(field.meaning) || field.node.is_blank()) continue;
            require_inert({Meaning::title, leaf("", field.node.flat_text(), field.node.line)},
                          gaps);
            require_inert({field.meaning, field.node, field.origin}, gaps);
        }
    }
    std::erase_if(log, [](const Record& row) { return !holds_move(row); });
    const std::vector<LogColumn> columns = spare_columns(log);
    refuse_hidden_moves(log, columns);
    const bool runs_down = check_columns(columns, from_empty);
    check_players(log);
    gaps.squares = has_parts;
    for (const Record& row : log) {
        for (const Field& field : row) {
            if (!is_turn_part(field.meaning))
                require_inert({field.meaning, field.node,
                               field.meaning == Meaning::title ? Origin::text : Origin::column},
                              gaps);
        }
    }
    if (runs_down) std::ranges::reverse(log);
    return log;
}

}  // namespace quarto
