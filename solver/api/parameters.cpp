#include "api/parameters.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/record.hpp"

namespace quarto::api {

Parameters::Parameters(const Request& request, std::initializer_list<std::string_view> extra)
    : request_(request) {
    std::vector<std::string_view> known{"position", "moves",  "rules", "lines",
                                        "traits",   "lapsed", "calls", "numbering"};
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

StatedRules Parameters::stated_rules() const {
    return parse_stated_rules(text("rules"), text("lines"), text("traits"));
}

Rules Parameters::rules() const { return stated_rules().over(Rules()); }

Numbering Parameters::numbering() const {
    const auto name = text("numbering");
    return name ? parse_numbering(*name) : Numbering();
}

NotedGame Parameters::noted_game() const {
    const StatedRules chosen = stated_rules();
    const auto position = text("position");
    const auto moves = text("moves");
    StatedPosition start = !position && moves
                               ? StatedPosition()
                               : read_stated_position(position.value_or(""), numbering());
    const bool lapsed = parse_number("lapsed", text("lapsed").value_or("0"), 0, 1) == 1;
    Game game(start.settle_rules(chosen), lapsed ? start.position.lapsed() : start.position,
              parse_calls(text("calls").value_or("auto")));
    if (moves) start.notes.add(play_moves(game, *moves, numbering()));
    return {game, start.notes.under(game.rules())};
}

std::uint64_t Parameters::seed() const {
    return parse_number("seed", text("seed").value_or("0"), 0, UINT64_MAX);
}

}  // namespace quarto::api
