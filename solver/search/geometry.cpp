#include "search/geometry.hpp"

#include <algorithm>
#include <stdexcept>

namespace quarto::search {
namespace {

/// Notes a line's lane in the first free round of a gather, whose rounds are `stride` bytes apart.
void add_to_gather(std::uint8_t* rounds, unsigned stride, unsigned line_bytes, unsigned target,
                   unsigned line) {
    for (unsigned round = 0; round < gather_rounds(line_bytes); ++round) {
        std::uint8_t& index = rounds[round * stride + line / 16 * 16 + target];
        if (index != no_lane) continue;
        index = static_cast<std::uint8_t>(line % 16);
        return;
    }
    throw std::logic_error("more lines of one bank meet in a square than the kernel gathers");
}

}  // namespace

Geometry::Geometry(const Rules& rules)
    : rules_(rules), line_bytes_(rules.lines().size() <= 16 ? 16 : 32) {
    // Blocks take the second bank, so that no square is on more than four lines of a bank.
    std::array<unsigned, 2> next_lane{0, 16};
    for (const SquareSet line : rules.lines()) {
        const auto in_row = [&](unsigned row) { return (line & SquareSet(15U << 4 * row)).size(); };
        const bool is_block = in_row(0) == 2 || in_row(2) == 2;
        lines_.at(next_lane[is_block ? 1 : 0]++) = line;
    }

    std::array<std::uint8_t, sizeof lines_of_> gather;
    gather.fill(no_lane);
    for (unsigned lane = 0; lane < line_bytes_; ++lane) {
        for (const Square square : lines_[lane]) {
            through_[square.index()][lane] = 0xff;
            add_to_gather(gather.data(), sizeof(WideRow), line_bytes_, square.index(), lane);
        }
    }
    lines_of_ = std::bit_cast<decltype(lines_of_)>(gather);

    std::array<std::vector<unsigned>, 9> bytes_with_bits;
    for (unsigned low = 0; low < 256; ++low) {
        auto& alike = bytes_with_bits[static_cast<std::size_t>(std::popcount(low))];
        rank_of_low_[low] = static_cast<std::uint8_t>(alike.size());
        alike.push_back(low);
    }
    constexpr std::size_t choices_of_four = 1820;
    endgames_.assign(choices_of_four * line_bytes_ * gather_rounds(line_bytes_), no_lane);
    unsigned count = 0;
    for (unsigned high = 0; high < 256; ++high) {
        first_with_high_[high] = count;
        if (std::popcount(high) > 4) continue;
        for (const unsigned low :
             bytes_with_bits[static_cast<std::size_t>(4 - std::popcount(high))]) {
            add_endgame(SquareSet(high << 8 | low));
            ++count;
        }
    }
}

void Geometry::add_endgame(SquareSet last_four) {
    std::array<std::uint8_t, 32> subsets{};
    std::uint8_t bit = 1;
    for (const Square square : last_four) {
        for (unsigned lane = 0; lane < 32; ++lane) {
            subsets[lane] |= static_cast<std::uint8_t>(through(square)[lane] & bit);
        }
        bit = static_cast<std::uint8_t>(bit << 1);
    }
    auto* gather =
        &endgames_[std::size_t{rank(last_four)} * line_bytes_ * gather_rounds(line_bytes_)];
    for (unsigned lane = 0; lane < line_bytes_; ++lane) {
        if (subsets[lane] == 0) continue;
        add_to_gather(gather, line_bytes_, line_bytes_,
                      static_cast<unsigned>(endgame_lane(subsets[lane])), lane);
    }
}

LineState Geometry::line_state(const Position& position) const {
    LineState state;
    state.shared.fill(static_cast<std::uint8_t>(traits().bits() * 0x11));
    for (const Square square : SquareSet::all()) {
        const WideRow& lines = through(square);
        if (const auto piece = position.at(square)) {
            const std::uint8_t values = trait_values(*piece);
            for (unsigned i = 0; i < 32; ++i) {
                state.shared[i] &= static_cast<std::uint8_t>(values | ~lines[i]);
            }
        } else {
            for (unsigned i = 0; i < 32; ++i) state.gaps[i] -= lines[i];  // 0xff is -1
            state.vacant[square.index()] = 0xff;
        }
    }
    for (unsigned i = 0; i < 32; ++i) state.shared[i] = state.gaps[i] == 0 ? 0 : state.shared[i];
    return state;
}

}  // namespace quarto::search
