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
    lapsed,
    calls,
    numbering,
    count_from,
    // Of one turn in a log.
    move,
    placed,
    gift,
    square,
    row,
    column,
    call,
    game_number,
    turn_number,
    ply_number,
    // The rest.
    remark,  ///< its own value is not read, but a member of it is an unknown field
    ignore,  ///< nothing in it is read
    unknown,
};

constexpr bool is_setting(Meaning meaning) {
    return meaning >= Meaning::rules && meaning <= Meaning::count_from;
}
constexpr bool is_board(Meaning meaning) { return meaning <= Meaning::start; }
constexpr bool is_player(Meaning meaning) {
    return meaning == Meaning::first_player || meaning == Meaning::second_player;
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
