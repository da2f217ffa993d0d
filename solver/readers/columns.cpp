#include "readers/columns.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "quarto/error.hpp"

namespace quarto {
namespace {

/// Takes the quoted start of the row off it, where "" stands for one quote.
std::string take_quoted(std::string_view& row) {
    std::string text;
    for (row.remove_prefix(1); !row.empty(); row.remove_prefix(1)) {
        if (row.front() == '"') {
            row.remove_prefix(1);
            if (!row.starts_with('"')) break;
        }
        text += row.front();
    }
    return text;
}

}  // namespace

std::vector<std::string> cells_of(std::string_view row, char delimiter) {
    std::vector<std::string> cells;
    while (true) {
        row.remove_prefix(std::min(row.find_first_not_of(' '), row.size()));
        std::string cell = row.starts_with('"') ? take_quoted(row) : "";
        const std::size_t end = row.find(delimiter);
        cell += row.substr(0, end);
        cells.emplace_back(trim(cell));
        if (end == std::string_view::npos) return cells;
        row.remove_prefix(end + 1);
    }
}

bool ends_in_quotes(std::string_view row, char delimiter) {
    // Only there does one more delimiter not make one more cell.
    return row.find('"') != row.npos && cells_of(std::string(row) + delimiter, delimiter).size() ==
                                            cells_of(row, delimiter).size();
}

Fields Columns::filled(std::vector<std::string> cells) const {
    Fields row = fields;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i < row.size()) {
            // With no name over it, the first column numbers the rows.
            if (i > 0 && row[i].name.empty() && !cells[i].empty()) row[i] = unnamed_column(i, "");
            row[i].text = std::move(cells[i]);
        } else if (!cells[i].empty()) {
            row.push_back(unnamed_column(i, std::move(cells[i])));
        }
    }
    return row;
}

Field unnamed_column(std::size_t index, std::string cell) {
    return Field("column " + std::to_string(index + 1), std::move(cell));
}

std::optional<Columns> read_header(std::string_view row, bool (*suffices)(const Fields&)) {
    std::optional<Columns> best;
    for (const char delimiter : delimiters) {
        Columns columns{delimiter, {}};
        for (const std::string& cell : cells_of(row, delimiter)) columns.fields.emplace_back(cell);
        if (suffices(columns.fields) && (!best || columns.fields.size() > best->fields.size())) {
            best = std::move(columns);
        }
    }
    if (!best) return best;
    const Fields& fields = best->fields;
    const auto meant = unused_fields(fields);
    const bool all_named = std::count_if(fields.begin() + 1, fields.end(), [](const Field& field) {
                               return field.name.empty();
                           }) == 0;
    if (all_named && meant.size() == 1 && meant.front()->holds_board()) {
        best->lone_board = static_cast<std::size_t>(meant.front() - fields.data());
    }
    return best;
}

bool parse_yes(std::string_view name, std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "yes" || word == "true" || word == "1") return true;
    if (word == "no" || word == "false" || word == "0") return false;
    throw InputError(std::string(name) + " is yes or no, not " + quote(text));
}

std::string_view without_comment(std::string_view line) {
    constexpr std::array errors{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"};
    for (std::size_t at = 0; (at = line.find('#', at)) != std::string_view::npos; ++at) {
        const auto is_here = [&](const char* error) { return line.substr(at).starts_with(error); };
        if (std::ranges::none_of(errors, is_here)) return line.substr(0, at);
    }
    return line;
}

bool starts_with_id(std::string_view line) {
    line = trim(line, "\" ");
    return line.size() > 1 && line[0] == '#' && line[1] != ' ' && line[1] != '#';
}

bool is_markdown_rule(std::string_view line) {
    return line.starts_with('|') && line.find_first_not_of("|-: ") == line.npos;
}

bool is_markup(std::string_view line) {
    line = trim(line);
    return line.starts_with("// ") ||
           (line.starts_with("```") && std::ranges::all_of(line.substr(3), is_letter));
}

bool is_filler(std::string_view line) {
    const std::string_view text = trim(without_comment(line), " \t\r\n;,|\"");
    return text.empty() || is_markup(text);
}

}  // namespace quarto
