#include "api/call.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/wording.hpp"
#include "base/text.hpp"
#include "readers/position_reader.hpp"

namespace quarto::api {

Call::Call(const Request& asked, const Means& lent, std::string_view more)
    : request(asked), means(lent) {
    std::vector<std::string_view> known = split(more, " ");
    known.insert(known.begin(),
                 {"position", "moves", "rules", "lines", "traits", "lapsed", "calls", "numbering"});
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

std::optional<std::string> Call::text(const std::string& name) const {
    const auto found = request.parameters.find(name);
    if (found == request.parameters.end()) return std::nullopt;
    return found->second;
}

std::uint64_t Call::seed() const {
    return parse_number("seed", text("seed").value_or("0"), 0, UINT64_MAX);
}

Choices Call::choices() const {
    Choices choices = read_choices([&](const std::string& name) { return text(name); });
    choices.usual_rules =
        parse_stated_rules(text("usual-rules"), text("usual-lines"), text("usual-traits"))
            .over(Rules());
    return choices;
}

NotedGame Call::noted_game() const {
    const Choices chosen = choices();
    const auto position = text("position");
    if (!position && chosen.moves) return assemble({}, chosen);
    return assemble(read_position(position.value_or(""), chosen.numbering), chosen);
}

std::shared_ptr<const Solver> Call::solver() const {
    return means.solver_for(choices().default_rules());
}

Response Call::noted(Json json, const std::vector<Note>& notes) const {
    for (const Note& note : notes) json["notes"].push_back(worded(note, wording_for(request)));
    return json_response(json);
}

Response json_response(const Json& json, int status) {
    return {status, "application/json", json_line(json)};
}

}  // namespace quarto::api
