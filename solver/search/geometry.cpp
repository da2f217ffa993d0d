#include "search/geometry.hpp"

#include <algorithm>

namespace quarto::search {

void Geometry::lay_out(std::span<const SquareSet> lines, unsigned line_bytes) {
    line_bytes_ = line_bytes;
    rounds_ = usual_rounds(line_bytes);
    through_ = {};
    // Half of the lines to each bank, which in the built-in layouts sets the blocks apart.
    const std::size_t in_first = line_bytes == 16 ? lines.size() : (lines.size() + 1) / 2;
    std::array<std::array<unsigned, Square::count>, 2> crossings{};
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::size_t lane = i < in_first ? i : 16 + i - in_first;
        for (const Square square : lines[i]) {
            through_[square.index()][lane] = 0xff;
            rounds_ = std::max(rounds_, ++crossings[lane / 16][square.index()]);
        }
    }
    gather_bytes_ = std::size_t{rounds_} * line_bytes;
}

/// Notes a line's lane in the first round that is free for the target.
void Geometry::add_to_gather(std::uint8_t* gather, unsigned target, unsigned line) const {
    std::uint8_t* index = gather + line / 16 * 16 + target;
    while (*index != no_lane) index += line_bytes_;
    assert(index < gather + gather_bytes_);
    *index = static_cast<std::uint8_t>(line % 16);
}

Geometry::Geometry(const Rules& rules) : traits_(rules.traits()) {
    if (rules.lines().size() <= 16) lay_out(rules.lines(), 16);
    if (rounds_ != usual_rounds(16)) lay_out(rules.lines(), 32);

    lines_of_.fill(no_lane);
    for (const Square square : SquareSet::all()) {
        for (unsigned lane = 0; lane < line_bytes_; ++lane) {
            if (through(square)[lane] != 0) add_to_gather(lines_of_.data(), square.index(), lane);
        }
    }

    std::array<std::vector<unsigned>, 9> bytes_with_bits;
    for (unsigned low = 0; low < 256; ++low) {
        auto& alike = bytes_with_bits[static_cast<std::size_t>(std::popcount(low))];
        rank_of_low_[low] = static_cast<std::uint8_t>(alike.size());
        alike.push_back(low);
    }
    constexpr std::size_t choices_of_four = 1820;
    endgames_.assign(choices_of_four * gather_bytes_, no_lane);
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
    auto* gather = &endgames_[rank(last_four) * gather_bytes_];
    for (unsigned lane = 0; lane < line_bytes_; ++lane) {
        if (subsets[lane] == 0) continue;
        add_to_gather(gather, static_cast<unsigned>(endgame_lane(subsets[lane])), lane);
    }
}

LineState Geometry::line_state(const Position& position) const {
    LineState state;
    state.shared.fill(static_cast<std::uint8_t>(traits_.bits() * 0x11));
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
