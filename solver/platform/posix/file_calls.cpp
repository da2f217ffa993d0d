#include "platform/file_calls.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "base/text.hpp"
#include "platform/files.hpp"

std::FILE* quarto::open_to_read(const std::string& path) { return std::fopen(path.c_str(), "rbe"); }

namespace quarto::file_calls {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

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

std::error_code write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return last_error();
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

std::error_code write_in_place(const Path& path, std::string_view bytes) {
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (file < 0) return last_error();
    const std::error_code error = write_all(file, bytes);
    close(file);
    return error;
}

}  // namespace

long process_number() { return getpid(); }

Path link_target(const Path& path) {
    Path target = path;
    std::error_code unknown;
    for (int links = 0; links < 40 && is_symlink(target, unknown); ++links) {
        target = target.parent_path() / read_symlink(target, unknown);
    }
    return target;
}

std::optional<std::error_code> write_unless_plain(const Path& path, std::string_view bytes) {
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) {
        if (errno == ENOENT) return std::nullopt;
        return last_error();
    }
    if (const auto output = own_output(path.native(), old)) {
        std::fflush(nullptr);  // what was printed earlier comes first
        return write_all(*output, bytes);
    }
    if (!S_ISREG(old.st_mode)) return write_in_place(path, bytes);
    if (access(path.c_str(), W_OK) != 0) return last_error();
    return std::nullopt;
}

std::error_code write_new(const Path& path, std::string_view bytes, const Path& old) {
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) return last_error();
    if (struct stat model{}; stat(old.c_str(), &model) == 0) fchmod(file, model.st_mode & 0777);
    std::error_code error = write_all(file, bytes);
    if (!error && fsync(file) != 0) error = last_error();
    if (close(file) != 0 && !error) error = last_error();
    return error;
}

std::error_code rename_for_good(const Path& from, const Path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) return last_error();
    const Path folder = to.parent_path() / ".";
    if (const int file = open(folder.c_str(), O_RDONLY | O_CLOEXEC); file >= 0) {
        fsync(file);
        close(file);
    }
    return {};
}

}  // namespace quarto::file_calls
