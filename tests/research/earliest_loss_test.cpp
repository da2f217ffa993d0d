#include "research/earliest_loss.hpp"

#include <algorithm>

#include "tests/support/check.hpp"

using namespace quarto;

namespace {

EarliestLosses losses_of(const Rules& rules, unsigned threads) {
    const Query query;
    Control control(query);
    return find_earliest_losses(rules, {.threads = threads}, control).value();
}

}  // namespace

TEST_CASE("the standard game cannot be lost before the fourth gift") {
    const EarliestLosses losses = losses_of({}, 2);
    CHECK(losses.any.value().moves.size() == 7);
    CHECK(to_string(losses.any->after) == "loss 1");
    CHECK(losses.delayed.value().moves.size() > 7);
}

TEST_CASE("the example loses as it says, whatever the threads") {
    const Rules rules(Layout::torus, {trait::height});
    const LosingMove loss = losses_of(rules, 4).delayed.value();
    CHECK(loss.moves == losses_of(rules, 1).delayed.value().moves);

    Position position;
    for (std::size_t i = 0; i + 1 < loss.moves.size(); ++i)
        position = position.after(loss.moves[i]);
    const Result result = Solver(rules, {.use_tables = false}).evaluate_moves(position);
    CHECK(result.value.value() == loss.before);
    CHECK(loss.before.outcome != Outcome::loss);
    CHECK(std::ranges::find(result.moves, loss.moves.back(), &MoveValue::move)->value ==
          loss.after);
    CHECK(loss.after.outcome == Outcome::loss);
    CHECK(loss.after.distance > 1);
}
