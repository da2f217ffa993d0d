#include "contest/referee.hpp"

#include <algorithm>

#include "contest/grades.hpp"
#include "contest/match_report.hpp"
#include "tests/support/check.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

class FunctionBot : public Contestant {
public:
    explicit FunctionBot(std::function<std::string(const Game&)> choose)
        : Contestant(Answers::half_moves), choose_(std::move(choose)) {}
    [[nodiscard]] std::string name() const override { return "function"; }
    std::string move(const Game& game) override { return choose_(game); }

private:
    std::function<std::string(const Game&)> choose_;
};

std::string first_legal_move(const Game& game) {
    return to_string(legal_moves(game.rules(), game.position()).front());
}

}  // namespace

TEST_CASE("a function that answers with half-moves is played and graded") {
    const Solver solver({}, {.threads = 1});
    std::vector<Move> asked;
    FunctionBot bot([&](const Game& game) {
        asked.push_back(parse_move(first_legal_move(game)));
        return to_string(asked.back());
    });
    Referee referee(solver, {.opening = 7}, {&bot, nullptr});
    for (int game = 0; game < 4; ++game) REQUIRE(referee.play_game());
    const Grades grades = grade(referee.match().games, 0);
    CHECK(grades.forfeits == 0);
    CHECK(grades.overall.decisions == std::ssize(asked));
    CHECK(grades.turns == std::ranges::count(asked, Move::Kind::place, &Move::kind));
    CHECK(grades.overall.blunders > 0);
    CHECK_CONTAINS(report_text(referee.match()), "Bot: function");
}

TEST_CASE("an illegal half-move forfeits; an exception or a cancellation leaves the game out") {
    const Solver solver({}, {.threads = 1});
    std::atomic<bool> cancel = false;
    std::function<std::string(const Game&)> choose = [](const Game&) { return "quarto"; };
    FunctionBot bot([&](const Game& game) { return choose(game); });
    Referee referee(solver, {.opening = 7}, {&bot, nullptr}, &cancel);
    REQUIRE(referee.play_game());
    CHECK(referee.match().games[0].forfeit.value().cause() == "illegal");

    choose = [](const Game&) -> std::string { throw InputError("its own"); };
    CHECK(error_of([&] { referee.play_game(); }) == "its own");
    choose = first_legal_move;
    cancel = true;
    CHECK(!referee.play_game());
    CHECK(referee.match().games.size() == 1);
}
