// All that can be said of a solver that is wrong, crashes or hangs.
#pragma once

#include "api/json.hpp"
#include "cli/bench/causes.hpp"
#include "cli/bench/disagreements.hpp"

namespace quarto::cli::bench {

class Diagnosis {
public:
    /// `run` is the one that went wrong, and `evidence` every answer before it. Unless `in_full`,
    /// only the disagreements that the text lists are shrunk.
    Diagnosis(const RivalRun& run, std::vector<Answer> evidence, Rival rival, const Rules& rules,
              Settings settings, bool in_full);

    /// The first disagreements, the smallest of them drawn, and the causes.
    [[nodiscard]] std::string text() const;
    /// `disagreements` and `causes`, and `not_shrunk` with the reason if some are not.
    [[nodiscard]] Json json() const;

private:
    void trace(const RivalRun& run, bool in_full);
    /// Asks about some of them alone, and notes which are then right.
    void ask_again(std::span<Disagreement> some);
    /// The first whose smallest position gets another answer alone, as far as there is time to ask.
    [[nodiscard]] const Disagreement* first_unsteady() const;
    [[nodiscard]] Cause state_cause_of(const Disagreement& unsteady, const RivalRun& run) const;
    void shrink_alone();

    [[nodiscard]] std::span<const Disagreement> listed() const;
    [[nodiscard]] std::string say_list() const;
    [[nodiscard]] std::string say_smallest() const;
    [[nodiscard]] std::string say_causes() const;
    [[nodiscard]] std::vector<MoveValue> moves_of(const Position& position) const;

    Rival rival_;
    Settings settings_;
    Solver solver_;
    std::vector<Answer> evidence_;
    std::vector<Disagreement> disagreements_;  // the latest first
    std::optional<std::string> not_shrunk_;
    std::vector<Cause> reproduced_;  // by rows that bring them back
    std::vector<Cause> fitting_;     // all the answers
    bool has_state_ = false;
};

}  // namespace quarto::cli::bench
