// Canonical forms of boards with few pieces, under a group that is too large to try member by
// member.
//
// Millions of symmetries can move six pieces in only so many ways. The sets of squares fall into
// orbits. Each set keeps one way to reach it from the least set of its orbit, and each orbit the
// orders in which the group can leave that least set's squares. Only those orders need be tried.
#pragma once

#include <deque>
#include <mutex>

#include "game/symmetry.hpp"

namespace quarto {

/// Any number of threads may share one.
class OrbitForms {
public:
    OrbitForms(std::vector<BoardSymmetry> generators, TraitSet traits);

    /// As `Symmetries::canonical_board`, whose forms these are not. The first call for each number
    /// of pieces takes some milliseconds. With 7 or more, a call can be as slow as the group is
    /// large.
    [[nodiscard]] CanonicalBoard canonical_board(std::uint64_t cells, SquareSet occupied,
                                                 std::optional<Piece> hand = {}) const;

private:
    /// Up to 16 numbers below 16, the first in the lowest bits.
    using List = std::uint64_t;

    struct Orbit {
        SquareSet least;
        std::vector<List> orders;  ///< permutations of the places in a list of its squares
    };
    struct Member {
        List squares = 0;  ///< where those of the least set go, under some symmetry
        const Orbit* orbit = nullptr;
    };

    void find_orbits(int size) const;
    void explore(Orbit& orbit) const;

    std::vector<BoardSymmetry> generators_;
    TraitSet traits_;
    mutable std::vector<Member> members_;  ///< by the bits of a set
    mutable std::array<std::deque<Orbit>, Square::count + 1> orbits_;
    mutable std::array<std::once_flag, Square::count + 1> found_;
};

}  // namespace quarto
