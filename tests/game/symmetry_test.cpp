#include "game/symmetry.hpp"

#include <algorithm>
#include <set>

#include "quarto/solver.hpp"
#include "table/class_count.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// The image under a board symmetry, with the counted traits shuffled among themselves, the others
/// likewise, and any of them flipped.
Position scrambled(const Rules& rules, const BoardSymmetry& symmetry, const Position& position,
                   Random& random) {
    std::array<unsigned, 4> target{};
    for (const TraitSet group : {rules.traits(), TraitSet::all() - rules.traits()}) {
        TraitSet free = group;
        for (const Trait trait : group) {
            const Trait to = random.pick(free);
            target[trait.index()] = to.index();
            free = free.without(to);
        }
    }
    const unsigned flips = random.pick(PieceSet::all()).index();
    const auto map = [&](Piece piece) {
        unsigned index = flips;
        for (unsigned i = 0; i < 4; ++i) index ^= (piece.index() >> i & 1) << target[i];
        return Piece(index);
    };
    Position result;
    for (const Square square : position.occupied()) {
        result = result.with(Square(symmetry[square.index()]), map(position.at(square).value()));
    }
    if (position.hand()) result = result.give(map(*position.hand()));
    return result.lapsed();
}

/// Any two squares are on just one of these lines, so pairs tell nothing of the symmetries.
constexpr auto affine_plane =
    "rows,columns,a1b2c3d4,b1a2d3c4,c1d2a3b4,d1c2b3a4,a1c2d3b4,b1d2c3a4,c1a2b3d4,d1b2a3c4,"
    "a1d2b3c4,b1c2a3d4,c1b2d3a4,d1a2c3b4";

}  // namespace

TEST_CASE("the board groups have 32, 8 and 128 elements") {
    CHECK(Symmetries(Rules(Layout::standard)).board().size() == 32);
    CHECK(Symmetries(Rules(Layout::squares)).board().size() == 8);
    CHECK(Symmetries(Rules(Layout::torus)).board().size() == 128);
}

TEST_CASE("other lines have groups of any size") {
    const auto sizes = [](const char* lines) {
        const Rules rules = parse_lines(lines);
        return std::pair(std::ssize(Symmetries(rules).board()),
                         std::ssize(Symmetries::for_search(rules).board()));
    };
    CHECK(sizes("rows,columns") == std::pair(1152L, 72L));
    CHECK(sizes("rows,columns,a1b2c3d4") == std::pair(48L, 48L));
    CHECK(sizes("rows,blocks") == std::pair(4L, 4L));
    CHECK(sizes("rows,blocks,a1b1c1a2") == std::pair(1L, 1L));
    CHECK(sizes(affine_plane) == std::pair(5760L, 24L));
    CHECK(Symmetries::for_search(parse_lines("corners")).board().size() == 24 * 2);
    const Symmetries of_one_line(parse_lines("corners"));
    CHECK_CONTAINS(error_of([&] { return of_one_line.board(); }), "11496038400 board symmetries");
}

TEST_CASE("canonical forms under other lines are unchanged by random symmetries") {
    Random random(2);
    for (const char* lines :
         {"rows,columns", "rows,blocks", "rows,blocks,a1b1c1a2", affine_plane}) {
        const Rules rules = parse_lines(lines);
        const Symmetries symmetries(rules);
        for (int i = 0; i < 68; ++i) {
            const Position position = any_arrangement(i % 17, i % 2 == 0, random).lapsed();
            const Position form = symmetries.canonical(position);
            CHECK(symmetries.canonical(
                      scrambled(rules, random.pick(symmetries.board()), position, random)) == form);
            CHECK(safe_gifts(rules, form).size() == safe_gifts(rules, position).size());
        }
    }
}

TEST_CASE("canonical forms are exact under a group that is too large to list") {
    Random random(3);
    for (const unsigned traits : {0b1111U, 0b1010U, 0b0100U}) {
        const Rules rules = parse_lines("rows", TraitSet(traits));
        const Symmetries whole(rules);
        // Together these two move the squares in every way that keeps the rows.
        const Symmetries part = Symmetries::for_search(rules);
        const Symmetries grid(parse_lines("rows,columns"));
        for (int i = 0; i < 34; ++i) {
            const Position position = any_arrangement(i % 17, i % 2 == 0, random).lapsed();
            Position other = position;
            for (int step = 0; step < 6; ++step) {
                const BoardSymmetry turn = random.pick(grid.board());
                if (image(turn, SquareSet(15)) == SquareSet(15U << (turn[0] & 12U)))
                    other = scrambled(rules, turn, other, random);
                other = scrambled(rules, random.pick(part.board()), other, random);
            }
            CHECK(whole.canonical(other) == whole.canonical(position));
            CHECK(safe_gifts(rules, whole.canonical(other)).size() ==
                  safe_gifts(rules, position).size());
        }
    }
}

TEST_CASE("canonical form and value are unchanged under random symmetries") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        const Symmetries symmetries(rules);
        const Solver solver(rules, {.use_tables = false});
        for (int i = 0; i < 102; ++i) {
            const Position position = random_position(rules, i % 17, i % 2 == 0, random);
            const Position other =
                scrambled(rules, random.pick(symmetries.board()), position, random);
            const Position form = symmetries.canonical(position);
            CHECK(symmetries.canonical(other) == form);
            CHECK(symmetries.canonical(form) == form);
            if (position.placed() < 6) continue;
            const Value value = solver.evaluate(position).value.value();
            CHECK(solver.evaluate(other).value.value() == value);
            CHECK(solver.evaluate(form).value.value() == value);
        }
    }
}

TEST_CASE("canonical forms are as many as Burnside's lemma counts classes") {
    const auto classes = [](const Rules& rules, int half_moves) {
        const Symmetries symmetries(rules);
        std::vector<Position> layer(1);
        for (int i = 0; i < half_moves; ++i) {
            std::set<std::string> seen;
            std::vector<Position> next;
            for (const Position& position : layer) {
                for (const Move move : legal_moves(rules, position)) {
                    const Position form = symmetries.canonical(position.after(move));
                    if (seen.insert(to_string(form)).second) next.push_back(form);
                }
            }
            layer = next;
        }
        return layer.size();
    };
    CHECK(classes(Rules(Layout::standard), 5) == 148);
    CHECK(classes(Rules(Layout::standard), 6) == 454);
    CHECK(classes(Rules(Layout::standard), 7) == 3382);
    CHECK(classes(Rules(Layout::squares), 6) == 1586);
    for (const char* lines : {"rows,columns", "rows,blocks,a1b1c1a2", affine_plane}) {
        const Rules rules = parse_lines(lines);
        CHECK(classes(rules, 6) == table::count_classes(rules, 3, false));
    }
    // Two pieces differ in 1 to 4 traits, and share a row or do not.
    CHECK(classes(parse_lines("rows"), 4) == 4 * 2);
    // Neither, one or both are on the line.
    CHECK(classes(parse_lines("corners"), 4) == 4 * 3);
}
