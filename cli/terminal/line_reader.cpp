#include "cli/terminal/line_reader.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

#include "base/text.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::cli {
namespace {

void fail_input(const std::string& name) {
    throw UnreadableFile(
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
    if (utf16_) iconv_close(*utf16_);
}

bool LineReader::wait(Clock::time_point deadline) {
    // In short waits, since the signal may go to another thread.
    while (!has_line() && !ended_ && !interrupted() && Clock::now() < deadline) fill(100);
    return has_line() && !interrupted();
}

std::optional<std::string_view> LineReader::take(int milliseconds) {
    std::size_t end = buffer_.find('\n', start_);
    if (end == std::string::npos) {
        while (!has_line()) {
            if (ended_ || !fill(milliseconds)) return std::nullopt;
        }
        end = std::min(buffer_.find('\n', start_), buffer_.size());
    }
    const auto line = std::string_view(buffer_).substr(start_, std::min(end - start_, longest + 1));
    skipping_ = end == buffer_.size();
    start_ = std::min(end + 1, buffer_.size());
    return line;
}

std::string LineReader::rest(std::size_t most) {
    while (!ended_ && buffer_.size() - start_ <= most && !interrupted()) fill(100);
    return buffer_.substr(std::exchange(start_, buffer_.size()));
}

bool LineReader::has_line() const {
    const std::size_t waiting = buffer_.size() - start_;
    return waiting > (ended_ ? 0 : longest) || buffer_.find('\n', start_) != std::string::npos;
}

bool LineReader::fill(int milliseconds) {
    pollfd input{descriptor_, POLLIN, 0};
    if (poll(&input, 1, milliseconds) <= 0) return false;
    std::array<char, 16'384> chunk;
    const ssize_t count = read(descriptor_, chunk.data(), chunk.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return false;
    if (count < 0) fail_input(name_);
    ended_ = count == 0;

    buffer_.erase(0, std::exchange(start_, 0));
    const std::size_t old_size = buffer_.size();
    bytes_.append(chunk.data(), static_cast<std::size_t>(count));
    decode();
    unify_line_ends(old_size);
    if (skipping_) {
        const std::size_t end = buffer_.find('\n');
        skipping_ = end == std::string::npos;
        start_ = skipping_ ? buffer_.size() : end + 1;
    }
    return true;
}

void LineReader::decode() {
    if (!has_begun_ && (bytes_ == "\xff" || bytes_ == "\xfe") && !ended_) return;
    if (!std::exchange(has_begun_, true) &&
        (bytes_.starts_with("\xff\xfe") || bytes_.starts_with("\xfe\xff"))) {
        utf16_ = iconv_open("UTF-8", "UTF-16");
    }
    if (!utf16_) {
        buffer_ += std::exchange(bytes_, "");
        return;
    }
    std::string text(2 * bytes_.size(), '\0');
    char *from = bytes_.data(), *to = text.data();
    std::size_t left = bytes_.size(), room = text.size();
    if (iconv(*utf16_, &from, &left, &to, &room) == SIZE_MAX && (errno != EINVAL || ended_))
        fail_input(name_);
    buffer_.append(text.data(), to);
    bytes_.erase(0, bytes_.size() - left);
}

void LineReader::unify_line_ends(std::size_t from) {
    if (!after_return_ && buffer_.find('\r', from) == std::string::npos) return;
    std::size_t kept = from;
    for (const char c : std::string_view(buffer_).substr(from)) {
        if (c != '\n' || !after_return_) buffer_[kept++] = c == '\r' ? '\n' : c;
        after_return_ = c == '\r';
    }
    buffer_.resize(kept);
}

}  // namespace quarto::cli
