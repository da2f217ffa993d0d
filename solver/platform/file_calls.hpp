// The steps of files.cpp that each system does in its own way.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

namespace quarto::file_calls {

using Path = std::filesystem::path;

long process_number();

/// The name at the end of any links. It need not exist.
Path link_target(const Path& path);

/// Writes to what must not be replaced: a device, a pipe, or one of this process's own outputs.
/// Empty if the path is a plain file that may be replaced, or names nothing yet.
std::optional<std::error_code> write_unless_plain(const Path& path, std::string_view bytes);

/// Makes a file that is to take the place of `old`, and waits until it is on the disk.
/// Gives `file_exists` if the name is taken.
std::error_code write_new(const Path& path, std::string_view bytes, const Path& old);

/// Replaces `to` in one step, which lasts through a power cut where the file system allows.
std::error_code rename_for_good(const Path& from, const Path& to);

}  // namespace quarto::file_calls
