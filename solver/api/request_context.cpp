#include "api/request_context.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/wording.hpp"
#include "base/text.hpp"
#include "readers/position_reader.hpp"

namespace quarto::api {

RequestContext::RequestContext(const Request& asked, const Means& lent, std::string_view more)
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

std::optional<std::string> RequestContext::text(const std::string& name) const {
    const auto found = request.parameters.find(name);
    if (found == request.parameters.end()) return std::nullopt;
    return found->second;
}

std::uint64_t RequestContext::seed() const {
    return parse_number("seed", text("seed").value_or("0"), 0, UINT64_MAX);
}

InputOptions RequestContext::choices() const {
    InputOptions choices = read_input_options([&](const std::string& name) { return text(name); });
    choices.usual_rules =
        parse_stated_rules(text("usual-rules"), text("usual-lines"), text("usual-traits"))
            .over(Rules());
    return choices;
}

NotedGame RequestContext::noted_game() const {
    const InputOptions chosen = choices();
    const auto position = text("position");
    if (!position && chosen.moves) return assemble({}, chosen);
    return assemble(read_position(position.value_or(""), chosen.numbering), chosen);
}

std::shared_ptr<const Solver> RequestContext::solver() const {
    return means.solver_for(choices().default_rules());
}

Response RequestContext::noted(Json json, const std::vector<Note>& notes) const {
    for (const Note& note : notes) json["notes"].push_back(worded(note, wording_for(request)));
    return json_response(json);
}

Response json_response(const Json& json, int status) {
    return {status, "application/json", json_line(json)};
}

}  // namespace quarto::api
