#include "contest/referee.hpp"

#include "base/control.hpp"
#include "game/random.hpp"
#include "play/turn.hpp"

namespace quarto {
namespace {

/// So many pieces and a safe gift. Where the rules make those too rare, it is the longest found.
Game random_opening(const Rules& rules, int pieces, Random random) {
    constexpr int most_openings = 100;
    Game longest(rules);
    if (pieces == 0) return longest;
    for (int tries = 0; tries < most_openings && longest.position().placed() < pieces; ++tries) {
        Game game = random_safe_game(rules, pieces, random);
        const PieceSet safe = safe_gifts(rules, game.position());
        safe.empty() ? game.undo() : game.play(Move::give(random.pick(safe)));
        if (game.moves().size() > longest.moves().size()) longest = std::move(game);
    }
    return longest;
}

void take_turn(Game& game, Contestant& contestant, std::vector<double>& times) {
    const Player player = game.player();
    const std::size_t turn = times.size();
    while (!game.is_over() && game.player() == player) {
        const Control clock;
        const auto count_time = [&] {
            times.resize(turn + 1);
            times[turn] += clock.seconds();
        };
        std::string answer;
        try {
            answer = contestant.move(game);
        } catch (const BotFault& fault) {
            if (fault.cause() == ForfeitCause::timeout) count_time();
            throw;
        }
        count_time();
        contestant.play_answer(game, answer);
    }
}

}  // namespace

PlayedGame play_game(const Rules& rules, const MatchTerms& terms, std::uint64_t number,
                     const Sides& sides) {
    // The even streams are the openings', and the odd ones the games'.
    PlayedGame played{random_opening(rules, terms.opening, Random(terms.seed, number / 2 * 2)),
                      first_side(number)};
    played.opening_moves = played.game.moves().size();
    Random random(terms.seed, 2 * number + 1);
    Side side = 0;
    try {
        // In the order of play, so that two bots that both fail to start lose in turn.
        for (const Player player : {Player::first, Player::second}) {
            side = played.side_of(player);
            sides[side].get().new_game(rules, random.below(largest_ugi_seed));
        }
        while (!played.game.is_over()) {
            side = played.side_of(played.game.player());
            take_turn(played.game, sides[side], played.times[side]);
        }
    } catch (const BotFault& fault) {
        sides[side].get().dismiss();
        played.forfeit = Forfeit{played.player_of(side), fault.cause(), fault.what()};
    }
    return played;
}

}  // namespace quarto
