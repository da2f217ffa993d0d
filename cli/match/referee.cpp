#include "cli/match/referee.hpp"

#include <fmt/core.h>

#include "base/control.hpp"
#include "base/text.hpp"
#include "cli/engine/turn.hpp"
#include "cli/terminal/terminal.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

/// The turns that give no immediate win away. Requires a position without one.
std::vector<std::string> safe_turns(const Rules& rules, const Position& position) {
    std::vector<std::string> turns;
    const auto add_gifts = [&](const std::string& placement, const Position& after) {
        for (const Piece gift : safe_gifts(rules, after))
            turns.push_back(placement + to_string(gift));
    };
    if (!position.hand()) {
        add_gifts("", position);
        return turns;
    }
    for (const Square square : position.empty_squares()) {
        add_gifts(to_string(square) + ':', position.place(square));
    }
    return turns;
}

/// It ends early if no turn is safe.
std::vector<std::string> play_opening(Game& game, int pieces, Random random) {
    std::vector<std::string> turns;
    while (game.position().placed() < pieces) {
        const std::vector<std::string> choices = safe_turns(game.rules(), game.position());
        if (choices.empty()) break;
        turns.push_back(play_turn(game, random.pick(choices)));
    }
    return turns;
}

}  // namespace

Referee::Referee(const Solver& solver, const MatchTerms& terms)
    : solver_(solver), terms_(terms), query_{.cancel = &catch_interrupts()} {
    bots_[0].emplace(std::string(side_names[0]), terms.bot, terms.bots);
    if (terms.opponent) bots_[1].emplace(std::string(side_names[1]), *terms.opponent, terms.bots);
}

std::string Referee::name(Side side) const {
    if (bots_.at(side)) return bots_[side]->name();
    return fmt::format("quarto-solver ({})", to_string(terms_.strength));
}

std::optional<PlayedGame> Referee::play(std::uint64_t index) {
    PlayedGame played{.game = Game(solver_.rules()), .first = index % 2};
    const Game& game = played.game;
    // The even streams are the openings', and the odd ones the games'.
    auto turns = play_opening(played.game, terms_.opening, Random(terms_.seed, index / 2 * 2));
    const std::size_t opening_moves = game.moves().size();
    Random random(terms_.seed, 2 * index + 1);
    try {
        contest(played, std::move(turns), random);
    } catch (const ProcessError&) {
        return std::nullopt;
    }
    for (std::size_t i = opening_moves; i < game.moves().size(); ++i) {
        played.decisions.push_back(
            review_move(solver_, game.positions()[i], game.moves()[i], query_));
    }
    return interrupted() ? std::nullopt : std::optional(std::move(played));
}

void Referee::contest(PlayedGame& played, std::vector<std::string> turns, Random& random) {
    const Game& game = played.game;
    const auto side_to_act = [&] { return played.side_of(player_to_act(game.position())); };
    Side side = 0;
    try {
        for (side = 0; side < bots_.size(); ++side) {
            const std::uint64_t seed = random.below(largest_ugi_seed);
            if (bots_[side]) bots_[side]->new_game(game.rules(), seed);
        }
        while (!game.is_over()) {
            side = side_to_act();
            turns.push_back(take_turn(played, side, turns, random));
        }
        if (game.result() != GameResult::draw) played.winner = side_to_act();
    } catch (const Forfeit& forfeit) {
        played.forfeit = forfeit;
        played.winner = 1 - side;
    }
}

std::string Referee::take_turn(PlayedGame& played, Side side, const std::vector<std::string>& turns,
                               Random& random) {
    std::optional<Bot>& bot = bots_.at(side);
    const Control clock;
    const std::string turn =
        bot ? bot->move(turns)
            : choose_turn(solver_, played.game.position(), terms_.strength, random, query_);
    played.times[side].push_back(clock.seconds());
    try {
        return play_turn(played.game, turn);
    } catch (const InputError& error) {
        bot.value().dismiss();
        throw Forfeit("illegal", fmt::format("played {}: {}", quote(turn), error.what()));
    }
}

}  // namespace quarto::cli
