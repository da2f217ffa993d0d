// The rules as look-up tables for the kernel.
//
// The kernel keeps a byte for each line, in one or two banks of 16: the trait values that all its
// pieces share. A gather brings lines together, such as those through each square. It is a list of
// rounds, each of which names, for every bank and lane of the result, one line or `no_lane`.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

#include "quarto/rules.hpp"
#include "search/piece_tables.hpp"

namespace quarto::search {

/// With four squares left, the lane of the lines that lack just this subset of them: single
/// squares, triples, pairs beside their complements, and all four.
constexpr int subset_lane(unsigned subset) {
    constexpr std::array lanes{15, 0, 1, 8, 2, 10, 13, 7, 3, 12, 11, 6, 9, 5, 4, 14};
    return lanes[subset];
}

/// With six squares left, the lane of the lines through these two of them.
constexpr unsigned pair_lane(unsigned a, unsigned b) {
    return a < b ? b * (b - 1) / 2 + a : pair_lane(b, a);
}

/// The rounds that a gather always takes, which are enough for the built-in layouts. Only lines in
/// two banks may need more.
struct Rounds {
    unsigned through_one;  ///< for lines that share a square
    unsigned through_two;  ///< for lines that share two
    bool operator==(const Rounds&) const = default;
};
constexpr Rounds usual_rounds(unsigned line_bytes) {
    return line_bytes == 16 ? Rounds{3, 1} : Rounds{4, 2};
}

/// Room for a gather for each set of some number of squares.
class GatherTable {
public:
    using Fill = std::function<void(SquareSet squares, std::uint8_t* gather)>;

    GatherTable() = default;
    GatherTable(int squares, unsigned bytes);

    /// Writes the gathers of the sets that lie within `now` but not within `before`. `fill` writes
    /// one, over `no_lane`.
    void extend(SquareSet before, SquareSet now, const Fill& fill);

    const std::uint8_t* operator[](SquareSet squares) const {
        return gathers_.get() + offset(squares);
    }

private:
    [[nodiscard]] unsigned offset(SquareSet squares) const {
        return by_high_[squares.bits() >> 8] + by_low_[squares.bits() & 255];
    }

    std::array<unsigned, 256> by_high_{}, by_low_{};  // the offset, in two parts
    std::shared_ptr<std::uint8_t> gathers_;  // pages that are touched only as they are filled
    int squares_ = 0;
    unsigned bytes_ = 0;
};

/// A position in the kernel's terms, before it is loaded into vectors.
struct LineState {
    WideRow shared{};
    WideRow gaps{};
    Row vacant{};
};

class Geometry {
public:
    /// Bit i stands for the line in lane i.
    using LineSet = std::uint32_t;

    explicit Geometry(const Rules& rules);

    /// Makes `by_pair` and `by_subset` ready for these squares. All 9,828 gathers would take longer
    /// than a late position's search. Any thread may call it.
    void prepare(SquareSet squares) const {
        if (!(squares - prepared_.load(std::memory_order_acquire)).empty()) extend_to(squares);
    }

    /// The same for `sources`, on all squares at once. Requires lines that are apart.
    void prepare_sources() const;

    /// Whether no two lines share three squares.
    [[nodiscard]] bool lines_are_apart() const { return apart_; }
    [[nodiscard]] std::size_t line_count() const { return line_count_; }
    /// 16 or 32.
    [[nodiscard]] unsigned line_bytes() const { return line_bytes_; }
    [[nodiscard]] const Rounds& rounds() const { return rounds_; }
    /// With few traits or lines, many pieces and squares soon cease to matter.
    [[nodiscard]] bool is_sparse() const { return sparse_; }
    /// Complete lines come out void.
    [[nodiscard]] LineState line_state(const Position& position) const;

    /// Of the squares that lie on the same ones among these lines, the first.
    [[nodiscard]] SquareSet one_of_each_kind(SquareSet squares, LineSet lines) const;

    /// 0xff for the lines through the square, and for the others.
    [[nodiscard]] const WideRow& through(Square square) const { return through_[square.index()]; }
    [[nodiscard]] const WideRow& past(Square square) const { return past_[square.index()]; }

    /// Gathers the lines through each square,
    [[nodiscard]] const std::uint8_t* by_square() const { return by_square_.data(); }
    /// those through each pair of the last six squares,
    [[nodiscard]] const std::uint8_t* by_pair(SquareSet last_six) const {
        return by_pair_[last_six];
    }
    /// and those that lack just each subset of the last four.
    [[nodiscard]] const std::uint8_t* by_subset(SquareSet last_four) const {
        return by_subset_[last_four];
    }

    /// For each subset of the last six squares, where the lines that lack just it are found among
    /// 64 lanes: the 32 lines, then 16 for the single squares, then 16 for the pairs.
    [[nodiscard]] const std::uint8_t* sources(SquareSet last_six) const {
        return sources_[last_six];
    }

private:
    /// Gives each line a lane.
    void lay_out(std::span<const SquareSet> lines, unsigned line_bytes);
    void write(LineSet lines, unsigned target, std::uint8_t* gather) const;
    void extend_to(SquareSet squares) const;

    std::array<WideRow, Square::count> through_{}, past_{};
    alignas(32) std::array<std::uint8_t, std::size_t{16} * 32> by_square_{};
    mutable GatherTable by_pair_, by_subset_, sources_;
    mutable std::once_flag sources_made_;
    mutable std::atomic<SquareSet> prepared_{};
    mutable std::mutex extending_;
    std::array<LineSet, Square::count> lines_through_{};
    TraitSet traits_;
    std::size_t line_count_;
    bool sparse_;
    bool apart_ = true;
    unsigned line_bytes_ = 16;
    Rounds rounds_{};
};

}  // namespace quarto::search
