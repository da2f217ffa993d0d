// What knowing each tactic is worth, for docs/strategy.md. It prints a row for each player: a name,
// and the wins, draws and losses of its standard games against `casual`.
//
// usage: quarto-tactics-worth GAMES
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "explain/tactics.hpp"
#include "play/opponent.hpp"
#include "play/results.hpp"
#include "play/turn.hpp"

namespace quarto {
namespace {

/// Takes a win and gives a safe piece. It plays the tactics that it knows, and never falls for one
/// if it has a choice. Otherwise it moves at random.
struct Student {
    std::string name;
    std::optional<Pattern> last_known;  ///< it knows those taught before this one too
    bool avoids = true;                 ///< or else it avoids only own goals

    [[nodiscard]] std::vector<Tactic> known_wins(const Rules& rules,
                                                 const Position& position) const {
        std::vector<Tactic> wins = named_wins(rules, position);
        std::erase_if(wins, [&](const Tactic& win) { return win.pattern > last_known; });
        return wins;
    }

    [[nodiscard]] std::string turn(const Solver& solver, const Position& position,
                                   Random& random) const {
        const Rules& rules = solver.rules();
        std::vector<Turn> turns = safe_turns(rules, position);
        const auto hand = position.hand();
        if (!last_known || turns.empty() ||
            (hand && !winning_squares(rules, position, *hand).empty())) {
            Control control;
            return to_string(choose_turn(solver, position, Strength::novice, random, control));
        }
        if (const auto wins = known_wins(rules, position); !wins.empty()) {
            const Tactic win = std::ranges::min(wins, {}, &Tactic::pattern);
            return to_string(Turn{win.square, win.gift.value()});
        }
        while (true) {
            const Turn each = any_turn_of(turns, random);
            const Position board = each.square ? position.place(*each.square) : position;
            if (!avoids || turns.size() == 1 || known_wins(rules, board.give(each.gift)).empty())
                return to_string(each);
            std::erase(turns, each);
        }
    }

    /// Any of the squares, and then any of its gifts.
    static Turn any_turn_of(std::vector<Turn> turns, Random& random) {
        SquareSet squares;
        for (const Turn each : turns) squares = each.square ? squares.with(*each.square) : squares;
        if (!squares.empty()) {
            const Square square = random.pick(squares);
            std::erase_if(turns, [&](Turn each) { return each.square != square; });
        }
        return random.pick(turns);
    }
};

Results against_casual(const Student& student, std::uint64_t games) {
    const Solver solver({}, {.threads = 1});
    Results results;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Player side = seed % 2 == 0 ? Player::first : Player::second;
        Random random(seed);
        Game game;
        while (!game.is_over()) {
            Control control;
            play_turn(game, game.player() == side
                                ? student.turn(solver, game.position(), random)
                                : to_string(choose_turn(solver, game.position(), Strength::casual,
                                                        random, control)));
        }
        results.add(outcome_for(side, game.result()));
    }
    return results;
}

}  // namespace
}  // namespace quarto

int main(int argc, char** argv) try {
    using namespace quarto;
    const std::uint64_t games = parse_number("GAMES", argc == 2 ? argv[1] : "", 1, 1'000'000);
    std::vector<Student> students{{"none", std::nullopt}};
    students.reserve(all_patterns.size() + 2);
    for (const Pattern pattern : all_patterns)
        students.push_back({std::string(to_string(pattern)), pattern});
    students.push_back({"never-avoids", all_patterns.back(), false});
    for (const Student& student : students) {
        const Results results = against_casual(student, games);
        fmt::print("{} {} {} {}\n", student.name, results.wins, results.draws, results.losses);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 2;
}
