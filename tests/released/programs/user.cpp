// Every name in the C++ headers of release 1.0.0.
#include <cassert>
#include <quarto/error.hpp>
#include <quarto/notation.hpp>
#include <quarto/pieces.hpp>
#include <quarto/position.hpp>
#include <quarto/rules.hpp>
#include <quarto/solver.hpp>
#include <quarto/statistics.hpp>
#include <quarto/value.hpp>

using namespace quarto;

namespace {

template <class Error>
bool throws(const std::function<void()>& call) {
    try {
        call();
    } catch (const std::runtime_error& error) {
        return dynamic_cast<const Error*>(&error) != nullptr;
    }
    return false;
}

/// An old binary holds these numbers, so a new enumerator goes at the end.
template <class... Enum>
constexpr bool numbered_from(int first, Enum... values) {
    return ((static_cast<int>(values) == first++) && ...);
}
static_assert(numbered_from(0, Layout::standard, Layout::squares, Layout::torus));
static_assert(numbered_from(0, Kernel::automatic, Kernel::avx2, Kernel::portable));
static_assert(numbered_from(0, Method::automatic, Method::alphabeta, Method::retrograde));
static_assert(numbered_from(0, Move::Kind::give, Move::Kind::place, Move::Kind::call));
static_assert(numbered_from(-1, Outcome::loss, Outcome::draw, Outcome::win));

void pieces() {
    static_assert(std::is_same_v<Piece, Numbered<PieceTag, 16>>);
    static_assert(std::is_same_v<PieceSet, Set<Piece>>);
    static_assert(Piece::count == 16 && Square::count == 16 && Trait::count == 4);
    static_assert(Square().index() == 0 && has(Piece(5), trait::shape));
    static_assert(TraitSet{trait::color, trait::height, trait::top}.bits() == 11);

    constexpr PieceSet two{Piece(1), Piece(4)};
    static_assert(two.size() == 2 && two.first() == Piece(1) && PieceSet().empty());
    static_assert(two.contains(Piece(4)) && PieceSet::all().contains(two));
    static_assert(two.with(Piece(0)).without(Piece(4)) == PieceSet(3));
    static_assert(((two | PieceSet(1)) - (two & PieceSet(2))) == PieceSet(17));
    PieceSet::Iterator next = two.begin();
    assert(*next++ == Piece(1) && *next == Piece(4) && ++next == two.end());
}

void positions() {
    const Move gift = Move::give(Piece(11)), placement = Move::place(Square(1));
    assert(gift.kind() == Move::Kind::give && gift.piece() == Piece(11));
    assert(placement.square() == Square(1) && parse_move("quarto") == Move::call());

    const Position position = Position().give(Piece(11)).place(Square(1));
    assert(position == Position().after(gift).after(placement));
    assert(position == Position().with(Square(1), Piece(11)));
    assert(position.cells() == 0xb0 && position.at(Square(1)) == Piece(11) && !position.hand());
    assert(position.occupied() == SquareSet(2) && position.placed() == 1);
    assert(position.empty().size() == 15 && position.pool().size() == 15);
    assert(throws<InputError>([&] { static_cast<void>(position.after(gift)); }));

    assert(to_string(position) == ".b../..../..../...." && to_string(placement) == "b1");
    assert(to_string(Piece(11)) == "b" && to_string(Square(14)) == "c4");
}

void rules() {
    const Rules standard, torus(parse_layout("torus"), parse_traits("color,top"));
    assert(standard == Rules(Layout::standard) && standard != torus);
    assert(to_string(torus.layout()) == "torus" && to_string(torus.traits()) == "color,top");
    assert(to_string(trait::height) == "height");
    const std::span<const SquareSet> lines = standard.lines();
    const SquareSet row = lines.front();
    assert(lines.size() == 10 && row == SquareSet(15));

    const Position three = parse_position("012./..../..../....");
    assert(shared_traits(standard, three, row) == TraitSet({trait::shape, trait::top}));
    assert(winning_squares(standard, three, Piece(3)) == SquareSet{Square(3)});
    assert(safe_gifts(standard, three) == PieceSet(0xf000));

    const Position four = three.with(Square(3), Piece(3));
    assert(callable_lines(standard, four) == std::vector{row} && can_call(standard, four));
    assert(legal_moves(standard, four) == std::vector{Move::call()});
    assert(four.lapsed().settled() == row && !can_call(standard, four.lapsed()));
    assert(canonical(standard, parse_position("..../.7../..../....:6")) ==
           parse_position("0.../..../..../....:1"));
}

void values() {
    const Value win{.outcome = Outcome::win, .distance = 5};
    assert(win > Value() && to_string(-win) == "loss 5" && to_string(win.outcome) == "win");
    const Bounds open{.lower = -win, .upper = win}, met{win, win};
    assert(!open.exact() && met.exact() == win && open != met);

    Statistics sum{.boards = {1, 2}, .probes = 3, .hits = 4, .cutoffs = 5, .late_cutoffs = 6};
    sum += Statistics(sum);
    assert(sum.nodes() == 6 && sum.late_cutoffs == 12);
}

void solving() {
    const Settings settings{.threads = 1,
                            .hash_mb = 16,
                            .kernel = Kernel::portable,
                            .method = Method::alphabeta,
                            .use_tables = false,
                            .table_file = {}};
    Solver made(Rules{}, settings), solver;
    solver = Solver(std::move(made));
    assert(solver.rules() == Rules() && solver.threads() == 1);
    assert(Solver({}, {.threads = 1}).rules() == Solver(Rules(Layout::standard)).rules());
    assert(throws<ResourceError>([] { Solver({}, {.table_file = "missing.qtb"}); }));

    const Position position = parse_position(".dcb/6e79/.03./.2f.:4");
    const Value win{Outcome::win, 5};
    Result result;
    solver.with_threads([&] { result = solver.analyze(position); });
    assert(result.value == win && result.bounds.exact() == win && !result.stopped);
    assert(result.best() == parse_move("d4") && result.line.size() == 9);
    assert(result.statistics.nodes() > 0 && result.seconds >= 0);
    const MoveValue last = solver.evaluate_moves(position).moves.at(4);
    assert(to_string(last.move) == "d3" && to_string(*last.value) == "loss 2");
    assert(solver.solve(position).line == result.line);
    assert(!solver.evaluate(position, {.weak = true}).value->distance);

    std::atomic<bool> cancel = false;
    Progress seen{.nodes = 0, .seconds = 0};
    const Query query{.weak = false,
                      .max_seconds = 60,
                      .max_nodes = std::nullopt,
                      .cancel = &cancel,
                      .on_progress = [&](const Progress& now) {
                          seen = now;
                          cancel = true;
                      }};
    result = solver.evaluate(Position(), query);
    assert(result.stopped && !result.value && seen.nodes > 0 && seen.seconds > 0);
    assert(solver.evaluate(Position(), {.max_nodes = 1}).stopped);
}

}  // namespace

int main() {
    assert(version().starts_with("1."));
    pieces();
    positions();
    rules();
    values();
    solving();
}
