#include "game/symmetry.hpp"

#include <algorithm>
#include <bit>

#include "game/shuffle.hpp"

namespace quarto {
namespace {

/// Finds every permutation that maps lines to lines, by backtracking square by square.
class GroupFinder {
public:
    explicit GroupFinder(std::span<const SquareSet> lines) : lines_(lines) {
        for (const SquareSet line : lines) {
            for (const Square a : line) {
                for (const Square b : line) ++common_lines_[a.index()][b.index()];
            }
        }
    }

    std::vector<BoardSymmetry> find() && {
        extend(0, SquareSet::all());
        return std::move(found_);
    }

private:
    void extend(unsigned from, SquareSet unused) {
        if (unused.empty()) {
            if (keeps_lines()) found_.push_back(map_);
            return;
        }
        for (const Square to : unused) {
            map_[from] = static_cast<std::uint8_t>(to.index());
            if (keeps_pairs(from)) extend(from + 1, unused.without(to));
        }
    }

    /// Two squares must lie on as many common lines as their images do.
    [[nodiscard]] bool keeps_pairs(unsigned last) const {
        for (unsigned other = 0; other <= last; ++other) {
            if (common_lines_[last][other] != common_lines_[map_[last]][map_[other]]) return false;
        }
        return true;
    }

    [[nodiscard]] bool keeps_lines() const {
        return std::ranges::all_of(lines_, [&](SquareSet line) {
            return std::ranges::find(lines_, image(map_, line)) != lines_.end();
        });
    }

    std::span<const SquareSet> lines_;
    std::array<std::array<int, Square::count>, Square::count> common_lines_{};
    BoardSymmetry map_{};
    std::vector<BoardSymmetry> found_;
};

/// Moves a piece's four bits 16 places apart, one into each plane.
constexpr std::uint64_t spread(std::uint64_t piece) {
    return piece * 0x0000'2000'4000'8001 & 0x0001'0001'0001'0001;
}

std::array<std::uint32_t, Trait::count> sorted_planes(std::uint64_t packed) {
    std::array<std::uint32_t, Trait::count> planes{};
    for (unsigned i = 0; i < Trait::count; ++i) planes[i] = packed >> (16 * i) & 0xffff;
    const auto order = [&](unsigned a, unsigned b) {
        const std::uint32_t greater = std::max(planes[a], planes[b]);
        planes[b] = std::min(planes[a], planes[b]);
        planes[a] = greater;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
    return planes;
}

}  // namespace

SquareSet image(const BoardSymmetry& symmetry, SquareSet squares) {
    SquareSet result;
    for (const Square square : squares) result = result.with(Square(symmetry[square.index()]));
    return result;
}

Symmetries::Symmetries(const Rules& rules)
    : rules_(rules),
      board_(GroupFinder(rules.lines()).find()),
      inverses_(board_.size()),
      row_images_(64 * board_.size() / 8) {
    for (std::size_t i = 0; i < board_.size(); ++i) {
        for (std::uint8_t from = 0; from < Square::count; ++from) {
            inverses_[i][board_[i][from]] = from;
        }
        for (unsigned entry = 0; entry < 64; ++entry) {
            const SquareSet subset(entry % 16 << (entry / 16 * 4));
            row_images_[(entry * board_.size() + i) / 8].lanes[i % 8] =
                static_cast<std::int16_t>(image(board_[i], subset).bits());
        }
    }
}

Symmetries::LeastImage Symmetries::least_image(SquareSet squares) const {
    const std::size_t groups = row_images_.size() / 64;
    const auto row = [&](unsigned i) {
        return &row_images_[(16 * i + (squares.bits() >> (4 * i) & 15)) * groups];
    };
    const std::array rows{row(0), row(1), row(2), row(3)};
    // With the top bit flipped, signed comparisons order them; every vector unit has those.
    const auto images = [&](std::size_t group) {
        return (rows[0][group].lanes | rows[1][group].lanes | rows[2][group].lanes |
                rows[3][group].lanes) ^
               INT16_MIN;
    };
    auto least = images(0);
    const auto lower_to = [&](auto other) { least = other < least ? other : least; };
    for (std::size_t group = 1; group < groups; ++group) lower_to(images(group));
    lower_to(QUARTO_SHUFFLE(least, 4, 5, 6, 7, 0, 1, 2, 3));
    lower_to(QUARTO_SHUFFLE(least, 2, 3, 0, 1, 6, 7, 4, 5));
    lower_to(QUARTO_SHUFFLE(least, 1, 0, 3, 2, 5, 4, 7, 6));

    LeastImage result;
    result.squares = SquareSet(static_cast<std::uint16_t>(least[0] ^ INT16_MIN));
    for (std::size_t group = 0; group < groups; ++group) {
        using Flags [[gnu::vector_size(8)]] = std::int8_t;
        auto matches =
            std::bit_cast<std::uint64_t>(__builtin_convertvector(images(group) == least, Flags));
        for (matches &= 0x0101'0101'0101'0101; matches != 0; matches &= matches - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(matches)) / 8;
            result.symmetries[result.count++] = static_cast<std::uint8_t>(8 * group + lane);
        }
    }
    return result;
}

CanonicalBoard Symmetries::canonical_board(std::uint64_t cells, SquareSet occupied,
                                           std::optional<Piece> hand) const {
    if (occupied.empty()) return {};
    const LeastImage least = least_image(occupied);
    CanonicalBoard best{least.squares, {~0U}};
    for (const std::size_t i : std::span(least.symmetries).first(least.count)) {
        const auto piece_on = [&](Square to) { return cells >> (4 * inverses_[i][to.index()]); };
        const std::uint64_t first = piece_on(best.occupied.first());
        std::uint64_t packed = 0;
        const auto append = [&](std::uint64_t piece) {
            packed = packed << 1 | spread((piece ^ first) & rules_.traits().bits());
        };
        for (const Square square : best.occupied) append(piece_on(square));
        if (hand) append(hand->index());
        best.planes = std::min(best.planes, sorted_planes(packed));
    }
    return best;
}

Position Symmetries::canonical(const Position& position) const {
    const CanonicalBoard form =
        canonical_board(position.cells(), position.occupied(), position.hand());
    Position result;
    int bit = position.placed() + (position.hand() ? 1 : 0);
    // Of the pieces with the counted traits that the planes spell next, the lowest still free.
    const auto next_piece = [&] {
        --bit;
        unsigned counted = 0;
        const auto* plane = form.planes.begin();
        for (const Trait trait : rules_.traits()) counted |= (*plane++ >> bit & 1) << trait.index();
        const PieceSet pool = result.pool();
        return *std::find_if(pool.begin(), pool.end(), [&](Piece piece) {
            return (piece.index() & rules_.traits().bits()) == counted;
        });
    };
    for (const Square square : form.occupied) result = result.with(square, next_piece());
    if (position.hand()) result = result.give(next_piece());
    return can_call(rules_, position) ? result : result.lapsed();
}

std::vector<unsigned> least_square_sets(const Symmetries& symmetries, int size) {
    if (size == 0) return {0};
    std::vector<unsigned> sets;
    std::vector<bool> seen(SquareSet::all().bits() + 1);
    for (unsigned set = (1U << size) - 1; set < seen.size();) {
        if (!seen[set]) {
            sets.push_back(set);
            for (const BoardSymmetry& symmetry : symmetries.board()) {
                seen[image(symmetry, SquareSet(set)).bits()] = true;
            }
        }
        // The next number with as many bits set.
        const unsigned carried = set + (set & -set);
        set = carried | (set ^ carried) >> (2 + std::countr_zero(set));
    }
    return sets;
}

}  // namespace quarto
