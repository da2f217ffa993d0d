#include "c/rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/ask.hpp"
#include "game/position_builder.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

constexpr signed char no_piece = -1;

signed char byte_of(std::optional<Piece> piece) {
    return piece ? static_cast<signed char>(piece->index()) : no_piece;
}

/// On a square, or else in hand.
Position with_number(const Position& position, std::optional<Square> square, signed char number) {
    if (number == no_piece) return position;
    const Piece piece(static_cast<unsigned char>(number));
    if (piece.index() >= Piece::count) {
        throw InputError(fmt::format("{} {} is not a piece (0 to 15) or empty (-1)", +number,
                                     square ? "on " + to_string(*square) : "in hand"));
    }
    return square ? position.with(*square, piece) : position.give(piece);
}

}  // namespace

std::optional<Position> Rows::sound_position(std::size_t row) const {
    const auto code_of = [](signed char number) -> unsigned {
        const auto byte = static_cast<unsigned char>(number);
        return number == no_piece              ? PositionBuilder::none
               : byte == PositionBuilder::none ? UINT8_MAX
                                               : byte;
    };
    PositionBuilder builder;
    for (const Square square : SquareSet::all())
        builder.put(square, code_of(boards[row * Square::count + square.index()]));
    return builder.with_hand(code_of(pieces != nullptr ? pieces[row] : no_piece));
}

Position Rows::at(std::size_t row) const try {
    if (const auto sound = sound_position(row)) return lapsed ? sound->lapsed() : *sound;
    // Piece by piece, for the fault's name.
    Position position;
    for (const Square square : SquareSet::all()) {
        position = with_number(position, square, boards[row * Square::count + square.index()]);
    }
    if (pieces != nullptr) position = with_number(position, std::nullopt, pieces[row]);
    return lapsed ? position.lapsed() : position;
} catch (const InputError& error) {
    throw InputError(fmt::format("row {}: {}", row, error.what()));
}

void write_row(const Position& position, signed char* board, signed char& piece) {
    std::fill_n(board, Square::count, no_piece);
    for (const Square square : position.occupied())
        board[square.index()] = byte_of(position.at(square));
    piece = byte_of(position.hand());
}

void ValueColumns::set(std::size_t index, const Value& value) const {
    outcomes[index] = static_cast<signed char>(value.outcome);
    distances[index] = static_cast<signed char>(value.distance.value_or(-1));
}

bool evaluate_rows(const Solver& solver, const Rows& rows, const ValueColumns& values,
                   Control& control, const ValueColumns* moves) {
    for (std::size_t row = 0; row < rows.count; ++row) {
        static_cast<void>(rows.at(row));
    }
    // A late position costs less than handing it to a thread, so rows go in bundles.
    const std::size_t bundle = std::clamp<std::size_t>(rows.count / solver.threads() / 256, 1, 128);
    const Question question{.weak = control.query().weak, .moves = moves != nullptr};
    const auto solve_bundle = [&](std::size_t part) {
        const std::size_t end = std::min(rows.count, (part + 1) * bundle);
        for (std::size_t row = part * bundle; row < end; ++row) {
            const Result result = ask(solver, rows.at(row), question, control);
            if (result.stopped) return;
            values.set(row, *result.value);
            for (const auto& [move, value] : result.moves) {
                if (move == Move::call()) continue;  // it has no column
                moves->set(row * Square::count + move.square().index(), *value);
            }
        }
    };
    return workers_of(solver).for_each(control, (rows.count + bundle - 1) / bundle, solve_bundle);
}

}  // namespace quarto
