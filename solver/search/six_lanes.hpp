// How the thirty turns of six squares and five gifts lie in a vector of 32 lanes.
//
//     lane 16 * (s / 3) + 5 * (s % 3) + j:   square s and gift j,
//                                            or square s and "square j", which is s + 1 + j (mod 6)
#pragma once

#include "search/geometry.hpp"

namespace quarto::search::six_lanes {

constexpr unsigned lane(unsigned s, unsigned j) { return s / 3 * 16 + s % 3 * 5 + j; }

/// A look-up that gives the lane of s and j whatever `index(s, j, k)` names in its half.
constexpr WideRow indices(auto index, unsigned k) {
    WideRow row{};
    for (unsigned s = 0; s < 6; ++s) {
        for (unsigned j = 0; j < 5; ++j)
            row[lane(s, j)] = static_cast<std::uint8_t>(index(s, j, k));
    }
    return row;
}

// Such indices: of a square, of a pair of squares, of a gift, and of another lane of the same s.
constexpr unsigned square_j(unsigned s, unsigned j, unsigned /*k*/ = 0) { return (s + 1 + j) % 6; }
/// Square j and s or, for k from 1 to 4, square j and square j + k.
constexpr unsigned pair(unsigned s, unsigned j, unsigned k) {
    return pair_lane(square_j(s, j), k == 0 ? s : square_j(s, (j + k) % 5));
}
constexpr unsigned gift_j_plus_k(unsigned /*s*/, unsigned j, unsigned k) { return (j + k) % 5; }
constexpr unsigned lane_j_plus_k(unsigned s, unsigned j, unsigned k) {
    return lane(s, (j + k) % 5) % 16;
}
constexpr unsigned lane_k(unsigned s, unsigned /*j*/, unsigned k) { return lane(s, k) % 16; }

/// Which of the six squares, and which of the five gifts.
struct LaneTurn {
    std::uint8_t square, gift;
};

inline constexpr auto turns = [] {
    std::array<LaneTurn, 32> by_lane{};
    for (std::uint8_t s = 0; s < 6; ++s) {
        for (std::uint8_t j = 0; j < 5; ++j) by_lane[lane(s, j)] = {s, j};
    }
    return by_lane;
}();

/// 0xff in one lane.
inline constexpr auto only = [] {
    std::array<WideRow, 32> rows{};
    for (unsigned i = 0; i < 32; ++i) rows[i][i] = 0xff;
    return rows;
}();

/// 0xff in the two lanes that are no turn.
inline constexpr WideRow spare = [] {
    WideRow row{};
    row[15] = row[31] = 0xff;
    return row;
}();

/// Look-ups among the five gifts, once one of them is given.
struct GiftLookups {
    std::array<WideRow, 4> others;  ///< as LastFour's pieces 0 to 3
    WideRow itself;
};

inline constexpr auto by_gift = [] {
    std::array<GiftLookups, 5> lookups{};
    for (unsigned gift = 0; gift < 5; ++gift) {
        for (unsigned i = 0; i < 4; ++i) {
            for (unsigned p = 0; p < 32; ++p)
                lookups[gift].others[i][p] =
                    static_cast<std::uint8_t>((gift + 1 + (p + i) % 4) % 5);
        }
        lookups[gift].itself.fill(static_cast<std::uint8_t>(gift));
    }
    return lookups;
}();

}  // namespace quarto::search::six_lanes
