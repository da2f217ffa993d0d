// Standard output and error, colour, progress and Ctrl-C.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace quarto::cli {

/// Writes results. Both throw ResourceError if the output cannot be written.
void print(std::string_view text);
void flush_output();

/// Writes "quarto-solver: message" to standard error.
void print_error(std::string_view message);

enum class Style : std::uint8_t { bold, good, bad, dark, light };

/// The text in colour if standard output is a terminal and NO_COLOR is not set.
std::string styled(Style style, std::string_view text);

/// From now on the first Ctrl-C only sets the returned flag; a second ends the program.
const std::atomic<bool>& catch_interrupts();
bool interrupted();
/// From now on the first SIGTERM is taken for Ctrl-C, so that the command can report.
void catch_termination();
/// Ends the program by that signal, if it came.
void pass_on_termination();

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// A line on standard error that is rewritten in place. It appears only on a terminal, after a
/// second, and is erased at the end. For one thread at a time.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { erase(); }

    /// Whether `show` would write now; it does so ten times a second at most.
    [[nodiscard]] bool due() const;
    void show(std::string_view text);
    void erase();

private:
    std::chrono::steady_clock::time_point next_ =
        std::chrono::steady_clock::now() + std::chrono::seconds(1);
    bool visible_ = false;
};

}  // namespace quarto::cli
