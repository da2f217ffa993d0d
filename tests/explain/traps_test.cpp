#include "explain/traps.hpp"

#include <cmath>
#include <set>

#include "game/random.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

using Listed = std::pair<std::set<std::string>, int>;

/// The losing replies to a gift and the count of all, from the exact values of the next gifts.
Listed list_plainly(const Solver& solver, const Position& given) {
    Listed listed;
    auto& [losing, replies] = listed;
    for (const Square square : given.empty_squares()) {
        const Result result = solver.evaluate_moves(given.place(square));
        if (result.moves.empty()) ++replies;
        for (const auto& [move, value] : result.moves) {
            if (value == Value{Outcome::loss, 1}) continue;
            ++replies;
            if (value->outcome == Outcome::loss) losing.insert(to_string(square) + to_string(move));
        }
    }
    return listed;
}

Listed as_listed(const JudgedReplies& replies) {
    Listed listed{{}, replies.count};
    for (const auto& [square, gift] : replies.losing) {
        listed.first.insert(to_string(square.value()) + to_string(gift));
    }
    CHECK(listed.first.size() == replies.losing.size());
    return listed;
}

}  // namespace

TEST_CASE("traps agree with a plain list of replies, and come in descending order") {
    std::size_t traps_seen = 0;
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
                CHECK((as_listed(traps.replies) == list_plainly(solver, next)));
                traps_seen += traps.replies.losing.size();
            }
        }
    }
    CHECK(traps_seen > 0);
}

TEST_CASE("moves that are images of one another each have their own losing replies") {
    const Solver solver(Rules(Layout::torus), {.threads = 1});
    const Position position = parse_position("0.../..../..3./....");
    Control control;
    const auto gifts = legal_moves(solver.rules(), position);
    const auto ranking = rank_by_traps(solver, position, gifts, control).value();
    for (const Traps& traps : ranking) {
        const JudgedReplies alone =
            judge_replies(solver, position.after(traps.move), control).value();
        CHECK((as_listed(traps.replies) == as_listed(alone)));
    }
    CHECK(!ranking.front().replies.losing.empty());
}

TEST_CASE("a ranking that runs out of budget is not given") {
    const Solver solver({}, {.threads = 1, .use_tables = false});
    const Query query{.max_nodes = 1000};
    Control control(query);
    CHECK(!rank_by_traps(solver, {}, {Move::give(Piece(0))}, control));
    CHECK(control.stopped());
}

TEST_CASE("no turn allows a weaker trap than the one that is advised, whose share is as stated") {
    const Solver solver;
    Control control;
    const auto best_trap = [&](const Position& position) {
        const std::vector<Move> best = best_moves(solver.evaluate_moves(position).moves);
        return rank_by_traps(solver, position, best, control).value().front().share();
    };
    Random random(3);
    for (int round = 0; round < 3; ++round) {
        const Position position = random_position(solver.rules(), 1, true, random);
        const auto [turn, share] = avoid_traps(solver, position, control).value();
        CHECK(best_trap(position.place(turn.square.value()).give(turn.gift)) == share);
        for (int rival = 0; rival < 15; ++rival) {
            const Turn other = random.pick(safe_turns(solver.rules(), position));
            CHECK(best_trap(position.place(other.square.value()).give(other.gift)) >= share);
        }
    }
    const auto percent = [&](const char* text) {
        return std::lround(100 * avoid_traps(solver, parse_position(text), control).value().share);
    };
    CHECK(percent("..../..../..0./....:7") == 4);
    CHECK(percent("..../..../..0./..7.") == 4);
    CHECK(percent(".7../..../..0./....") == 22);
    CHECK(!avoid_traps(solver, parse_position("012./..../..../....:3"), control));
}
