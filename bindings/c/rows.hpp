// Many positions and their values as arrays of bytes, which C and NumPy hold as they are.
#pragma once

#include <string>

#include "base/control.hpp"
#include "quarto/solver.hpp"

namespace quarto {

/// A piece is its number, and -1 is none.
struct Rows {
    std::size_t count;
    const signed char* boards;  ///< 16 squares for each row
    const signed char* pieces;  ///< in hand; null if no row has one
    bool lapsed = false;

    /// Throws InputError, with the row.
    [[nodiscard]] Position at(std::size_t row) const;
    /// Empty where `at` would throw.
    [[nodiscard]] std::optional<Position> sound_position(std::size_t row) const;
};

/// Writes a position's 16 squares and its piece in hand.
void write_row(const Position& position, signed char* board, signed char& piece);

/// Outcomes are 1, 0 and -1, and a distance is -1 where there is none.
struct ValueColumns {
    signed char* outcomes;
    signed char* distances;

    void set(std::size_t index, const Value& value) const;
};

/// Sets each row's value and, if there are columns for them, those of its moves: 16 entries a row,
/// by square or by piece. Returns false if the control stopped first. Throws InputError for the
/// first bad row, before any search.
bool evaluate_rows(const Solver& solver, const Rows& rows, const ValueColumns& values,
                   Control& control, const ValueColumns* moves = nullptr);

}  // namespace quarto
