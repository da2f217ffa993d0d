// One request as an answer sees it: its parameters, the game that they state, and a solver.
#pragma once

#include <memory>
#include <optional>

#include "api/json.hpp"
#include "api/request.hpp"
#include "core/solver_pool.hpp"
#include "readers/assembly.hpp"

namespace quarto::api {

class RequestContext {
public:
    /// Throws InputError for a parameter that is repeated, or neither describes a game nor is among
    /// the words of `more`: to ignore a misspelt `rules` would be to answer another question.
    RequestContext(const Request& asked, SolverPool& pool, std::string_view more);

    const Request& request;
    SolverPool& solvers;

    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    [[nodiscard]] bool flag(const std::string& name) const { return text(name) == "1"; }
    [[nodiscard]] std::uint64_t seed() const;
    /// From `first` and `second`.
    [[nodiscard]] PlayerNames players() const;

    /// From the parameters that mean what the options of the same names do. `usual-rules`,
    /// `usual-lines` and `usual-traits` hold where neither those nor the input say.
    [[nodiscard]] InputOptions options() const;
    /// `position`, or the empty board if there are only `moves`, played on by those.
    [[nodiscard]] Reading reading() const;
    [[nodiscard]] Game game() const { return reading().game; }
    /// For a request with no game: the solver for the rules chosen.
    [[nodiscard]] std::shared_ptr<const Solver> solver() const;
};

Response json_response(const Json& json, int status = 200);
/// Of a search that a limit cut short.
Response stopped_response();
/// With `notes`, if a parameter has overruled the input.
Response noted_response(Json json, const Reading& reading);

}  // namespace quarto::api
