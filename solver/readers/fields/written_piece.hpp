// A piece as it is written, before it is known how the text counts.
#pragma once

#include <optional>

#include "quarto/pieces.hpp"
#include "readers/tree.hpp"

namespace quarto {

struct WrittenPiece {
    enum class Kind : std::uint8_t {
        none,    ///< ".", "-1" or "None"
        number,  ///< 0 to 16
        letter,  ///< a to f, which show that the numbers start at 0
        bits,    ///< "1011", which is 11 wherever the numbers start
        named,  ///< in words, in ECAM's letters or in the plain notation: no numbering holds for it
    };
    Kind kind = Kind::none;
    int value = 0;

    static WrittenPiece of(std::optional<Piece> piece) {
        return piece ? WrittenPiece{Kind::named, static_cast<int>(piece->index())} : WrittenPiece();
    }
    [[nodiscard]] bool is_none() const { return kind == Kind::none; }
    [[nodiscard]] bool is(int number) const { return kind == Kind::number && value == number; }
};

/// Empty if the text is neither a piece nor a mark for none.
std::optional<WrittenPiece> written_piece(std::string_view text);

/// A piece, and no mark for none.
bool is_piece(std::string_view text);

/// "a1" to "d4".
bool is_square(std::string_view text);

/// As `written_piece`, or else throws InputError. `where` is such as "on b2".
WrittenPiece require_piece(std::string_view text, std::string_view where);

/// A piece in words or letters, or one hex digit.
std::optional<Piece> plain_piece(std::string_view text);

/// What those functions take, for a leaf, a list of four bits, or an object that states its traits.
std::string piece_text(const Node& node);

/// Throws InputError, with the way to save the file, if a byte is not UTF-8.
void require_utf8(std::string_view text);

/// Such as "tall" or "big".
bool is_adjective(std::string_view word);

/// A whole number, also as floating-point arrays print it: "11.", "11.0" or "1.10e+01".
std::optional<int> whole_number(std::string_view text);

/// For true, yes and on, and their opposites.
std::optional<bool> switch_in(std::string_view text);

}  // namespace quarto
