#include "research/perft.hpp"

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

std::uint64_t plain_perft(const Rules& rules, const Position& position, int half_moves) {
    if (half_moves == 0) return 1;
    std::uint64_t count = 0;
    for (const Move move : legal_moves(rules, position)) {
        if (move != Move::call()) count += plain_perft(rules, position.after(move), half_moves - 1);
    }
    return count;
}

}  // namespace

TEST_CASE("perft counts what a walk through the legal moves does") {
    Random random(1);
    std::vector<Rules> games = twelve_games();
    for (const char* lines : {"corners", "rows,columns", "diamonds,a1b1c1d2"}) {
        games.push_back(parse_lines(lines));
    }
    for (const Rules& rules : games) {
        for (int i = 0; i < 40; ++i) {
            Position position = any_arrangement(12 + i % 5, i % 2 == 0, random);
            if (i % 8 != 0) position = position.lapsed();
            const int half_moves = static_cast<int>(random.below(10));
            CHECK(perft(rules, position, half_moves) == plain_perft(rules, position, half_moves));
        }
    }
}

TEST_CASE("perft from the empty board first loses sequences to the fourth placement") {
    constexpr std::uint64_t orders = 16 * 15 * 14 * 13;
    CHECK(perft({}, {}, 8) == orders * orders);
    // 536 sets of four pieces share a trait. Each can stand in 24 orders on 10 lines, and be
    // played in 24.
    CHECK(perft({}, {}, 9) == (orders * orders - 536 * 24 * 10 * 24) * 12);
}

TEST_CASE("perft neither guesses nor wraps around") {
    CHECK(!perft({}, {}, 32, {.max_seconds = 0.01}));
    const Rules rules(Layout::torus, {trait::color});
    CHECK_CONTAINS(error_of<ResourceError>([&] { perft(rules, {}, 24); }), "64 bits");
}

TEST_CASE("a long count reports its progress") {
    std::atomic<bool> reported = false;
    const auto stop = [&](const Progress& progress) { reported = progress.nodes > 0; };
    CHECK(!perft({}, {}, 20, {.max_seconds = 60, .cancel = &reported, .on_progress = stop}));
    CHECK(reported);
}
