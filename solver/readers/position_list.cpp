#include "readers/position_list.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/text.hpp"
#include "readers/encoding.hpp"
#include "readers/limits.hpp"
#include "readers/own_output.hpp"
#include "readers/piece_reader.hpp"
#include "readers/remarks.hpp"

namespace quarto {
namespace {

constexpr std::size_t most_held = 20;  // lines of a title, or of one cell

std::optional<Columns> find_header(std::string_view line) {
    if (has_board_marks(line)) return std::nullopt;
    return read_header(plain(line), [](const Fields& fields) {
        const auto any = [&](auto holds) { return std::ranges::any_of(fields, holds); };
        return any(&Field::holds_board) &&
               !any([](auto& f) { return plain_position(f.name).has_value(); });
    });
}

bool is_readable(const ListRow& row) {
    try {
        read_row(row);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// A "#" may also head a column of numbers, or start the id of a row.
bool is_comment(const ListRow& row, const Columns* header) {
    const std::string_view line = row.text;
    if (!is_filler(plain(line))) return false;
    if (starts_with_id(line)) {
        const bool has_id_column = header != nullptr && !header->fields.front().holds_board();
        const bool is_number = std::isdigit(static_cast<unsigned char>(line[1])) != 0;
        if (has_id_column ? has_board_marks(line) || is_readable(row)
                          : is_number && !header && is_readable(row)) {
            return false;
        }
    }
    if (header != nullptr && line.starts_with('"') && has_board_marks(line)) return false;
    const std::string start = replaced(line.substr(0, 4), "\"", "");
    const bool heads_numbers =
        start.size() > 1 && start[0] == '#' && delimiters.find(start[1]) != start.npos;
    return !heads_numbers || !find_header(line);
}

bool starts_with_plain_position(std::string_view text) {
    return text.size() > 14 && text[4] == '/' && text[14] == '/' &&
           (text[0] == '.' || hex_piece(text[0]));
}

/// With no header under it, a title must look like one: several words, and a capital letter.
bool looks_like_title(const ListRow& row) {
    const std::string_view text = trim(row.text, " \t,;\"");
    return text.size() > 1 && text[0] >= 'A' && text[0] <= 'Z' && is_letter(text[1]) &&
           text.find(' ') != text.npos && std::ranges::count(text, '/') < 3;
}

/// Whether quotes that seem to join these lines into one row are stray: several are rows
/// themselves.
bool are_rows_apart(const std::vector<ListRow>& lines) {
    return std::ranges::count_if(lines, [](const ListRow& line) {
               const ListRow bare{0, replaced(line.text, "\"", ""), line.context};
               const Columns& header = *line.context->header;
               return cells_of(bare.text, header.delimiter).size() == header.fields.size() &&
                      is_readable(bare);
           }) > 1;
}

}  // namespace

void RowFinder::add(std::string line, std::vector<ListRow>& rows) {
    if (line.starts_with(utf8_mark)) line.erase(0, utf8_mark.size());  // of a file joined on
    ListRow row{++lines_, std::move(line), context_};
    if (header() != nullptr && join_quoted(row, rows)) return;
    if (!starts_with_plain_position(row.text) && row.text.size() <= limits::position_bytes &&
        take_up(row)) {
        return;
    }
    if (at_top_) {
        decide(rows);
        end_preamble();
        row.context = context_;
    }
    unapplied_ = {};
    rows.push_back(std::move(row));
}

bool RowFinder::take_up(ListRow& row) {
    if (is_comment(row, header()) || setting_in(plain(row.text))) {
        take_remark(row.text);
        return true;
    }
    if (header() != nullptr && is_markdown_rule(row.text)) return true;
    if (auto found = find_header(row.text); found && !is_readable({0, row.text})) {
        end_preamble();
        if (found->fields.size() == 1) found.reset();
        changed_context().header = std::move(found);
        return true;
    }
    if (!at_top_ || preamble_.size() == most_held || has_board_marks(row.text) ||
        is_readable(row)) {
        return false;
    }
    preamble_.push_back(std::move(row));
    return true;
}

void RowFinder::take_remark(std::string_view line) {
    const Field field = remark_field(plain(line));
    if (!is_setting(field.role)) {
        ReaderNotes notes;
        note_the_rest({field}, notes);
        if (!notes.empty()) changed_context().notes.add(notes);
        return;
    }
    // Rules replace lines, and lines replace rules, but "custom" only announces its lines.
    const auto is_layout = [](Role role) { return role == Role::rules || role == Role::lines; };
    Fields& settings = changed_context().settings;
    const bool announces = lower_case(field.text) == "custom";
    std::erase_if(settings, [&](const Field& old) {
        return old.role == field.role ||
               (is_layout(old.role) && is_layout(field.role) && !announces);
    });
    settings.push_back(field);
    unapplied_.add_unused(field.name);
}

void RowFinder::end_preamble() {
    for (const ListRow& title : std::exchange(preamble_, {})) take_remark(title.text);
    at_top_ = false;
}

const Columns* RowFinder::header() const {
    return context_ && context_->header ? &*context_->header : nullptr;
}

ListContext& RowFinder::changed_context() {
    const auto changed = std::make_shared<ListContext>(context_ ? *context_ : ListContext());
    context_ = changed;
    return *changed;
}

bool RowFinder::undecided() const { return !std::ranges::all_of(preamble_, looks_like_title); }

void RowFinder::decide(std::vector<ListRow>& rows) {
    // Once a line is bad, those after it are not at the top.
    const auto bad = std::ranges::find_if_not(preamble_, looks_like_title);
    if (bad == preamble_.end()) return;
    rows.insert(rows.end(), bad, preamble_.end());
    preamble_.erase(bad, preamble_.end());
    end_preamble();
}

ReaderNotes RowFinder::finish(std::vector<ListRow>& rows) {
    for (auto* held : {&preamble_, &unclosed_}) {
        rows.insert(rows.end(), held->begin(), held->end());
        held->clear();
    }
    return unapplied_;
}

bool RowFinder::join_quoted(ListRow& row, std::vector<ListRow>& rows) {
    const char delimiter = header()->delimiter;
    if (unclosed_.empty() && (!ends_in_quotes(row.text, delimiter) || is_comment(row, header()))) {
        return false;
    }
    unclosed_.push_back(std::move(row));
    ListRow whole{unclosed_.front().line_number, "", context_};
    for (const ListRow& part : unclosed_) whole.text += part.text + '\n';
    whole.text.pop_back();
    if (!are_rows_apart(unclosed_) && unclosed_.size() < most_held) {
        if (ends_in_quotes(whole.text, delimiter)) return true;
        unclosed_ = {std::move(whole)};
    }
    finish(rows);
    return true;
}

}  // namespace quarto
