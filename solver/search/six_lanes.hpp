// How the thirty turns of six squares and five gifts lie in a vector of 32 lanes.
//
//     lane 16 * (s / 3) + 5 * (s % 3) + j:   square s and gift j,
//                                            or square s and "square j", which is s + 1 + j (mod 6)
#pragma once

#include "search/geometry.hpp"

namespace quarto::search::six_lanes {

constexpr unsigned lane(unsigned s, unsigned j) { return s / 3 * 16 + s % 3 * 5 + j; }

/// A look-up that gives the lane of s and j whatever `Index(s, j, K)` names in its half.
template <auto Index, unsigned K>
inline constexpr WideRow indices = [] {
    WideRow row{};
    row.fill(no_lane);
    for (unsigned s = 0; s < 6; ++s) {
        for (unsigned j = 0; j < 5; ++j)
            row[lane(s, j)] = static_cast<std::uint8_t>(Index(s, j, K));
    }
    return row;
}();

// Such indices: of a square, of a pair of squares, of a gift, and of another lane of the same s.
constexpr unsigned square_j(unsigned s, unsigned j, unsigned /*k*/ = 0) { return (s + 1 + j) % 6; }
/// Square j and s or, for k from 1 to 4, square j and square j + k.
constexpr unsigned pair(unsigned s, unsigned j, unsigned k) {
    return pair_lane(square_j(s, j), k == 0 ? s : square_j(s, (j + k) % 5));
}
constexpr unsigned gift_j(unsigned /*s*/, unsigned j, unsigned /*k*/) { return j; }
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

/// The first N lanes, and then the same again.
template <unsigned N>
inline constexpr Row twice_round = [] {
    Row row{};
    for (unsigned i = 0; i < 16; ++i)
        row[i] = static_cast<std::uint8_t>(i < 2 * N ? i % N : no_lane);
    return row;
}();

/// Turns every four lanes round by I.
template <unsigned I>
inline constexpr WideRow turned = [] {
    WideRow row{};
    for (unsigned p = 0; p < 32; ++p)
        row[p] = static_cast<std::uint8_t>(p % 16 / 4 * 4 + (p + I) % 4);
    return row;
}();

}  // namespace quarto::search::six_lanes
