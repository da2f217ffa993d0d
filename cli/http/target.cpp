#include "cli/http/target.hpp"

#include <set>

#include "base/text.hpp"

namespace quarto::cli {
namespace {

/// A % that two hex digits do not follow stands for itself.
std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool escape = text.size() >= 3 && text[0] == '%' &&
                            std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2;
        decoded += escape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(escape ? 3 : 1);
    }
    return decoded;
}

std::string form_decoded(std::string_view text) {
    return percent_decoded(replaced(text, "+", " "));
}

/// What stands before the first separator, and what after it.
std::pair<std::string_view, std::string_view> cut_at(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    return {text.substr(0, at), at == std::string_view::npos ? "" : text.substr(at + 1)};
}

}  // namespace

std::string path_in(std::string_view target) { return percent_decoded(cut_at(target, '?').first); }

std::multimap<std::string, std::string> parameters_in(std::string_view target) {
    std::set<std::pair<std::string, std::string>> parameters;
    for (const std::string_view parameter : split(cut_at(target, '?').second, "&")) {
        const auto [name, value] = cut_at(parameter, '=');
        parameters.emplace(form_decoded(name), form_decoded(value));
    }
    return {parameters.begin(), parameters.end()};
}

}  // namespace quarto::cli
