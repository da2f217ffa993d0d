// Writing files so that nothing is lost. Failures throw ResourceError.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace quarto {

/// A file's name in a string is UTF-8, also on Windows.
std::filesystem::path path_named(std::string_view name);
std::string name_of(const std::filesystem::path& path);

/// As bytes, and not for child processes. Null, with `errno` set, if it cannot be opened.
std::FILE* open_to_read(const std::string& path);

/// The first few megabytes of a plain file, which is enough to tell what it is.
/// Empty if it is no plain file, or cannot be read.
std::optional<std::string> start_of_file(const std::string& path);

/// What is being written. It takes the place of an empty file or one of its own kind; any other is
/// refused with an InputError.
struct FileKind {
    std::string_view name;  ///< "a proof"
    std::function<bool(std::string_view start)> recognises;
};

/// For a file that replaces none.
inline FileKind new_file() {
    return {"new", [](std::string_view) { return false; }};
}

/// With any folders above it, unless it is there. Returns whether it is empty.
bool make_folder(const std::string& path);

/// Replaces the file so that, whatever happens, it holds either its old bytes or all the new ones.
/// A link is followed. A device, a pipe or one of this process's own outputs is simply written to.
void write_atomically(const std::string& path, std::string_view bytes, const FileKind& kind);

/// The same, but a file with other bytes is kept as PATH.bak, or PATH.bak2 and so on.
/// Returns that name.
std::optional<std::string> write_with_backup(const std::string& path, std::string_view bytes,
                                             const FileKind& kind);

/// Throws now if a write to this path would fail later, as far as that can be told.
void require_writable(const std::string& path, const FileKind& kind);

/// Deletes the temporary files of writes to this path that were killed half way. They are named
/// PATH.quarto-solver-PROCESS-NUMBER.tmp, as nobody's own file is.
void remove_leftovers(const std::string& path);
/// The same for all the files of a folder.
void remove_all_leftovers(const std::string& folder);

}  // namespace quarto
