// Moves as people write them.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "readers/piece_reader.hpp"

namespace quarto {

/// "a1" to "d4", in either letter case.
std::optional<Square> square_named(std::string_view word);

/// The words of plain text, without separators, quotes, # comments and the marks ! and ?.
std::vector<std::string_view> move_words(std::string_view text);

/// The number of a move, if the word is one: "1.", "1..." or "1)".
std::optional<int> move_number(std::string_view word);

/// Passes on each move in turn, skipping move numbers. Throws InputError at what is no move.
/// Without a `counting`, the only numbers for pieces are hex digits.
void read_moves(std::string_view text, const std::function<void(Move)>& take,
                const std::optional<Counting>& counting = std::nullopt);

}  // namespace quarto
