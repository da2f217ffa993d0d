#include "cli/terminal/explain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal/terminal.hpp"
#include "explain/coach.hpp"
#include "explain/threats.hpp"

namespace quarto::cli {
namespace {

std::string say_known(const std::optional<Value>& value) {
    return value ? to_string(*value) : "unknown";
}

/// One trait of a threat, so that the pieces named are exactly those that fit the reason.
std::string say_threat(const Position& position, const Threat& threat, Trait trait) {
    const Piece neighbour = *position.at(threat.line.without(threat.gap).first());
    const std::string reason = describe_line(position, threat.line, {trait});
    const std::string gap = to_string(threat.gap);
    std::vector<Move> gifts;
    for (const Piece piece : threat.pieces) {
        if (has(piece, trait) != has(neighbour, trait)) continue;
        if (piece == position.hand()) {
            return fmt::format("{}: the piece in hand wins on {}", reason, gap);
        }
        gifts.push_back(Move::give(piece));
    }
    if (position.hand()) return fmt::format("{}: {} would win on {}", reason, one_of(gifts), gap);
    return fmt::format("{}: giving {} loses at once, on {}", reason, one_of(gifts), gap);
}

std::string say_alternatives(const Rules& rules, const Position& position,
                             const ReviewedMove& move) {
    if (move.verdict == Verdict::unknown) return "";
    if (move.verdict != Verdict::best) {
        return fmt::format("{}: {}", say_known(move.best_value), to_string(move.best));
    }
    if (move.best.size() == 1) return move.stopped ? "" : "(no other)";
    if (move.best.size() == legal_moves(rules, position).size()) return "(any)";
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
        say_alternatives(game.rules(), game.position_at(index), move),
        fmt::format("{:2}  {:{}}{:10}{:9}{:12}", move_number(game.position_at(index)),
                    labels.of(move.player), labels.width(),
                    verbs.at(static_cast<std::size_t>(move.move.kind())) + to_string(move.move),
                    say_known(move.value), to_string(move.verdict)));
    return move.verdict == Verdict::blunder
               ? styled(Style::bad, row.substr(0, row.size() - 1)) + '\n'
               : row;
}

std::string say_blunders(const Game& game, const Review& review, const Cast& cast) {
    std::string text;
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
        const ReviewedMove& move = review.moves[i];
        if (!move.lesson) continue;
        const char* const name = i == review.turning_point() ? "Turning point" : "Blunder";
        text += fmt::format(
            "\n{}, in {}, by {}\n",
            styled(Style::bold, fmt::format("{}: move {}", name, move_number(game.position_at(i)))),
            to_string(game.position_at(i)), voice_of(cast, move.player).actor);
        text += wrapped(explain_blunder(game.rules(), move, voice_in(cast, move.player)), "  ");
        if (move.lesson->why)
            text += '\n' + say_why(*move.lesson->why,
                                   cast == by_order() ? "" : voice_of(cast, move.player).actor);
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

/// "2 of 7: 3 a"
std::string say_safe(PieceSet safe, PieceSet pool) {
    if (pool.empty()) return "the board is full";
    std::string text = safe.empty() ? fmt::format("none of {}", pool.size())
                                    : fmt::format("{} of {}:", safe.size(), pool.size());
    for (const Piece piece : safe) text += ' ' + to_string(piece);
    return text;
}

std::string say_plan(const Plan& plan, bool yours, std::size_t depth) {
    std::string text =
        wrapped(describe_turn(plan, yours), depth == 0 ? "  " : std::string(2 * depth, ' ') + "- ");
    for (const Plan& branch : plan.branches) text += say_plan(branch, yours, depth + 1);
    return text;
}

std::string say_trap(const Traps& traps) {
    return to_string(traps.move) + (traps.gift ? ", then give " + to_string(*traps.gift) : "");
}

/// "a1:46 b3:7", with the gifts of each square together.
std::string say_turns(const std::vector<Turn>& turns) {
    std::string text;
    std::optional<Square> last;
    for (const auto& [square, gift] : turns) {
        if (square != last) text += ' ' + to_string(square.value()) + ':';
        text += to_string(gift);
        last = square;
    }
    return text;
}

/// Each move's value, by its square or piece. A star marks the best, unless all are equal.
Captions value_captions(const std::vector<MoveValue>& moves) {
    Captions captions;
    for (const auto& [move, value] : moves) {
        if (move == Move::call()) continue;
        const bool stands_out =
            moves.back().value && value != moves.back().value && value == moves.front().value;
        captions.at(move.kind() == Move::Kind::give ? move.piece().index()
                                                    : move.square().index()) =
            say_known(value) + (stands_out ? " *" : "");
    }
    return captions;
}

}  // namespace

std::string draw_values(const Rules& rules, const Position& position,
                        const std::vector<MoveValue>& moves) {
    const Captions captions = value_captions(moves);
    return fmt::format("{}\n\n{}{}\n", heading(rules, position),
                       draw_board(position, position.hand() ? captions : Captions()),
                       list_pieces(position, position.hand() ? Captions() : captions));
}

std::string list_moves(const std::vector<MoveValue>& moves) {
    std::string text;
    for (auto move = moves.begin(); move != moves.end();) {
        const std::optional<Value> value = move->value;
        std::string alike;
        for (; move != moves.end() && move->value == value; ++move) {
            alike += to_string(move->move) + ' ';
        }
        text += labelled(value ? to_string(*value) : "unknown", alike);
    }
    return text;
}

std::string say_lines(const Rules& rules, const Position& position) {
    std::string text;
    for (const SquareSet line : callable_lines(rules, position)) {
        text.append(text.empty() ? "" : ", and ");
        text += describe_line(position, line, shared_traits(rules, position, line));
    }
    return text;
}

std::string say_ending(const Game& game, const Cast& cast) {
    const GameResult result = game.result();
    if (result == GameResult::draw) {
        return game.state().passes == 2 ? "Both players have passed: the game is a draw."
                                        : "The board is full: the game is a draw.";
    }
    const std::string lines = say_lines(game.rules(), game.position());
    if (result != GameResult::unfinished) {
        return fmt::format("{} has won{}: {}.", as_subject(voice_of(cast, game.player()).actor),
                           game.state().call_was_missed() ? " by calling a missed line" : "",
                           lines);
    }
    return lines.empty() ? "The game is unfinished."
                         : "The game is unfinished: " + lines + ", but nobody has called it.";
}

std::string say_threats(const Rules& rules, const Position& position) {
    std::string text;
    for (const Threat& threat : threats(rules, position)) {
        for (const Trait trait : threat.traits) {
            text += labelled("Threat", say_threat(position, threat, trait));
        }
    }
    return text.empty() ? labelled("Threats", "none; no piece would complete a line") : text;
}

std::string say_why(const Why& why, std::string_view name) {
    if (!why.call.empty()) return wrapped(describe_line_end(why));
    const auto row = [](auto player, auto places, auto gives, const std::string& safe) {
        return wrapped(safe, fmt::format("  {:10}{:9}{:7}", player, places, gives));
    };
    std::string text =
        wrapped(fmt::format(
            "Why: you are {}{}the player to {}. A gift is safe if it cannot win at once.", name,
            name.empty() ? "" : ", ", why.position.hand() ? "place" : "give")) +
        row("player", "places", "gives", "the safe gifts");
    if (why.position.hand() && !why.position.pool().empty()) {
        text += row("(now)", "", "", say_safe(why.safe, why.position.pool()));
    }
    for (const LineTurn& turn : why.turns) {
        text +=
            row(turn.yours ? "you" : "opponent",
                turn.square ? to_string(*turn.piece) + " on " + to_string(*turn.square) : "",
                turn.gift ? to_string(*turn.gift) : "",
                turn.win.empty() ? say_safe(turn.safe, turn.board.pool()) : "wins: " + turn.win);
    }
    text += wrapped(describe_line_end(why));
    if (!why.plan || (why.plan->branches.empty() && !why.plan->gift)) return text;
    return text + "\nThe whole strategy:\n" + say_plan(*why.plan, why.you_win, 0) +
           fmt::format("Any reply that is not listed hands {} a piece that wins at once.\n",
                       why.you_win ? "you" : "your opponent");
}

std::string say_traps(const std::vector<Traps>& ranking) {
    if (ranking.empty() || ranking.front().replies.losing.empty()) {
        return wrapped(
            "Traps: none. After each of the best moves no reply loses, but for a gift that loses "
            "at once.");
    }
    std::string text = wrapped(
        "Traps: the best moves, by the share of the opponent's replies that lose. A reply is a "
        "placement and a gift; gifts that lose at once are not counted.");
    for (const Traps& traps : ranking) {
        const auto& [losing, count] = traps.replies;
        text += fmt::format("  {:18}{}\n", say_trap(traps),
                            count == 0 ? "no such reply"
                                       : fmt::format("{:3.0f}%  {} of {}", 100 * traps.share(),
                                                     losing.size(), count));
    }
    text += "\nThe replies that lose. b3:7a means b3, and then giving 7 or a.\n";
    for (const Traps& traps : ranking) {
        if (traps.replies.losing.empty()) continue;
        text += wrapped(say_turns(traps.replies.losing), fmt::format("  {:18}", say_trap(traps)));
    }
    return text;
}

std::string say_review(const Game& game, const Review& review, const std::optional<Cast>& spoken) {
    const Cast named = by_name(review.record.players), cast = spoken.value_or(named);
    std::string text =
        wrapped(overview(game, review, cast)) + say_blunders(game, review, cast) + '\n';
    text += wrapped(fmt::format(
        "A game under {}{}. Each value is for the player who moves, and counts the placements to "
        "the end of perfect play.",
        in_words(game.rules()),
        game.start() == Position() ? "" : ", from " + to_string(game.start())));
    const PlayerLabels labels(review.record.players);
    text += fmt::format("\n{:>2}  {:{}}{:10}{:9}{:12}{}\n", "#", "player", labels.width(), "move",
                        "value", "verdict", "best");
    for (std::size_t i = 0; i < review.moves.size(); ++i)
        text += review_row(game, i, review.moves[i], labels);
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
