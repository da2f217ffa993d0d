// The tactics, which are read off the board, against the solver's values.
#include "explain/tactics.hpp"

#include <map>

#include "explain/review.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

std::string_view fastest_name(const Rules& rules, const Position& position) {
    const auto tactic = fastest_tactic(rules, position);
    return tactic ? to_string(tactic->pattern) : "none";
}

int placements_after_gift(Pattern pattern) { return pattern == Pattern::forced_block ? 4 : 2; }

}  // namespace

TEST_CASE("the known wins have their names") {
    for (const auto& row : read_cases("tactics.tsv")) {
        const auto words = split(row.at("rules"), " ");
        const Rules rules(parse_layout(words[0]),
                          words.size() > 1 ? parse_traits(words[1]) : TraitSet::all());
        CHECK_MESSAGE(fastest_name(rules, parse_position(row.at("position"))) == row.at("pattern"),
                      row.at("position"));
    }
}

TEST_CASE(
    "a tactic wins against every defence, none is slower than the solver, and every win in 2 or 3 "
    "is one") {
    std::vector<Rules> games = twelve_games();
    games.push_back(parse_lines("rows,corners,tilted,a1b2c3d1"));
    std::map<std::string_view, int> seen;
    Random random(1);
    for (const Rules& rules : games) {
        const Solver solver(rules, {.threads = 1, .hash_mb = 4, .use_tables = false});
        for (int i = 0; i < 400; ++i) {
            const Position position = random_position(rules, 7 + i % 9, i % 2 == 0, random);
            INFO(heading(rules, position));
            for (const Tactic& win : named_wins(rules, position)) {
                CHECK(solver.evaluate(win.board.give(*win.gift)).value ==
                      Value{Outcome::loss, placements_after_gift(win.pattern)});
            }
            const Value value = *solver.evaluate(position).value;
            if (const auto tactic = fastest_tactic(rules, position)) {
                const int own = position.hand() ? 1 : 0;
                CHECK(value == Value{Outcome::win, own + placements_after_gift(tactic->pattern)});
            } else {
                CHECK((value != Value{Outcome::win, 2} && value != Value{Outcome::win, 3}));
            }
            CHECK(fastest_name(rules, position) == fastest_name(rules, canonical(rules, position)));
            ++seen[fastest_name(rules, position)];
        }
    }
    CHECK(seen.size() == 5);
    for (const auto& [name, count] : seen) CHECK_MESSAGE(count >= 20, name);
}

TEST_CASE("a turn that spoils a draw is named for what it walks into") {
    const Solver solver;
    for (const auto& [record, pattern] :
         std::map<std::string, Pattern>{{"46a1/..c./.8.5/2..f:0\nb4 e", Pattern::own_goal},
                                        {"b.f./205c/.a8./1d7.:e\nd1 4", Pattern::fork},
                                        {"9d../1e6b/2..7/f.5.:a\nd4 4", Pattern::poisoned_block},
                                        {".f.1/4d37/.c../205a:6\nd3 9", Pattern::squeeze},
                                        {"...0/.846/c35f/9..d:b\nb1 7", Pattern::forced_block}}) {
        const Lesson lesson = review_game(solver, game_of("# start: " + record)).lesson.value();
        CHECK(lesson.pattern() == pattern);
        CHECK(lesson.fault->kind == Fault::Kind::fell_for_tactic);
        CHECK(parse_pattern(to_string(pattern)) == pattern);
    }
    CHECK_THROWS_AS(parse_pattern("pin"), InputError);
}
