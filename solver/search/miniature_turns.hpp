// The turns of a miniature, cheapest first, each with the opponent's replies.
//
// A turn is a 16-bit number: its cost, then the place of its replies. The next to try is the least
// that is greater than the last, which a subtraction finds without a branch.
#pragma once

#include "search/board.hpp"
#include "search/weights.hpp"

namespace quarto::search {

struct Placement {
    unsigned square;
    unsigned gifts;  ///< the safe ones
};

template <class Isa, unsigned Empty>
class MiniatureTurns {
    using Bytes = typename Isa::Bytes;
    using Wide = typename Isa::Wide;

public:
    static constexpr unsigned none = INT16_MAX;

    explicit MiniatureTurns(const Weights& weights) : weights_(weights) { rows_.fill(words(none)); }

    /// `replies` is the miniature's grid for the two squares.
    void add(unsigned row, Placement a, Placement b, const std::array<Wide, 4>& replies) {
        const Wide table = Isa::twice(Bytes::load(&weights_.replies));
        const auto sums = [&](unsigned k) {
            replies[k].store(&replies_[16 * row + 4 * k]);
            return table.lookup(replies[k].popcount()).sums();
        };
        const Wide costs = sums(0) | sums(1).template shifted_up<16>() |
                           sums(2).template shifted_up<32>() | sums(3).template shifted_up<48>();
        squares_[2 * row] = static_cast<std::uint8_t>(a.square);
        squares_[2 * row + 1] = static_cast<std::uint8_t>(b.square);

        static constexpr std::array<std::uint16_t, 16> place{0, 4, 8,  12, 1, 5, 9,  13,
                                                             2, 6, 10, 14, 3, 7, 11, 15};
        static constexpr auto bit = [] {
            auto bits = place;
            for (auto& entry : bits)
                entry = static_cast<std::uint16_t>(1 << (entry / 2 + entry % 2 * 8));
            return bits;
        }();
        const auto own = [&](unsigned gifts) {
            return words(unsigned{weights_.gifts[piece_tables.bit_counts[gifts]]} << 6 | 16 * row);
        };
        const Wide base = own(a.gifts).template zip<0>(own(b.gifts)) | Wide::load(&place);
        const Wide absent = (words(a.gifts | b.gifts << 8) & Wide::load(&bit)).is_zero16();
        rows_[row] = costs.template shifted_up<6>().plus16(base).without(costs.is_zero16()) |
                     (absent & words(none));
        least_ = least_.min16(rows_[row]);
    }

    /// 0 if some turn leaves the opponent no safe one.
    [[nodiscard]] unsigned first() const { return static_cast<unsigned>(least_of(least_)); }
    /// `none` after the last.
    [[nodiscard]] unsigned after(unsigned turn) const {
        const Wide shift = words(none - turn);
        Wide least = rows_[0].plus16(shift);
        for (unsigned row = 1; row < rows_.size(); ++row)
            least = least.min16(rows_[row].plus16(shift));
        return std::min(static_cast<unsigned>(least_of(least) - INT16_MIN) + turn + 1, none);
    }

    [[nodiscard]] unsigned square(unsigned turn) const {
        return squares_[turn % 64 / 16 * 2 + turn % 2];
    }
    static unsigned gift(unsigned turn) { return turn / 2 % 8; }
    [[nodiscard]] std::uint64_t replies(unsigned turn) const { return replies_[turn % 64]; }

private:
    static Wide words(unsigned word) { return Wide::repeat(static_cast<std::uint16_t>(word)); }

    static int least_of(Wide all) {
        Bytes least = Isa::low(all).min16(Isa::high(all));
        least = least.min16(least.template exchange<8>());
        least = least.min16(least.template exchange<4>());
        return static_cast<std::int16_t>(
            least.min16(least.template exchange<2>()).template as<std::int32_t>()[0]);
    }

    const Weights& weights_;
    Wide least_ = words(none);
    std::array<Wide, (Empty + 1) / 2> rows_;
    alignas(32) std::array<std::uint64_t, 64> replies_;
    std::array<std::uint8_t, 8> squares_;
};

}  // namespace quarto::search
