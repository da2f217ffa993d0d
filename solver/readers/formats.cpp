#include "readers/formats.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/grid.hpp"
#include "readers/literal.hpp"
#include "readers/position_row.hpp"
#include "readers/refusal.hpp"
#include "readers/shapes.hpp"
#include "readers/table.hpp"
#include "readers/typography.hpp"
#include "readers/written_piece.hpp"

namespace quarto {
namespace {

enum class Format : std::uint8_t { undecided, literals, table, position, moves };

/// Without an empty square among them, numbers may be moves as well as a board.
bool is_bare_numbers(std::string_view text) {
    const auto words = split(text, " \t,;[]");
    return std::ranges::all_of(
        words, [](std::string_view word) { return whole_number(word) >= 0 && word.size() != 4; });
}

/// Beside a board, a row of prose is a field whose value is its end: "Selected piece 15".
Node prose_field(std::string_view row, int line) {
    const auto words = split(row, " \t=*-.!");
    if (words.size() < 2) return leaf("title", row, line);
    const bool is_phase = words.size() > 2 && words.end()[-2] == "to";
    const bool in_words = words.size() > Trait::count && is_adjective(words.back());
    const std::size_t start = words.size() - (in_words ? Trait::count : 1);
    return leaf(
        is_phase ? "phase" : fmt::format("{}", fmt::join(std::span(words).first(start), " ")),
        fmt::format("{}", fmt::join(std::span(words).subspan(start), " ")), line);
}

/// Without the "Row 1:" or "1:" of a row of a grid.
std::string without_row_label(const std::string& row) {
    const std::size_t from = lower_case(row.substr(0, 4)) == "row " ? 4 : 0;
    const bool has_one = row.size() > from + 2 && is_digit(row[from]) && row[from + 1] == ':';
    return has_one ? fmt::format("{} {}", row[from], row.substr(from + 2)) : row;
}

class TextParser {
public:
    TextParser(std::string_view text, Subject subject, const Meanings& meanings)
        : rest_(text),
          subject_(subject),
          meanings_(meanings),
          numbers_lines_(text.find_first_of("\r\n") != text.npos),
          has_many_rows_(trim(text).find_first_of("\r\n") != text.npos) {}

    Node parse() && {
        while (!rest_.empty()) {
            if (numbers_lines_) ++line_;
            try {
                take_row();
            } catch (const InputError& error) {
                refuse_at(has_many_rows_ ? line_name(line_) : "", error);
            }
        }
        finish_grid();
        finish_titles();
        finish_values();
        return std::move(root_);
    }

private:
    void take_row() {
        const std::string_view from_here = rest_;
        const std::string_view raw = take_line(rest_);
        const std::string row = without_typography(raw);
        if (table_) return take_table_row(raw, row);
        if (format_ == Format::undecided && take_header(row)) return;
        if (is_comment(row)) return add(comment_field(raw, meanings_));
        if (is_filler(row)) return take_blank_row(row);
        if (has_many_rows_ && is_ruled_line(row)) return;
        // What `solve` prints under its heading says nothing more.
        in_drawing_ |=
            has_board_ && trim(row).starts_with("a   ") && replaced(row, " ", "") == "abcd";
        if (in_drawing_ && !plain_position(row.substr(0, 19))) return;
        if (starts_literal(row) && !is_bracketed_text(row)) return take_literal_row(from_here, "");
        if (auto label = label_in(without_row_label(row), meanings_);
            label && !is_board_shaped(row.substr(0, 12))) {
            return take_label(std::move(*label), from_here.substr(0, raw.size()), from_here);
        }
        take_body_row(row);
    }

    /// The start of a title such as [draft], or of a grid with a bracket round each square.
    [[nodiscard]] bool is_bracketed_text(std::string_view row) const {
        const auto words = split(row, " \t[](),\"'");
        const bool is_title = trim(row).starts_with('[') &&
                              is_letter(trim(row)[1 % trim(row).size()]) && is_prose_word(words[0]);
        return is_title ||
               (has_many_rows_ && row.find("][") != row.npos && row.find(',') == row.npos);
    }

    bool take_header(std::string_view row) {
        const bool heads_numbers = trim(row, "\"# ").find_first_of("\t,;|") == 0;
        if ((is_comment(row) && !heads_numbers) || starts_literal(row) ||
            row.find_first_of("={") != row.npos)
            return false;
        table_ = has_many_rows_ ? TextTable::under(row, meanings_) : std::nullopt;
        if (table_) format_ = Format::table;
        return table_.has_value();
    }

    void take_table_row(std::string_view raw, const std::string& plain) {
        if (table_->skips(plain)) return add(comment_field(raw, meanings_));
        if (values_.empty() && take_header_again(plain)) return;
        std::string row(raw);
        const int first_line = line_;
        for (bool open = table_->is_unfinished(row); open && !rest_.empty(); ++line_) {
            std::string_view below = rest_;
            const std::string_view more = take_line(below);
            if (table_->is_whole(more)) break;
            rest_ = below;
            open = std::ranges::count(more, '"') % 2 == 0;
            row.append("\n").append(more);
        }
        const int last_line = std::exchange(line_, first_line);
        values_.push_back(table_->object_of(row, first_line));
        budget_.spend(1 + values_.back().items.size());
        line_ = last_line;
    }

    /// The header before it was a title.
    bool take_header_again(std::string_view row) {
        auto table = TextTable::under(row, meanings_);
        return table && (table_ = std::move(table));
    }

    void take_blank_row(std::string_view row) {
        const auto delimiters =
            std::ranges::count_if(row, [](char c) { return c == '\t' || c == ',' || c == ';'; });
        if (delimiters == 3 && !has_board_ && format_ != Format::moves) add_grid_row(GridRow(4));
    }

    void take_literal_row(std::string_view from, std::string_view name) {
        if (format_ == Format::undecided) format_ = Format::literals;
        rest_ = from;
        auto [value, comments] = take_literal(rest_, line_, budget_);
        for (const std::string_view comment : comments) add(comment_field(comment, meanings_));
        value.name = name;
        (name.empty() ? values_ : root_.items).push_back(std::move(value));

        const std::string_view after =
            rest_.substr(std::min(rest_.find_first_not_of(" \t,;"), rest_.size()));
        if (after.starts_with('{') || after.starts_with('[')) {
            rest_ = after;
            if (numbers_lines_) --line_;  // the next value is in the same row
            return;
        }
        const std::string tail = without_typography(take_line(rest_));
        if (trim(tail, " \t,;").starts_with('/'))
            return add(comment_field(trim(tail, " \t,;*/"), meanings_));
        read_row_tail(tail, line_, meanings_, root_);
    }

    void take_label(Node label, std::string_view raw, std::string_view from_here) {
        const Meaning meaning = meanings_.of(label.name);
        const std::size_t sign = raw.find_first_of(":=");
        const bool is_known = meaning < Meaning::game_number;
        if (sign != raw.npos && starts_literal(label.text) && (is_known || raw[sign] == '=')) {
            // The name of a variable need not say what it holds.
            const bool is_variable = meaning == Meaning::unknown && format_ == Format::undecided;
            return take_literal_row(from_here.substr(sign + 1), is_variable ? "" : label.name);
        }
        // No label hides moves.
        const bool holds_moves = meaning == Meaning::moves || is_board(meaning) ||
                                 is_setting(meaning) || meaning == Meaning::ignore;
        if (!holds_moves && subject_ == Subject::game && move_words(label.text).size() > 1 &&
            names_square(label.text)) {
            return take_moves(without_typography(raw));
        }
        add(std::move(label));
    }

    void take_body_row(const std::string& row) {
        if (format_ == Format::moves) return take_moves(row);
        const bool may_be_moves = subject_ != Subject::position && is_bare_numbers(row);
        const int squares = leading_squares(row);
        const bool is_whole = subject_ == Subject::either && (squares == 16 || squares == 17);
        if (squares >= 12 && (!may_be_moves || is_whole) &&
            !(has_many_rows_ && is_grid_row(cells_in_row(row)))) {
            format_ = Format::position;
            has_board_ = true;
            budget_.spend(Square::count);
            return read_position_row(row, has_many_rows_ ? line_ : 0, meanings_, root_);
        }
        const std::string content = without_row_label(std::string(without_comment(row)));
        const bool follows_board = has_board_ || format_ == Format::literals || label_has_board_;
        if (!follows_board && starts_or_goes_on_grid(content)) return take_grid_row(content, row);
        if (is_prose(row)) {
            budget_.spend();
            titles_.push_back(leaf("", trim(row), line_));
        } else if (follows_board && subject_ != Subject::game && !has_start_ &&
                   written_piece(trim(content, ": "))) {
            add(leaf("piece", trim(content, ": ")));
        } else {
            take_moves(row);
        }
    }

    [[nodiscard]] bool starts_or_goes_on_grid(std::string_view row) const {
        const GridRow cells = cells_in_row(row.substr(0, row.find(':', 1)));
        if (format_ == Format::position)
            return is_grid_row(cells) || (!is_prose(row) && !names_square(row));
        if (subject_ == Subject::game) {
            return is_grid_row(cells) && std::ranges::any_of(cells, [](const std::string& cell) {
                       return cell == "." || cell == "-1" || cell.find("..") != cell.npos;
                   });
        }
        if (has_many_rows_ && is_grid_row(cells)) return true;
        const bool is_no_move = !has_many_rows_ &&
                                trim(row).find_first_of(" \t,;") >= Square::count &&
                                row.size() >= Square::count;
        return (subject_ == Subject::position || is_no_move) && !is_prose(row) &&
               !names_square(row);
    }

    void take_grid_row(std::string_view content, std::string_view whole) {
        format_ = Format::position;
        if (!has_many_rows_) {
            has_board_ = true;
            return read_position_row(whole, 0, meanings_, root_);
        }
        add(comment_field(whole.substr(without_comment(whole).size()), meanings_));
        const std::size_t colon = content.find(':');
        const std::string_view cells = content.substr(0, colon);
        if (colon != content.npos) hand_ = trim(content.substr(colon + 1));
        if (grid_.size() >= 4 && written_piece(cells) &&
            (cells_in_row(cells).size() < 4 || !is_grid_row(cells_in_row(cells)) ||
             trim(cells).starts_with('(')) &&
            trim(cells, " .-_") == trim(cells)) {
            if (!trim(cells).empty()) hand_ = trim(cells);
        } else if (!trim(cells).empty()) {
            add_grid_row(cells_in_row(cells));
        }
    }

    void add_grid_row(GridRow cells) {
        budget_.spend(cells.size());
        grid_.push_back(std::move(cells));
    }

    void take_moves(std::string_view row) {
        format_ = Format::moves;
        budget_.spend();
        moves_.items.push_back(leaf("", row, line_));
        add(comment_field(row.substr(without_comment(row).size()), meanings_));
    }

    void add(std::optional<Node> field) {
        if (!field) return;
        const Meaning meaning = meanings_.of(field->name);
        if ((is_setting(meaning) || meaning == Meaning::start) && !moves_.items.empty() &&
            moves_.items.back().line < line_) {
            throw InputError("settings must come before the first move; a file holds one game");
        }
        budget_.spend();
        label_has_board_ = label_has_board_ || (is_board(meaning) && is_board_shaped(field->text));
        has_start_ |= meaning == Meaning::start;
        root_.items.emplace_back(std::move(*field)).line = line_;
    }

    void finish_grid() {
        if (!std::ranges::all_of(grid_, [](const GridRow& row) { return row == GridRow(4); })) {
            add_grid(grid_of(std::move(grid_)), hand_, 0, root_);
        }
        if (!moves_.items.empty()) root_.items.push_back(std::move(moves_));
    }

    void finish_titles() {
        const bool beside_board = format_ == Format::position || format_ == Format::literals ||
                                  (label_has_board_ && subject_ != Subject::game);
        if (format_ == Format::undecided && !beside_board && !titles_.empty()) {
            throw InputError(
                fmt::format("there is no position and no move, only text such as {}; write such as "
                            ".b5./..../..e./.f8.:1 or b b1 8 c4",
                            quote(titles_.front().text)));
        }
        for (const Node& title : titles_) {
            if (beside_board) root_.items.push_back(prose_field(title.text, title.line));
        }
    }

    /// The literals, or the rows of a table: one game's fields, a board, or a list of moves or
    /// turns.
    void finish_values() {
        if (values_.empty()) return;
        Node list{Node::Kind::list, values_.front().line, "moves", "", std::move(values_)};
        if (list.items.size() == 1 && list.items[0].is_list())
            list.items = std::vector(std::move(list.items[0].items));
        if (list.items.size() == 1 && list.items[0].is_object() &&
            (subject_ == Subject::position || !is_turn(list.items[0]))) {
            Node board{Node::Kind::object, list.line, "board"};  // of members named after squares
            for (Node& member : list.items[0].items) {
                (square_named(member.name) ? board : root_).items.push_back(std::move(member));
            }
            if (!board.items.empty()) root_.items.push_back(std::move(board));
            return;
        }
        const auto is_entry = [](const Node& item) {
            return item.is_object() && !written_piece(piece_text(item));
        };
        const std::string text = list.flat_text();
        const bool is_log = !list.items.empty() && std::ranges::all_of(list.items, is_entry);
        const bool is_history = subject_ == Subject::game && is_bare_numbers(text);
        if (!is_log && !is_history && !names_square(text)) list.name = "board";
        root_.items.push_back(std::move(list));
    }

    [[nodiscard]] bool is_turn(const Node& object) const {
        const auto has = [&](auto holds) {
            return std::ranges::any_of(object.items, [&](const Node& item) {
                return holds(meanings_.of(item.name), item);
            });
        };
        return has([](Meaning meaning, const Node& item) {
                   return (meaning >= Meaning::move && meaning <= Meaning::call) ||
                          meaning == Meaning::piece ||
                          (meaning == Meaning::position && !is_board_shaped(item));
               }) &&
               !has([](Meaning meaning, const Node& item) {
                   return meaning == Meaning::moves ||
                          (is_board(meaning) && (item.is_object() || is_board_shaped(item)));
               });
    }

    std::string_view rest_;
    const Subject subject_;
    const Meanings& meanings_;
    const bool numbers_lines_;
    const bool has_many_rows_;
    int line_ = 0;
    NodeBudget budget_;
    Format format_ = Format::undecided;

    Node root_{Node::Kind::object};
    std::vector<Node> titles_;
    std::vector<Node> values_;
    std::optional<TextTable> table_;
    std::vector<GridRow> grid_;
    std::string hand_;
    Node moves_{Node::Kind::list, 0, "moves"};
    bool has_board_ = false;
    bool label_has_board_ = false;
    bool has_start_ = false;
    bool in_drawing_ = false;
};

}  // namespace

Node parse_text(std::string_view text, Subject subject, const Meanings& meanings) {
    if (text.find('\0') != text.npos) {
        throw InputError(
            "the text holds null bytes; save it as UTF-8, or as UTF-16 with a byte order mark");
    }
    // A grid that was printed as a string, or kept in one cell, spells its line ends out.
    const bool is_escaped = text.find_first_of("\n{") == text.npos && text.find("\\n") != text.npos;
    const std::string unescaped =
        is_escaped ? replaced(replaced(text, "\\r", ""), "\\n", "\n") : "";
    return TextParser(is_escaped ? unescaped : text, subject, meanings).parse();
}

bool is_board_shaped(const Node& node) {
    if (node.is_leaf()) return is_board_shaped(without_typography(node.text));
    const auto is_square = [](const Node& item) { return square_named(item.name).has_value(); };
    if (node.is_object()) return !node.items.empty() && std::ranges::all_of(node.items, is_square);
    const auto is_row = [](const Node& item) {
        return item.items.size() == 4 || is_grid_row(cells_in_row(item.text));
    };
    return node.items.size() == Square::count ||
           (node.items.size() == 4 && std::ranges::all_of(node.items, is_row));
}

}  // namespace quarto
