// Writing files so that nothing is lost. Failures throw ResourceError.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace quarto {

/// A file's name in a string is UTF-8, also on Windows.
std::filesystem::path path_named(std::string_view name);
std::string name_of(const std::filesystem::path& path);

/// As bytes, and not for child processes. Null, with `errno` set, if it cannot be opened.
std::FILE* open_to_read(const std::string& path);

/// Replaces the file so that, whatever happens, it holds either its old bytes or all the new ones.
/// A link is followed. A device, a pipe or one of this process's own outputs is simply written to.
void write_atomically(const std::string& path, std::string_view bytes);

/// The same, but a file that holds something else is kept as PATH.bak, or PATH.bak2 and so on.
/// Returns that name.
std::optional<std::string> write_with_backup(const std::string& path, std::string_view bytes);

/// Throws now if a write to this path would fail later, as far as that can be told.
void require_writable(const std::string& path);

/// Deletes the temporary files of writes to this path that were killed half way.
void remove_leftovers(const std::string& path);

}  // namespace quarto
