#pragma once

#include <string>
#include <string_view>

namespace quarto::cli {

/// `write_atomically`, where SIGTERM and SIGHUP wait for the write, so that they leave no temporary
/// file behind.
void save_file(const std::string& path, std::string_view bytes);

}  // namespace quarto::cli
