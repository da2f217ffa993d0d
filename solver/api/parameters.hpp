// A request's parameters, which mean what the options of the same names do.
#pragma once

#include <optional>

#include "api/request.hpp"
#include "game/game.hpp"

namespace quarto::api {

class Parameters {
public:
    /// Throws InputError for one that is repeated, or neither describes a game nor is in `extra`:
    /// to ignore a misspelt `rules` would be to answer another question.
    explicit Parameters(const Request& request, std::initializer_list<std::string_view> extra = {});

    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    [[nodiscard]] Rules rules() const;
    /// `position`, or the empty board if there are only `moves`, played on by those.
    [[nodiscard]] Game game() const;
    [[nodiscard]] std::uint64_t seed() const;

private:
    const Request& request_;
};

}  // namespace quarto::api
