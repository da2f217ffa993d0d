#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "base/text.hpp"
#include "quarto/error.hpp"

namespace quarto {
namespace {

namespace fs = std::filesystem;

/// The name at the end of any links. It need not exist.
fs::path link_target(fs::path path) {
    std::error_code unknown;
    for (int links = 0; links < 40 && fs::is_symlink(path, unknown); ++links) {
        path = path.parent_path() / fs::read_symlink(path, unknown);
    }
    return path;
}

/// The open descriptor that the path stands for. Replacing its file would throw away what has been
/// written to it, and what will be.
std::optional<int> own_output(std::string_view path, const struct stat& file) {
    for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
        if (path.starts_with(folder)) return number_from<int>(path.substr(folder.size()));
    }
    for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat open {};
        if (fstat(output, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino) {
            return output;
        }
    }
    return std::nullopt;
}

bool holds_other_bytes(const fs::path& path, std::string_view bytes) {
    std::error_code unknown;
    if (!fs::is_regular_file(path, unknown) || fs::is_empty(path, unknown)) return false;
    std::ifstream file(path, std::ios::binary);
    using Reader = std::istreambuf_iterator<char>;
    return !std::equal(Reader(file), Reader(), bytes.begin(), bytes.end());
}

std::string unused_backup_name(const std::string& path) {
    std::string name = path + ".bak";
    std::error_code unknown;
    for (int number = 2; fs::exists(fs::symlink_status(name, unknown)); ++number) {
        name = fmt::format("{}.bak{}", path, number);
    }
    return name;
}

// These return 0 or an error number.

int write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return 0;
}

int write_in_place(const std::string& path, std::string_view bytes) {
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (file < 0) return errno;
    const int error = write_all(file, bytes);
    close(file);
    return error;
}

/// Makes a rename last through a power cut, where the file system can.
void sync_folder_of(const std::string& path) {
    const std::string folder = path.substr(0, path.rfind('/') + 1) + '.';
    if (const int file = open(folder.c_str(), O_RDONLY | O_CLOEXEC); file >= 0) {
        fsync(file);
        close(file);
    }
}

int replace(const std::string& path, std::string_view bytes, const struct stat* old,
            std::optional<std::string>* backup) {
    std::string temporary;
    int file = -1;
    for (int attempt = 0; file < 0; ++attempt) {
        temporary = fmt::format("{}.{}-{}.tmp", path, getpid(), attempt);
        file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file < 0 && errno != EEXIST) return errno;
    }
    if (old != nullptr) fchmod(file, old->st_mode & 0777);
    int error = write_all(file, bytes);
    if (error == 0 && fsync(file) != 0) error = errno;
    if (close(file) != 0 && error == 0) error = errno;
    if (error == 0 && backup != nullptr && holds_other_bytes(path, bytes)) {
        const std::string& name = backup->emplace(unused_backup_name(path));
        if (std::rename(path.c_str(), name.c_str()) != 0) error = errno;
    }
    if (error == 0 && std::rename(temporary.c_str(), path.c_str()) != 0) error = errno;
    if (error == 0) {
        sync_folder_of(path);
    } else {
        unlink(temporary.c_str());
    }
    return error;
}

int write_file(const std::string& path, std::string_view bytes,
               std::optional<std::string>* backup) {
    if (path.empty()) return ENOENT;
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) {
        return errno == ENOENT ? replace(link_target(path), bytes, nullptr, backup) : errno;
    }
    if (const auto output = own_output(path, old)) {
        std::fflush(nullptr);  // what was printed earlier comes first
        return write_all(*output, bytes);
    }
    if (!S_ISREG(old.st_mode)) return write_in_place(path, bytes);
    if (access(path.c_str(), W_OK) != 0) return errno;
    return replace(link_target(path), bytes, &old, backup);
}

void require_written(const std::string& path, int error) {
    if (error == 0) return;
    throw ResourceError(
        fmt::format("cannot write {}: {}", quote(path), std::generic_category().message(error)));
}

}  // namespace

void write_atomically(const std::string& path, std::string_view bytes) {
    require_written(path, write_file(path, bytes, nullptr));
}

std::optional<std::string> write_with_backup(const std::string& path, std::string_view bytes) {
    std::optional<std::string> backup;
    require_written(path, write_file(path, bytes, &backup));
    return backup;
}

void remove_leftovers(const std::string& path) {
    const fs::path target = link_target(path);
    const std::string stem = target.filename().string() + '.';
    std::error_code ignored;  // the write that follows reports a bad folder
    for (const fs::path& file : fs::directory_iterator(target.parent_path() / ".", ignored)) {
        const std::string name = file.stem().string();
        if (file.extension() != ".tmp" || !name.starts_with(stem)) continue;
        const auto numbers = split(std::string_view(name).substr(stem.size()), "-");
        if (numbers.size() == 2 && number_from<int>(numbers[0]) && number_from<int>(numbers[1])) {
            fs::remove(file, ignored);
        }
    }
}

}  // namespace quarto
