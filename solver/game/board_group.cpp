// Backtracking chooses an image for each square in turn. To see dead ends early, the squares have
// colours that a symmetry must keep: a chosen square and its image get a new colour, which then
// spreads along the lines. Colours are hashes, so a collision can only cost time.
#include "game/board_group.hpp"

#include <algorithm>

namespace quarto {
namespace {

using Colours = std::array<std::uint64_t, Square::count>;

constexpr std::uint64_t stirred(std::uint64_t colour) {
    colour = (colour + 1) * 0x9e37'79b9'7f4a'7c15;
    return colour ^ colour >> 29;
}

class GroupFinder {
public:
    GroupFinder(std::span<const SquareSet> lines, std::size_t most) : lines_(lines), most_(most) {
        before_[0] = spread_along_lines({});
        for (unsigned square = 0; square < Square::count; ++square) {
            const Colours& colours = before_[square];
            unique_[square] = std::ranges::count(colours, colours[square]) == 1;
            before_[square + 1] = unique_[square] ? colours : marked(colours, Square(square));
        }
    }

    std::vector<BoardSymmetry> find() && {
        extend(0, SquareSet::all(), before_[0]);
        return std::move(found_);
    }

private:
    void extend(unsigned from, SquareSet unused, const Colours& images) {
        if (unused.empty()) {
            if (keeps_lines()) found_.push_back(map_);
            return;
        }
        for (const Square to : unused) {
            if (images[to.index()] != before_[from][from] || found_.size() == most_) continue;
            map_[from] = static_cast<std::uint8_t>(to.index());
            extend(from + 1, unused.without(to), unique_[from] ? images : marked(images, to));
        }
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
    std::size_t most_;
    /// The colours once the squares before each are chosen, and whether it is then alone in its
    /// own.
    std::array<Colours, Square::count + 1> before_{};
    std::array<bool, Square::count> unique_{};
    BoardSymmetry map_{};
    std::vector<BoardSymmetry> found_;
};

}  // namespace

SquareSet image(const BoardSymmetry& symmetry, SquareSet squares) {
    SquareSet result;
    for (const Square square : squares) result = result.with(Square(symmetry[square.index()]));
    return result;
}

std::vector<BoardSymmetry> board_symmetries(std::span<const SquareSet> lines, std::size_t most) {
    return GroupFinder(lines, most).find();
}

std::vector<BoardSymmetry> board_subgroup(std::span<const SquareSet> lines, std::size_t most) {
    std::vector<BoardSymmetry> group = board_symmetries(lines, most + 1);
    if (group.size() <= most) return group;
    // The more squares a symmetry leaves in place, the earlier it comes.
    const auto in_place = [identity = group.front()](const BoardSymmetry& symmetry) {
        return std::ranges::mismatch(symmetry, identity).in1 - symmetry.begin();
    };
    const auto too_few = in_place(group.back());
    std::erase_if(group, [&](const BoardSymmetry& each) { return in_place(each) == too_few; });
    return group;
}

}  // namespace quarto
