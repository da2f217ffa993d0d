#include "api/parameters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/record.hpp"

namespace quarto::api {

Parameters::Parameters(const Request& request, std::initializer_list<std::string_view> extra)
    : request_(request) {
    std::vector<std::string_view> known{"position", "moves", "rules", "traits", "lapsed", "calls"};
    known.insert(known.end(), extra);
    for (const auto& [name, value] : request.parameters) {
        if (std::ranges::find(known, name) == known.end()) {
            throw InputError(fmt::format("unknown parameter {}; there are {}", quote(name),
                                         fmt::join(known, ", ")));
        }
        if (request.parameters.count(name) > 1) {
            throw InputError(fmt::format("the parameter {} is given twice", name));
        }
    }
}

std::optional<std::string> Parameters::text(const std::string& name) const {
    const auto found = request_.parameters.find(name);
    if (found == request_.parameters.end()) return std::nullopt;
    return found->second;
}

Rules Parameters::rules() const {
    const auto traits = text("traits");
    return Rules(parse_layout(text("rules").value_or("standard")),
                 traits ? parse_traits(*traits) : TraitSet::all());
}

Game Parameters::game() const {
    const Rules game_rules = rules();
    const auto moves = text("moves");
    const Position start = parse_position(text("position").value_or(moves ? "start" : ""));
    const bool lapsed = parse_number("lapsed", text("lapsed").value_or("0"), 0, 1) == 1;
    Game game(game_rules, lapsed ? start.lapsed() : start,
              parse_calls(text("calls").value_or("auto")));
    play_moves(game, moves.value_or(""));
    return game;
}

std::uint64_t Parameters::seed() const {
    return parse_number("seed", text("seed").value_or("0"), 0, UINT64_MAX);
}

}  // namespace quarto::api
