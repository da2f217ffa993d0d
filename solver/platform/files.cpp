#include "platform/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "base/text.hpp"
#include "platform/file_calls.hpp"
#include "quarto/error.hpp"

namespace quarto {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_mark = ".quarto-solver-";

void require_kind(const fs::path& path, const FileKind& kind) {
    std::error_code unknown;
    if (!fs::exists(path, unknown) || fs::is_empty(path, unknown)) return;
    const auto start = start_of_file(name_of(path));
    if (start && kind.recognises(*start)) return;
    throw InputError(fmt::format("{} is not {}, so it was left as it is; choose another name",
                                 quote(name_of(path)), kind.name));
}

bool holds_other_bytes(const fs::path& path, std::string_view bytes) {
    std::error_code unknown;
    if (!fs::is_regular_file(path, unknown) || fs::is_empty(path, unknown)) return false;
    std::ifstream file(path, std::ios::binary);
    using Reader = std::istreambuf_iterator<char>;
    return !std::equal(Reader(file), Reader(), bytes.begin(), bytes.end());
}

std::string unused_backup_name(const fs::path& path) {
    std::string name = name_of(path) + ".bak";
    std::error_code unknown;
    for (int number = 2; fs::exists(fs::symlink_status(path_named(name), unknown)); ++number) {
        name = fmt::format("{}.bak{}", name_of(path), number);
    }
    return name;
}

/// Under a name beside `path` that is not taken, which `temporary` gets.
std::error_code write_temporary(const fs::path& path, std::string_view bytes, fs::path& temporary) {
    std::error_code error = std::make_error_code(std::errc::file_exists);
    for (int attempt = 0; error == std::errc::file_exists; ++attempt) {
        temporary = path;
        temporary +=
            fmt::format("{}{}-{}.tmp", temporary_mark, file_calls::process_number(), attempt);
        error = file_calls::write_new(temporary, bytes, path);
    }
    return error;
}

std::error_code replace(const fs::path& path, std::string_view bytes,
                        std::optional<std::string>* backup) {
    fs::path temporary;
    std::error_code error = write_temporary(path, bytes, temporary);
    if (!error && backup != nullptr && holds_other_bytes(path, bytes)) {
        const std::string& name = backup->emplace(unused_backup_name(path));
        error = file_calls::rename_for_good(path, path_named(name));
    }
    if (!error) error = file_calls::rename_for_good(temporary, path);
    if (std::error_code ignored; error) fs::remove(temporary, ignored);
    return error;
}

std::error_code write_file(const fs::path& path, std::string_view bytes, const FileKind& kind,
                           std::optional<std::string>* backup) {
    if (path.empty()) return std::make_error_code(std::errc::no_such_file_or_directory);
    if (const auto outcome = file_calls::write_unless_plain(path, bytes)) return *outcome;
    require_kind(path, kind);
    return replace(file_calls::link_target(path), bytes, backup);
}

void require_written(const std::string& path, std::error_code error) {
    if (!error) return;
    throw ResourceError(fmt::format("cannot write {}: {}", quote(path), error.message()));
}

/// Those of one file, or of any.
void remove_leftovers_in(const fs::path& folder, const std::optional<std::string>& owner) {
    std::error_code ignored;  // the write that follows reports a bad folder
    for (const fs::path& file : fs::directory_iterator(folder / ".", ignored)) {
        const std::string name = name_of(file.stem());
        const std::size_t mark = name.rfind(temporary_mark);
        if (file.extension() != ".tmp" || mark == std::string::npos) continue;
        if (owner && name.substr(0, mark) != *owner) continue;
        const auto numbers =
            split(std::string_view(name).substr(mark + temporary_mark.size()), "-");
        if (numbers.size() == 2 && number_from<int>(numbers[0]) && number_from<int>(numbers[1])) {
            fs::remove(file, ignored);
        }
    }
}

}  // namespace

fs::path path_named(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::string name_of(const fs::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

std::optional<std::string> start_of_file(const std::string& path) {
    constexpr std::uintmax_t enough = 4 << 20;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path_named(path), error);
    if (error) return std::nullopt;
    std::string start(static_cast<std::size_t>(std::min(size, enough)), '\0');
    std::ifstream file(path_named(path), std::ios::binary);
    file.read(start.data(), static_cast<std::streamsize>(start.size()));
    return file ? std::optional(start) : std::nullopt;
}

bool make_folder(const std::string& path) {
    std::error_code error;
    fs::create_directories(path_named(path), error);
    const bool empty = !error && fs::is_empty(path_named(path), error);
    if (error) throw ResourceError(fmt::format("cannot make {}: {}", quote(path), error.message()));
    return empty;
}

void write_atomically(const std::string& path, std::string_view bytes, const FileKind& kind) {
    require_written(path, write_file(path_named(path), bytes, kind, nullptr));
}

std::optional<std::string> write_with_backup(const std::string& path, std::string_view bytes,
                                             const FileKind& kind) {
    std::optional<std::string> backup;
    require_written(path, write_file(path_named(path), bytes, kind, &backup));
    return backup;
}

void require_writable(const std::string& path, const FileKind& kind) {
    const fs::path file = path_named(path);
    std::error_code ignored;
    if (fs::is_other(file, ignored)) return;  // to open a pipe would end its reader's input
    if (const auto outcome = file_calls::write_unless_plain(file, "")) {
        return require_written(path, *outcome);
    }
    require_kind(file, kind);
    fs::path trial;
    require_written(path, write_temporary(file_calls::link_target(file), "", trial));
    fs::remove(trial, ignored);
}

void remove_leftovers(const std::string& path) {
    const fs::path target = file_calls::link_target(path_named(path));
    remove_leftovers_in(target.parent_path(), name_of(target.filename()));
}

void remove_all_leftovers(const std::string& folder) {
    remove_leftovers_in(path_named(folder), std::nullopt);
}

}  // namespace quarto
