#include "api/wording.hpp"

#include <fmt/format.h>

namespace quarto::api {
namespace {

std::string as_keyword(std::string_view setting, std::string_view value) {
    if (setting == "moves") return "Game.from_record";
    return value.empty() ? fmt::format("{}=", setting) : fmt::format(R"({}="{}")", setting, value);
}

/// By the labels in web/page/index.html.
std::string as_menu(std::string_view setting, std::string_view value) {
    if (setting == "moves") return "Paste";
    if (setting != "numbering") return "Change rules";
    if (value.empty()) return "the menu of piece numbers in Paste";
    return fmt::format("“{}” in Paste", value == "bga" ? "Board Game Arena’s" : "Binary");
}

}  // namespace

Wording wording_for(const Request& request) {
    if (request.client == Client::python) return as_keyword;
    return request.path.starts_with("/page/") ? as_menu : as_parameter;
}

}  // namespace quarto::api
