// Every name that the second release added to the C++ headers.
#include <cassert>
#include <quarto/names.hpp>
#include <quarto/notation.hpp>
#include <quarto/query.hpp>
#include <quarto/settings.hpp>
#include <quarto/solver.hpp>

using namespace quarto;

namespace {

bool refused(const std::function<void()>& call) {
    try {
        call();
    } catch (const InputError&) {
        return true;
    }
    return false;
}

// An old binary holds these numbers.
static_assert(static_cast<int>(Layout::custom) == 3);
static_assert(static_cast<int>(Kernel::ssse3) == 3 && static_cast<int>(Kernel::neon) == 4 &&
              static_cast<int>(Kernel::wasm128) == 5);
static_assert(Rules::most_lines == 32);

constexpr SquareSet top_row(0x000f), corners(0x9009);

void positions() {
    static_assert(Position().empty_squares() == SquareSet::all() && !Position().is_full());
    assert(parse_position("0123/4567/89ab/cdef").is_full());
    assert(parse_position(".12./4567/89ab/.de.").empty_squares() == corners);
    assert(to_string(corners) == "a1d1a4d4");

    const char* stated = R"({"position": ".b5./3..1/2.e./.f8.", "rules": "squares"})";
    assert(parse_position(stated, Rules(Layout::squares)) == parse_position(".b5./3..1/2.e./.f8."));
    assert(refused([&] { parse_position(stated, Rules()); }));
}

void rules() {
    const std::array repeated{corners, top_row, corners};
    const Rules custom(repeated), colors(repeated, TraitSet{trait::color});
    assert(custom.layout() == Layout::custom && to_string(Layout::custom) == "custom");
    assert(custom.lines().size() == 2 && custom.lines()[0] == top_row);
    assert(custom.traits() == TraitSet::all() && custom != colors);
    assert(custom.with(TraitSet{trait::color}) == colors);

    assert(parse_lines("a1b1c1d1,corners") == custom);
    assert(parse_lines("a1b1c1d1,corners", TraitSet{trait::color}) == colors);
    assert(lines_text(custom) == "corners,a1b1c1d1");
    assert(lines_text(Rules()) == "rows,columns,diagonals");
    assert(parse_lines("blocks,diagonals,columns,rows") == Rules(Layout::squares));
    assert(parse_lines("large-blocks,diamonds,tilted").lines().size() == 10);
    assert(Rules(Rules(Layout::torus).lines()).layout() == Layout::torus);

    assert(refused([] { Rules{Layout::custom}; }));
    assert(refused([] { Rules{std::span<const SquareSet>()}; }));
    assert(refused([] { Rules{std::array{SquareSet(7)}}; }));
    assert(refused([] { parse_lines("circles"); }));
}

void solving() {
    const Rules rules = parse_lines("rows,corners");
    const Solver solver(rules, Settings{.threads = 1, .hash_mb = 16});
    const Position position = parse_position("0..2/.9e./.7b./4...:6", rules);
    const Result result = solver.solve(position, Query{.max_seconds = 60});
    assert(solver.rules() == rules && to_string(*result.value) == "win 1");
    assert(result.best() == parse_move("d4"));
    assert(winning_squares(rules, position, Piece(6)) == SquareSet{Square(15)});
}

}  // namespace

int main() {
    positions();
    rules();
    solving();
}
