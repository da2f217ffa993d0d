// All that can be said of a solver that is wrong.
#pragma once

#include "api/json.hpp"
#include "cli/bench/causes.hpp"
#include "cli/bench/disagreements.hpp"

namespace quarto::cli::bench {

class Diagnosis {
public:
    /// `evidence` is every answer so far, of which some are wrong. Unless `in_full`, only the
    /// disagreements that the text lists are shrunk.
    Diagnosis(std::vector<Answer> evidence, const Rival& rival, const Rules& rules,
              const Settings& settings, bool in_full);

    /// The first disagreements, the smallest of them drawn, and the causes.
    [[nodiscard]] std::string text() const;
    /// `disagreements` and `causes`, and `not_shrunk` with the reason if some are not.
    [[nodiscard]] Json json() const;

private:
    [[nodiscard]] std::span<const Disagreement> listed() const;
    [[nodiscard]] std::string say_list() const;
    [[nodiscard]] std::string say_smallest() const;
    [[nodiscard]] std::string say_causes() const;
    [[nodiscard]] std::vector<MoveValue> moves_of(const Position& position) const;

    Solver solver_;
    bool weak_;
    std::vector<Disagreement> disagreements_;  // the latest first
    std::optional<std::string> not_shrunk_;
    std::vector<Cause> causes_;
};

}  // namespace quarto::cli::bench
