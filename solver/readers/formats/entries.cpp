#include "readers/formats/entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/fields/board.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

using Texts = std::vector<std::string>;

/// Numbers with no empty square among them are moves in a record. Elsewhere many are a board.
bool are_bare_moves(const Texts& words, Subject subject) {
    const auto is_bare = [](const std::string& word) {
        const auto number = whole_number(word);
        return (number >= 0 && number <= 16) || is_one_of(lower_case(word), "quarto pass");
    };
    if (words.empty() || !std::ranges::all_of(words, is_bare)) return false;
    return subject == Subject::game ||
           (subject == Subject::either && words.size() != 16 && words.size() != 17);
}

Record lone_field(Meaning meaning, Node node) {
    node.name = meaning == Meaning::board ? "board" : "moves";
    return {{meaning, std::move(node)}};
}

/// What a list that stands alone states: a board, moves, or so many records.
std::vector<Record> records_in_list(Node list, Subject subject, const Meanings& meanings) {
    Texts words;
    for (const Node& item : list.items) words.push_back(item.text);
    if (are_bare_moves(words, subject)) return {lone_field(Meaning::move, std::move(list))};
    if (is_whole_board(list, meanings)) return {lone_field(Meaning::board, std::move(list))};
    const auto is_record = [](const Node& item) { return item.is_object() || holds_board(item); };
    if (std::ranges::none_of(list.items, is_record)) {
        const bool are_moves = subject == Subject::game || names_square(list.flat_text());
        return {lone_field(are_moves ? Meaning::move : Meaning::board, std::move(list))};
    }
    std::vector<Record> records;
    records.reserve(list.items.size());
    for (Node& item : list.items) {
        records.push_back(item.is_object() ? record_of(std::move(item), meanings)
                                           : lone_field(Meaning::board, std::move(item)));
    }
    return records;
}

/// Empty if more follows the literal, such as the piece in hand.
std::vector<Record> records_in_literals(std::string_view text, Line line, Subject subject,
                                        const Meanings& meanings) {
    std::vector<Record> records;
    do {
        Node node = take_literal(text, line);
        text = trim(text, " \t,;");
        if (node.is_object()) {
            records.push_back(record_of(std::move(node), meanings));
        } else if (records.empty() && text.empty()) {
            return records_in_list(std::move(node), subject, meanings);
        } else {
            return {};
        }
    } while (text.starts_with('{'));
    if (text.starts_with("# ") || text.starts_with("//")) {
        require_plain_comment(text);
    } else if (!text.empty()) {
        throw InputError(fmt::format(
            "{} follows the closing bracket; make it a member of the object", quote(text)));
    }
    return records;
}

bool is_outcome(std::string_view word) {
    return is_one_of(lower_case(word), "win draw loss unknown");
}

/// One cell, if the row is a board and no more.
Texts entry_cells(std::string_view text) {
    const std::vector<std::string_view> words = split(text.substr(0, text.find(" # ")), " ");
    const auto outcome = std::ranges::find_if(words, is_outcome);
    const std::string_view before = text.substr(
        0, outcome == words.end() ? 0 : static_cast<std::size_t>(outcome->data() - text.data()));
    if (separator_of(before) == by_blanks && holds_board(before)) {
        Texts cells = cells_of(text.substr(before.size()), by_blanks);
        cells.emplace(cells.begin(), trim(before));
        return cells;
    }
    // "3 .b5./..." has its row's number first, or the piece in hand.
    if (words.size() > 1 && whole_number(words[0]) && spelled_length(words[1]) > 0) {
        const auto rest = static_cast<std::size_t>(words[1].data() - text.data());
        return {std::string(words[0]), std::string(without_comment(text.substr(rest)))};
    }
    if (separator_of(text) == by_blanks && !trim(text).starts_with('"'))
        return {std::string(without_comment(text))};
    Texts cells = cells_of(text);
    if (std::ranges::any_of(cells, [](const std::string& cell) { return holds_board(cell); }))
        return cells;
    return {std::string(without_comment(text))};
}

/// What a cell after the outcome and the distance is, by its looks.
Meaning claimed_meaning(const std::string& cell, const Record& record) {
    const std::string word = lower_case(cell.substr(0, cell.find(',')));
    if (is_one_of(word, "color height shape top")) return Meaning::traits;
    if (is_one_of(word, "lapsed yes no")) return Meaning::lapsed;
    if (has_field(record, Meaning::rules)) return Meaning::lines;
    return is_one_of(word, "standard squares torus custom") ? Meaning::rules : Meaning::unknown;
}

/// A position among other cells, which are column_1 and so on.
void add_cells(const Texts& cells, Line line, const Meanings& meanings, Record& record) {
    const auto is_holder = [](const std::string& cell) { return holds_board(cell); };
    std::optional<std::size_t> position;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string name = fmt::format("column_{}", i + 1);
        const bool is_claim =
            position && *position + 1 < cells.size() && is_outcome(cells[*position + 1]);
        const auto named = named_value(cells[i]);
        if (const auto given = meanings.given(name)) {
            record.push_back({*given, leaf(name, cells[i], line)});
        } else if (named && is_of_game(meanings.of(named->first))) {
            record.push_back(
                {meanings.of(named->first), leaf(named->first, trim(named->second), line)});
        } else if (is_claim && i <= *position + 2) {
            continue;
        } else if (is_holder(cells[i]) || cells.size() == 1) {
            if (position)
                throw Refusal("the row holds two positions; add a header, or give ",
                              {field_remedy(name, "ignore")});
            position = i;
            const std::size_t start = board_start(cells[i]).value_or(0);
            record.push_back({Meaning::title, leaf("", trim(cells[i].substr(0, start)), line)});
            record.push_back({Meaning::board, leaf("board", cells[i].substr(start), line)});
        } else {
            const Meaning meaning = is_claim ? claimed_meaning(cells[i], record) : Meaning::unknown;
            record.push_back(
                {meaning, leaf(name, cells[i] == "lapsed" && is_claim ? "yes" : cells[i], line)});
        }
    }
}

}  // namespace

std::vector<Record> read_entry(const Row& row, Subject subject, const Meanings& meanings) {
    std::string_view text = trim(row.text, " ");
    Record record;
    // "state = {...}" or "Puzzle 3: ...": the name is a title.
    if (const auto named = starts_literal(text) ? std::nullopt : named_value(text)) {
        if (!is_board(meanings.of(named->first)))
            record.push_back({Meaning::title, leaf("", named->first, row.line)});
        text = trim(named->second, " ");
    }
    std::vector<Record> records;
    if (starts_literal(text)) records = records_in_literals(text, row.line, subject, meanings);
    if (!records.empty()) {
        records[0].insert(records[0].begin(), record.begin(), record.end());
        return records;
    }
    const Texts cells = entry_cells(without_rules(text, row.line, record));
    const bool are_moves =
        cells.size() == 1 && (are_bare_moves(move_words(cells[0]), subject) ||
                              (names_square(cells[0]) && !holds_board(cells[0])));
    if (are_moves) {
        record.push_back({Meaning::move, leaf("moves", cells[0], row.line)});
    } else {
        add_cells(cells, row.line, meanings, record);
    }
    return {record};
}

}  // namespace quarto
