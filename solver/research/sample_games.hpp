// The positions that arise when the solver plays itself at chosen strengths.
#pragma once

#include <span>

#include "base/control.hpp"
#include "play/opponent.hpp"
#include "research/sample_layer.hpp"

namespace quarto {

class SampleGames {
public:
    /// The players take turns to begin. The solver must outlive this object.
    SampleGames(const Solver& solver, std::array<Strength, 2> players, std::uint64_t seed)
        : solver_(solver), players_(players), seed_(seed) {}

    /// Plays until each layer has `size` positions in stock, or games have ceased to bring it new
    /// ones. Returns false if the control stopped first.
    bool supply(std::span<SampleLayer* const> layers, std::size_t size, Control& control);

private:
    /// What the games that were offered to a layer have brought it.
    struct Yield {
        std::uint64_t positions = 0;
        std::uint64_t games = 0;   ///< up to the latest that brought one
        std::uint64_t misses = 0;  ///< games since

        void add(bool brought_one);
        [[nodiscard]] bool is_dry() const;
    };

    /// The position after each half-move, for at least that many, while the game goes on.
    [[nodiscard]] std::vector<Position> play(std::uint64_t number, std::size_t half_moves,
                                             Control& whole) const;

    const Solver& solver_;
    std::array<Strength, 2> players_;
    std::uint64_t seed_;
    std::uint64_t played_ = 0;
    std::array<Yield, 2 * Square::count> yields_{};  // by half-moves
};

}  // namespace quarto
