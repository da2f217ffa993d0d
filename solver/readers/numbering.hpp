// Which piece each number in the input stands for. Output is never renumbered.
#pragma once

#include <array>
#include <string_view>

#include "quarto/pieces.hpp"

namespace quarto {

/// The default is binary, as an assumption; `parse_numbering("binary")` is the same, as a fact.
class Numbering {
public:
    /// `rank` counts the user's numbers from the lowest, whether that is 0 or 1.
    [[nodiscard]] Piece piece(unsigned rank) const;
    /// The lowest number, where the input does not tell.
    [[nodiscard]] int usual_first() const;
    [[nodiscard]] bool is_binary() const;
    [[nodiscard]] bool is_assumed() const { return pieces_[0] == pieces_[1]; }

private:
    friend Numbering parse_numbering(std::string_view text);

    std::array<Piece, Piece::count> pieces_{};  // all alike, if assumed
};

/// "binary", "torino", "bga", or sixteen hex digits: our piece for each of the user's numbers,
/// lowest first. Throws InputError.
Numbering parse_numbering(std::string_view text);

}  // namespace quarto
