#include "cli/bench/related.hpp"

#include <algorithm>
#include <numeric>

#include "cli/terminal/terminal.hpp"
#include "game/random.hpp"
#include "game/symmetry.hpp"

namespace quarto::cli::bench {
namespace {

template <class Map>
Map unchanged() {
    Map map;
    std::iota(map.begin(), map.end(), 0);
    return map;
}

Position mapped(const Position& position, const BoardSymmetry& squares,
                const PieceSymmetry& pieces) {
    const auto image_of = [&](Piece piece) { return Piece(pieces[piece.index()]); };
    Position image;
    for (const Square square : position.occupied())
        image = image.with(Square(squares[square.index()]), image_of(*position.at(square)));
    return position.hand() ? image.give(image_of(*position.hand())) : image;
}

Position board_of(const Position& position) {
    Position board;
    for (const Square square : position.occupied())
        board = board.with(square, *position.at(square));
    return board;
}

class Relatives {
public:
    Relatives(const Solver& solver, bool weak, std::uint64_t seed)
        : solver_(solver),
          query_{.weak = weak, .cancel = &catch_interrupts()},
          symmetries_(Symmetries::for_search(solver.rules())),
          piece_symmetries_(piece_symmetries(solver.rules().traits())),
          random_(seed) {}

    /// The position, an image that must have its value, and look-alikes that have another.
    void add_likenesses(const Position& position) {
        const Value value = value_of(position);
        answers.push_back({position, value});
        answers.push_back(
            {mapped(position, random_.pick(symmetries_.board()), any_piece_symmetry()), value});
        const auto same_pieces = unchanged<PieceSymmetry>();
        const auto moved = [&](const BoardSymmetry& squares) {
            return mapped(position, squares, same_pieces);
        };
        add_unlike(value, [&] { return moved(in_any_order(4)); });
        add_unlike(value, [&] { return moved(in_any_order(1)); });
        add_unlike(value, [&] { return moved(one_swap(random_.pick(position.occupied()))); });
        // A packed board can take piece 0 for an empty square.
        for (const Square square : position.occupied()) {
            if (position.at(square) == Piece(0))
                add_unlike(value, [&] { return moved(one_swap(square)); });
        }
        const Position board = board_of(position);
        add_unlike(value, [&] { return board.give(random_.pick(board.pool())); });
        add_unlike(value, [&] { return board; });
    }

    /// Whichever come first leave values and bounds in a table, which the others then meet.
    void add_family(const Position& parent, bool parent_first) {
        std::vector<Position> family = open_children(solver_.rules(), parent);
        family.insert(parent_first ? family.begin() : family.end(), parent);
        for (const Position& member : family) answers.push_back({member, value_of(member)});
    }

    std::vector<Answer> answers;

private:
    [[nodiscard]] Value value_of(const Position& position) const {
        const auto value = solver_.evaluate(position, query_).value;
        if (!value) throw ResourceError("the search was interrupted");
        return *value;
    }

    /// The first of a few tries that has another value, since only that can show a mix-up.
    template <class Make>
    void add_unlike(const Value& value, Make make) {
        for (int tries = 0; tries < 4; ++tries) {
            const Position other = make();
            if (can_call(solver_.rules(), other)) continue;
            if (const Value found = value_of(other); found != value)
                return answers.push_back({other, found});
        }
    }

    PieceSymmetry any_piece_symmetry() { return random_.pick(piece_symmetries_); }

    /// Of the rows, which are 4 squares apart, or of the columns, which are 1 apart.
    BoardSymmetry in_any_order(unsigned apart) {
        std::array<unsigned, 4> order{0, 1, 2, 3};
        for (unsigned i = 3; i > 0; --i) std::swap(order[i], order[random_.below(i + 1)]);
        BoardSymmetry squares{};
        for (unsigned i = 0; i < Square::count; ++i) {
            const unsigned own = i / apart % 4;
            squares[i] = static_cast<std::uint8_t>(i - own * apart + order[own] * apart);
        }
        return squares;
    }

    BoardSymmetry one_swap(Square square) {
        auto squares = unchanged<BoardSymmetry>();
        std::swap(squares[square.index()], squares[random_.below(Square::count)]);
        return squares;
    }

    const Solver& solver_;
    Query query_;
    Symmetries symmetries_;
    std::vector<PieceSymmetry> piece_symmetries_;
    Random random_;
};

}  // namespace

std::vector<Answer> related_positions(const Phase& phase, const Solver& solver, bool weak) {
    const std::vector<Position>& positions = phase.positions;
    const std::size_t fewest = phase.pieces.least >= 9 ? 150 : 0;
    const std::size_t wanted = std::clamp<std::size_t>(positions.size() / 2, fewest, 2000);
    Relatives relatives(solver, weak, static_cast<std::uint64_t>(phase.pieces.least));
    for (std::size_t i = 0; i < positions.size() && relatives.answers.size() < wanted; ++i) {
        // Two at a time, since every other position has a piece in hand.
        if (i / 2 % 3 == 0) {
            relatives.add_likenesses(positions[i]);
        } else {
            relatives.add_family(positions[i], i / 2 % 3 == 2);
        }
    }
    return std::move(relatives.answers);
}

}  // namespace quarto::cli::bench
