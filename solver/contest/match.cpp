#include "contest/match.hpp"

#include <algorithm>

#include "contest/solver_player.hpp"

namespace quarto {

Interval SideReport::score_interval() const {
    const auto games = static_cast<double>(performance.results.games());
    const auto [low, high] = points.interval();
    return {low * games, high * games};
}

bool Match::play_game() {
    PlayedGame played = quarto::play_game(rules(), terms_, games_.size(), sides_);
    std::vector<ReviewedMove> decisions;
    for (std::size_t i = played.opening_moves; i < played.game.moves().size(); ++i)
        decisions.push_back(review_move(solver_, played.game, i, {.cancel = cancel_}));
    if (cancel_ != nullptr && *cancel_) return false;
    games_.push_back(std::move(played));
    decisions_.push_back(std::move(decisions));
    return true;
}

bool Match::is_solver(Side side) const {
    return dynamic_cast<const SolverPlayer*>(&sides_.at(side).get()) != nullptr;
}

SideReport Match::report(Side side) const {
    SideReport report;
    RepeatWatch watch;
    for (std::size_t first = 0; first < games_.size(); first += 2) {
        const GamePair pair =
            GamePair(games_).subspan(first, std::min<std::size_t>(2, games_.size() - first));
        Grades of_pair;
        for (std::size_t index = first; index < first + pair.size(); ++index) {
            report.performance.add(games_[index], side);
            grade(index, side, report, of_pair);
        }
        const bool is_repeat = watch.is_repeat(pair);
        report.points.add(points_in(pair, side), static_cast<double>(pair.size()), is_repeat);
        for (std::size_t i = 0; const Tally& tally : of_pair.tallies)
            report.blunders[i++].add(tally.blunders, tally.decisions, is_repeat);
    }
    return report;
}

void Match::grade(std::size_t index, Side side, SideReport& report, Grades& of_pair) const {
    // Backwards, so that the game can be taken back as we go.
    Game game = games_[index].game;
    for (auto move = decisions_[index].rbegin(); move != decisions_[index].rend(); ++move) {
        const bool own = games_[index].side_of(move->player) == side;
        if (own && move->verdict == Verdict::blunder) {
            report.worst.add(
                {index, game, move->value.value(), move->best, move->best_value.value()});
        }
        game.undo();
        if (!own) continue;
        report.grades.add(game.position(), move->verdict);
        of_pair.add(game.position(), move->verdict);
    }
}

}  // namespace quarto
