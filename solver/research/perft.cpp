#include "research/perft.hpp"

#include <map>
#include <utility>

#include "base/control.hpp"
#include "game/symmetry.hpp"

namespace quarto {
namespace {

/// Equivalent boards have as many continuations, so a class is counted only once.
class Perft {
public:
    Perft(const Rules& rules, Control& control)
        : rules_(rules), symmetries_(rules), control_(control) {}

    /// Requires a position with no line to call. Means nothing if the control has stopped.
    std::uint64_t count(const Position& position, int half_moves) {
        if (half_moves == 0) return 1;
        return position.hand() ? placements(position, half_moves) : gifts(position, half_moves);
    }

private:
    static constexpr std::size_t most_remembered = 4'000'000;

    static void add(std::uint64_t& sum, std::uint64_t more) {
        if (__builtin_add_overflow(sum, more, &sum)) {
            throw ResourceError("there are more sequences than 64 bits can count");
        }
    }

    std::uint64_t placements(const Position& position, int half_moves) {
        if (half_moves == 1) return static_cast<std::uint64_t>(position.empty_squares().size());
        const SquareSet squares =
            position.empty_squares() - winning_squares(rules_, position, *position.hand());
        std::uint64_t sum = 0;
        for (const Square square : squares) add(sum, gifts(position.place(square), half_moves - 1));
        return sum;
    }

    std::uint64_t gifts(const Position& position, int half_moves) {
        const auto left = static_cast<std::uint64_t>(position.empty_squares().size());
        if (half_moves <= 2) return half_moves == 1 ? left : left * left;
        ++boards_;
        if (half_moves > 4 && control_.poll(std::exchange(boards_, 0))) return 0;

        // The number of pieces tells how many half-moves are left, so the key need not.
        const auto form = symmetries_.canonical_board(position.cells(), position.occupied());
        const std::pair key(form.occupied.bits(), form.planes);
        if (const auto known = known_.find(key); known != known_.end()) return known->second;
        std::uint64_t sum = 0;
        for (const Piece piece : position.pool()) {
            add(sum, placements(position.give(piece), half_moves - 1));
        }
        if (known_.size() < most_remembered) known_.emplace(key, sum);
        return sum;
    }

    Rules rules_;
    Symmetries symmetries_;
    Control& control_;
    std::uint64_t boards_ = 0;  ///< visited since the last poll, which counts them as nodes
    std::map<std::pair<unsigned, decltype(CanonicalBoard::planes)>, std::uint64_t> known_;
};

}  // namespace

std::optional<std::uint64_t> perft(const Rules& rules, const Position& position, int half_moves,
                                   const Query& query) {
    if (can_call(rules, position)) return half_moves == 0 ? 1 : 0;
    if (half_moves > position.empty_squares().size() + position.pool().size()) return 0;
    Control control(query);
    const std::uint64_t count = Perft(rules, control).count(position, half_moves);
    return control.stopped() ? std::nullopt : std::optional(count);
}

}  // namespace quarto
