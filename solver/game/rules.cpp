#include "quarto/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/agreement.hpp"
#include "quarto/error.hpp"

namespace quarto {
namespace {

constexpr Square wrapped(unsigned row, unsigned column) { return Square(row % 4 * 4 + column % 4); }

/// Four squares from a start, a step at a time. A step of 3 is one back.
constexpr SquareSet straight(unsigned row, unsigned column, unsigned down, unsigned right) {
    SquareSet line;
    for (unsigned i = 0; i < 4; ++i) line = line.with(wrapped(row + i * down, column + i * right));
    return line;
}

constexpr SquareSet block(unsigned row, unsigned column) {
    return {wrapped(row, column), wrapped(row, column + 1), wrapped(row + 1, column),
            wrapped(row + 1, column + 1)};
}

/// Rows and columns, this many diagonals each way, and a square grid of blocks.
template <unsigned Diagonals, unsigned Blocks>
constexpr auto make_lines() {
    std::array<SquareSet, 8 + 2 * Diagonals + Blocks * Blocks> lines;
    auto next = lines.begin();
    for (unsigned i = 0; i < 4; ++i) *next++ = straight(i, 0, 0, 1);
    for (unsigned i = 0; i < 4; ++i) *next++ = straight(0, i, 1, 0);
    for (unsigned i = 0; i < Diagonals; ++i) *next++ = straight(0, i, 1, 1);
    for (unsigned i = 0; i < Diagonals; ++i) *next++ = straight(0, 3 - i, 1, 3);
    for (unsigned row = 0; row < Blocks; ++row) {
        for (unsigned column = 0; column < Blocks; ++column) *next++ = block(row, column);
    }
    return lines;
}

constexpr auto standard_lines = make_lines<1, 0>();
constexpr auto squares_lines = make_lines<1, 3>();
constexpr auto torus_lines = make_lines<4, 4>();

TraitSet checked(TraitSet traits) {
    if (!traits.empty() && TraitSet::all().contains(traits)) return traits;
    throw InputError("one to four of the traits color, height, shape and top must count");
}

/// Each once, in ascending order.
std::vector<SquareSet> distinct(std::span<const SquareSet> lines) {
    std::vector<SquareSet> set(lines.begin(), lines.end());
    std::ranges::sort(set, {}, [](SquareSet line) { return line.bits(); });
    set.erase(std::unique(set.begin(), set.end()), set.end());
    return set;
}

bool is_callable(const Rules& rules, const Position& position, SquareSet line) {
    return position.occupied().contains(line) && !position.settled().contains(line) &&
           !shared_traits(rules, position, line).empty();
}

}  // namespace

Rules::Rules(Layout layout, TraitSet traits) : layout_(layout), traits_(checked(traits)) {
    if (layout >= Layout::custom) throw InputError("custom rules need a list of their lines");
}

Rules::Rules(std::span<const SquareSet> lines, TraitSet traits) : traits_(checked(traits)) {
    const std::vector<SquareSet> set = distinct(lines);
    if (set.empty() || set.size() > most_lines) {
        throw InputError(fmt::format("rules have 1 to {} lines, not {}", most_lines, set.size()));
    }
    for (const SquareSet line : set) {
        if (line.size() != 4 || !SquareSet::all().contains(line)) {
            throw InputError("a line is four different squares of the board");
        }
    }
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        layout_ = layout;
        if (distinct(this->lines()) == set) return;
    }
    layout_ = Layout::custom;
    custom_count_ = static_cast<std::uint8_t>(set.size());
    std::ranges::copy(set, custom_.begin());
}

Rules Rules::with(TraitSet traits) const {
    Rules other = *this;
    other.traits_ = checked(traits);
    return other;
}

std::span<const SquareSet> Rules::lines() const {
    if (layout_ == Layout::standard) return standard_lines;
    if (layout_ == Layout::squares) return squares_lines;
    if (layout_ == Layout::torus) return torus_lines;
    return std::span(custom_).first(custom_count_);
}

TraitSet shared_traits(const Rules& rules, const Position& position, SquareSet squares) {
    return agreement(rules.traits(), position.cells(), squares & position.occupied()).traits();
}

std::vector<SquareSet> callable_lines(const Rules& rules, const Position& position) {
    std::vector<SquareSet> lines;
    for (const SquareSet line : rules.lines()) {
        if (is_callable(rules, position, line)) lines.push_back(line);
    }
    return lines;
}

bool can_call(const Rules& rules, const Position& position) {
    return std::ranges::any_of(rules.lines(),
                               [&](SquareSet line) { return is_callable(rules, position, line); });
}

SquareSet winning_squares(const Rules& rules, const Position& position, Piece piece) {
    SquareSet squares;
    for_each_open_line(rules, position.cells(), position.occupied(),
                       [&](SquareSet, Square gap, Agreement line) {
                           if (!line.with(piece).traits().empty()) squares = squares.with(gap);
                       });
    return squares;
}

PieceSet safe_gifts(const Rules& rules, const Position& position) {
    return position.pool() - completing_pieces(rules, position.cells(), position.occupied());
}

std::vector<Move> legal_moves(const Rules& rules, const Position& position) {
    if (can_call(rules, position)) return {Move::call()};
    std::vector<Move> moves;
    if (position.hand()) {
        for (const Square square : position.empty_squares()) moves.push_back(Move::place(square));
    } else {
        for (const Piece piece : position.pool()) moves.push_back(Move::give(piece));
    }
    return moves;
}

}  // namespace quarto
