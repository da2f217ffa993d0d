// Burnside's lemma: the number of classes is the mean number of arrangements that a symmetry fixes.
//
// A symmetry is a permutation of the squares and one of the kinds, and what it fixes depends only
// on the lengths of their cycles. Each cycle of squares is either empty, or runs a whole number of
// times through one cycle of kinds, from any start. The hand is a cycle of one square.
#include "table/class_count.hpp"

#include <map>
#include <numeric>

namespace quarto::table {
namespace {

/// The lengths of a permutation's cycles, in ascending order.
using Cycles = std::vector<int>;
/// How many permutations have each.
using CycleCounts = std::map<Cycles, std::uint64_t>;

template <class Map>
Cycles cycles_of(unsigned size, Map map) {
    Cycles cycles;
    std::vector<bool> seen(size);
    for (unsigned start = 0; start < size; ++start) {
        int length = 0;
        for (unsigned i = start; !seen[i]; i = map(i), ++length) seen[i] = true;
        if (length > 0) cycles.push_back(length);
    }
    std::ranges::sort(cycles);
    return cycles;
}

CycleCounts square_cycles(const Symmetries& symmetries) {
    CycleCounts counts;
    for (const BoardSymmetry& symmetry : symmetries.board()) {
        ++counts[cycles_of(Square::count, [&](unsigned square) { return symmetry[square]; })];
    }
    return counts;
}

CycleCounts kind_cycles(int traits) {
    CycleCounts counts;
    const unsigned kinds = 1U << traits;
    for (const PieceSymmetry& order : trait_orders(TraitSet(kinds - 1))) {
        for (unsigned swapped = 0; swapped < kinds; ++swapped) {
            ++counts[cycles_of(kinds, [&](unsigned kind) { return order[kind] ^ swapped; })];
        }
    }
    return counts;
}

/// Counts the ways to fill the cycles of squares with the cycles of kinds.
class Filler {
public:
    Filler(Cycles squares, Cycles kinds, int copies)
        : squares_(std::move(squares)), kinds_(std::move(kinds)), copies_(copies) {}

    std::uint64_t count(int pieces, bool with_hand) {
        Supply supply;
        for (const int length : kinds_) supply.emplace_back(length, copies_);
        if (!with_hand) return fill(0, pieces, supply);
        return choose_kinds(1, supply, [&](const Supply& rest) { return fill(0, pieces, rest); });
    }

private:
    /// For each cycle of kinds, its length and the copies left of each kind in it.
    using Supply = std::vector<std::pair<int, int>>;

    /// Sums `then(what is left)` over the ways to fill one cycle of squares.
    template <class Then>
    static std::uint64_t choose_kinds(int squares, const Supply& supply, Then then) {
        std::uint64_t ways = 0;
        for (std::size_t i = 0; i < supply.size(); ++i) {
            const auto [length, copies] = supply[i];
            if (squares % length != 0 || squares / length > copies) continue;
            Supply rest = supply;
            rest[i].second -= squares / length;
            std::ranges::sort(rest);
            ways += static_cast<std::uint64_t>(length) * then(rest);
        }
        return ways;
    }

    std::uint64_t fill(std::size_t cycle, int pieces, const Supply& supply) {
        if (pieces <= 0 || cycle == squares_.size()) return pieces == 0 ? 1 : 0;
        const auto [known, fresh] = known_.try_emplace({cycle, pieces, supply});
        if (fresh) {
            const int length = squares_[cycle];
            known->second = fill(cycle + 1, pieces, supply) +
                            choose_kinds(length, supply, [&](const Supply& rest) {
                                return fill(cycle + 1, pieces - length, rest);
                            });
        }
        return known->second;
    }

    Cycles squares_;
    Cycles kinds_;
    int copies_;
    std::map<std::tuple<std::size_t, int, Supply>, std::uint64_t> known_;
};

}  // namespace

std::uint64_t count_classes(const Rules& rules, int pieces, bool with_hand) {
    return count_classes(BoardSpace(rules), pieces, with_hand);
}

std::uint64_t count_classes(const BoardSpace& space, int pieces, bool with_hand) {
    const CycleCounts piece_symmetries = kind_cycles(space.traits());
    std::uint64_t fixed = 0;
    std::uint64_t symmetries = 0;
    for (const auto& [squares, of_board] : square_cycles(space.symmetries())) {
        for (const auto& [kinds, of_pieces] : piece_symmetries) {
            const std::uint64_t alike = of_board * of_pieces;
            fixed += alike * Filler(squares, kinds, space.copies()).count(pieces, with_hand);
            symmetries += alike;
        }
    }
    return fixed / symmetries;
}

}  // namespace quarto::table
