// On a full board each trait picks out a half of the squares, and the board is drawn if no line
// lies wholly inside or outside any counted trait's half. The halves come from real pieces just if
// each one bisects every part that the others cut the board into.
//
// Two halves cut the board into quarters. A third takes two squares of each quarter, which pairs
// that quarter's squares off in one of three ways; a fourth must pair each off in another way.
#include "research/drawn_boards.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "game/symmetry.hpp"
#include "platform/workers.hpp"
#include "table/board.hpp"

namespace quarto {
namespace {

constexpr unsigned pairings = 3 * 3 * 3 * 3;

class Counter {
public:
    explicit Counter(const Rules& rules) : drawn_(SquareSet::all().bits() + 1) {
        for (unsigned bits = 0; bits < drawn_.size(); ++bits) {
            const SquareSet half(bits);
            const auto splits = [&](SquareSet line) {
                return !half.contains(line) && !(half & line).empty();
            };
            if (half.size() != 8 || !std::ranges::all_of(rules.lines(), splits)) continue;
            drawn_[bits] = 1;
            halves_.push_back(half);
        }
    }

    /// Those with no line inside or outside them.
    [[nodiscard]] const std::vector<SquareSet>& halves() const { return halves_; }

    /// The ways to choose the halves of the other traits.
    [[nodiscard]] std::uint64_t after(SquareSet first, int traits) const {
        if (traits == 1) return 1;
        std::uint64_t ways = 0;
        for (const SquareSet second : halves_) {
            // A half and its complement lead to as many boards, so one stands for both.
            if (second.contains(Square(0)) || (first & second).size() != 4) continue;
            ways += 2 * (traits == 2 ? 1 : after(first, second, traits));
        }
        return ways;
    }

private:
    using ByPairing = std::array<std::uint64_t, pairings>;

    [[nodiscard]] std::uint64_t after(SquareSet first, SquareSet second, int traits) const {
        const ByPairing thirds = count_thirds(
            {first & second, first - second, second - first, SquareSet::all() - first - second});
        // For each pairing, the halves that pair every quarter off differently.
        ByPairing fourths = thirds;
        for (unsigned digit = 1; digit < pairings; digit *= 3) {
            for (unsigned high = 0; high < pairings; high += 3 * digit) {
                for (unsigned i = high; i < high + digit; ++i) {
                    const std::array alike{&fourths[i], &fourths[i + digit],
                                           &fourths[i + 2 * digit]};
                    const std::uint64_t all = *alike[0] + *alike[1] + *alike[2];
                    for (std::uint64_t* ways : alike) *ways = all - *ways;
                }
            }
        }
        std::uint64_t ways = 0;
        for (unsigned i = 0; i < pairings; ++i) ways += thirds[i] * (traits == 3 ? 1 : fourths[i]);
        return ways;
    }

    /// A pairing is a number in base 3, with a digit for each quarter.
    [[nodiscard]] ByPairing count_thirds(const std::array<SquareSet, 4>& quarters) const {
        const auto upper = subsets(quarters[0], quarters[1]);
        const auto lower = subsets(quarters[2], quarters[3]);
        ByPairing thirds{};
        for (unsigned pairing = 0; pairing < pairings; ++pairing) {
            for (const unsigned a : upper[pairing / 9]) {
                for (const unsigned b : lower[pairing % 9]) thirds[pairing] += drawn_[a | b];
            }
        }
        return thirds;
    }

    /// By pairing, the ways to take two squares from each of two quarters.
    static std::array<std::array<unsigned, 4>, 9> subsets(SquareSet one, SquareSet other) {
        std::array<std::array<unsigned, 4>, 9> subsets{};
        auto* next = subsets.begin();
        for (const Square i : one.without(one.first())) {
            for (const Square j : other.without(other.first())) {
                const SquareSet a{one.first(), i};
                const SquareSet b{other.first(), j};
                *next++ = {(a | b).bits(), (a | (other - b)).bits(), ((one - a) | b).bits(),
                           ((one - a) | (other - b)).bits()};
            }
        }
        return subsets;
    }

    std::vector<std::uint8_t> drawn_;
    std::vector<SquareSet> halves_;
};

/// Adds halves to those chosen until there is one for each trait. False if that cannot be done.
bool choose_halves(std::vector<SquareSet>& chosen, std::vector<SquareSet> others, int traits) {
    if (std::ssize(chosen) == traits) return true;
    std::vector parts{SquareSet::all()};
    for (const SquareSet half : chosen) {
        for (const SquareSet part : std::exchange(parts, {})) {
            parts.insert(parts.end(), {part & half, part - half});
        }
    }
    const auto bisects = [&](SquareSet half) {
        return std::ranges::all_of(
            parts, [&](SquareSet part) { return 2 * (part & half).size() == part.size(); });
    };
    std::erase_if(others, std::not_fn(bisects));
    for (const SquareSet half : others) {
        chosen.push_back(half);
        if (choose_halves(chosen, others, traits)) return true;
        chosen.pop_back();
    }
    return false;
}

/// Requires a first half that some drawn board has.
Position drawn_board(TraitSet traits, SquareSet first, const std::vector<SquareSet>& halves) {
    std::vector chosen{first};
    choose_halves(chosen, halves, traits.size());
    table::Board kinds;
    for (const Square square : SquareSet::all()) {
        unsigned kind = 0;
        for (const SquareSet half : chosen) kind = 2 * kind + (half.contains(square) ? 1 : 0);
        kinds = kinds.with(square, Piece(kind));
    }
    return table::position_of(kinds, traits);
}

/// One half of each class under symmetry and complement, and the size of its class.
std::vector<std::pair<SquareSet, std::uint64_t>> classes_of(const std::vector<SquareSet>& halves,
                                                            const Symmetries& symmetries) {
    std::vector<std::pair<SquareSet, std::uint64_t>> classes;
    std::vector<bool> seen(SquareSet::all().bits() + 1);
    for (const SquareSet first : halves) {
        if (seen[first.bits()]) continue;
        std::uint64_t& alike = classes.emplace_back(first, 0).second;
        for (const BoardSymmetry& symmetry : symmetries.board()) {
            const SquareSet moved = image(symmetry, first);
            for (const SquareSet half : {moved, SquareSet::all() - moved}) {
                if (!seen[half.bits()]) ++alike;
                seen[half.bits()] = true;
            }
        }
    }
    return classes;
}

}  // namespace

std::optional<DrawnBoards> count_drawn_boards(const Rules& rules, const Settings& settings,
                                              Control& control) {
    const int traits = rules.traits().size();
    const Counter counter(rules);
    const auto firsts = classes_of(counter.halves(), Symmetries::for_search(rules));
    std::vector<std::uint64_t> ways(firsts.size());
    const auto count = [&](std::size_t i) { ways[i] = counter.after(firsts[i].first, traits); };
    if (!Workers(settings.threads).run_stage(control, "Counting", ways.size(), count)) {
        return std::nullopt;
    }
    DrawnBoards boards;
    for (std::size_t i = 0; i < ways.size(); ++i) {
        boards.count += firsts[i].second * ways[i];
        if (ways[i] > 0 && !boards.example) {
            boards.example = drawn_board(rules.traits(), firsts[i].first, counter.halves());
        }
    }
    // Pieces that agree on the counted traits can stand in any order.
    for (int kind = 0; kind < 1 << traits; ++kind) {
        for (unsigned copy = 1; copy <= 16U >> traits; ++copy) boards.count *= copy;
    }
    return boards;
}

}  // namespace quarto
