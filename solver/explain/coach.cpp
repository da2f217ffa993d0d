#include "explain/coach.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "explain/phrases.hpp"
#include "explain/threats.hpp"
#include "explain/traps.hpp"

namespace quarto {
namespace {

using Turns = std::span<const LineTurn>;

/// Few threats, each with a single trait, that between them let every one of the pieces win.
std::vector<Threat> threats_covering(const Rules& rules, const Position& board, PieceSet pieces) {
    std::vector<Threat> singles, chosen;
    for (const Trait trait : rules.traits()) {
        std::ranges::copy(threats(rules.with({trait}), board, pieces), std::back_inserter(singles));
    }
    const auto covered = [&](const Threat& threat) { return (threat.pieces & pieces).size(); };
    while (!singles.empty() && covered(std::ranges::max(singles, {}, covered)) > 0) {
        chosen.push_back(std::ranges::max(singles, {}, covered));
        pieces = pieces - chosen.back().pieces;
    }
    return chosen;
}

/// "row 2 had three tall pieces"
std::string line_with(std::string_view verb, const Position& board, SquareSet line,
                      TraitSet traits) {
    return replaced(describe_line(board, line, traits), "holds", verb);
}

/// "giving any short piece" or "placing it on a1 or b2". The moves are all of one kind.
std::string doing_any(const std::vector<Move>& moves, const Position& position) {
    if (position.hand()) {
        SquareSet others = position.empty_squares();
        for (const Move move : moves) others = others.without(move.square());
        if (moves.size() <= 3 || others.size() >= std::ssize(moves))
            return "placing it on " + one_of(moves);
        return others.empty() ? "placing it anywhere"
                              : "placing it anywhere but on " + one_of(others);
    }
    PieceSet gifts;
    for (const Move move : moves) gifts = gifts.with(move.piece());
    return "giving " + any_of_pieces(gifts, position.pool());
}

/// "gave the dark tall round solid piece"
std::string deed(const Position& position, Move move) {
    if (move == Move::pass()) return "passed";
    if (move.kind() == Move::Kind::give) return "gave " + the_piece(move.piece());
    return fmt::format("placed {} on {}", the_piece(position.hand().value()), to_string(move));
}

/// Of a variation that ends in a win: the loser's safe pieces, turn by turn from the one with this
/// index.
std::string running_out(const Rules& rules, Turns turns, std::size_t from, const Voice& voice) {
    const LineTurn& last = turns[turns.size() - 2];
    std::vector<std::string_view> counts;
    for (const LineTurn& turn : turns.subspan(from)) {
        if (turn.yours == last.yours && &turn != &last)
            counts.push_back(number_word(turn.safe.size()));
    }
    return fmt::format(
        "With best play {} would run out of safe pieces, those that cannot win at once: {}none "
        "at move {}. The next would complete {}.",
        voice.name(last.yours),
        counts.empty() ? "" : fmt::format("{} to choose from, then ", fmt::join(counts, ", then ")),
        move_number(last.board), line_name(callable_lines(rules, turns.back().board).front()));
}

/// What a blunder allowed, from the plainest to the deepest.
enum class Fault : std::uint8_t { missed_call, missed_line, gave_a_win, left_no_safe_piece, deep };

class BlunderStory {
public:
    BlunderStory(const Rules& rules, const ReviewedMove& blunder, Voice voice)
        : rules_(rules),
          move_(blunder.move),
          lesson_(blunder.lesson.value()),
          before_(lesson_.position),
          was_(blunder.best_value.value().outcome),
          is_(blunder.value.value().outcome),
          voice_(std::move(voice)) {}

    [[nodiscard]] std::string text() const {
        if (fault() > Fault::missed_line) return refutation() + ' ' + remedy();
        return fmt::format("{} {} With best play the game was then {}.", played(), missed_win(),
                           is_ == Outcome::draw ? "a draw" : "lost");
    }

    [[nodiscard]] std::string refutation() const {
        return played() + ' ' +
               (fault() > Fault::missed_line ? allowed() : "That missed a win at once.");
    }

    [[nodiscard]] std::vector<SquareSet> lines() const {
        if (fault() == Fault::missed_call) return {callable_lines(rules_, before_).front()};
        std::vector<SquareSet> found;
        for (const Threat& threat : plain_threats()) found.push_back(threat.line);
        const Turns decisive = is_ == Outcome::loss ? lesson_.punishment : lesson_.missed_win;
        if (found.empty() && !decisive.empty())
            found.push_back(callable_lines(rules_, decisive.back().board).front());
        return found;
    }

private:
    [[nodiscard]] std::string played() const {
        return fmt::format("{} {}.", as_subject(voice_.actor), deed(before_, move_));
    }

    [[nodiscard]] Fault fault() const {
        if (can_call(rules_, before_)) return Fault::missed_call;
        if (!before_.hand())
            return safe_gifts(rules_, before_).contains(move_.piece()) ? Fault::deep
                                                                       : Fault::gave_a_win;
        if (!winning_squares(rules_, before_, *before_.hand()).empty()) return Fault::missed_line;
        return safe_gifts(rules_, before_.after(move_)).empty() ? Fault::left_no_safe_piece
                                                                : Fault::deep;
    }

    /// Those that make the fault plain; none for a deep one.
    [[nodiscard]] std::vector<Threat> plain_threats() const {
        switch (fault()) {
            case Fault::missed_line:
                return threats_covering(rules_, before_, {*before_.hand()});
            case Fault::gave_a_win:
                return threats_covering(rules_, before_, {move_.piece()});
            case Fault::left_no_safe_piece:
                return threats_covering(rules_, before_.after(move_), before_.pool());
            default:
                return {};
        }
    }

    [[nodiscard]] std::string already(const Threat& threat) const {
        return capitalised(line_with("already had", before_, threat.line, threat.traits));
    }

    [[nodiscard]] std::string missed_win() const {
        if (fault() == Fault::missed_line) {
            const Threat threat = plain_threats().front();
            return fmt::format("{}, so it would have won at once on {}.", already(threat),
                               to_string(threat.gap));
        }
        const SquareSet line = lines().front();
        return capitalised(
                   line_with("already had", before_, line, shared_traits(rules_, before_, line))) +
               ", so calling Quarto would have won.";
    }

    [[nodiscard]] std::string allowed() const {
        const std::vector<Threat> plain = plain_threats();
        if (fault() == Fault::gave_a_win) {
            return fmt::format("{}, so it could win at once on {}.", already(plain[0]),
                               to_string(plain[0].gap));
        }
        if (fault() == Fault::left_no_safe_piece) {
            std::vector<std::string> reasons;
            reasons.reserve(plain.size());
            for (const Threat& threat : plain)
                reasons.push_back(
                    line_with("had", before_.after(move_), threat.line, threat.traits));
            return fmt::format("Then every piece left to give could win at once: {}.",
                               listed(reasons, "and"));
        }
        const Turns turns = lesson_.punishment;
        const std::string_view gain = is_ == Outcome::loss ? "force a win" : "hold the draw";
        if (turns.size() < 2) return fmt::format("That let {} {}.", voice_.other, gain);
        const std::string reply =
            fmt::format("placing it on {}{}", to_string(turns[1].square.value()),
                        turns[1].gift ? " and handing back " + the_piece(*turns[1].gift) : "");
        const std::string how =
            before_.hand()
                ? fmt::format("Whatever was given next, {} could {}: for {}, by {}.", voice_.other,
                              gain, the_piece(turns[0].gift.value()), reply)
                : fmt::format("That let {} {}, by {}.", voice_.other, gain, reply);
        return is_ == Outcome::loss ? how + ' ' + running_out(rules_, turns, 1, voice_) : how;
    }

    [[nodiscard]] std::string remedy() const {
        std::string held =
            fmt::format("{} would have kept the {}.", capitalised(doing_any(lesson_.held, before_)),
                        to_string(was_));
        const Turns turns = lesson_.missed_win;
        if (turns.empty()) return held;
        const LineTurn& first = turns.front();
        const Move best =
            first.square ? Move::place(*first.square) : Move::give(first.gift.value());
        const std::string count = running_out(rules_, turns, 0, voice_);
        return lesson_.held.size() == 1 ? held + ' ' + count
                                        : fmt::format("{} The quickest was {}. {}", held,
                                                      doing_any({best}, before_), count);
    }

    const Rules& rules_;
    Move move_;
    const Lesson& lesson_;
    const Position& before_;
    Outcome was_, is_;
    Voice voice_;
};

std::string ending(const Game& game, const Review& review, const Cast& cast) {
    if (const auto& forfeit = review.record.forfeit) {
        return fmt::format("{} won by forfeit ({}).",
                           as_subject(voice_of(cast, forfeit->loser).other),
                           to_string(forfeit->cause));
    }
    if (game.result() == GameResult::unfinished) return "The game is unfinished.";
    return game.result() == GameResult::draw
               ? "The game was drawn."
               : as_subject(voice_of(cast, game.player()).actor) + " won.";
}

}  // namespace

std::string explain_blunder(const Rules& rules, const ReviewedMove& blunder, const Voice& voice) {
    return BlunderStory(rules, blunder, voice).text();
}

std::string refute_blunder(const Rules& rules, const ReviewedMove& blunder, const Voice& voice) {
    return BlunderStory(rules, blunder, voice).refutation();
}

std::vector<SquareSet> lines_at_stake(const Rules& rules, const ReviewedMove& blunder) {
    return BlunderStory(rules, blunder, {}).lines();
}

std::string overview(const Game& game, const Review& review, const Cast& cast) {
    const auto index = review.turning_point();
    if (!index) {
        return ending(game, review, cast) +
               (review.stopped() ? " The review was stopped before it found where the game turned."
                                 : " No move changed the outcome.");
    }
    const ReviewedMove& move = review.moves[*index];
    return fmt::format("{} It turned at move {}, when {} {} and made a {} into a {}.",
                       ending(game, review, cast), move_number(game.position_at(*index)),
                       voice_of(cast, move.player).actor, deed(game.position_at(*index), move.move),
                       to_string(move.best_value.value().outcome),
                       to_string(move.value.value().outcome));
}

std::string advise(const Rules& rules, const Position& position, const Result& result,
                   const Why* why) {
    const Outcome outcome = result.value.value().outcome;
    const std::vector<Move> best = best_moves(result.moves);
    const std::string how = doing_any(best, position);
    std::string text =
        outcome == Outcome::win ? fmt::format("You can force a win, soonest by {}.", how)
        : outcome == Outcome::loss
            ? fmt::format("Your opponent can force a win. You last longest by {}.", how)
            : fmt::format("With best play the game is a draw. You keep it by {}.", how);
    if (why != nullptr && outcome != Outcome::draw && why->turns.size() > 1)
        text += ' ' + running_out(rules, why->turns, 0, {});
    const PieceSet in_play =
        position.hand() ? position.pool().with(*position.hand()) : position.pool();
    for (const Threat& threat : threats_covering(rules, position, in_play)) {
        text += fmt::format(" {}, so {} would win on {}.",
                            capitalised(line_with("has", position, threat.line, threat.traits)),
                            any_of_pieces(threat.pieces, in_play), to_string(threat.gap));
    }
    return text;
}

}  // namespace quarto
