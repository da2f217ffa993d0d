#include "c/position.hpp"

#include <utility>

#include "api/rows.hpp"
#include "c/handle.hpp"

namespace quarto {
namespace {

static_assert(static_cast<int>(GameResult::first) == QUARTO_FIRST &&
              static_cast<int>(GameResult::second) == QUARTO_SECOND &&
              static_cast<int>(GameResult::draw) == QUARTO_DRAWN &&
              static_cast<int>(GameResult::unfinished) == QUARTO_UNFINISHED);

static_assert(sizeof(quarto_position) == 224,
              "programs and the Python package count on its layout");

std::uint64_t legal_bits(const Position& position, bool callable) {
    if (callable) return std::uint64_t{1} << QUARTO_CALL;
    if (position.hand()) return std::uint64_t{position.empty_squares().bits()} << QUARTO_PLACE;
    return std::uint64_t{position.pool().bits()} << QUARTO_GIVE;
}

/// All but the board and the piece. `any_line` says whether the board holds a complete line.
void pack(const PlainGame& game, bool any_line, quarto_position& out) {
    const auto& [rules, position, calls, called] = game;
    const bool callable = any_line && can_call(rules, position);
    const GameResult result = result_at(position, callable, calls, called);
    out.legal = result == GameResult::unfinished ? legal_bits(position, callable) : 0;
    out.player = static_cast<signed char>(player_to_act(position));
    out.result = static_cast<signed char>(result);
    out.lapsed = any_line && !callable ? 1 : 0;
    std::memcpy(out.hidden, &game, sizeof game);
}

Move move_numbered(int number) {
    if (number < 0 || number > QUARTO_CALL) throw InputError("a move is a number from 0 to 32");
    const auto index = static_cast<unsigned>(number % 16);
    if (number == QUARTO_CALL) return Move::call();
    return number >= QUARTO_GIVE ? Move::give(Piece(index)) : Move::place(Square(index));
}

}  // namespace
}  // namespace quarto

int quarto_position_read(const quarto_solver* solver, const char* text, unsigned flags,
                         quarto_position* position) {
    using namespace quarto;
    return guarded([&] {
        require(solver, "solver");
        require(text, "text");
        require(position, "position");
        if ((flags & ~(unsigned{QUARTO_LAPSED} | unsigned{QUARTO_MANUAL_CALLS})) != 0) {
            throw InputError("the flags of a position are QUARTO_LAPSED and QUARTO_MANUAL_CALLS");
        }
        const auto calls =
            (flags & QUARTO_MANUAL_CALLS) != 0 ? std::optional(Calls::manual) : std::nullopt;
        const Game game =
            game_in(text, solver->shared->rules(), (flags & QUARTO_LAPSED) != 0, calls);
        *position = {};
        api::write_row(game.position(), position->board, position->piece);
        pack({game.rules(), game.position(), game.calls()},
             has_complete_line(game.rules(), game.position()), *position);
        return QUARTO_OK;
    });
}

int quarto_play(const quarto_position* position, int move, quarto_position* next) {
    using namespace quarto;
    return guarded([&] {
        require(position, "position");
        require(next, "next");
        PlainGame game = unpacked(*position);
        const Move played = move_numbered(move);
        // A call may still follow the placement that has won without one.
        if (position->result != QUARTO_UNFINISHED && played != Move::call()) {
            throw InputError("the game is over");
        }
        game.position = after_move(game.rules, game.position, played, game.called);
        game.called = played == Move::call();
        // Only a placement changes the board, and so its lines.
        const bool had_line = position->lapsed != 0 || position->legal >> QUARTO_CALL != 0;
        const bool gives = played.kind() == Move::Kind::give;
        const bool any_line = gives ? had_line : has_complete_line(game.rules, game.position);
        *next = *position;
        if (gives) next->piece = static_cast<signed char>(played.piece().index());
        if (played.kind() == Move::Kind::place) next->board[move] = std::exchange(next->piece, -1);
        pack(game, any_line, *next);
        return QUARTO_OK;
    });
}

unsigned quarto_safe_gifts(const quarto_position* position) {
    const quarto::PlainGame game = quarto::unpacked(*position);
    const auto gifts = static_cast<unsigned>(position->legal >> QUARTO_GIVE);
    return gifts & safe_gifts(game.rules, game.position).bits();
}

unsigned quarto_winning_squares(const quarto_position* position) {
    const quarto::PlainGame game = quarto::unpacked(*position);
    const auto hand = game.position.hand();
    const auto placements = static_cast<unsigned>(position->legal >> QUARTO_PLACE);
    return hand ? placements & winning_squares(game.rules, game.position, *hand).bits() : 0;
}

/// The occupied squares, two flags, and the rank of the sequence of pieces, which is below 16!.
uint64_t quarto_key(const quarto_position* position) {
    using namespace quarto;
    const Position board = unpacked(*position).position;
    std::uint64_t rank = 0;
    PieceSet left = PieceSet::all();
    const auto append = [&](Piece piece) {
        const PieceSet lower = left & PieceSet((1U << piece.index()) - 1);
        rank = rank * static_cast<unsigned>(left.size()) + static_cast<unsigned>(lower.size());
        left = left.without(piece);
    };
    for (const Square square : board.occupied()) append(*board.at(square));
    if (board.hand()) append(*board.hand());
    const unsigned flags = (board.hand() ? 2U : 0U) | (position->lapsed != 0 ? 1U : 0U);
    return (rank << 2 | flags) << Square::count | board.occupied().bits();
}
