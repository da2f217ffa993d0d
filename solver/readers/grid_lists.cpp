// Boards in brackets, as programs print their lists and arrays.
#include <algorithm>

#include "base/text.hpp"
#include "readers/grid_rows.hpp"
#include "readers/limits.hpp"
#include "readers/piece_reader.hpp"

namespace quarto::grid {
namespace {

std::string without_type_names(std::string_view text) {
    std::string bare;
    for (const char c : text) {
        if (c == '(' || c == ')') {
            const std::size_t start = bare.find_last_of(" \t\r\n,|[]()") + 1;
            const std::string word = bare.substr(start);
            const bool is_name =
                c == '(' ? word.size() > 2 && is_letter(word.front()) && word.find('/') == word.npos
                         : word.starts_with("dtype=");
            if (is_name) bare.resize(start);
        }
        bare += c;
    }
    return bare;
}

int deepest_nesting(std::string_view text) {
    int depth = 0;
    int deepest = 0;
    for (const char c : text) {
        if (c == '[' || c == '(') deepest = std::max(deepest, ++depth);
        if (c == ']' || c == ')') --depth;
    }
    limits::check_nesting(deepest);
    if (depth != 0) throw InputError("the brackets do not match");
    return deepest;
}

/// Whether (1, 0, 0, 1) is a piece and no row: there are more words than a board and a hand have.
bool has_pieces_as_tuples(std::string_view text) {
    const std::size_t words = split(text, " \t\r\n,;|[]()\"'").size();
    const std::size_t after_brackets =
        split(text.substr(text.find_last_of("])") + 1), " \t\r\n,;|\"'").size();
    const bool ends_in_adjectives =
        words == squares + after_brackets && after_brackets <= Trait::count;
    return words > squares + 1 && !ends_in_adjectives;
}

}  // namespace

std::string with_squares_as_words(std::string_view written) {
    const std::string text = without_type_names(written);
    const int deepest = deepest_nesting(text);
    const bool has_tuples = has_pieces_as_tuples(text);
    int depth = 0;
    std::string result;
    std::size_t opened = std::string::npos;
    for (const char c : text) {
        result += c;
        if (c == '[' || c == '(') {
            opened = result.size() - 1;
            ++depth;
        } else if (c == ']' || c == ')') {
            const bool may_be_tuple = depth-- == deepest && has_tuples;
            if (opened == std::string::npos) continue;
            const std::string list = result.substr(opened);
            const auto word = tuple_as_word(list);
            if (word && (may_be_tuple || split(list, " ,[]()").size() <= 1)) {
                result.replace(opened, list.size(), ' ' + *word + ' ');
            }
            opened = std::string::npos;
        }
    }
    return result;
}

std::vector<Row> bracketed_rows(std::string text) {
    for (const std::string_view blank : {"\"\"", "''", "\" \"", "' '"}) {
        text = replaced(text, blank, " . ");
    }
    std::ranges::replace_if(
        text, [](char c) { return c == '[' || c == '(' || c == '\r' || c == '\n'; }, ' ');
    std::vector<Row> rows;
    for (const std::string_view part :
         split(text, count_of(text, ";") == side - 1 ? "])/;" : "])/")) {
        rows.push_back(words_of(part));
    }
    return rows;
}

}  // namespace quarto::grid
