#include "play/lures.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace quarto {
namespace {

/// The players to be lured: novice, casual and strong. What fools a better one counts for more.
struct Victim {
    int horizon;
    double weight;
};
constexpr std::array<Victim, 3> victims{{{1, 1}, {3, 2}, {5, 4}}};

/// How many placements after a reply we win, where that is more than any victim sees.
constexpr int far_off = 7;

constexpr std::size_t longest_shortlist = 64;
constexpr std::size_t samples_a_turn = 12;  // on average, over the shortlist

/// As many replies as can be solved in some 50 ms, among those to a turn like this.
std::size_t affordable_samples(const Solver& solver, const Position& after) {
    const int empty = after.empty_squares().size() - 1;
    if (empty <= 8) return 4000;
    const Position board = after.place(after.empty_squares().first());
    const Position next = board.give(board.pool().first()).place(board.empty_squares().first());
    if (evident_score(solver, next).exact()) return 4000;  // a table answers for the replies
    return empty == 9 ? 800 : empty == 10 ? 120 : 0;
}

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (std::size_t size = items.size(); size > 1; --size) {
        std::swap(items[size - 1], items[static_cast<std::size_t>(random.below(size))]);
    }
}

/// One of the opponent's placements, and what is known of the safe gifts that can follow it.
struct Placement {
    Position board;
    PieceSet unsolved;
    int holding = 0;                        ///< gifts that do not lose
    std::array<int, far_off + 1> losing{};  ///< the others, by the distance of our win

    [[nodiscard]] int losing_beyond(int horizon) const {
        int count = 0;
        for (int distance = far_off; distance > horizon; --distance) {
            count += losing.at(static_cast<std::size_t>(distance));
        }
        return count;
    }
};

/// A turn of ours, with the replies that have been solved so far.
class Lure {
public:
    Lure(const Solver& solver, ScoredTurn& turn) : turn_(&turn) {
        int lost = 0;
        int replies = 0;
        for (const Square square : turn.after.empty_squares()) {
            const Position board = turn.after.place(square);
            const PieceSet gifts = safe_gifts(solver.rules(), board);
            if (gifts.empty()) continue;
            replies += gifts.size();
            Placement& placement = placements_.emplace_back(Placement{board, gifts});
            if (const Score most = evident_score(solver, board).upper; most < 0) {
                const int distance = board.empty_squares().size() + 1 + most;
                placement.losing.at(static_cast<std::size_t>(std::min(distance, far_off))) =
                    gifts.size();
                placement.unsolved = {};
                ++lost;
            }
        }
        // Gifts lose more often where many placements do, and where there are few to choose from.
        first_guess_ = (1.0 * lost / Square::count + 20.0 / (replies + 20)) / 2;
        estimate();
    }

    [[nodiscard]] ScoredTurn& turn() const { return *turn_; }
    [[nodiscard]] double appeal() const { return appeal_; }

    /// Solves more replies, spread evenly over the placements.
    void sample(const Solver& solver, std::size_t count, Random& random, Control& control) {
        if (solved_ == 0) shuffle(placements_, random);
        for (std::size_t idle = 0; count > 0 && idle < placements_.size() && !control.stopped();) {
            Placement& placement = placements_[next_++ % placements_.size()];
            idle = placement.unsolved.empty() ? idle + 1 : 0;
            if (idle > 0) continue;
            solve(solver, placement, random.pick(placement.unsolved), control);
            --count;
        }
        estimate();
    }

private:
    void solve(const Solver& solver, Placement& placement, Piece gift, Control& control) {
        const Position reply = placement.board.give(gift);
        const auto wins = scores_at_least(solver, reply, 1, control);
        if (!wins) return;
        placement.unsolved = placement.unsolved.without(gift);
        ++solved_;
        if (!*wins) {
            ++placement.holding;
            return;
        }
        const auto wins_within = [&](int distance) {
            const Score score = reply.empty_squares().size() + 1 - distance;
            return score <= 1 || scores_at_least(solver, reply, score, control) == true;
        };
        ++found_losing_;
        ++placement.losing[wins_within(3) ? 3 : wins_within(5) ? 5 : far_off];
    }

    /// A victim picks a placement, and then a gift, from those that it does not see to lose.
    [[nodiscard]] double chance_of_error(int horizon, double unsolved_losing) const {
        double errors = 0;
        int choices = 0;
        for (const Placement& placement : placements_) {
            const int open = placement.holding + placement.unsolved.size();
            if (open == 0 && placement.losing_beyond(horizon - 1) == 0) continue;
            ++choices;
            const int hidden = placement.losing_beyond(horizon);
            errors += open == 0 ? 1
                                : (hidden + unsolved_losing * placement.unsolved.size()) /
                                      (hidden + open);
        }
        return choices == 0 ? 1 : errors / choices;
    }

    void estimate() {
        constexpr double weight_of_guess = 4;  // in solved replies
        const double unsolved_losing =
            (found_losing_ + weight_of_guess * first_guess_) / (solved_ + weight_of_guess);
        appeal_ = 0;
        for (const auto& [horizon, weight] : victims) {
            appeal_ += weight * chance_of_error(horizon, unsolved_losing);
        }
    }

    ScoredTurn* turn_;
    std::vector<Placement> placements_;
    std::size_t next_ = 0;
    int solved_ = 0;
    int found_losing_ = 0;
    double first_guess_ = 0;
    double appeal_ = 0;
};

void sort_by_appeal(std::vector<Lure>& lures) {
    std::ranges::stable_sort(lures, std::greater(), &Lure::appeal);
}

}  // namespace

Turn most_luring_turn(const Solver& solver, TurnScores& scores, Score score, Random& random,
                      Control& control) {
    std::vector<Lure> lures;
    for (ScoredTurn& turn : scores.turns()) {
        if (turn.range.upper >= score) lures.emplace_back(solver, turn);
    }
    shuffle(lures, random);
    sort_by_appeal(lures);

    // A win needs no error, and a loss at once leaves room for none.
    const Position& after = scores.turns().front().after;
    const int empty = after.empty_squares().size() - 1;
    const std::size_t samples = score > 0 || -score > empty ? 0 : affordable_samples(solver, after);
    const std::size_t wanted =
        std::clamp<std::size_t>(samples / samples_a_turn, 1, longest_shortlist);
    std::vector<Lure> shortlist;
    for (auto lure = lures.begin(); lure != lures.end() && shortlist.size() < wanted; ++lure) {
        if (scores.reaches(lure->turn(), score)) shortlist.push_back(std::move(*lure));
    }

    const auto rounds = static_cast<std::size_t>(std::bit_width(shortlist.size() - 1));
    while (shortlist.size() > 1) {
        for (Lure& lure : shortlist) {
            lure.sample(solver, samples / rounds / shortlist.size(), random, control);
        }
        sort_by_appeal(shortlist);
        shortlist.erase(shortlist.end() - std::ssize(shortlist) / 2, shortlist.end());
    }
    return shortlist.front().turn().turn;
}

}  // namespace quarto
