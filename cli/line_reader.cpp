#include "cli/line_reader.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <system_error>

#include "cli/terminal.hpp"
#include "notation/text.hpp"
#include "quarto/error.hpp"

namespace quarto::cli {
namespace {

void fail_input(const std::string& name) {
    throw ResourceError(
        fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
}

}  // namespace

LineReader::LineReader(const std::string& path)
    : name_(path == "-" ? "standard input" : quote(path)),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) fail_input(name_);
}

LineReader::~LineReader() {
    if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

bool LineReader::wait() {
    // In short waits, since the signal may go to another thread.
    while (!has_line() && !ended_ && !interrupted()) fill(100);
    return has_line() && !interrupted();
}

std::optional<std::string> LineReader::take() {
    while (!has_line()) {
        if (ended_ || !fill(0)) return std::nullopt;
    }
    const std::size_t end = std::min(buffer_.find('\n', start_), buffer_.size());
    std::string line = buffer_.substr(start_, std::min(end - start_, longest + 1));
    start_ = std::min(end + 1, buffer_.size());
    if (line.ends_with('\r') && line.size() <= longest) line.pop_back();
    return line;
}

bool LineReader::has_line() const {
    return buffer_.find('\n', start_) != std::string::npos || (ended_ && start_ < buffer_.size());
}

bool LineReader::fill(int milliseconds) {
    pollfd input{descriptor_, POLLIN, 0};
    if (poll(&input, 1, milliseconds) <= 0) return false;
    buffer_ = buffer_.substr(start_, longest + 1);  // the start of a line whose end is to come
    start_ = 0;
    std::array<char, 16'384> chunk;
    const ssize_t count = read(descriptor_, chunk.data(), chunk.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return false;
    if (count < 0) fail_input(name_);
    buffer_.append(chunk.data(), static_cast<std::size_t>(count));
    ended_ = count == 0;
    return true;
}

}  // namespace quarto::cli
