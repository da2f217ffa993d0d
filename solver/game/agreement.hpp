// The one rule of the game: four pieces complete a line if they agree on a counted trait.
#pragma once

#include <array>

#include "quarto/rules.hpp"

namespace quarto {

/// The counted traits that some pieces all have, and those that they all lack.
struct Agreement {
    TraitSet have;
    TraitSet lack;

    [[nodiscard]] constexpr TraitSet traits() const { return have | lack; }
    [[nodiscard]] constexpr Agreement with(Piece piece) const {
        return {have & TraitSet(piece.index()), lack - TraitSet(piece.index())};
    }
    /// The pieces that would keep some of the agreement.
    [[nodiscard]] constexpr PieceSet pieces() const {
        constexpr std::array having{0xaaaaU, 0xccccU, 0xf0f0U, 0xff00U};
        unsigned bits = 0;
        for (const Trait trait : have) bits |= having[trait.index()];
        for (const Trait trait : lack) bits |= having[trait.index()] ^ 0xffff;
        return PieceSet(bits);
    }
};

/// Of the pieces on these squares. `cells` is laid out as in Position.
constexpr Agreement agreement(TraitSet counted, std::uint64_t cells, SquareSet squares) {
    Agreement all{counted, counted};
    for (const Square square : squares) all = all.with(Piece(cells >> (4 * square.index()) & 15));
    return all;
}

/// Calls `visit(line, gap, agreement)` for each line that has one empty square.
template <class Visit>
void for_each_open_line(const Rules& rules, std::uint64_t cells, SquareSet occupied, Visit visit) {
    for (const SquareSet line : rules.lines()) {
        const SquareSet gaps = line - occupied;
        if (gaps.empty() || !gaps.without(gaps.first()).empty()) continue;
        visit(line, gaps.first(), agreement(rules.traits(), cells, line - gaps));
    }
}

/// The pieces, wherever they are now, that would complete a line on one of these squares.
inline PieceSet completing_pieces(const Rules& rules, std::uint64_t cells, SquareSet occupied,
                                  SquareSet squares = SquareSet::all()) {
    Agreement any;
    for_each_open_line(rules, cells, occupied, [&](SquareSet, Square gap, Agreement line) {
        if (squares.contains(gap)) any = {any.have | line.have, any.lack | line.lack};
    });
    return any.pieces();
}

}  // namespace quarto
