// The solver at some strength, as one contestant among others.
#pragma once

#include "contest/contestant.hpp"
#include "play/opponent.hpp"

namespace quarto {

class SolverPlayer : public Contestant {
public:
    /// The solver and the flag must outlive it.
    SolverPlayer(const Solver& solver, Strength strength, const std::atomic<bool>* cancel)
        : Contestant(Answers::turns), solver_(solver), strength_(strength), cancel_(cancel) {}

    [[nodiscard]] std::string name() const override {
        return "quarto-solver (" + to_string(strength_) + ')';
    }
    void new_game(const Rules& /*rules*/, std::uint64_t seed) override { random_ = Random(seed); }
    std::string move(const Game& game) override {
        Control control({.cancel = cancel_});
        return to_string(choose_turn(solver_, game.position(), strength_, random_, control));
    }

private:
    const Solver& solver_;
    Strength strength_;
    const std::atomic<bool>* cancel_;
    Random random_{0};
};

}  // namespace quarto
