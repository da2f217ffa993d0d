#include "bench/fit/sampler.hpp"

#include "search/isa_portable.hpp"
#include "search/ordering.hpp"

namespace quarto::fit {
namespace {

using namespace search;
using Node = Board<Portable::Wide>;

constexpr std::size_t most_samples = 12'000;
constexpr std::size_t most_candidates = 16;

/// The search's own estimate for the move that led to a position, under any weights.
class Estimate {
public:
    Estimate(const Geometry& geometry, const Position& before, const Position& after)
        : geometry_(geometry),
          is_turn_(after.hand().has_value()),
          square_((after.occupied() - before.occupied()).first()),
          piece_(is_turn_ ? *after.hand() : *before.hand()),
          board_(Node::from(geometry, is_turn_ ? after : before)) {
        if (board_.empty.size() >= simplify_from) board_.drop_unreachable_values();
        replies_ = Outlook(geometry, board_).replies(piece_);
    }

    int operator()(const Weights& weights) const {
        const Estimator estimator(weights, board_);
        if (!is_turn_) return estimator.squares(geometry_, piece_, replies_).v[square_.index()];
        return estimator.board(board_.safe_gifts()) + estimator.gift(piece_, replies_);
    }

    /// An estimate is linear in the weights, so trying them one by one reads its features off.
    [[nodiscard]] Vector features() const {
        const std::size_t end = is_turn_ ? offsetof(Weights, gift_breadth) + 1 : first_of_turn;
        const std::int8_t unit = is_turn_ ? 16 : 1;
        const int base = (*this)(Weights{});
        Vector features{};
        for (std::size_t i = is_turn_ ? first_of_turn : 0; i < end; ++i) {
            std::array<std::int8_t, sizeof(Weights)> entries{};
            entries[i] = unit;
            const int change = (*this)(std::bit_cast<Weights>(entries)) - base;
            features[i] = static_cast<float>(change) / static_cast<float>(unit);
        }
        return features;
    }

    /// The search plays such a turn without consulting any estimate.
    [[nodiscard]] bool wins_at_once() const { return is_turn_ && replies_.playable().empty(); }

private:
    const Geometry& geometry_;
    bool is_turn_;
    Square square_;
    Piece piece_;
    Node board_;
    Replies<Portable> replies_;
};

}  // namespace

Sampler::Sampler(const Rules& rules, const Ordering& ordering, std::uint64_t seed)
    : rules_(rules), geometry_(rules), symmetries_(rules), ordering_(ordering), random_(seed) {}

std::vector<Sample> Sampler::collect(Choice choice, int empty, Score target, std::uint64_t budget) {
    std::vector<Sample> samples;
    for (spent_ = 0; spent_ < budget && samples.size() < most_samples;) {
        spent_ += 1000;  // about what a walk costs
        const auto position = walk_to(empty, target);
        if (!position || !prove(*position, target).first) continue;
        Sample sample = measure(choice, *position, target);
        if (sample.size() > 1 && std::ranges::any_of(sample, &Candidate::succeeds)) {
            samples.push_back(std::move(sample));
        }
    }
    return samples;
}

std::vector<Position> Sampler::turns(const Position& position, Score target) const {
    const Weights& weights = ordering_.at(position.empty_squares().size(), target);
    const auto replies =
        Outlook(geometry_, Node::from(geometry_, position)).replies(*position.hand());
    std::vector<std::pair<int, Position>> ranked;
    for (const Square square : replies.playable()) {
        for (const Piece gift : replies.safe_gifts(square)) {
            const Position next = position.place(square).give(gift);
            ranked.emplace_back(target > 0 ? 0 : Estimate(geometry_, position, next)(weights),
                                next);
        }
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Position>::first);
    std::vector<Position> result(ranked.size());
    std::ranges::transform(ranked, result.begin(), &std::pair<int, Position>::second);
    return result;
}

/// As in a proof, the attacker tries anything and the defender the first choice.
std::optional<Position> Sampler::walk_to(int empty, Score target) {
    const int start =
        std::min(16, empty + static_cast<int>(random_.below(5)) + (empty < 9 ? 1 : 0));
    Position position = random_position(rules_, 16 - start, true, random_);
    if (!winning_squares(rules_, position, *position.hand()).empty()) return std::nullopt;
    for (int left = start - empty; left > 0; --left) {
        const Score movers_target = left % 2 == 0 ? target : 1 - target;
        const std::vector<Position> next = turns(position, movers_target);
        if (next.empty()) return std::nullopt;
        position = movers_target > 0 ? random_.pick(next) : next.front();
    }
    return position;
}

Sample Sampler::measure(Choice choice, const Position& position, Score target) {
    std::vector<Position> moves;
    if (choice == Choice::turn) {
        moves = turns(position, target);
        // The favourites stay, since the choice is among those, and the rest are thinned out.
        const std::size_t kept = target > 0 ? 0 : most_candidates / 2;
        while (moves.size() > most_candidates * (target > 0 ? 3 : 1)) {
            const std::size_t index = kept + random_.below(moves.size() - kept);
            moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(index));
        }
    } else {
        for (const Square square : position.empty_squares()) {
            const Position next = position.place(square);
            if (!Node::from(geometry_, next).safe_gifts().empty()) moves.push_back(next);
        }
    }
    Sample sample;
    for (const Position& next : moves) {
        const Estimate estimate(geometry_, position, next);
        if (estimate.wins_at_once()) continue;
        const bool is_turn = choice == Choice::turn;
        const auto [reached, cost] = prove(next, is_turn ? 1 - target : target);
        sample.push_back({estimate.features(), cost, reached != is_turn});
    }
    return sample;
}

std::pair<bool, float> Sampler::prove(const Position& position, Score target) {
    // A fresh table, so that no move profits from the one measured before it.
    std::optional<TranspositionTable> fresh;
    if (position.empty_squares().size() >= remember_from) fresh.emplace(0);
    const Query query;
    Control control(query);
    Task task(control);
    Prove* kernel = avx2_prover() != nullptr ? avx2_prover() : prove_portable;
    const bool reached =
        kernel({geometry_, symmetries_, ordering_, fresh ? *fresh : untouched_, false}, task,
               position, target);
    spent_ += task.statistics.nodes();
    return {reached, static_cast<float>(task.statistics.nodes() + 1)};
}

}  // namespace quarto::fit
