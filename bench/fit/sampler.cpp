#include "bench/fit/sampler.hpp"

namespace quarto::fit {
namespace {

constexpr std::size_t most_samples = 15'000;
constexpr std::size_t most_candidates = 16;

/// How often the cost of the turn that led here takes each entry of the weights.
Vector features(const Rules& rules, const Position& next) {
    const auto gifts = [&](const Position& position) {
        return static_cast<std::size_t>(safe_gifts(rules, position).size());
    };
    Vector counts{};
    ++counts[offsetof(search::Weights, gifts) + (gifts(next) + 1) % 16];
    for (const Square square : next.empty_squares()) {
        ++counts[offsetof(search::Weights, replies) + gifts(next.place(square))];
    }
    return counts;
}

/// About in proportion to the time. Boards of four squares come two at a time.
float cost_of(const Statistics& work) {
    float cost = 1 + static_cast<float>(work.last_fours);
    for (const std::uint64_t boards : work.boards) cost += static_cast<float>(boards) * 2;
    return cost;
}

}  // namespace

Sampler::Sampler(const Rules& rules, const search::Ordering& ordering, std::uint64_t seed)
    : rules_(rules), probe_(rules, ordering), random_(seed) {
    while (decided_.size() < 40) {
        const Position position = random_position(rules, 4, false, random_);
        decided_.push_back(probe_.prove(position, 1).reached || !probe_.prove(position, 0).reached);
    }
}

std::vector<Sample> Sampler::collect(int empty, Score target, std::uint64_t budget) {
    std::vector<Sample> samples;
    const std::uint64_t end = probe_.nodes() + budget;
    for (std::uint64_t walks = 0;
         probe_.nodes() + 300 * walks < end && samples.size() < most_samples; ++walks) {
        const auto position = walk_to(empty, target);
        if (!position || !probe_.prove(*position, target).reached) continue;
        Sample sample = measure(*position, target);
        if (sample.size() > 1 && std::ranges::any_of(sample, &Candidate::succeeds)) {
            samples.push_back(std::move(sample));
        }
    }
    return samples;
}

/// As in a proof, one side tries anything and the other an early choice. That is the attacker as
/// often as games are decided.
std::optional<Position> Sampler::walk_to(int empty, Score target) {
    const int start =
        std::min(16, empty + static_cast<int>(random_.below(5)) + (empty < 9 ? 1 : 0));
    Position position = random_position(rules_, 16 - start, true, random_);
    if (!winning_squares(rules_, position, *position.hand()).empty()) return std::nullopt;
    const bool attacker_chooses = random_.pick(decided_);
    for (int left = start - empty; left > 0; --left) {
        const Score movers_target = left % 2 == 0 ? target : 1 - target;
        std::vector<Position> next = probe_.turns(position, movers_target, false);
        if (next.empty()) return std::nullopt;
        if ((movers_target > 0) == attacker_chooses)
            next.resize(std::min<std::size_t>(next.size(), 1 + random_.below(3)));
        position = random_.pick(next);
    }
    return position;
}

Sample Sampler::measure(const Position& position, Score target) {
    std::vector<Position> turns = probe_.turns(position, target);
    // The search plays a turn that leaves no reply without consulting any weight.
    if (turns.empty() || probe_.turns(turns.front(), 1 - target).empty()) return {};
    // The favourites stay, since the choice is among those, and the rest are thinned out.
    const std::size_t kept = most_candidates * (target > 0 ? 2 : 1) / 2;
    while (turns.size() > 2 * kept) {
        turns.erase(turns.begin() +
                    static_cast<std::ptrdiff_t>(kept + random_.below(turns.size() - kept)));
    }
    Sample sample;
    for (const Position& next : turns) {
        const auto [refuted, work] = probe_.prove(next, 1 - target);
        sample.push_back({features(rules_, next), cost_of(work), !refuted});
    }
    return sample;
}

}  // namespace quarto::fit
