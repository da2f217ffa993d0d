// A deliberately plain solver, written from the rules and sharing no code with the library.
#pragma once

#include <string>

namespace quarto::test {

/// The value of a position, such as "win 3" or "draw", by trying every move to the end.
/// `layout` is a name or a list such as "a1b1c1d1,a1b2c3d4", `traits` a bit mask, and `position`
/// in the plain notation.
std::string minimax(const std::string& layout, unsigned traits, bool lapsed,
                    const std::string& position);

}  // namespace quarto::test
