#pragma once

#include <string>
#include <string_view>

namespace quarto {

/// Replaces the file so that, whatever happens, it holds either its old bytes or all the new ones.
/// A link is followed; a device or a pipe is simply written to. Throws ResourceError.
void write_atomically(const std::string& path, std::string_view bytes);

}  // namespace quarto
