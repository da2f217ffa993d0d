#include "search/geometry.hpp"

#include <algorithm>
#include <new>

#include "platform/pages.hpp"

namespace quarto::search {
namespace {

/// Visits `chosen` with each way to add so many squares from the rest.
void for_each_subset(SquareSet chosen, SquareSet rest, int more, const auto& visit) {
    if (more == 0) return visit(chosen);
    for (const Square square : rest) {
        rest = rest.without(square);
        for_each_subset(chosen.with(square), rest, more - 1, visit);
    }
}

}  // namespace

GatherTable::GatherTable(int squares, unsigned bytes) : squares_(squares), bytes_(bytes) {
    std::array<unsigned, 17> lows{};  // how many have each number of squares
    for (unsigned low = 0; low < 256; ++low)
        by_low_[low] = lows[static_cast<std::size_t>(std::popcount(low))]++ * bytes;
    unsigned size = 0;
    for (unsigned high = 0; high < 256; ++high) {
        by_high_[high] = size;
        if (const int rest = squares - std::popcount(high); rest >= 0)
            size += lows[static_cast<std::size_t>(rest)] * bytes;
    }
    gathers_ = std::static_pointer_cast<std::uint8_t>(map_pages(size));
    if (!gathers_) throw std::bad_alloc();
}

void GatherTable::extend(SquareSet before, SquareSet now, const Fill& fill) {
    for_each_subset({}, now, squares_, [&](SquareSet squares) {
        if ((squares - before).empty()) return;
        std::uint8_t* gather = gathers_.get() + offset(squares);
        std::fill_n(gather, bytes_, no_lane);
        fill(squares, gather);
    });
}

void Geometry::lay_out(std::span<const SquareSet> lines, unsigned line_bytes) {
    line_bytes_ = line_bytes;
    lines_through_ = {};
    // Half of the lines to each bank, which in the built-in layouts sets the blocks apart.
    const std::size_t in_first = line_bytes == 16 ? lines.size() : (lines.size() + 1) / 2;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (const Square square : lines[i])
            lines_through_[square.index()] |= 1U << (i < in_first ? i : 16 + i - in_first);
    }
    rounds_ = usual_rounds(line_bytes);
    for (unsigned a = 0; a < Square::count; ++a) {
        for (unsigned b = 0; b <= a; ++b) {
            const LineSet both = lines_through_[a] & lines_through_[b];
            unsigned& rounds = a == b ? rounds_.through_one : rounds_.through_two;
            rounds = std::max(rounds, static_cast<unsigned>(std::max(std::popcount(both & 0xffff),
                                                                     std::popcount(both >> 16))));
        }
    }
}

/// Names the lines, one of each bank to a round, for one lane of a gather.
void Geometry::write(LineSet lines, unsigned target, std::uint8_t* gather) const {
    for (gather += target; lines != 0; lines >>= 16, gather += 16) {
        std::uint8_t* round = gather;
        for (const Square line : SquareSet(lines & 0xffff)) {
            *round = static_cast<std::uint8_t>(line.index());
            round += line_bytes_;
        }
    }
}

Geometry::Geometry(const Rules& rules)
    : traits_(rules.traits()),
      line_count_(rules.lines().size()),
      sparse_(traits_ != TraitSet::all() || rules.lines().size() < 10) {
    if (rules.lines().size() <= 16) lay_out(rules.lines(), 16);
    if (rounds_ != usual_rounds(16)) lay_out(rules.lines(), 32);
    for (const SquareSet one : rules.lines()) {
        for (const SquareSet other : rules.lines()) apart_ &= (one & other).size() != 3;
    }

    by_square_.fill(no_lane);
    for (unsigned square = 0; square < Square::count; ++square) {
        write(lines_through_[square], square, by_square_.data());
        for (unsigned lane = 0; lane < 32; ++lane) {
            ((lines_through_[square] >> lane & 1) != 0 ? through_ : past_)[square][lane] = 0xff;
        }
    }
    by_pair_ = GatherTable(6, rounds_.through_two * line_bytes_);
    by_subset_ = GatherTable(4, rounds_.through_one * line_bytes_);
}

void Geometry::extend_to(SquareSet squares) const {
    const std::scoped_lock lock(extending_);
    const SquareSet before = prepared_;
    const SquareSet now = before | squares;
    const auto lines_of = [&](std::uint64_t list, unsigned i) {
        return lines_through_[list >> (8 * i) & 15];
    };
    by_pair_.extend(before, now, [&](SquareSet six, std::uint8_t* gather) {
        const std::uint64_t list = as_list(six);
        for (unsigned b = 1; b < 6; ++b) {
            for (unsigned a = 0; a < b; ++a)
                write(lines_of(list, a) & lines_of(list, b), pair_lane(a, b), gather);
        }
    });
    by_subset_.extend(before, now, [&](SquareSet four, std::uint8_t* gather) {
        const std::uint64_t list = as_list(four);
        for (unsigned subset = 1; subset < 16; ++subset) {
            LineSet lines = ~0U;
            for (unsigned i = 0; i < 4; ++i)
                lines &= (subset >> i & 1) != 0 ? lines_of(list, i) : ~lines_of(list, i);
            write(lines, static_cast<unsigned>(subset_lane(subset)), gather);
        }
    });
    prepared_ = now;
}

void Geometry::prepare_sources() const {
    assert(apart_);
    constexpr std::uint8_t singles = 32, pairs = 48, nothing = 63;  // there is no 16th pair
    const auto fill = [&](SquareSet six, std::uint8_t* sources) {
        std::fill_n(sources, sizeof(QuadRow), nothing);
        const std::uint64_t list = as_list(six);
        std::array<std::uint8_t, 32> lacking{};  // the subset of each line
        for (unsigned b = 0; b < 6; ++b) {
            const WideRow& lines = through(Square(list >> (8 * b) & 15));
            for (unsigned line = 0; line < 32; ++line)
                lacking[line] |= static_cast<std::uint8_t>(lines[line] & 1U << b);
            sources[1U << b] = static_cast<std::uint8_t>(singles + b);
            for (unsigned a = 0; a < b; ++a)
                sources[1U << a | 1U << b] = static_cast<std::uint8_t>(pairs + pair_lane(a, b));
        }
        for (std::uint8_t line = 0; line < 32; ++line) {
            if (sources[lacking[line]] == nothing && lacking[line] != 0)
                sources[lacking[line]] = line;
        }
    };
    std::call_once(sources_made_, [&] {
        sources_ = GatherTable(6, sizeof(QuadRow));
        sources_.extend({}, SquareSet::all(), fill);
    });
}

SquareSet Geometry::one_of_each_kind(SquareSet squares, LineSet lines) const {
    std::array<LineSet, Square::count> kinds{};
    SquareSet kept;
    for (const Square square : squares) {
        const LineSet kind = lines_through_[square.index()] & lines;
        auto* const end = kinds.data() + kept.size();
        if (std::find(kinds.data(), end, kind) != end) continue;
        *end = kind;
        kept = kept.with(square);
    }
    return kept;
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
