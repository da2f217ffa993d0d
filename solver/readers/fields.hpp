// Named parts of the input: JSON members, columns, and labels beside a printed board.
// Whatever carries a name, it means the same, by the one list in fields.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace quarto {

/// What a field holds.
enum class Role : std::uint8_t {
    position,  ///< a board; in a move, a square
    board,
    start,  ///< the board on which a game begins
    piece,  ///< the piece in hand; in a move, the one placed or given
    rules,
    lines,
    traits,
    lapsed,
    calls,
    first_player,
    second_player,
    moves,   ///< of a whole game
    move,    ///< one or a few, as a record has them
    placed,  ///< the piece that a move places
    gift,    ///< the piece that a move gives
    square,
    row,
    column,
    call,
    distance,
    remark,  ///< this program's own output, or plainly a remark
    unknown,
};

/// What a remark in a log counts, which tells whether its entries are all there and in order.
enum class Counter : std::uint8_t {
    nothing,
    games,
    turns,
    half_moves,  ///< or turns
    entries,     ///< perhaps with gaps, as ids and times have
};

/// The name of the field for a line such as "second player to move".
inline constexpr std::string_view turn_line = "player to move";

struct Field {
    /// Letter case and joiners do not matter: selectedPiece is "Selected piece".
    explicit Field(std::string_view field_name, std::string value = "");

    [[nodiscard]] bool holds_board() const { return role == Role::position || role == Role::board; }
    [[nodiscard]] Counter counter() const;
    /// Whether it is a remark that may say whether a piece is to be placed or given.
    [[nodiscard]] bool says_phase() const;

    std::string name;
    std::string text;  ///< empty for null
    Role role = Role::unknown;
    std::size_t rank = 0;  ///< among names for the same thing, the lowest is preferred
    bool used = false;
};

using Fields = std::vector<Field>;

/// The preferred field that has one of these roles and is not blank. Null if there is none.
Field* find_field(Fields& fields, std::initializer_list<Role> roles);

/// The text of that field, or else nothing. Marks it as used, with the others of these roles that
/// are blank or say the same.
std::string take_field(Fields& fields, std::initializer_list<Role> roles);

/// The fields that nothing has taken, except remarks.
std::vector<const Field*> unused_fields(const Fields& fields);

}  // namespace quarto
