#include "readers/formats/document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "readers/fields/vocabulary.hpp"
#include "readers/fields/written_piece.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/entries.hpp"
#include "readers/formats/format.hpp"
#include "readers/formats/grid.hpp"
#include "readers/formats/moves.hpp"
#include "readers/formats/shapes.hpp"
#include "readers/formats/table.hpp"

namespace quarto {
namespace {

using Rows = std::span<const Row>;

/// Whether it is a board or all the moves, as against a part of one turn.
bool states_game(const Field& field) {
    if (field.meaning == Meaning::position) return holds_board(field.node);
    return is_board(field.meaning) || field.meaning == Meaning::moves ||
           field.meaning == Meaning::cell;
}

/// Whether any field is a part of a turn.
bool has_move(const Record& record) {
    return std::ranges::any_of(record, [](const Field& field) {
        return is_turn_part(field.meaning) && !states_game(field);
    });
}

class DocumentReader {
public:
    DocumentReader(Subject subject, const Meanings& meanings)
        : subject_(subject), meanings_(meanings), moves_(meanings) {}

    Document read(Rows rows) && {
        const auto body = find_body(rows, meanings_);
        for (const Row& row : rows.first(body ? body->first : rows.size()))
            on_line(row.line, [&] { add_aside(row); });
        const Rows rest = rows.subspan(body ? body->first : rows.size());
        if (body && body->format == Format::table) read_table(rest);
        if (body && body->format == Format::grid) read_grid_and_asides(rest);
        if (body && body->format == Format::entries)
            read_list(is_report(rest) ? read_report(rest) : rest);
        if (body && body->format == Format::moves) {
            on_line(rest[0].line, [&] { add_moves(rest[0]); });
            read_list(rest.subspan(1));
        }
        sort_records();
        return std::move(document_);
    }

private:
    void add_aside(const Row& row) {
        if (!is_blank_row(row)) document_.fields.push_back(aside_of(row, meanings_));
    }

    void add_record(Record record) {
        budget_.spend(record.size() + 1);
        if (!record.empty()) records_.push_back(std::move(record));
    }

    void add_moves(const Row& row) {
        Record record = moves_.read(row);
        // Under the bare name, each row could be a game.
        if (!document_.fields.empty() && document_.fields.back().node.text == "moves")
            record[0].origin = Origin::column;
        add_record(std::move(record));
        has_moves_ = true;
    }

    void read_table(Rows rows) {
        const auto below = std::find_if(rows.begin() + 1, rows.end(), [](const Row& row) {
            return !row.is_comment && !is_blank_row(row);
        });
        const Table table(
            header_in(rows[0], below == rows.end() ? nullptr : &*below, meanings_).value(),
            rows.subspan(1), meanings_);
        document_.is_list_of_moves = false;
        for (const Row& row : rows.subspan(1)) {
            on_line(row.line, [&] {
                if (row.is_comment || is_footer(row) || is_aside_in_table(row))
                    return add_aside(row);
                if (table.is_repeated_by(row)) return;
                Record record = table.record_of(row);
                if (separator_of(row.text) == by_blanks && is_piece(row.text) && !has_move(record))
                    throw InputError(quote(trim(row.text)) +
                                     " could be a piece; put it in its column");
                add_record(std::move(record));
            });
        }
    }

    [[nodiscard]] bool is_aside_in_table(const Row& row) const {
        if (const auto field = field_in(row, meanings_); field && is_setting(field->meaning))
            return true;
        const bool is_one_cell =
            separator_of(row.text) == by_blanks || filled_cells_of(row.text).size() <= 1;
        if (!is_one_cell || is_entry(row, meanings_)) return false;
        return field_in(row, meanings_) || (!names_square(row.text) && !is_fragment(row.text) &&
                                            move_words(row.text).size() > 1);
    }

    void read_grid_and_asides(Rows rows) {
        std::vector<Row> grid;
        std::string hand;
        auto row = rows.begin();
        for (; row != rows.end() && hand.empty(); ++row) {
            Row cells = *row;
            // The last row may end as a position does, in a colon and the piece in hand.
            if (const std::size_t colon = cells.text.rfind(':');
                colon != cells.text.npos && colon > 2 && !field_in(*row, meanings_)) {
                hand = cells.text.substr(colon + 1);
                cells.text.resize(colon);
            }
            const bool is_hand_row = grid.size() >= 4 && is_lone_piece(cells);
            if (row->is_comment) {
                add_aside(*row);
            } else if (!is_hand_row && (is_blank_row(cells) || grid_cells(cells) ||
                                        (is_fragment(cells.text) && !names_square(cells.text)))) {
                grid.push_back(std::move(cells));
            } else {
                hand.clear();
                break;
            }
        }
        if (grid.empty())
            refuse_on(rows[0].line, fmt::format("{} is no row of the grid", quote(rows[0].text)));
        if (grid.size() == 4 && is_blank_row(grid[0]) && !document_.fields.empty() &&
            document_.fields[0].meaning == Meaning::title)
            refuse_on(grid[0].line,
                      "the blank row could be a spacer or the board's first row; write . for an "
                      "empty square");
        Record record{{Meaning::board, read_grid(grid)}};
        record[0].node.name = "board";
        if (!hand.empty())
            record.push_back({Meaning::piece, leaf("piece", hand, grid.back().line)});
        add_record(std::move(record));
        read_list({row, rows.end()});
    }

    /// ":1", "f" or "dark tall square hollow"; but "1011" under runs is one more of them.
    static bool is_lone_piece(const Row& row) {
        const std::string_view text = trim(row.text, " \t,;:");
        if (trim(row.text).starts_with(':')) return is_cell(text);
        return !row.is_comment && is_piece(text) && (text.starts_with('(') || !grid_cells(row));
    }

    /// Entries, moves and asides, in any order.
    void read_list(Rows rows) {
        for (const Row& row : rows) {
            on_line(row.line, [&] {
                if (is_entry(row, meanings_)) {
                    for (Record& record : read_entry(row, subject_, meanings_))
                        add_record(std::move(record));
                    document_.is_list_of_moves = false;
                } else if (is_hand_under_board(row, rows)) {
                    document_.fields.push_back(
                        {Meaning::piece, leaf("piece", trim(row.text, " \t,;:"), row.line)});
                } else if (has_moves_ ? moves_.claims(row)
                                      : is_move_row(row, meanings_) && names_square(row.text)) {
                    add_moves(row);
                } else if (grid_cells(row) && !is_blank_row(row) && !records_.empty()) {
                    throw InputError(
                        "a second board seems to start here, but a file holds one game");
                } else if (!row.is_comment && !field_in(row, meanings_) &&
                           (is_fragment(row.text) || is_spreadsheet_error(row.text))) {
                    throw InputError(fmt::format(
                        "{} is neither a position nor a field; put '# ' before a remark",
                        quote(trim(row.text))));
                } else {
                    add_aside(row);
                }
            });
        }
    }

    /// Right under the board, or under such as "Next piece:".
    [[nodiscard]] bool is_hand_under_board(const Row& row, Rows rows) const {
        if (has_moves_ || records_.empty() || !is_lone_piece(row)) return false;
        const Field* aside = document_.fields.empty() ? nullptr : &document_.fields.back();
        const bool follows_aside =
            aside != nullptr && aside->node.line > line_of(records_.back()) && &row != rows.data();
        return !follows_aside || (is_hand(aside->meaning) && aside->node.is_blank());
    }

    /// Under its heading, solve draws the board and says what it found.
    static bool is_report(Rows rows) {
        return rows.size() > 2 && trim(rows[0].text).ends_with(')') &&
               cells_of(rows[1].text, by_blanks) == std::vector<std::string>{"a", "b", "c", "d"};
    }

    /// Returns the rows from the next heading on.
    Rows read_report(Rows rows) {
        read_list(rows.first(1));
        for (std::size_t i = 2; i < rows.size(); ++i) {
            if (const auto start = board_start(rows[i].text);
                start && spelled_length(rows[i].text.substr(*start)) > 0)
                return rows.subspan(i);
            Field aside = aside_of(rows[i], meanings_);
            // The report follows a piece with its words, and its prose is of pieces and squares.
            if (is_hand(aside.meaning))
                aside.node.text.resize(std::min(aside.node.text.find(' '), aside.node.text.size()));
            if (!is_hand(aside.meaning) && !is_setting(aside.meaning))
                aside = {Meaning::unknown, leaf("note", rows[i].text, rows[i].line),
                         Origin::column};
            document_.fields.push_back(std::move(aside));
        }
        return {};
    }

    /// The first record may be a whole game. Any others are the rows of its log.
    void sort_records() {
        if (records_.empty()) return;
        // Under the name "moves", short rows are those of one game.
        for (Record& record : records_.size() > 1 ? std::span(records_) : std::span<Record>()) {
            for (Field& field : record) {
                if (field.meaning == Meaning::moves && field.origin == Origin::column)
                    field.meaning = Meaning::move;
            }
        }
        const bool is_lone_state = records_.size() == 1 && !has_move(records_[0]);
        const bool starts_whole = std::ranges::any_of(records_[0], states_game) || is_lone_state;
        if (starts_whole) std::ranges::move(records_[0], std::back_inserter(document_.fields));
        document_.log.assign(std::make_move_iterator(records_.begin() + (starts_whole ? 1 : 0)),
                             std::make_move_iterator(records_.end()));
        for (const Record& record : document_.log) {
            const auto own = std::ranges::find_if(record, states_game);
            if (own == record.end()) continue;
            if (has_move(record) && own->meaning != Meaning::position) {
                refuse_on(line_of(record),
                          fmt::format("{} does not belong in a row of a log; give ",
                                      quote(own->node.name)),
                          {field_remedy(own->node.name, "ignore")});
            }
            refuse_on(line_of(record),
                      "a second position or game starts here, but a file holds one game; give "
                      "several to batch");
        }
        for (const Field& field : document_.fields) {
            const bool is_among_moves = !document_.log.empty() &&
                                        field.node.line > line_of(document_.log.front()) &&
                                        field.node.line < line_of(document_.log.back());
            const bool starts_game =
                is_setting(field.meaning) || is_player(field.meaning) || is_board(field.meaning) ||
                names_game(field.meaning == Meaning::title ? field.node.text : field.node.name);
            if (is_among_moves && starts_game)
                refuse_on(field.node.line,
                          "another game seems to start here, but a file holds one game; settings "
                          "come before the first move");
            // It could take a move back, or start a variation.
            if (is_among_moves && field.meaning == Meaning::title && document_.is_list_of_moves)
                refuse_on(field.node.line, quote(field.node.text) +
                                               " stands among the moves; put '# ' before a remark");
        }
    }

    const Subject subject_;
    const Meanings& meanings_;
    Document document_;
    std::vector<Record> records_;
    MoveRows moves_;
    bool has_moves_ = false;
    NodeBudget budget_;
};

}  // namespace

Document read_document(std::string_view text, Subject subject, const Meanings& meanings) {
    return DocumentReader(subject, meanings).read(rows_of(text));
}

}  // namespace quarto
