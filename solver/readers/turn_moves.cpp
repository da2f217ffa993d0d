#include "readers/turn_moves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "readers/move_reader.hpp"

namespace quarto {

void TurnMoves::add(const RecordEntry& entry) {
    place_ = entry.place;
    try {
        add_text(entry.turn.moves);
        add_halves(entry.turn);
        add_text(entry.turn.call);
    } catch (const InputError& error) {
        const std::string where =
            entry.text.empty() ? "" : ", in " + quote(entry.text.substr(0, 60));
        throw InputError(fmt::format("move {}: {}{}; {}", moves_.size() + 1, error.what(), where,
                                     forms_that_work));
    }
}

void TurnMoves::add_move(Move move) {
    if (move.kind() == Move::Kind::give) {
        // A piece straight after a piece is rather a number that stands for something else.
        if (hand_) static_cast<void>(Position().give(*hand_).give(move.piece()));  // throws
        hand_ = move.piece();
    } else if (move.kind() == Move::Kind::place) {
        hand_.reset();
    }
    moves_.push_back({move, place_});
}

void TurnMoves::add_text(std::string_view text) {
    read_moves(
        text, [&](Move move) { add_move(move); }, counting_.pieces());
}

/// The piece beside a square is the one placed there, unless another is in hand: then it is the
/// next gift. A record must keep to one of the two, or a blank cell would go unnoticed.
void TurnMoves::add_halves(const WrittenTurn& turn) {
    std::vector<Move> gifts;
    for (const std::string& text : turn.pieces) {
        if (!is_piece_or_empty(text)) {
            read_moves(text, [&](Move move) { gifts.push_back(move); });
        } else if (const auto piece = counting_.pieces().read(text)) {
            gifts.push_back(Move::give(*piece));
        }
    }
    const auto square = counting_.numbered_square(turn);
    auto gift = gifts.begin();
    if (turn.has_square() && gift != gifts.end()) {
        const bool placed = !hand_ || *gift == Move::give(*hand_);
        if (piece_is_placed_.value_or(placed) != placed) {
            throw InputError(placed ? "the row before this one gives no piece"
                                    : "the piece of the row before this one has no square");
        }
        piece_is_placed_ = placed;
        if (!hand_) add_move(*gift);
        if (placed) ++gift;
    }
    if (square) {
        add_move(Move::place(*square));
    } else {
        add_text(turn.square);
    }
    std::for_each(gift, gifts.end(), [&](Move move) { add_move(move); });
}

}  // namespace quarto
