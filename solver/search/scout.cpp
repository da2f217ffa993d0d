#include "search/scout.hpp"

#include <unordered_map>
#include <unordered_set>

namespace quarto::search {
namespace {

constexpr int no_answer = 4000;      // far above the cost of any turn
constexpr int not_judged = 1 << 21;  // ... and of any sum of them

class Scout {
public:
    Scout(const Context& context, Score target) : context_(context), target_(target) {}

    [[nodiscard]] std::uint64_t key(const Position& position) const {
        return context_.key(position.cells(), position.occupied(), position.hand()).mixed();
    }

    /// Of the position after our turn.
    int cost(const Position& position) {
        TurnList::Room room;
        TurnList replies(room);
        context_.kernel.list(context_, position, 1 - target_, replies);
        std::unordered_set<std::uint64_t> seen;
        int sum = 0;
        for (; !replies.empty(); replies.pop()) {
            const Position next = after(position, replies.front());
            const auto [known, is_new] = answers_.try_emplace(key(next));
            if (is_new) known->second = cost_of_answer(next);
            if (seen.insert(known->first).second) sum += known->second;
        }
        return sum;
    }

private:
    [[nodiscard]] int cost_of_answer(const Position& position) const {
        TurnList::Room room;
        TurnList answers(room);
        context_.kernel.list(context_, position, target_, answers);
        return answers.empty() ? no_answer : answers.front_cost();
    }

    const Context& context_;
    Score target_;
    std::unordered_map<std::uint64_t, int> answers_;  // by the position after a reply
};

}  // namespace

TurnList scout(const Context& context, Task& task, const Position& position, Score target,
               TurnList turns) {
    // The larger the proof, the more of the weights' favourites are worth a look.
    const std::size_t most = std::size_t{16} << (position.empty_squares().size() - scout_from);
    Scout scout(context, target);
    std::unordered_set<std::uint64_t> judged;
    std::vector<std::pair<FullTurn, int>> costs;
    for (; !turns.empty(); turns.pop()) {
        const Position next = after(position, turns.front());
        task.report();
        const bool is_judged =
            !task.cancelled() && judged.size() < most && judged.insert(scout.key(next)).second;
        costs.emplace_back(turns.front(),
                           is_judged ? scout.cost(next) : not_judged + turns.front_cost());
    }
    turns.clear();
    for (const auto& [turn, cost] : costs) turns.add(turn, cost);
    return turns;
}

}  // namespace quarto::search
