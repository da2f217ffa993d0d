#include "explain/coach.hpp"

#include <fmt/format.h>

#include "explain/phrases.hpp"
#include "explain/traps.hpp"

namespace quarto {
namespace {

using FaultKind = Fault::Kind;

std::string sentences(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts)
        text.append(text.empty() || part.empty() ? "" : " ").append(part);
    return text;
}

/// "Row 2 already had three tall pieces"
std::string line_with(std::string_view verb, const Position& board, SquareSet line,
                      TraitSet traits) {
    return capitalised(replaced(describe_line(board, line, traits), "holds", verb));
}

/// "giving any short piece" or "placing it on a1 or b2". The moves are all of one kind.
std::string doing_any(const Rules& rules, const std::vector<Move>& moves,
                      const Position& position) {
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
    return "giving " + any_of_pieces(rules, gifts, position.pool());
}

/// "allowed a win in 7 placements, which has no short explanation"
std::string deep_cause(const Fault& fault) {
    const bool loses = fault.value.outcome == Outcome::loss;
    std::optional<int> distance = loses ? fault.value.distance : fault.best_value.distance;
    if (distance && loses && fault.position.hand()) --*distance;  // counted from after the move
    return fmt::format("{} a {}, which has no short explanation", loses ? "allowed" : "missed",
                       distance ? fmt::format("win in {} placements", *distance) : "forced win");
}

class Reporter {
public:
    Reporter(const Rules& rules, const Fault& fault, Voice voice)
        : rules_(rules), fault_(fault), before_(fault.position), voice_(std::move(voice)) {}

    [[nodiscard]] Account account() const {
        switch (fault_.kind) {
            case FaultKind::missed_call:
                return missed_call();
            case FaultKind::missed_win:
                return missed_win();
            case FaultKind::gave_a_win:
                return gave_a_win();
            case FaultKind::fell_for_tactic:
                return fell_for(fault_.tactic.value());
            case FaultKind::missed_tactic:
                return missed(fault_.tactic.value());
            default:
                return {fmt::format("{} That {}.", played(), deep_cause(fault_)), {}, remedy()};
        }
    }

    /// "You placed on d1 and gave the tall piece." A placement is told with a gift if one is named.
    [[nodiscard]] std::string played(std::optional<Piece> gift = {}) const {
        const std::string actor = as_subject(voice_.actor);
        if (fault_.move == Move::pass()) return actor + " passed.";
        if (!before_.hand()) gift = fault_.move.piece();
        std::vector<std::string> deeds;
        // A missed call comes after the placement that completed the line.
        const bool is_after_it = fault_.kind == FaultKind::missed_call && !before_.hand();
        if (const auto square = square_played(); square && !is_after_it)
            deeds.push_back("placed on " + to_string(*square));
        if (gift) deeds.push_back("gave " + one_piece(rules_, *gift, before_.pool()));
        return fmt::format("{} {}.", actor, listed(deeds, "and"));
    }

private:
    [[nodiscard]] std::optional<Square> square_played() const {
        if (before_.hand()) return fault_.move.square();
        const SquareSet placed = before_.occupied() - fault_.start.occupied();
        return placed.empty() ? std::nullopt : std::optional(placed.first());
    }

    [[nodiscard]] std::string then_left() const {
        return fmt::format("With best play the game was then {}.",
                           fault_.value.outcome == Outcome::draw ? "a draw" : "lost");
    }

    [[nodiscard]] Account missed_call() const {
        const SquareSet line = callable_lines(rules_, before_).front();
        const TraitSet shared = shared_traits(rules_, before_, line);
        return {.deed = fmt::format("{} {}, so calling Quarto would have won. {}", played(),
                                    line_with("already had", before_, line, shared), then_left()),
                .threats = {{line, line.first(), shared, {}}}};
    }

    [[nodiscard]] Account missed_win() const {
        const Threat threat = threats_covering(rules_, before_, {before_.hand().value()}).front();
        return {
            .deed = fmt::format("{} {}, so the piece would have won at once on {}. {}", played(),
                                line_with("already had", before_, threat.line, threat.traits),
                                to_string(threat.gap), then_left()),
            .threats = {threat}};
    }

    [[nodiscard]] Account gave_a_win() const {
        const Piece gift = fault_.move.piece();
        const Threat threat = threats_covering(rules_, before_, {gift}).front();
        return {
            .deed = fmt::format("{} gave a {} piece. {}, so it could win at once on {}.",
                                as_subject(voice_.actor), adjective(gift, threat.traits.first()),
                                line_with("already had", before_, threat.line, threat.traits),
                                to_string(threat.gap)),
            .remedy = remedy(),
            .threats = {threat}};
    }

    [[nodiscard]] Account fell_for(const Tactic& tactic) const {
        const std::string name = with_article(tactic.pattern);
        if (tactic.pattern == Pattern::own_goal) {
            return {fmt::format("{} That was {}.", played(), name), tell(rules_, tactic, voice_),
                    remedy()};
        }
        const Piece gift = fault_.fatal_gift.value();
        return {fault_.gift_was_given
                    ? fmt::format("{} That allowed {}.", played(gift), name)
                    : fmt::format("{} Then every gift loses: {}, for example, allows {}.", played(),
                                  one_piece(rules_, gift, before_.pool()), name),
                tell(rules_, tactic, voice_.reversed()), remedy()};
    }

    [[nodiscard]] Account missed(const Tactic& tactic) const {
        const std::string gift = one_piece(rules_, tactic.gift.value(), before_.pool());
        return {.deed = fmt::format("{} That missed {}.", played(), with_article(tactic.pattern)),
                .story = tell(rules_, tactic, voice_, Telling::instead),
                .remedy = better_turn(tactic.square ? tactic.square : square_played(), gift),
                .story_is_remedy = true};
    }

    [[nodiscard]] std::string remedy() const {
        const Position board =
            before_.hand() ? before_.place(fault_.better_square.value()) : before_;
        const PieceSet gifts = fault_.better_gifts;
        const bool are_the_safe = gifts == safe_gifts(rules_, board) && gifts != board.pool();
        const std::string all = any_of_pieces(rules_, gifts, board.pool());
        const std::string some = some_of_pieces(rules_, gifts, board.pool());
        return better_turn(fault_.better_square,
                           are_the_safe && all != some ? "any safe piece" : some);
    }

    [[nodiscard]] std::string better_turn(std::optional<Square> square,
                                          const std::string& gift) const {
        const Outcome outcome = fault_.best_value.outcome;
        const std::string start =
            !square ? "Giving"
            : square == square_played()
                ? fmt::format("After placing on {}, giving", to_string(*square))
                : fmt::format("Placing on {} and giving", to_string(*square));
        return fmt::format(
            "{} {} would have {}.", start, gift,
            outcome == Outcome::loss ? "held out longer" : "kept the " + to_string(outcome));
    }

    const Rules& rules_;
    const Fault& fault_;
    const Position& before_;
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

std::string Account::text() const {
    return sentences({deed, text_of(story), story_is_remedy ? "" : remedy});
}

std::string Account::brief() const { return sentences({deed, remedy}); }

Account account_of(const Rules& rules, const Fault& fault, const Voice& voice) {
    return Reporter(rules, fault, voice).account();
}

Account account_of(const Game& game, const Review& review, const Lesson& lesson,
                   const Voice& voice) {
    Account account =
        lesson.ending
            ? Account{fmt::format("The game ended in {}.", with_article(lesson.ending->pattern)),
                      tell(game.rules(), *lesson.ending, voice.reversed(), Telling::played)}
            : account_of(game.rules(), lesson.fault.value(), voice);
    if (!lesson.deep_blunder) return account;
    const Fault& deep = review.moves.at(*lesson.deep_blunder).fault.value();
    const int first = move_number(deep.position),
              later = move_number(game.position_at(lesson.index));
    const std::string hurry =
        fmt::format("{} then made the loss quicker.",
                    later == first ? "Its gift" : fmt::format("Move {}", later));
    account.deed = sentences({fmt::format("Move {} {}.", first, deep_cause(deep)),
                              lesson.ending ? "" : hurry, account.deed});
    return account;
}

Account refute(const Rules& rules, const Fault& fault, const Voice& voice) {
    const Reporter reporter(rules, fault, voice);
    if (fault.kind == FaultKind::gave_a_win || fault.kind == FaultKind::fell_for_tactic) {
        Account account = reporter.account();
        account.remedy.clear();
        return account;
    }
    const std::string harm = fault.is_plain() ? "missed a win at once"
                             : fault.value.outcome == Outcome::loss
                                 ? deep_cause(fault)
                                 : fmt::format("let {} hold the draw", voice.other);
    return {fmt::format("{} That {}.", reporter.played(), harm)};
}

std::string overview(const Game& game, const Review& review, const Cast& cast) {
    const auto index = review.turning_point();
    if (!index) {
        return ending(game, review, cast) +
               (review.stopped() ? " The review was stopped before it found where the game turned."
                                 : " No move changed the outcome.");
    }
    const ReviewedMove& move = review.moves[*index];
    return fmt::format(
        "{} It turned at move {}, when {} made a {} into a {}.", ending(game, review, cast),
        move_number(game.position_at(*index)), voice_of(cast, move.player).actor,
        to_string(move.best_value.value().outcome), to_string(move.value.value().outcome));
}

std::string advise(const Rules& rules, const Position& position, const Result& result) {
    const Outcome outcome = result.value.value().outcome;
    const std::string how = doing_any(rules, best_moves(result.moves), position);
    std::string text =
        outcome == Outcome::win ? fmt::format("You can force a win, soonest by {}.", how)
        : outcome == Outcome::loss
            ? fmt::format("Your opponent can force a win. You last longest by {}.", how)
            : fmt::format("With best play the game is a draw. You keep it by {}.", how);
    const PieceSet in_play =
        position.hand() ? position.pool().with(*position.hand()) : position.pool();
    for (const Threat& threat : threats_covering(rules, position, in_play)) {
        text += fmt::format(" {}, so {} would win on {}.",
                            line_with("has", position, threat.line, threat.traits),
                            any_of_pieces(rules, threat.pieces, in_play), to_string(threat.gap));
    }
    return text;
}

}  // namespace quarto
