#include "contest/referee.hpp"

#include <fmt/format.h>

#include "base/control.hpp"
#include "play/turn.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

/// It ends early if every turn would give an immediate win away.
void play_opening(Game& game, int pieces, Random random) {
    while (game.position().placed() < pieces) {
        const std::vector<Turn> choices = safe_turns(game.rules(), game.position());
        if (choices.empty()) break;
        const Turn turn = random.pick(choices);
        if (turn.square) game.play(Move::place(*turn.square));
        game.play(Move::give(turn.gift));
    }
}

}  // namespace

Referee::Referee(const Solver& solver, const MatchTerms& terms, std::array<Contestant*, 2> sides,
                 const std::atomic<bool>* cancel)
    : solver_(solver),
      terms_(terms),
      sides_(sides),
      query_{.cancel = cancel},
      match_{.rules = solver.rules(), .seed = terms.seed, .against_solver = sides[1] == nullptr} {
    take_names();
}

/// A program tells its name only once it is asked to play.
void Referee::take_names() {
    for (Side side = 0; side < sides_.size(); ++side) {
        match_.names[side] = sides_[side] != nullptr
                                 ? sides_[side]->name()
                                 : fmt::format("quarto-solver ({})", to_string(terms_.strength));
    }
}

bool Referee::play_game() {
    const std::uint64_t index = match_.games.size();
    PlayedGame played{.game = Game(solver_.rules()), .first = static_cast<Side>(index % 2)};
    const Game& game = played.game;
    // The even streams are the openings', and the odd ones the games'.
    play_opening(played.game, terms_.opening, Random(terms_.seed, index / 2 * 2));
    const std::size_t opening_moves = game.moves().size();
    Random random(terms_.seed, 2 * index + 1);
    contest(played, random);
    for (std::size_t i = opening_moves; terms_.graded && i < game.moves().size(); ++i) {
        played.decisions.push_back(review_move(solver_, game, i, query_));
    }
    if (query_.cancel != nullptr && *query_.cancel) return false;
    match_.games.push_back(std::move(played));
    return true;
}

void Referee::contest(PlayedGame& played, Random& random) {
    const Game& game = played.game;
    const auto side_to_act = [&] { return played.side_of(player_to_act(game.position())); };
    Side side = 0;
    try {
        for (side = 0; side < sides_.size(); ++side) {
            const std::uint64_t seed = random.below(largest_ugi_seed);
            if (sides_[side] != nullptr) sides_[side]->new_game(game.rules(), seed);
            take_names();
        }
        while (!game.is_over()) {
            side = side_to_act();
            take_turn(played, side, random);
        }
        if (game.result() != GameResult::draw) played.winner = side_to_act();
    } catch (const Forfeit& forfeit) {
        sides_[side]->dismiss();
        take_names();
        played.forfeit = forfeit;
        played.winner = 1 - side;
    }
}

void Referee::take_turn(PlayedGame& played, Side side, Random& random) {
    Game& game = played.game;
    Contestant* const bot = sides_[side];
    const Player player = player_to_act(game.position());
    std::vector<double>& times = played.times[side];
    const std::size_t turn = times.size();
    while (!game.is_over() && player_to_act(game.position()) == player) {
        Control control(query_);
        const std::string answer = bot != nullptr
                                       ? bot->move(game)
                                       : to_string(choose_turn(solver_, game.position(),
                                                               terms_.strength, random, control));
        times.resize(turn + 1);
        times[turn] += control.seconds();
        bot != nullptr ? bot->play_answer(game, answer) : play_turn(game, answer);
    }
}

}  // namespace quarto
