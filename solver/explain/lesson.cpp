#include "explain/lesson.hpp"

#include <algorithm>

namespace quarto {
namespace {

/// The half-moves after the winner's last gift: a placement, a gift that wins, and the win.
constexpr std::size_t last_half_moves = 3;

std::size_t moves_before_call(const Game& game) {
    const std::vector<Move>& moves = game.moves();
    return moves.size() - (!moves.empty() && moves.back() == Move::call() ? 1 : 0);
}

/// Of lessons with the latest first: the first with a name, or else the first that is plain.
std::optional<Lesson> clearest(const std::vector<Lesson>& lessons) {
    auto found =
        std::ranges::find_if(lessons, [](auto& each) { return each.pattern().has_value(); });
    if (found == lessons.end())
        found = std::ranges::find_if(lessons, [](auto& each) { return each.fault->is_plain(); });
    return found == lessons.end() ? std::nullopt : std::optional(*found);
}

/// The moves after a deep blunder with which its maker lost sooner than they had to.
std::vector<Lesson> hurried_moves(const Solver& solver, const Game& game, const Review& review,
                                  std::size_t blunder, Control& control) {
    std::vector<Lesson> lessons;
    for (std::size_t i = review.moves.size(); --i > blunder;) {
        const ReviewedMove& move = review.moves[i];
        if (move.player != review.moves[blunder].player || move.verdict != Verdict::inaccuracy)
            continue;
        if (auto fault = diagnose(solver, game, i, move.value.value(), control))
            lessons.push_back({.index = i, .fault = std::move(fault), .deep_blunder = blunder});
    }
    return lessons;
}

}  // namespace

std::optional<Lesson> choose_lesson(const Solver& solver, const Game& game, const Review& review,
                                    Control& control) {
    std::vector<Lesson> blunders;
    for (std::size_t i = review.moves.size(); i-- > 0;) {
        const ReviewedMove& move = review.moves[i];
        if (move.fault && review.on_the_board != won_by(move.player))
            blunders.push_back({.index = i, .fault = move.fault});
    }
    if (blunders.empty()) return std::nullopt;
    if (auto lesson = clearest(blunders)) return lesson;

    const std::size_t deep = blunders.front().index;
    if (review.moves[deep].value.value().outcome == Outcome::loss) {
        if (auto lesson = clearest(hurried_moves(solver, game, review, deep, control)))
            return lesson;
        if (const auto ending = final_tactic(game)) {
            return Lesson{.index = moves_before_call(game) - last_half_moves,
                          .ending = ending,
                          .deep_blunder = deep};
        }
    }
    return blunders.front();
}

std::optional<Tactic> tactic_played(const Game& game, std::size_t index) {
    const Move move = game.moves().at(index);
    if (move.kind() != Move::Kind::give) return std::nullopt;
    auto tactic = tactic_of_gift(game.rules(), game.position_at(index), move.piece());
    const std::size_t start = turn_start(game, index);
    if (tactic && start < index) tactic->square = game.moves()[start].square();
    return tactic;
}

std::optional<Tactic> final_tactic(const Game& game) {
    const std::size_t count = moves_before_call(game);
    const bool is_won = game.result() == won_by(game.player());
    if (!is_won || count <= last_half_moves) return std::nullopt;
    const auto tactic = tactic_played(game, count - last_half_moves - 1);
    // A forced block that is not answered has not been played out.
    return tactic && tactic->pattern != Pattern::forced_block ? tactic : std::nullopt;
}

}  // namespace quarto
