#pragma once

#include "base/control.hpp"
#include "quarto/rules.hpp"
#include "quarto/settings.hpp"

namespace quarto {

/// The full boards that hold no complete line.
struct DrawnBoards {
    std::uint64_t count = 0;  ///< of 16!
    std::optional<Position> example;
};

/// Empty if the control stopped first.
std::optional<DrawnBoards> count_drawn_boards(const Rules& rules, const Settings& settings,
                                              Control& control);

}  // namespace quarto
