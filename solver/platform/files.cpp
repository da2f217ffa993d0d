#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "base/text.hpp"
#include "quarto/error.hpp"

namespace quarto {
namespace {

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

int replace(const std::string& path, std::string_view bytes, const struct stat* old) {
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
    if (error == 0 && std::rename(temporary.c_str(), path.c_str()) != 0) error = errno;
    if (error == 0) {
        sync_folder_of(path);
    } else {
        unlink(temporary.c_str());
    }
    return error;
}

int write_file(const std::string& path, std::string_view bytes) {
    if (path.empty()) return ENOENT;
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) return replace(path, bytes, nullptr);
    if (!S_ISREG(old.st_mode)) return write_in_place(path, bytes);
    std::array<char, PATH_MAX> target{};
    if (access(path.c_str(), W_OK) != 0) return errno;
    if (realpath(path.c_str(), target.data()) == nullptr) return errno;
    return replace(target.data(), bytes, &old);
}

}  // namespace

void write_atomically(const std::string& path, std::string_view bytes) {
    if (const int error = write_file(path, bytes)) {
        throw ResourceError(fmt::format("cannot write {}: {}", quote(path),
                                        std::generic_category().message(error)));
    }
}

}  // namespace quarto
