#include "contest/grades.hpp"

#include <algorithm>

namespace quarto {
namespace {

auto rank(const ReviewedMove& move) { return blunder_rank(*move.value, *move.best_value); }

void keep_if_among_worst(std::vector<Blunder>& worst, Blunder blunder) {
    const auto same = [&](const Blunder& other) { return other.position() == blunder.position(); };
    if (std::ranges::any_of(worst, same)) return;
    const auto place = std::ranges::upper_bound(
        worst, rank(blunder.move), {}, [](const Blunder& other) { return rank(other.move); });
    worst.insert(place, std::move(blunder));
    if (worst.size() > most_blunders) worst.pop_back();
}

void grade_decisions(Grades& grades, const PlayedGame& played, std::size_t index, Side side) {
    // Backwards, so that the game can be taken back as we go.
    Game game = played.game;
    for (auto move = played.decisions.rbegin(); move != played.decisions.rend(); ++move) {
        const bool own = played.side_of(move->player) == side;
        if (own && move->verdict == Verdict::blunder) {
            keep_if_among_worst(grades.worst, {index, game, *move});
        }
        game.undo();
        if (!own) continue;
        grades.by_phase[phase_index(game.position())].add(move->verdict);
        grades.overall.add(move->verdict);
    }
}

}  // namespace

std::pair<int, int> blunder_rank(const Value& played, const Value& best) {
    return {
        static_cast<int>(played.outcome) - static_cast<int>(best.outcome),
        std::min(played.distance.value_or(Square::count), best.distance.value_or(Square::count))};
}

Interval Grades::score_interval() const {
    const int games = wins + draws + losses;
    const auto [low, high] = points_interval(score(), static_cast<std::uint64_t>(games));
    return {low * games, high * games};
}

std::size_t phase_index(const Position& position) {
    std::size_t phase = 0;
    while (phase + 1 < phases.size() && position.placed() > phases[phase].most) ++phase;
    return phase;
}

void Tally::add(Verdict verdict) {
    ++decisions;
    if (verdict == Verdict::inaccuracy) ++inaccuracies;
    if (verdict == Verdict::blunder) ++blunders;
}

Interval Tally::blunder_interval() const {
    return share_interval(static_cast<std::uint64_t>(blunders),
                          static_cast<std::uint64_t>(decisions));
}

Grades grade(std::span<const PlayedGame> games, Side side) {
    Grades grades;
    double seconds = 0;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const PlayedGame& played = games[index];
        ++(!played.winner ? grades.draws : played.winner == side ? grades.wins : grades.losses);
        if (played.forfeit && played.winner != side) ++grades.forfeits;
        for (const double time : played.times.at(side)) {
            ++grades.turns;
            seconds += time;
            grades.longest_seconds = std::max(grades.longest_seconds, time);
        }
        grade_decisions(grades, played, index, side);
    }
    if (grades.turns > 0) grades.mean_seconds = seconds / grades.turns;
    return grades;
}

}  // namespace quarto
