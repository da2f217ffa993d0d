#include "cli/terminal/review.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal/diagram.hpp"
#include "cli/terminal/explain.hpp"
#include "cli/terminal/terminal.hpp"
#include "explain/coach.hpp"

namespace quarto::cli {
namespace {

std::string say_alternatives(const ReviewedMove& move) {
    if (move.verdict == Verdict::unknown) return "";
    if (move.verdict != Verdict::best) {
        return fmt::format("{}: {}", say_known(move.best_value), to_string(move.best));
    }
    if (move.best.size() == 1) return move.stopped ? "" : "(no other)";
    std::vector<Move> others = move.best;
    std::erase(others, move.move);
    return "also " + to_string(others);
}

/// The players in a column: by name, or else as "first" and "second".
class PlayerLabels {
public:
    explicit PlayerLabels(const PlayerNames& names) {
        const auto fitted = [](const std::string& name) {
            constexpr std::size_t longest = 24;
            return name.size() <= longest ? name
                                          : std::string(shortened(name, longest - 3)) + "...";
        };
        const PlayerNames cut{fitted(names[0]), fitted(names[1])};
        for (std::size_t i = 0; i < cut.size(); ++i) {
            if (!cut[i].empty() && cut[0] != cut[1]) labels_[i] = printable(cut[i]);
        }
    }

    [[nodiscard]] const std::string& of(Player player) const {
        return labels_.at(static_cast<std::size_t>(player));
    }
    [[nodiscard]] std::size_t width() const {
        return 2 + std::max({labels_[0].size(), labels_[1].size(), std::size_t{6}});
    }

private:
    PlayerNames labels_{"first", "second"};
};

std::string review_row(const Game& game, std::size_t index, const ReviewedMove& move,
                       const PlayerLabels& labels) {
    constexpr std::array verbs{"give ", "place ", "", ""};
    const std::string row = wrapped(
        say_alternatives(move),
        fmt::format("{:2}  {:{}}{:10}{:9}{:12}", move_number(game.position_at(index)),
                    labels.of(move.player), labels.width(),
                    verbs.at(static_cast<std::size_t>(move.move.kind())) + to_string(move.move),
                    say_known(move.value), to_string(move.verdict)));
    return move.verdict == Verdict::blunder
               ? styled(Style::bad, row.substr(0, row.size() - 1)) + '\n'
               : row;
}

/// Whether every move was as good as the one made.
bool was_no_choice(const Game& game, std::size_t index, const ReviewedMove& move) {
    return move.verdict == Verdict::best && move.best.size() > 1 &&
           move.best.size() == legal_moves(game.rules(), game.position_at(index)).size();
}

/// "Blunder: move 9, in 46a1/..c./.8.5/2..f:0, by Ann"
std::string say_title(const std::string& title, const Position& position, const std::string& who) {
    const std::string bold = fmt::format("{}: move {}", title, move_number(position));
    const std::string text =
        wrapped(fmt::format("{}, in {}, by {}", bold, to_string(position), who));
    return styled(Style::bold, bold) + text.substr(bold.size());
}

Account lesson_account(const Game& game, const Review& review, const Cast& cast) {
    const Lesson& lesson = review.lesson.value();
    return account_of(game, review, lesson, voice_in(cast, review.moves.at(lesson.index).player));
}

/// The index of the half-move before which the lesson's board stands. An ending starts with the
/// winner's turn, and a missed tactic may start with the placement that passed it over.
std::size_t lesson_start(const Game& game, const Lesson& lesson) {
    if (lesson.ending) return turn_start(game, lesson.index - 1);
    return lesson.pattern() ? turn_start(game, lesson.index) : lesson.index;
}

std::string say_lesson_title(const Game& game, const Lesson& lesson, const Cast& cast) {
    const auto pattern = lesson.pattern();
    const GameState& state = game.states()[lesson_start(game, lesson)];
    return say_title(pattern ? fmt::format("Lesson, {}", in_words(*pattern)) : "Lesson",
                     state.position, voice_of(cast, state.player()).actor);
}

/// With its board, and each step on a row of its own.
std::string say_whole_lesson(const Game& game, const Review& review, const Cast& cast) {
    const Lesson& lesson = review.lesson.value();
    const Account account = lesson_account(game, review, cast);
    std::string text =
        fmt::format(
            "\n{}\n{}\n", say_lesson_title(game, lesson, cast),
            draw_diagram(game.rules(), game.position_at(lesson_start(game, lesson)), account)) +
        wrapped(account.deed, "  ");
    for (const Picture& step : account.story) text += wrapped(step.text, "  - ");
    if (!account.remedy.empty() && !account.story_is_remedy) text += wrapped(account.remedy, "  ");
    const auto pattern = lesson.pattern();
    return pattern ? text + wrapped(advice(*pattern), "  Next time: ") : text;
}

/// Each in a sentence or two. With its reasons, it is told in full.
std::string say_other_blunders(const Game& game, const Review& review, const Cast& cast) {
    std::string text;
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
        const ReviewedMove& move = review.moves[i];
        const bool is_lesson = review.lesson && review.lesson->index == i;
        if (!move.fault || (is_lesson && !move.why)) continue;
        const std::string player = voice_of(cast, move.player).actor;
        // Only one player can be "you".
        const bool is_taught =
            review.lesson && review.moves[review.lesson->index].player == move.player;
        const Account account =
            account_of(game.rules(), *move.fault,
                       is_taught ? voice_in(cast, move.player) : voice_of(cast, move.player));
        const std::string title =
            fmt::format("{} in the {}", i == review.turning_point() ? "Turning point" : "Blunder",
                        move.fault->position.hand() ? "placement" : "gift");
        text += '\n' + say_title(title, game.position_at(i), player);
        if (!is_lesson) text += wrapped(move.why ? account.text() : account.brief(), "  ");
        if (move.why)
            text += '\n' + say_why(game.rules(), *move.why, cast == by_order() ? "" : player);
    }
    return text;
}

std::string say_forfeit(const Forfeit& forfeit, const Cast& cast) {
    const Voice loser = voice_of(cast, forfeit.loser);
    return fmt::format(
        "{} has won by forfeit: {} {}.", as_subject(loser.other), loser.actor,
        forfeit.reason.empty() ? "lost by " + to_string(forfeit.cause) : printable(forfeit.reason));
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string say_summary(const Review& review, Player player) {
    const int unknown = review.count(player, Verdict::unknown);
    return fmt::format(
        "{}, {}, {}{}", counted(review.count(player, Verdict::best), "best move", "best moves"),
        counted(review.count(player, Verdict::inaccuracy), "inaccuracy", "inaccuracies"),
        counted(review.count(player, Verdict::blunder), "blunder", "blunders"),
        unknown > 0 ? fmt::format(", {} unknown", unknown) : "");
}

}  // namespace

std::string say_lesson(const Game& game, const Review& review) {
    const Cast cast = by_name(review.record.players);
    std::string text = wrapped(overview(game, review, cast));
    if (!review.lesson) return text;
    return text + say_lesson_title(game, *review.lesson, cast) +
           wrapped(lesson_account(game, review, cast).text(), "  ");
}

std::string say_review(const Game& game, const Review& review, const std::optional<Cast>& spoken) {
    const Cast named = by_name(review.record.players), cast = spoken.value_or(named);
    std::string text = wrapped(overview(game, review, cast));
    if (review.lesson) text += say_whole_lesson(game, review, cast);
    text += say_other_blunders(game, review, cast) + '\n';
    text += wrapped(fmt::format(
        "A game {}under {}. Each value is for the player who moves, and counts the placements to "
        "the end of perfect play. Where all moves were equal, the row is left out.",
        game.start() == Position() ? "" : "from " + to_string(game.start()) + ", ",
        in_words(game.rules())));
    const PlayerLabels labels(review.record.players);
    text += fmt::format("\n{:>2}  {:{}}{:10}{:9}{:12}{}\n", "#", "player", labels.width(), "move",
                        "value", "verdict", "best");
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
        if (!was_no_choice(game, i, review.moves[i]))
            text += review_row(game, i, review.moves[i], labels);
    }
    const auto& forfeit = review.record.forfeit;
    text +=
        '\n' + labelled("Result", forfeit ? say_forfeit(*forfeit, named) : say_ending(game, named));
    for (const Player player : {Player::first, Player::second}) {
        const std::string& label = labels.of(player);
        text += labelled(label == to_string(player) ? capitalised(label) : label,
                         say_summary(review, player));
    }
    return text;
}

}  // namespace quarto::cli
