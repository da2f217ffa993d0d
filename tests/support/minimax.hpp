// A deliberately plain solver, written from the rules and sharing no code with the library.
#pragma once

#include <string>

namespace quarto::test {

/// The value of a position, such as "win 3" or "draw", by trying every move to the end.
/// `layout` is a name, `traits` a bit mask, and `position` in the plain notation.
std::string minimax(const std::string& layout, unsigned traits, bool lapsed,
                    const std::string& position);

}  // namespace quarto::test
