#pragma once

#include "platform/files.hpp"

namespace quarto::test {

inline const FileKind any_file{"a file", [](std::string_view) { return true; }};

}  // namespace quarto::test
