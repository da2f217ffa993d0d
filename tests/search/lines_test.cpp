// Other sets of lines than the three layouts, by both methods and on every kernel that runs here.
#include "core/oracle.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/minimax.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Every line passes through `hub`, which crowds the lines onto a few squares.
Rules with_random_lines(std::size_t count, SquareSet hub, TraitSet traits, Random& random) {
    std::vector<SquareSet> lines;
    while (lines.size() < count) {
        SquareSet line = hub;
        while (line.size() < 4) line = line.with(random.pick(SquareSet::all()));
        if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
    return Rules(lines, traits);
}

void check_known_lines(const Settings& settings, int fewest_pieces) {
    std::map<std::string, Solver> solvers;
    for (const auto& row : read_cases("lines.tsv")) {
        const Position position = parse_position(row.at("position"));
        if (position.placed() < fewest_pieces) continue;
        const std::string& lines = row.at("lines");
        const Solver& solver =
            solvers.try_emplace(lines, parse_lines(lines), settings).first->second;
        const std::string distance = row.at("distance") == "-" ? "" : " " + row.at("distance");
        INFO(lines, " ", row.at("position"));
        CHECK(to_string(solver.evaluate(position).value.value()) == row.at("outcome") + distance);
    }
    CHECK(solvers.size() == 7);
}

}  // namespace

TEST_CASE("known values under other lines") {
    for (const Kernel kernel : kernels_here()) check_known_lines({.kernel = kernel}, 0);
    check_known_lines({.threads = 8, .hash_mb = 1}, 0);
    check_known_lines({.method = Method::retrograde}, 10);
}

TEST_CASE("squares on the same live lines stand for one another") {
    Random random(3);
    for (const char* lines : {"rows", "large-blocks", "diamonds", "corners,diagonals"}) {
        const Rules rules = parse_lines(lines, TraitSet(1));
        const Solver search(rules, {.threads = 1});
        const Solver retrograde(rules, {.threads = 1, .method = Method::retrograde});
        for (int i = 0; i < 10; ++i) {
            // Nine empty squares and a piece in hand are the least that the search thins out.
            const Position position = random_position(rules, 7, true, random);
            INFO(lines, " ", to_string(position));
            CHECK(search.evaluate(position).value.value() ==
                  retrograde.evaluate(position).value.value());
        }
    }
}

TEST_CASE("moves that are alike under symmetry are solved once") {
    // With nine empty squares or fewer, the transposition table plays no part.
    const Position position = parse_position("01.2/3..4/..../5.6.");
    const Solver one_trait(Rules().with(TraitSet(8)), {.threads = 1, .use_tables = false});
    const Result all = one_trait.evaluate_moves(position);
    CHECK(all.moves.size() == 9);
    const auto nodes = [&](const Position& asked) {
        return one_trait.evaluate(asked).statistics.nodes();
    };
    const std::uint64_t two_kinds = nodes(position.give(Piece(7))) + nodes(position.give(Piece(8)));
    CHECK(two_kinds > 0);
    CHECK(all.statistics.nodes() == nodes(position) + two_kinds);
}

TEST_CASE("random sets of 1 to 32 lines agree with minimax") {
    Random random(16);
    const std::vector<Kernel> kernels = kernels_here();
    std::array<int, 3> outcomes{};
    for (std::size_t round = 0; round < Rules::most_lines; ++round) {
        SquareSet hub;
        for (std::size_t i = 0; i < round % 3; ++i) hub = hub.with(random.pick(SquareSet::all()));
        const TraitSet traits(round % 2 == 0 ? 15 : 1 + static_cast<unsigned>(random.below(15)));
        const Rules rules = with_random_lines(1 + round, hub, traits, random);
        std::string list;
        for (const SquareSet line : rules.lines()) list += to_string(line) + ',';

        std::vector<Solver> solvers;
        solvers.emplace_back(rules, Settings{.threads = 1, .method = Method::retrograde});
        for (const Kernel kernel : kernels) {
            solvers.emplace_back(rules, Settings{.threads = 1, .kernel = kernel});
        }
        for (unsigned i = 0; i < 8; ++i) {
            // Minimax is too slow for the first two, where the search has most to get wrong.
            const int pieces = std::min(12, 9 + static_cast<int>(i));
            const Position position = random_position(rules, pieces, (i + round) % 2 == 1, random);
            INFO(to_string(position), " ", list, " ", to_string(traits));
            const Value value = solvers.front().evaluate(position).value.value();
            for (const Solver& solver : solvers) CHECK(solver.evaluate(position).value == value);
            if (pieces < 11) continue;
            CHECK(to_string(value) ==
                  minimax(list, traits.bits(), !can_call(rules, position), to_string(position)));
            ++outcomes.at(static_cast<unsigned>(static_cast<int>(value.outcome) + 1));
        }
    }
    for (const int count : outcomes) CHECK(count > 5);
}

TEST_CASE("keys under the whole group change no value") {
    Random random(17);
    for (const char* lines : {"rows", "diamonds", "standard,tilted"}) {
        const Rules rules = parse_lines(lines);
        // After so many nodes a solver is in a long run. A new one uses a part of the group.
        const Solver busy(rules, {.threads = 1});
        for (std::uint64_t nodes = 0; nodes < 600'000;) {
            nodes += busy.evaluate(random_position(rules, 4, false, random)).statistics.nodes();
        }
        for (int i = 0; i < 6; ++i) {
            const Position position = random_position(rules, 5 + i % 2, true, random);
            const Solver fresh(rules, {.threads = 1});
            INFO(lines, " ", to_string(position));
            CHECK(oracle_of(busy).searcher().plan(position, 0).whole_group);
            CHECK(!oracle_of(fresh).searcher().plan(position, 0).whole_group);
            CHECK(busy.evaluate(position).value == fresh.evaluate(position).value);
        }
    }
}
