#include "c/position.hpp"

#include <utility>

#include "c/handle.hpp"
#include "c/rows.hpp"

namespace quarto {
namespace {

static_assert(static_cast<int>(GameResult::first) == QUARTO_FIRST &&
              static_cast<int>(GameResult::second) == QUARTO_SECOND &&
              static_cast<int>(GameResult::draw) == QUARTO_DRAWN &&
              static_cast<int>(GameResult::unfinished) == QUARTO_UNFINISHED);

static_assert(sizeof(quarto_position) == 224,
              "programs and the Python package count on its layout");

std::uint64_t legal_bits(const PlainGame& game, bool callable) {
    const Position& position = game.state.position;
    const std::uint64_t pass = game.state.may_pass(game.calls) ? 1 : 0;
    if (callable) return std::uint64_t{1} << QUARTO_CALL | pass << QUARTO_PASS;
    if (position.hand()) return std::uint64_t{position.empty_squares().bits()} << QUARTO_PLACE;
    return std::uint64_t{position.pool().bits()} << QUARTO_GIVE;
}

/// All but the board and the piece. `any_line` says whether the board holds a complete line.
void pack(const PlainGame& game, bool any_line, quarto_position& out) {
    const bool callable = any_line && can_call(game.rules, game.state.position);
    const GameResult result = game.state.result(callable, game.calls);
    out.legal = result == GameResult::unfinished ? legal_bits(game, callable) : 0;
    out.player = static_cast<signed char>(game.state.player());
    out.result = static_cast<signed char>(result);
    out.lapsed = any_line && !callable ? 1 : 0;
    std::memcpy(out.hidden, &game, sizeof game);
}

int play(const quarto_position* position, int move, quarto_position* next, bool plays_on) {
    return guarded([&] {
        require(position, "position");
        require(next, "next");
        PlainGame game = unpacked(*position);
        const Move played = move_numbered(move);
        // A call or a pass may still confirm what the last placement has decided.
        if (position->result != QUARTO_UNFINISHED && move < QUARTO_CALL && !plays_on) {
            throw InputError("the game is over");
        }
        game.state = game.state.after(played, game.rules, game.calls);
        // A gift changes no line, and the position says if it has one unless it is won.
        const bool gives = played.kind() == Move::Kind::give;
        const bool had_line = position->lapsed != 0 || position->legal >> QUARTO_CALL != 0 ||
                              position->result != QUARTO_UNFINISHED;
        const bool any_line = gives ? had_line : has_complete_line(game.rules, game.state.position);
        *next = *position;
        if (gives) next->piece = static_cast<signed char>(played.piece().index());
        if (played.kind() == Move::Kind::place) next->board[move] = std::exchange(next->piece, -1);
        pack(game, any_line, *next);
        return QUARTO_OK;
    });
}

/// Sets the last error, for a function that has no status to return.
bool is_missing(const quarto_position* position) {
    if (position == nullptr) copy_text("position is a null pointer", last_error);
    return position == nullptr;
}

}  // namespace

quarto_position packed(const PlainGame& game) {
    quarto_position out{};
    write_row(game.state.position, out.board, out.piece);
    pack(game, has_complete_line(game.rules, game.state.position), out);
    return out;
}

Move move_numbered(int number) {
    if (number < 0 || number > QUARTO_PASS) throw InputError("a move is a number from 0 to 33");
    const auto index = static_cast<unsigned>(number % 16);
    if (number == QUARTO_CALL) return Move::call();
    if (number == QUARTO_PASS) return Move::pass();
    return number >= QUARTO_GIVE ? Move::give(Piece(index)) : Move::place(Square(index));
}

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
        *position = packed({game.rules(), game.state(), game.calls()});
        return QUARTO_OK;
    });
}

int quarto_play(const quarto_position* position, int move, quarto_position* next) {
    return quarto::play(position, move, next, false);
}

int quarto_replay(const quarto_position* position, int move, quarto_position* next) {
    return quarto::play(position, move, next, true);
}

unsigned quarto_safe_gifts(const quarto_position* position) {
    if (quarto::is_missing(position)) return 0;
    const quarto::PlainGame game = quarto::unpacked(*position);
    const auto gifts = static_cast<unsigned>(position->legal >> QUARTO_GIVE);
    return gifts & safe_gifts(game.rules, game.state.position).bits();
}

unsigned quarto_winning_squares(const quarto_position* position) {
    if (quarto::is_missing(position)) return 0;
    const quarto::PlainGame game = quarto::unpacked(*position);
    const quarto::Position& board = game.state.position;
    const auto placements = static_cast<unsigned>(position->legal >> QUARTO_PLACE);
    return board.hand() ? placements & winning_squares(game.rules, board, *board.hand()).bits() : 0;
}

/// The occupied squares, two flags, and the rank of the sequence of pieces, which is below 16!.
uint64_t quarto_key(const quarto_position* position) {
    using namespace quarto;
    if (is_missing(position)) return UINT64_MAX;
    const GameState state = unpacked(*position).state;
    const Position& board = state.position;
    std::uint64_t rank = 0;
    PieceSet left = PieceSet::all();
    const auto append = [&](Piece piece) {
        const PieceSet lower = left & PieceSet((1U << piece.index()) - 1);
        rank = rank * static_cast<unsigned>(left.size()) + static_cast<unsigned>(lower.size());
        left = left.without(piece);
    };
    for (const Square square : board.occupied()) append(*board.at(square));
    if (board.hand()) append(*board.hand());
    const unsigned flags = (state.call_was_missed() ? 2U : 0U) | (position->lapsed != 0 ? 1U : 0U);
    return (rank << 2 | flags) << Square::count | board.occupied().bits();
}
