#include "readers/strict_json.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "readers/limits.hpp"

namespace quarto {
namespace {

/// Takes a string in either kind of quotes off the text.
std::string take_string(std::string_view& text) {
    const char mark = text.front();
    std::string json = "\"";
    for (text.remove_prefix(1); !text.empty() && text.front() != mark; text.remove_prefix(1)) {
        const bool escaped = text.size() > 1 && text.front() == '\\';
        if (escaped) text.remove_prefix(1);
        if (text.front() == '"' || (escaped && text.front() != '\'')) json += '\\';
        json += text.front();
    }
    if (text.empty()) return json;
    text.remove_prefix(1);
    return json + '"';
}

/// Takes a number, a constant or a name off the text. The name of a type, before (, is dropped.
std::string take_bare_word(std::string_view& text) {
    const std::string word(text.substr(0, text.find_first_of(" \t\r\n,:{}[]()\"'")));
    text.remove_prefix(word.size());
    if (text.starts_with('(')) return "";
    std::string lower = lower_case(word);
    if (lower == "null" || lower == "none" || lower == "undefined") return "null";
    if (lower == "true" || lower == "false") return lower;
    // Of a number only the text is wanted. Small ones stay bare, to look the same in a message.
    const auto number = number_from<std::int8_t>(word);
    if (number && std::to_string(*number) == word && !trim(text).starts_with(':')) return lower;
    return '"' + word + '"';
}

std::string_view take_block_comment(std::string_view& text) {
    const std::string_view comment = text.substr(2, text.find("*/", 2) - 2);
    text.remove_prefix(std::min(comment.size() + 4, text.size()));
    return comment;
}

}  // namespace

std::string strict_json_list(std::string_view text, std::vector<std::string_view>& comments) {
    std::string json = "[";
    const auto drop_comma = [&] {
        if (json.ends_with(',')) json.pop_back();
    };
    int depth = 0;
    while (!(text = trim(text, depth == 0 ? " \t\r\n,;" : white_space)).empty()) {
        const char c = text.front();
        if (text.starts_with("//") || text.starts_with('#')) {
            comments.push_back(take_line(text));
        } else if (text.starts_with("/*")) {
            comments.push_back(take_block_comment(text));
        } else if (c == '"' || c == '\'') {
            json += take_string(text);
        } else if (c == '{' || c == '[' || c == '(') {
            limits::check_nesting(++depth);
            json += c == '(' ? '[' : c;
            text.remove_prefix(1);
        } else if (c == '}' || c == ']' || c == ')') {
            drop_comma();
            json += c == ')' ? ']' : c;
            if (--depth == 0) json += ',';
            text.remove_prefix(1);
        } else if (c == ',' || c == ':') {
            json += c;
            text.remove_prefix(1);
        } else {
            if (is_letter(json.back()) || (json.back() >= '0' && json.back() <= '9')) json += ' ';
            json += take_bare_word(text);
        }
    }
    drop_comma();
    return depth == 0 ? json + ']' : json;
}

}  // namespace quarto
