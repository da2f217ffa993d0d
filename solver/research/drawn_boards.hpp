#pragma once

#include "quarto/rules.hpp"

namespace quarto {

/// The full boards that hold no complete line.
struct DrawnBoards {
    std::uint64_t count = 0;  ///< of 16!
    std::optional<Position> example;
};

DrawnBoards count_drawn_boards(const Rules& rules);

}  // namespace quarto
