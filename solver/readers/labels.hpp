// A board as a program prints it, among captions and labelled values: "Selected piece: 15".
#pragma once

#include <string_view>

#include "readers/fields.hpp"

namespace quarto {

/// A field for each label, and one for the board: the text that belongs to no label, or else the
/// text under the caption that has a board under it.
Fields labelled_fields(std::string_view text);

}  // namespace quarto
