#include "table/board.hpp"

namespace quarto::table {
namespace {

/// Gathers four bits that lie 16 places apart.
constexpr std::uint64_t gather(std::uint64_t planes) {
    return (planes & 0x0001'0001'0001'0001) * 0x1000'2000'4000'8000 >> 60;
}

}  // namespace

Piece kind_of(Piece piece, TraitSet traits) {
    unsigned kind = 0;
    unsigned bit = 1;
    for (const Trait trait : traits) {
        if (has(piece, trait)) kind |= bit;
        bit <<= 1;
    }
    return Piece(kind);
}

Board board_of(const Position& position, TraitSet traits) {
    if (traits == TraitSet::all()) return {position.cells(), position.occupied()};
    Board board;
    for (const Square square : position.occupied()) {
        board = board.with(square, kind_of(*position.at(square), traits));
    }
    return board;
}

Position position_of(const Board& board, TraitSet traits) {
    Position position;
    for (const Square square : board.occupied) {
        const Piece kind = board.at(square);
        const PieceSet pool = position.pool();
        const auto fits = [&](Piece piece) { return kind_of(piece, traits) == kind; };
        const Piece piece =
            traits == TraitSet::all() ? kind : *std::find_if(pool.begin(), pool.end(), fits);
        position = position.with(square, piece);
    }
    return position;
}

Rules normalised(const Rules& rules) {
    return rules.with(TraitSet((1U << rules.traits().size()) - 1));
}

BoardSpace::BoardSpace(const Rules& rules) : BoardSpace(rules, Symmetries(normalised(rules))) {}

BoardSpace::BoardSpace(const Rules& rules, Symmetries symmetries)
    : rules_(normalised(rules)),
      traits_(rules.traits().size()),
      symmetries_(std::move(symmetries)) {}

BoardSpace BoardSpace::for_search(const Rules& rules) {
    return {rules, Symmetries::for_search(normalised(rules))};
}

BoardSpace BoardSpace::for_table(const Rules& rules) {
    BoardSpace whole(rules);
    if (whole.symmetries().listed()) return whole;
    return for_search(rules);
}

Board BoardSpace::canonical(const Board& board) const {
    const CanonicalBoard form = symmetries_.canonical_board(board.cells, board.occupied);
    std::uint64_t planes = 0;
    for (unsigned i = 0; i < Trait::count; ++i) planes |= std::uint64_t{form.planes[i]} << (16 * i);
    Board result{0, form.occupied};
    int bit = form.occupied.size();
    for (const Square square : form.occupied) {
        result.cells |= gather(planes >> --bit) << (4 * square.index());
    }
    return result;
}

PieceSet BoardSpace::gifts(const Board& board) const {
    std::array<std::uint8_t, Piece::count> used{};
    PieceSet left((1U << (1U << traits_)) - 1);
    for (const Square square : board.occupied) {
        const Piece kind = board.at(square);
        if (++used[kind.index()] == copies()) left = left.without(kind);
    }
    return left;
}

}  // namespace quarto::table
