#include "cli/terminal/explain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal/terminal.hpp"
#include "explain/threats.hpp"

namespace quarto::cli {
namespace {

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

std::string say_known(const std::optional<Value>& value) {
    return value ? to_string(*value) : "unknown";
}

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

std::string say_void(const Rules& rules, const Position& position, std::string_view start) {
    std::string text;
    for (const SquareSet line : rules.lines()) {
        if (is_void(rules, position, line))
            text += wrapped(capitalised(line_name(line)) + " is void: nobody called it in time.",
                            start);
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

std::string say_why(const Rules& rules, const Why& why, std::string_view name) {
    if (!why.call.empty()) return wrapped(describe_line_end(why));
    const std::string tactic = describe_tactic(rules, why);
    if (why.is_drawn_opening()) return wrapped(tactic);
    const auto row = [](auto player, auto places, auto gives, const std::string& safe) {
        return wrapped(safe, fmt::format("  {:10}{:9}{:7}", player, places, gives));
    };
    std::string text =
        wrapped(fmt::format(
            "Why: you are {}{}the player to {}. A gift is safe if it cannot win at once.", name,
            name.empty() ? "" : ", ", why.position.hand() ? "place" : "give")) +
        (tactic.empty() ? "" : '\n' + wrapped(tactic) + '\n') +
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
    return text + "\nThe whole strategy:\n" + say_plan(*why.plan, why.you_win(), 0) +
           fmt::format("Any reply that is not listed hands {} a piece that wins at once.\n",
                       why.you_win() ? "you" : "your opponent");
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

}  // namespace quarto::cli
