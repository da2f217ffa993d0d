#include "quarto/position.hpp"

#include <fmt/format.h>

#include "quarto/names.hpp"

namespace quarto {

Position Position::with(Square square, Piece piece) const {
    Position next = *this;
    next.take(piece);
    next.put(square, piece);
    return next;
}

Position Position::lapsed() const {
    Position next = *this;
    next.settled_ = occupied_;
    return next;
}

Position Position::give(Piece piece) const {
    if (hand_) {
        throw InputError(fmt::format("piece {} is in hand and must be placed before {} is given",
                                     to_string(*hand_), to_string(piece)));
    }
    Position next = *this;
    next.take(piece);
    next.hand_ = piece;
    return next;
}

Position Position::place(Square square) const {
    if (!hand_) {
        throw InputError(fmt::format("there is no piece in hand to place on {}; give one first",
                                     to_string(square)));
    }
    Position next = lapsed();
    next.put(square, *hand_);
    next.hand_.reset();
    return next;
}

Position Position::after(Move move) const {
    if (move == Move::call() || move == Move::pass()) return *this;
    return move.kind() == Move::Kind::give ? give(move.piece()) : place(move.square());
}

void Position::take(Piece piece) {
    if (piece.index() >= Piece::count) {
        throw InputError(fmt::format("there is no piece number {}", piece.index()));
    }
    if (pool_.contains(piece)) {
        pool_ = pool_.without(piece);
        return;
    }
    std::string where = "in hand";
    for (const Square square : occupied_) {
        if (at(square) == piece) where = "on " + to_string(square);
    }
    throw InputError(fmt::format("piece {} is already {}", to_string(piece), where));
}

void Position::put(Square square, Piece piece) {
    if (square.index() >= Square::count) {
        throw InputError(fmt::format("there is no square number {}", square.index()));
    }
    if (const auto other = at(square)) {
        throw InputError(
            fmt::format("{} is occupied by piece {}", to_string(square), to_string(*other)));
    }
    occupied_ = occupied_.with(square);
    cells_ |= std::uint64_t{piece.index()} << (4 * square.index());
}

}  // namespace quarto
