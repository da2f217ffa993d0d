#pragma once

#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace quarto::cli {

/// `write_atomically`, where SIGTERM and SIGHUP wait for the write, so that they leave no temporary
/// file behind.
void save_file(const std::string& path, std::string_view bytes, const FileKind& kind);

}  // namespace quarto::cli
