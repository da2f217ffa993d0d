#include "api/request_context.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/remedies.hpp"
#include "base/text.hpp"

namespace quarto::api {

RequestContext::RequestContext(const Request& asked, SolverPool& pool, std::string_view more)
    : request(asked), solvers(pool) {
    std::vector<std::string_view> known = split(more, " ");
    known.insert(known.begin(), {"position", "moves", "rules", "lines", "traits", "lapsed", "calls",
                                 "numbering", "count_from", "field"});
    for (const auto& [name, value] : request.parameters) {
        if (std::ranges::find(known, name) == known.end()) {
            throw InputError(fmt::format("unknown parameter {}; there are {}", quote(name),
                                         fmt::join(known, ", ")));
        }
        if (name != "field" && request.parameters.count(name) > 1) {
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

PlayerNames RequestContext::players() const {
    return {text("first").value_or(""), text("second").value_or("")};
}

InputOptions RequestContext::options() const {
    std::vector<std::string> fields;
    for (const auto& [name, value] : request.parameters) {
        if (name == "field") fields.push_back(value);
    }
    InputOptions options = read_input_options(
        [&](const std::string& setting) { return text(parameter_name(setting)); }, fields);
    options.usual_rules =
        parse_stated_rules(text("usual-rules"), text("usual-lines"), text("usual-traits"))
            .over(Rules());
    return options;
}

Reading RequestContext::reading() const {
    return read_text(text("position").value_or(""), Subject::position, options());
}

std::shared_ptr<const Solver> RequestContext::solver() const {
    return solvers.get(options().default_rules());
}

Response stopped_response() { return json_response({{"stopped", true}}); }

Response noted_response(Json json, const Reading& reading) {
    if (!reading.note.empty()) json["notes"].push_back(reading.note);
    return json_response(json);
}

Response json_response(const Json& json, int status) {
    return {status, "application/json", json_line(json)};
}

}  // namespace quarto::api
