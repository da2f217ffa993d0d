// Lines from a file or a pipe, as they arrive and in bounded memory.
#pragma once

#include <optional>
#include <string>

namespace quarto::cli {

class LineReader {
public:
    /// Longer lines are cut to one byte more than this, so that the caller can tell.
    static constexpr std::size_t longest = 65'536;

    /// "-" is standard input. Throws ResourceError if the file cannot be opened.
    explicit LineReader(const std::string& path);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    ~LineReader();

    /// Waits for a whole line. False at the end of the input, or after Ctrl-C.
    bool wait();
    /// The next line, without its end, if it can be had without waiting.
    std::optional<std::string> take();

private:
    [[nodiscard]] bool has_line() const;
    /// Reads what arrives within the time. False if nothing did.
    bool fill(int milliseconds);

    std::string name_;
    int descriptor_;
    std::string buffer_;
    std::size_t start_ = 0;  // of the next line in the buffer
    bool ended_ = false;
};

}  // namespace quarto::cli
