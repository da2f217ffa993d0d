#include "research/sample.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "research/sample_layer.hpp"
#include "tests/support/check.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

std::set<std::string> classes_of(const Rules& rules, const std::vector<Position>& positions) {
    const Symmetries symmetries(rules);
    std::set<std::string> classes;
    for (const Position& position : positions)
        classes.insert(to_string(symmetries.canonical(position)));
    return classes;
}

/// The classes one half-move on in which no line is complete.
std::set<std::string> successors(const Rules& rules, const std::set<std::string>& classes) {
    std::vector<Position> next;
    for (const std::string& text : classes) {
        const Position position = parse_position(text);
        for (const Move move : legal_moves(rules, position)) {
            if (!can_call(rules, position.after(move))) next.push_back(position.after(move));
        }
    }
    return classes_of(rules, next);
}

}  // namespace

TEST_CASE("a layer yields each of its classes once, and then ends") {
    const std::vector<std::pair<Rules, int>> games{{Rules(), 4},
                                                   {Rules(Layout::squares, TraitSet(0b1101)), 3},
                                                   {Rules(Layout::torus, TraitSet(0b0110)), 5},
                                                   {Rules(Layout::torus, TraitSet(0b1000)), 6}};
    for (const auto& [rules, last] : games) {
        const Symmetries symmetries(rules);
        std::set<std::string> expected{to_string(Position())};
        for (int half_moves = 1; half_moves <= 2 * last; ++half_moves) {
            expected = successors(rules, expected);
            SampleLayer layer(rules, symmetries, half_moves / 2, half_moves % 2 == 1, Random(1),
                              nullptr);
            std::vector<Position> found;
            while (const auto position = layer.next()) found.push_back(*position);
            CHECK(found.size() == expected.size());
            CHECK(classes_of(rules, found) == expected);
        }
    }
}

TEST_CASE("a sample is distinct, unfinished and evenly spread") {
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        const Solver solver{Rules(layout)};
        const auto positions = sample_positions(solver, {.fewest_pieces = 6, .count = 1000});
        CHECK(classes_of(solver.rules(), positions).size() == 1000);
        std::map<std::pair<int, bool>, int> layers;
        for (const Position& position : positions) {
            CHECK_FALSE(can_call(solver.rules(), position));
            ++layers[{position.placed(), position.hand().has_value()}];
        }
        for (const auto& layer : layers) CHECK(layer.second == 50);
    }
}

TEST_CASE("a sample may take every position that exists, and no more") {
    const Solver solver;
    SampleRequest request{.most_pieces = 3, .count = 1 + 2 + 40 + 454 + 1 + 8 + 148 + 3382};
    CHECK(classes_of(Rules(), sample_positions(solver, request)).size() == request.count);
    ++request.count;
    CHECK_CONTAINS(error_of([&] { sample_positions(solver, request); }), "at most 4036");

    // Of the 91,746 classes, 188 hold a line.
    request = {.fewest_pieces = 4, .most_pieces = 4, .to_give = false, .count = 91'559};
    CHECK_CONTAINS(error_of([&] { sample_positions(solver, request); }), "only 91558");
}

TEST_CASE("a balanced sample has a third of each outcome, whatever the threads") {
    SampleRequest request{
        .fewest_pieces = 8, .count = 301, .seed = 7, .balanced = true, .min_distance = 3};
    const Solver solver({}, {.threads = 1});
    const auto positions = sample_positions(solver, request);
    std::map<Outcome, int> outcomes;
    for (const Position& position : positions) {
        const Value value = solver.evaluate(position).value.value();
        CHECK(value.distance.value_or(3) >= 3);
        ++outcomes[value.outcome];
    }
    CHECK(outcomes ==
          std::map<Outcome, int>{{Outcome::loss, 100}, {Outcome::draw, 100}, {Outcome::win, 101}});
    CHECK(sample_positions(Solver({}, {.threads = 5}), request) == positions);
    ++request.seed;
    CHECK(sample_positions(solver, request) != positions);
}

TEST_CASE("a balance that cannot be had is an error") {
    // Whoever places the last piece cannot lose.
    const SampleRequest request{
        .fewest_pieces = 15, .to_give = false, .count = 30, .balanced = true};
    CHECK_CONTAINS(error_of([&] { sample_positions(Solver(), request); }), "losses");
}

TEST_CASE("a cancelled sample is empty") {
    const std::atomic<bool> cancel = true;
    CHECK(sample_positions(Solver(), {.count = 100, .cancel = &cancel}).empty());
}

TEST_CASE("a sample from games is distinct, evenly spread, and the same on any threads") {
    SampleRequest request{.fewest_pieces = 5,
                          .most_pieces = 7,
                          .count = 120,
                          .players = {{Strength::novice, Strength::random}}};
    const Solver solver({}, {.threads = 1});
    const auto positions = sample_positions(solver, request);
    CHECK(classes_of(Rules(), positions).size() == 120);
    std::map<std::pair<int, bool>, int> layers;
    for (const Position& position : positions) {
        CHECK_FALSE(can_call(Rules(), position));
        ++layers[{position.placed(), position.hand().has_value()}];
    }
    for (const auto& layer : layers) CHECK(layer.second == 20);
    CHECK(sample_positions(Solver({}, {.threads = 5}), request) == positions);
    ++request.seed;
    CHECK(sample_positions(solver, request) != positions);
}

TEST_CASE("a sample from games has the positions that its players reach") {
    const auto needless_gifts = [](Strength strength) {
        const SampleRequest request{.fewest_pieces = 6,
                                    .most_pieces = 8,
                                    .to_give = false,
                                    .count = 90,
                                    .players = {{strength, strength}}};
        return std::ranges::count_if(sample_positions(Solver(), request), [](const Position& now) {
            Position before;
            for (const Square square : now.occupied())
                before = before.with(square, *now.at(square));
            const PieceSet safe = safe_gifts(Rules(), before);
            return !safe.empty() && !safe.contains(*now.hand());
        });
    };
    CHECK(needless_gifts(Strength::novice) == 0);
    CHECK(needless_gifts(Strength::random) > 10);
}

TEST_CASE("games that bring too few positions are an error") {
    // Random games on the torus end long before the last piece.
    const SampleRequest request{.fewest_pieces = 15,
                                .to_give = false,
                                .count = 10,
                                .players = {{Strength::random, Strength::random}}};
    CHECK_CONTAINS(error_of([&] { sample_positions(Solver(Rules(Layout::torus)), request); }),
                   "too rare in these games");
}

TEST_CASE("a sample may have lines with too many symmetries to list") {
    const Solver solver(parse_lines("rows"));
    SampleRequest request{.fewest_pieces = 10, .most_pieces = 12, .count = 60};
    CHECK(classes_of(solver.rules(), sample_positions(solver, request)).size() == 60);
    request = {.fewest_pieces = 1, .most_pieces = 1, .to_place = false, .count = 2};
    CHECK_CONTAINS(error_of([&] { sample_positions(solver, request); }), "found only 1");
}

TEST_CASE("a sample under other lines is distinct under their symmetries") {
    const Solver solver(parse_lines("rows,columns"));
    const SampleRequest request{
        .fewest_pieces = 2, .most_pieces = 2, .to_place = false, .count = 8};
    // Two pieces share a line or not, and differ in one to four traits.
    CHECK(classes_of(solver.rules(), sample_positions(solver, request)).size() == 8);
    CHECK_CONTAINS(error_of([&] {
                       sample_positions(
                           solver,
                           {.fewest_pieces = 2, .most_pieces = 2, .to_place = false, .count = 9});
                   }),
                   "8 up to symmetry");
}
