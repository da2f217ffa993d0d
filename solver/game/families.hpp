// The shapes that lines come in, by name.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "quarto/pieces.hpp"

namespace quarto {

struct Family {
    std::string_view name;    ///< in a list of lines
    std::string_view member;  ///< what one of its lines is called
    /// The bits of its shapes, pushed to the top left; 0 for none. They may lie anywhere they fit.
    std::array<unsigned, 2> shapes;

    [[nodiscard]] std::vector<SquareSet> lines() const;
};

/// No line is in two of them.
inline constexpr std::array<Family, 8> families{{{"rows", "row", {0x000f}},
                                                 {"columns", "column", {0x1111}},
                                                 {"diagonals", "diagonal", {0x8421, 0x1248}},
                                                 {"blocks", "block", {0x0033}},
                                                 {"large-blocks", "large block", {0x0505}},
                                                 {"corners", "block", {0x9009}},
                                                 {"diamonds", "diamond", {0x0252}},
                                                 {"tilted", "tilted square", {0x4182, 0x2814}}}};

}  // namespace quarto
