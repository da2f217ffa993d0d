#include "explain/tactics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "explain/threats.hpp"
#include "game/agreement.hpp"
#include "play/turn.hpp"

namespace quarto {
namespace {

struct PatternWords {
    std::string_view option, noun, advice;
};

constexpr std::array<PatternWords, all_patterns.size()> pattern_words{{
    {"own-goal", "own goal", "Before you place, find the safe piece that you will give."},
    {"poisoned-block", "poisoned block",
     "A block is a placement too, so check that it makes no new threat."},
    {"squeeze", "squeeze", "Picture a piece on every empty square: it may make a threat on each."},
    {"fork", "fork", "One block cannot stop a piece that wins on two squares."},
    {"forced-block", "forced block",
     "A gift can force a block, so picture the board after that block."},
}};

const PatternWords& words_for(Pattern pattern) {
    return pattern_words.at(static_cast<std::size_t>(pattern));
}

bool wins_at_once(const Rules& rules, const Position& position) {
    return can_call(rules, position) ||
           (position.hand() && !winning_squares(rules, position, *position.hand()).empty());
}

bool can_corner(const Rules& rules, const Position& position) {
    return std::ranges::any_of(safe_turns(rules, position), [&](Turn turn) {
        return is_cornered(rules, position.place(turn.square.value()).give(turn.gift));
    });
}

/// Of a gift that is safe.
std::optional<Pattern> pattern_of(const Rules& rules, const Position& board, Piece gift) {
    const Position given = board.give(gift);
    if (given.pool().empty()) return std::nullopt;
    const SquareSet blocks = gaps_of(threats(rules, board));
    for (const Square square : board.empty_squares() - blocks) {
        if (!safe_gifts(rules, given.place(square)).empty()) return std::nullopt;
    }
    const std::vector<Turn> defences = safe_turns(rules, given);
    if (defences.empty()) {
        if (safe_gifts(rules, board).size() > 1) return Pattern::squeeze;
        const auto frees = [&](Square gap) { return !freed_by_block(rules, board, gap).empty(); };
        return std::any_of(blocks.begin(), blocks.end(), frees) ? Pattern::poisoned_block
                                                                : Pattern::fork;
    }
    const bool all_lose = std::ranges::all_of(defences, [&](Turn turn) {
        return can_corner(rules, given.place(turn.square.value()).give(turn.gift));
    });
    return all_lose ? std::optional(Pattern::forced_block) : std::nullopt;
}

}  // namespace

std::string_view to_string(Pattern pattern) { return words_for(pattern).option; }
std::string_view in_words(Pattern pattern) { return words_for(pattern).noun; }
std::string_view advice(Pattern pattern) { return words_for(pattern).advice; }

std::string with_article(Pattern pattern) {
    return fmt::format("{} {}", pattern == Pattern::own_goal ? "an" : "a", in_words(pattern));
}

Pattern parse_pattern(std::string_view text) {
    const std::string name = lower_case(text);
    std::vector<std::string> choices;
    for (const Pattern pattern : all_patterns) {
        if (name == to_string(pattern) || name == in_words(pattern)) return pattern;
        choices.emplace_back(to_string(pattern));
    }
    throw InputError(
        fmt::format("unknown pattern {}; choose {}", quote(text), listed(choices, "or")));
}

SquareSet reply_squares(const Rules& rules, const Position& position) {
    SquareSet replies;
    for (const Square square : position.empty_squares()) {
        if (!safe_gifts(rules, position.place(square)).empty()) replies = replies.with(square);
    }
    return replies;
}

bool is_cornered(const Rules& rules, const Position& position) {
    return !position.pool().empty() && reply_squares(rules, position).empty();
}

PieceSet freed_by_block(const Rules& rules, const Position& board, Square square) {
    const auto winning_on = [&](SquareSet squares) {
        return board.pool() & completing_pieces(rules, board.cells(), board.occupied(), squares);
    };
    return winning_on({square}) - winning_on(SquareSet::all().without(square));
}

std::optional<Tactic> tactic_of_gift(const Rules& rules, const Position& board, Piece gift) {
    if (can_call(rules, board) || !safe_gifts(rules, board).contains(gift)) return std::nullopt;
    const auto pattern = pattern_of(rules, board, gift);
    if (!pattern) return std::nullopt;
    return Tactic{*pattern, board, std::nullopt, gift};
}

std::vector<Tactic> named_wins(const Rules& rules, const Position& position) {
    std::vector<Tactic> wins;
    if (wins_at_once(rules, position)) return wins;
    for (const auto& [square, gift] : safe_turns(rules, position)) {
        const Position board = square ? position.place(*square) : position;
        if (const auto pattern = pattern_of(rules, board, gift))
            wins.push_back({*pattern, board, square, gift});
    }
    return wins;
}

std::optional<Tactic> fastest_tactic(const Rules& rules, const Position& position) {
    constexpr std::array order{Pattern::fork, Pattern::poisoned_block, Pattern::squeeze,
                               Pattern::forced_block};
    const std::vector<Tactic> wins = named_wins(rules, position);
    if (wins.empty()) return std::nullopt;
    // Of equals, the one with the fewest threats to read.
    return std::ranges::min(wins, {}, [&](const Tactic& win) {
        return std::pair(std::ranges::find(order, win.pattern), threats(rules, win.board).size());
    });
}

std::optional<Pitfall> pitfall_of(const Rules& rules, const Position& position, Move move,
                                  std::optional<Piece> gift) {
    if (wins_at_once(rules, position)) return std::nullopt;
    if (move.kind() == Move::Kind::give) {
        const auto tactic = fastest_tactic(rules, position.after(move));
        return tactic ? std::optional(Pitfall{*tactic, move.piece()}) : std::nullopt;
    }
    const Position board = position.after(move);
    const PieceSet safe = safe_gifts(rules, board);
    if (safe.empty()) {
        if (reply_squares(rules, position).empty()) return std::nullopt;
        return Pitfall{{Pattern::own_goal, board, move.square(), std::nullopt}, std::nullopt};
    }
    if (gift) {
        if (auto found = pitfall_of(rules, board, Move::give(*gift))) return found;
    }
    std::optional<Pitfall> slowest;
    for (const Piece each : safe) {
        const auto found = pitfall_of(rules, board, Move::give(each));
        if (!found) return std::nullopt;
        if (!slowest || found->tactic.pattern > slowest->tactic.pattern) slowest = found;
    }
    return slowest;
}

}  // namespace quarto
