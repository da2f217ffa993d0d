// A position as a JSON object: this program's own, or a bot's state.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/position_reader.hpp"

namespace quarto {
namespace {

using nlohmann::json;

json parse_object(std::string_view text) {
    std::string source(text);
    if (text.find('"') == std::string_view::npos) {  // a dictionary as Python prints it
        source = replaced(replaced(text, "'", "\""), "None", "null");
        source = replaced(replaced(source, "True", "true"), "False", "false");
    }
    try {
        return json::parse(source);
    } catch (const json::parse_error& error) {
        throw InputError(fmt::format("the JSON is malformed at byte {}", error.byte));
    } catch (const json::exception&) {
        throw InputError("the JSON holds a number that is out of range");
    }
}

/// The text of the first of the members that is there, and neither null nor blank.
std::optional<std::string> member(const json& object, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        const auto found = object.find(name);
        if (found == object.end() || found->is_null()) continue;
        std::string text = found->is_string() ? found->get<std::string>() : found->dump();
        if (text.find('{') != std::string::npos) {
            throw InputError(fmt::format("\"{}\" must be a string, a number or a list", name));
        }
        if (!trim(text).empty()) return std::string(trim(text));
    }
    return std::nullopt;
}

}  // namespace

StatedPosition read_json_position(std::string_view text) {
    const json whole = parse_object(text);
    const bool wrapped = whole.contains("state") && whole["state"].is_object();
    const json& object = wrapped ? whole["state"] : whole;

    const auto board = member(object, {"position", "board"});
    if (!board) throw InputError(R"(no position: the JSON has no "position" or "board")");
    const auto hand = member(
        object, {"piece", "hand", "in_hand", "selected_piece", "current_piece", "next_piece"});
    StatedPosition stated{parse_position(hand ? *board + ':' + *hand : *board)};

    // With a distance of 0 a line is still to be called, whatever others have lapsed.
    if (member(object, {"lapsed"}) == "true" && member(object, {"distance"}) != "0") {
        stated.position = stated.position.lapsed();
    }
    if (const auto rules = member(object, {"rules"})) stated.layout = parse_layout(*rules);
    if (const auto traits = member(object, {"traits"})) {
        stated.traits = parse_traits(replaced(trim(*traits, "[]"), "\"", ""));
    }
    return stated;
}

}  // namespace quarto
