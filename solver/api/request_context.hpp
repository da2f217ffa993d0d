// One request as an answer sees it: its parameters, the game that they state, and a solver.
#pragma once

#include <memory>
#include <optional>

#include "api/json.hpp"
#include "api/request.hpp"
#include "readers/assembly.hpp"

namespace quarto::api {

/// What a front end lends to the answers.
struct Means {
    std::function<std::shared_ptr<const Solver>(const Rules&)> solver_for;
    /// From a side (0 is the bot, 1 its opponent) and the moves so far to the next half-move. It
    /// may throw Forfeit.
    std::function<std::string(std::size_t side, const std::string& moves)> ask_bot{};
};

class RequestContext {
public:
    /// Throws InputError for a parameter that is repeated, or neither describes a game nor is among
    /// the words of `more`: to ignore a misspelt `rules` would be to answer another question.
    RequestContext(const Request& asked, const Means& lent, std::string_view more);

    const Request& request;
    const Means& means;

    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    [[nodiscard]] bool flag(const std::string& name) const { return text(name) == "1"; }
    [[nodiscard]] std::uint64_t seed() const;

    /// From the parameters that mean what the options of the same names do. `usual-rules`,
    /// `usual-lines` and `usual-traits` hold where neither those nor the input say.
    [[nodiscard]] InputOptions choices() const;
    /// `position`, or the empty board if there are only `moves`, played on by those.
    [[nodiscard]] NotedGame noted_game() const;
    [[nodiscard]] Game game() const { return noted_game().game; }
    /// For a request with no game: the solver for the rules chosen.
    [[nodiscard]] std::shared_ptr<const Solver> solver() const;

    /// The JSON with `notes`, in the client's terms, if there are any.
    [[nodiscard]] Response noted(Json json, const std::vector<Note>& notes) const;
};

Response json_response(const Json& json, int status = 200);

}  // namespace quarto::api
