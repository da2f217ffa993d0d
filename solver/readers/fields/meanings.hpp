// What the name of a field means, be it a member, a column, a label or the key of a comment.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace quarto {

enum class Meaning : std::uint8_t {
    // Of a game.
    board,
    position,  ///< a board; in a turn, a square
    start,
    cell,      ///< its name is a square's, and it holds what stands there
    piece,     ///< in hand; in a turn, the one placed or given
    selected,  ///< the same, but it may have been placed since
    moves,
    left,  ///< the pieces that are not on the board
    phase,
    first_player,
    second_player,
    forfeit,
    // Its settings.
    rules,
    lines,
    traits,
    all_traits,  ///< our own forms of the rules leave the traits out where all count
    lapsed,
    calls,
    numbering,
    count_from,
    // Of one turn in a log.
    move,
    placed,
    gift,
    trait,  ///< one of the four of a piece
    square,
    row,
    column,
    call,
    game_number,
    turn_number,
    // The rest.
    ignore,  ///< nothing in it is read
    title,   ///< a text with no name
    unknown,
};

template <class... Others>
constexpr bool is_any_of(Meaning meaning, Others... others) {
    return ((meaning == others) || ...);
}

constexpr bool is_board(Meaning meaning) {
    return is_any_of(meaning, Meaning::board, Meaning::position, Meaning::start);
}
constexpr bool is_hand(Meaning meaning) {
    return is_any_of(meaning, Meaning::piece, Meaning::selected);
}
constexpr bool is_player(Meaning meaning) {
    return is_any_of(meaning, Meaning::first_player, Meaning::second_player);
}

constexpr bool is_setting(Meaning meaning) {
    using enum Meaning;
    return is_any_of(meaning, rules, lines, traits, all_traits, lapsed, calls, numbering,
                     count_from);
}

/// Whether a position or a record may state it, as against one row of a log.
constexpr bool is_of_game(Meaning meaning) {
    using enum Meaning;
    return is_board(meaning) || is_hand(meaning) || is_player(meaning) || is_setting(meaning) ||
           is_any_of(meaning, cell, moves, left, phase, forfeit);
}

constexpr bool is_turn_piece(Meaning meaning) {
    return is_hand(meaning) || is_any_of(meaning, Meaning::placed, Meaning::gift, Meaning::trait);
}

constexpr bool is_turn_part(Meaning meaning) {
    using enum Meaning;
    return is_turn_piece(meaning) || is_any_of(meaning, position, move, square, row, column, call);
}

/// Whether a column of this name makes its row a header.
constexpr bool is_anchor(Meaning meaning) {
    using enum Meaning;
    return is_any_of(meaning, board, position, moves, move, square, row);
}

/// Whether only the test of inertness.hpp looks at it, unless it counts the rows of a log.
constexpr bool is_unknown(Meaning meaning) {
    return is_any_of(meaning, Meaning::unknown, Meaning::game_number, Meaning::turn_number);
}

/// In lower case, with nothing but its letters and digits: selectedPiece is "Selected piece".
std::string key_of(std::string_view name);

class Meanings {
public:
    /// From "NAME=MEANING", where the meaning is a known name or "ignore". Throws InputError.
    void add(std::string_view assignment);

    [[nodiscard]] Meaning of(std::string_view name) const;
    /// Only what `add` has said.
    [[nodiscard]] std::optional<Meaning> given(std::string_view name) const;

private:
    std::map<std::string, Meaning> given_;
};

}  // namespace quarto
