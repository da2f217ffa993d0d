#include "game/board_group.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace quarto {
namespace {

using Colours = std::array<std::uint64_t, Square::count>;

constexpr std::uint64_t stirred(std::uint64_t colour) {
    colour = (colour + 1) * 0x9e37'79b9'7f4a'7c15;
    return colour ^ colour >> 29;
}

/// Finds a symmetry by backtracking, square by square. To see dead ends early, the squares have
/// colours that a symmetry must keep: a chosen square and its image get a new colour, which then
/// spreads along the lines. Colours are hashes, so a collision can only cost time.
class SymmetryFinder {
public:
    explicit SymmetryFinder(std::span<const SquareSet> lines) : lines_(lines) {
        before_[0] = spread_along_lines({});
        for (unsigned square = 0; square < Square::count; ++square) {
            const Colours& colours = before_[square];
            unique_[square] = std::ranges::count(colours, colours[square]) == 1;
            before_[square + 1] = unique_[square] ? colours : marked(colours, Square(square));
        }
    }

    /// One that takes `from` to `to`, and leaves the squares before `from` in place.
    std::optional<BoardSymmetry> find(unsigned from, Square to) {
        std::iota(map_.begin(), map_.end(), std::uint8_t{0});
        const SquareSet unused = SquareSet::all() - SquareSet((1U << from) - 1);
        const bool found = to.index() == from || extend(from, to, unused, before_[from]);
        return found ? std::optional(map_) : std::nullopt;
    }

private:
    bool extend(unsigned from, Square to, SquareSet unused, const Colours& images) {
        if (images[to.index()] != before_[from][from]) return false;
        map_[from] = static_cast<std::uint8_t>(to.index());
        unused = unused.without(to);
        if (unused.empty()) return keeps_lines();
        const Colours after = unique_[from] ? images : marked(images, to);
        return std::any_of(unused.begin(), unused.end(),
                           [&](Square next) { return extend(from + 1, next, unused, after); });
    }

    [[nodiscard]] Colours marked(Colours colours, Square square) const {
        ++colours[square.index()];
        return spread_along_lines(colours);
    }

    [[nodiscard]] Colours spread_along_lines(Colours colours) const {
        for (int round = 0; round < 2; ++round) {
            std::ranges::transform(colours, colours.begin(), stirred);
            const Colours old = colours;
            for (const SquareSet line : lines_) {
                std::uint64_t sum = 0;
                for (const Square square : line) sum += old[square.index()];
                for (const Square square : line) colours[square.index()] += stirred(sum);
            }
        }
        return colours;
    }

    [[nodiscard]] bool keeps_lines() const {
        return std::ranges::all_of(lines_, [&](SquareSet line) {
            return std::ranges::find(lines_, image(map_, line)) != lines_.end();
        });
    }

    std::span<const SquareSet> lines_;
    /// The colours once the squares before each are chosen, and whether it is then alone in its
    /// own.
    std::array<Colours, Square::count + 1> before_{};
    std::array<bool, Square::count> unique_{};
    BoardSymmetry map_{};
};

/// Each square takes the label of its image. If the labels are a symmetry, this is a product.
BoardGroup::Labels pulled_back(const BoardGroup::Labels& labels, const BoardSymmetry& symmetry) {
    BoardGroup::Labels result;
    std::ranges::transform(symmetry, result.begin(), [&](unsigned to) { return labels[to]; });
    return result;
}

}  // namespace

SquareSet image(const BoardSymmetry& symmetry, SquareSet squares) {
    SquareSet result;
    for (const Square square : squares) result = result.with(Square(symmetry[square.index()]));
    return result;
}

BoardGroup::BoardGroup(std::span<const SquareSet> lines) {
    SymmetryFinder finder(lines);
    for (unsigned from = 0; from < Square::count; ++from) {
        for (unsigned to = from; to < Square::count; ++to) {
            if (const auto found = finder.find(from, Square(to))) chain_[from].push_back(*found);
        }
    }
}

std::uint64_t BoardGroup::size_from(unsigned square) const {
    return square == Square::count ? 1 : chain_[square].size() * size_from(square + 1);
}

std::vector<BoardSymmetry> BoardGroup::subgroup(std::size_t most) const {
    std::vector<BoardSymmetry> members{chain_[0].front()};
    for (unsigned square = 0; square < Square::count; ++square) {
        if (size_from(square) > most || chain_[square].size() == 1) continue;
        std::vector<BoardSymmetry> products;
        for (const BoardSymmetry& member : members) {
            for (const BoardSymmetry& link : chain_[square])
                products.push_back(pulled_back(member, link));
        }
        members = std::move(products);
    }
    std::ranges::sort(members);
    return members;
}

std::vector<BoardSymmetry> BoardGroup::generators(std::uint64_t most) const {
    std::vector<BoardSymmetry> found;
    for (unsigned square = Square::count; square-- > 0 && size_from(square) <= most;) {
        // A link is needed only if those so far cannot take its square where it does.
        SquareSet reached{Square(square)};
        for (const BoardSymmetry& link : chain_[square]) {
            if (reached.contains(Square(link[square]))) continue;
            found.push_back(link);
            for (SquareSet before; std::exchange(before, reached) != reached;) {
                for (const BoardSymmetry& each : found) reached = reached | image(each, reached);
            }
        }
    }
    return found;
}

BoardGroup::Labels BoardGroup::least_image(std::vector<Labels> boards) const {
    // A link settles its square for good, so only the boards that are least there go on.
    for (unsigned square = 0; square < Square::count; ++square) {
        std::vector<Labels> least;
        for (const Labels& board : boards) {
            for (const BoardSymmetry& link : chain_[square]) {
                const std::uint8_t label = board[link[square]];
                if (!least.empty() && label < least.front()[square]) least.clear();
                if (least.empty() || label == least.front()[square])
                    least.push_back(pulled_back(board, link));
            }
        }
        std::ranges::sort(least);
        boards.assign(least.begin(), std::unique(least.begin(), least.end()));
    }
    return boards.front();
}

}  // namespace quarto
