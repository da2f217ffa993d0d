#include "analysis/traps.hpp"

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Losing replies and all replies to a gift, from the exact values of the opponent's gifts.
std::pair<int, int> count_plainly(const Solver& solver, const Position& given) {
    int losing = 0;
    int replies = 0;
    for (const Square square : given.empty()) {
        const Result result = solver.evaluate_moves(given.place(square));
        if (result.moves.empty()) ++replies;
        for (const auto& [move, value] : result.moves) {
            if (value == Value{Outcome::loss, 1}) continue;
            ++replies;
            if (value->outcome == Outcome::loss) ++losing;
        }
    }
    return {losing, replies};
}

}  // namespace

TEST_CASE("trap counts agree with a plain count, and come in descending order") {
    int traps_seen = 0;
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules, {.threads = 1, .hash_mb = 4, .use_tables = false});
        const Query query;
        Control control(query);
        for (int seed = 0; seed < 8; ++seed) {
            Random random(static_cast<unsigned>(seed));
            const Position position = random_position(rules, 8 + seed, seed % 2 == 1, random);
            const auto best = best_moves(solver.evaluate_moves(position).moves);
            const auto ranking = rank_by_traps(solver, position, best, control).value();
            CHECK(ranking.size() == best.size());
            double share = 1;
            for (const Traps& traps : ranking) {
                CHECK(traps.share() <= share);
                share = traps.share();
                Position next = position.after(traps.move);
                if (traps.gift) next = next.give(*traps.gift);
                if (!next.hand()) continue;
                CHECK(std::pair(traps.losing, traps.replies) == count_plainly(solver, next));
                traps_seen += traps.losing;
            }
        }
    }
    CHECK(traps_seen > 0);
}

TEST_CASE("a ranking that runs out of budget is not given") {
    const Solver solver({}, {.threads = 1, .use_tables = false});
    const Query query{.max_nodes = 1000};
    Control control(query);
    CHECK(!rank_by_traps(solver, {}, {Move::give(Piece(0))}, control));
    CHECK(control.stopped());
}
