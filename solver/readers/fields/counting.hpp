// Which piece each number in the input stands for. A text has one counting, for its board, its
// piece in hand and its moves alike. Output is never renumbered.
#pragma once

#include <array>
#include <span>

#include "quarto/position.hpp"
#include "readers/fields/written_piece.hpp"

namespace quarto {

/// A program's order of the pieces.
struct Numbering {
    std::array<Piece, Piece::count> pieces;  ///< by rank, lowest number first
    std::optional<int> first;                ///< its lowest number, if it always has the same
    bool operator==(const Numbering&) const = default;
};

/// "binary", "torino", "bga", or sixteen hex digits. Throws InputError.
Numbering parse_numbering(std::string_view text);

/// "0" or "1". Throws InputError.
int parse_count_from(std::string_view text);

/// What an option or a setting says of the numbers.
struct NumberOptions {
    std::optional<Numbering> numbering{};
    std::optional<int> count_from{};
};

struct WrittenBoard {
    std::array<WrittenPiece, Square::count> cells{};
    bool in_four_lists = false;
    /// Whether a full board of 0 to 15 is known to be one, and its 0 no empty square.
    bool full_is_from_0 = false;
};

class Counting {
public:
    /// `others` are the text's pieces beside the board. Throws a Refusal if it is not plain how
    /// they all count.
    Counting(const WrittenBoard& board, std::span<const WrittenPiece> others,
             const NumberOptions& options);

    [[nodiscard]] int first() const { return first_; }
    /// Whether it stands for a piece, or for none.
    [[nodiscard]] bool fits(WrittenPiece written) const;
    /// Throws InputError unless it fits.
    [[nodiscard]] std::optional<Piece> piece(WrittenPiece written) const;
    /// Throws InputError if a piece stands twice.
    [[nodiscard]] Position position(const WrittenBoard& board) const;

private:
    std::optional<Numbering> numbering_;
    int first_ = 0;
    int none_ = -1;  ///< the number for an empty square
};

/// With this piece in hand, which may be said twice. Throws InputError.
Position with_hand(const Position& position, std::optional<Piece> piece);

}  // namespace quarto
