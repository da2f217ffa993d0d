// A request's parameters, which mean what the options of the same names do.
#pragma once

#include <optional>

#include "api/request.hpp"
#include "readers/position_reader.hpp"

namespace quarto::api {

class Parameters {
public:
    /// Throws InputError for one that is repeated, or neither describes a game nor is in `extra`:
    /// to ignore a misspelt `rules` would be to answer another question.
    explicit Parameters(const Request& request, std::initializer_list<std::string_view> extra = {});

    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    /// `rules` or `lines`, and `traits`.
    [[nodiscard]] Rules rules() const;
    /// `numbering`: what the numbers in `position` and `moves` stand for.
    [[nodiscard]] Numbering numbering() const;
    /// `position`, or the empty board if there are only `moves`, played on by those. Rules that
    /// the position's text names hold where no parameter says otherwise. An answer shows the notes.
    [[nodiscard]] NotedGame noted_game() const;
    [[nodiscard]] Game game() const { return noted_game().game; }
    [[nodiscard]] std::uint64_t seed() const;

private:
    [[nodiscard]] StatedRules stated_rules() const;

    const Request& request_;
};

}  // namespace quarto::api
