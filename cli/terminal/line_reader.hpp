// Text from a file or a pipe, as it arrives and in bounded memory.
#pragma once

#include <iconv.h>

#include <chrono>
#include <optional>
#include <string>

#include "quarto/error.hpp"
#include "readers/tree.hpp"

namespace quarto::cli {

class UnreadableFile : public ResourceError {
public:
    using ResourceError::ResourceError;
};

/// Lines in UTF-8, from UTF-8 or from UTF-16 with its byte order mark, with LF, CRLF or CR.
class LineReader {
public:
    /// Longer lines are cut to one byte more than this, so that the caller can tell.
    static constexpr std::size_t longest = limits::position_bytes;

    /// "-" is standard input. Throws UnreadableFile if the file cannot be opened.
    explicit LineReader(const std::string& path);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    ~LineReader();

    using Clock = std::chrono::steady_clock;

    /// Waits for a whole line. False at the end of the input or the deadline, or after Ctrl-C.
    bool wait(Clock::time_point deadline = Clock::time_point::max());
    /// The next line, without its end, if the input does not fall silent for that long before it.
    /// It is good until the next call.
    std::optional<std::string_view> take(int milliseconds = 0);

    /// All that is left. If that is more than `most` bytes, reading stops soon after them.
    std::string rest(std::size_t most);

private:
    [[nodiscard]] bool has_line() const;
    /// Reads what arrives within the time. False if nothing did.
    bool fill(int milliseconds);
    /// Moves the whole characters that have arrived to the buffer.
    void decode();
    /// Makes every line end from this place in the buffer on a single LF.
    void unify_line_ends(std::size_t from);

    std::string name_;
    int descriptor_;
    std::string bytes_;             // not yet decoded
    std::optional<iconv_t> utf16_;  // the converter, once the file has begun with that mark
    bool has_begun_ = false;
    std::string buffer_;
    std::size_t start_ = 0;  // of the next line in the buffer
    bool after_return_ = false;
    bool skipping_ = false;  // the rest of a line that was cut
    bool ended_ = false;
};

}  // namespace quarto::cli
