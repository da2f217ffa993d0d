#include "readers/record_entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "readers/columns.hpp"
#include "readers/encoding.hpp"
#include "readers/json_reader.hpp"
#include "readers/move_reader.hpp"
#include "readers/own_output.hpp"
#include "readers/remarks.hpp"

namespace quarto {
namespace {

using EntryKind = RecordEntry::Kind;

/// Prose that names no square. If a mistyped gift is taken for a title, the
/// placement after it is refused, so no move is ever lost unnoticed.
bool is_title(std::string_view line) {
    const auto is_prose = [](std::string_view word) {
        return word.size() > 2 && std::ranges::count_if(word, is_letter) > 1 &&
               !is_adjective(word) && !lettered_piece(word) && lower_case(word) != "quarto" &&
               lower_case(word) != "pass";
    };
    const auto words = move_words(line);
    return std::ranges::any_of(words, is_prose) &&
           std::ranges::none_of(words, [](auto word) { return square_named(word).has_value(); });
}

std::optional<Columns> move_header(std::string_view line) {
    // In a row of moves, "square" may be one of the words for a piece.
    const bool has_move = std::ranges::any_of(move_words(line), [](std::string_view word) {
        return square_named(word) || (is_adjective(word) && lower_case(word) != "square");
    });
    if (has_move) return std::nullopt;
    return read_header(line, [](const Fields& fields) {
        return has_half_moves(fields) || std::ranges::any_of(fields, [](const Field& field) {
                   return field.role == Role::move || field.role == Role::moves;
               });
    });
}

class RecordSplitter {
public:
    explicit RecordSplitter(std::string_view text) : rest_(text) {}

    std::vector<RecordEntry> split() {
        while (!rest_.empty()) {
            const std::string_view start = trim(rest_.substr(0, 200), " \t\r\n[");
            if (!has_moves_ && !columns_ && start.starts_with('{')) {
                add_json();
            } else {
                add_line();
            }
        }
        return std::move(entries_);
    }

private:
    void add_json() {
        const std::string text = replaced(std::exchange(rest_, ""), "```", "");
        int number = 0;
        for (Fields& fields :
             json_record_fields(text.find('"') != text.npos ? text : plain(text))) {
            entries_.push_back(
                {EntryKind::object, fmt::format("entry {}", ++number), "", std::move(fields)});
        }
    }

    void add_line() {
        const std::string place = fmt::format("line {}", ++lines_);
        const std::string_view raw = take_line(rest_);
        const std::string line = plain(raw);
        const auto add = [&](EntryKind kind, Fields fields) {
            has_moves_ = has_moves_ || kind == EntryKind::moves || kind == EntryKind::row;
            entries_.push_back({kind, place, line, std::move(fields)});
        };
        const bool in_table = columns_ && columns_->fields.size() > 1;
        if (in_table && is_numbered_row(line)) return add(EntryKind::row, take_row(raw));
        if (const auto setting = setting_or_start(line)) return add(EntryKind::comment, {*setting});
        const auto named = named_value(line);
        const bool has_move = !is_filler(line) && !is_title(line);
        if (named && !has_move &&
            (named->role == Role::first_player || named->role == Role::second_player)) {
            return add(EntryKind::comment, {*named});
        }
        if (is_filler(line)) return add(EntryKind::comment, {remark_field(line)});
        if (is_markdown_rule(line)) return;
        if (const auto header = move_header(line)) {
            columns_ = header;
            return;
        }
        if (in_table) return add(EntryKind::row, take_row(raw));
        const Field comment = remark_field(line.substr(without_comment(line).size()));
        if (named && named->role == Role::moves && has_move) {
            return add(EntryKind::moves, {*named, comment});
        }
        if (has_moves_ || columns_ || !is_title(line)) {
            return add(EntryKind::moves, {Field("moves", line), comment});
        }
        // A title may be a field, and "Variant: ..." gets a note.
        add(EntryKind::title, {named                   ? *named
                               : has_board_marks(line) ? Field(line)
                                                       : remark_field(line)});
    }

    /// "# rules: squares", "Rules,squares", or above the moves "# position: ..." or a bare
    /// position.
    [[nodiscard]] std::optional<Field> setting_or_start(std::string_view line) const {
        if (!has_moves_ && (plain_position(trim(line)) || own_line_fields(line))) {
            return Field("start", std::string(trim(line)));
        }
        auto named = named_value(line);
        if (named && named->holds_board() && !has_moves_ && has_board_marks(named->text)) {
            named->role = Role::start;
        }
        if (named && (is_setting(named->role) || named->role == Role::start)) return named;
        return setting_in(line);
    }

    /// Whether the line has the header's cells, and a piece or a square where the moves stand.
    [[nodiscard]] bool looks_like_row(std::string_view line) const {
        const auto cells = cells_of(replaced(line, "\"", ""), columns_->delimiter);
        if (cells.size() != columns_->fields.size()) return false;
        return std::ranges::any_of(columns_->filled(cells), [](const Field& field) {
            const auto words = move_words(field.text);
            return field.role < Role::remark && !words.empty() &&
                   (square_named(words[0]) || is_piece_or_empty(words[0]) ||
                    is_adjective(words[0]));
        });
    }

    /// A row whose first cell, a remark, is such as "#1". A comment has a space after its #.
    [[nodiscard]] bool is_numbered_row(std::string_view line) const {
        return starts_with_id(line) && columns_->fields.front().role >= Role::remark &&
               looks_like_row(line);
    }

    /// The row that starts with this line, and goes on to the end of any quoted cell.
    Fields take_row(std::string_view line) {
        std::string row(line);
        std::string_view rest = rest_;
        int more = 0;
        int like_rows = looks_like_row(line) ? 1 : 0;
        for (; more < most_lines_ && !rest.empty() && ends_in_quotes(row, columns_->delimiter);
             ++more) {
            const std::string_view next = take_line(rest);
            if (looks_like_row(next)) ++like_rows;
            row.append("\n").append(next);
        }
        if (like_rows > 1 || ends_in_quotes(row, columns_->delimiter)) {
            row = line;  // a stray quote
        } else {
            rest_ = rest;
            lines_ += more;
        }
        auto cells = cells_of(row, columns_->delimiter);
        for (std::string& cell : cells) cell = std::string(trim(plain(cell), " \"'"));
        return columns_->filled(std::move(cells));
    }

    static constexpr int most_lines_ = 100;  // of one row
    std::string_view rest_;
    int lines_ = 0;
    bool has_moves_ = false;
    std::optional<Columns> columns_;
    std::vector<RecordEntry> entries_;
};

}  // namespace

bool has_half_moves(const Fields& fields) {
    return std::ranges::count_if(fields, [](const Field& field) {
               const Role role = field.role;
               return role == Role::piece || role == Role::placed || role == Role::gift ||
                      role == Role::square || role == Role::column || role == Role::call ||
                      (role == Role::position && field.text.size() < Square::count);
           }) > 1;
}

std::vector<RecordEntry> split_record(std::string_view text) {
    return RecordSplitter(text).split();
}

}  // namespace quarto
