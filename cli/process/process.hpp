// Someone else's program, run as a child that can neither hang this one nor outlive it.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quarto/error.hpp"

namespace quarto::cli {

/// Splits at white space. Quotes and backslashes group as in a shell; nothing is expanded.
/// Throws InputError if a quote is left open or there is no word.
std::vector<std::string> split_command(std::string_view command);

/// Why a line could not be had. The message continues "the program ...".
class ProcessError : public ResourceError {
public:
    enum class Kind : std::uint8_t { late, flood, interrupted };

    ProcessError(Kind kind, const std::string& message) : ResourceError(message), kind_(kind) {}
    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Kind kind_;
};

class Process {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t longest_line = 65'536;

    /// What becomes of the program's standard error.
    enum class Errors : std::uint8_t { shown, kept };

    /// Starts it, without a shell. Throws InputError if there is no such program to run.
    /// Only one thread may start processes.
    explicit Process(std::string_view command, Errors errors = Errors::shown);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills it and everything that it started.
    ~Process();

    /// Never waits: what the pipe does not take now is written during `read_line`.
    void send(std::string_view text);
    /// Closes its input once all has been written.
    void end_input();

    /// The next line of its output, without the end. Empty once the output has ended.
    /// Throws ProcessError at the deadline, even if lines keep coming; at a line that is too long;
    /// and after Ctrl-C.
    std::optional<std::string> read_line(Clock::time_point deadline = Clock::time_point::max());

    /// After `read_line`: whether the output has ended, and so before the end of any line it gave.
    [[nodiscard]] bool output_has_ended() const { return !output_; }

    /// Waits for it to end, and kills it at the deadline. Returns its exit status, or minus the
    /// number of the signal that ended it.
    int finish(Clock::time_point deadline = Clock::time_point::max());

    /// The last line that it wrote to standard error, if that is kept.
    [[nodiscard]] std::string last_error() const;

private:
    /// Owns a file descriptor.
    class End {
    public:
        End() = default;
        End(const End&) = delete;
        End& operator=(const End&) = delete;
        ~End() { reset(); }
        void reset(int descriptor = -1);
        [[nodiscard]] int get() const { return descriptor_; }
        explicit operator bool() const { return descriptor_ >= 0; }

    private:
        int descriptor_ = -1;
    };

    static void open_pipe(End& reader, End& writer);
    /// Appends what one read gives, and closes the end if the stream is over.
    static void drain(End& end, std::string& text);
    void write_some();
    /// Waits, a tenth of a second at most, until a pipe is ready, and serves it.
    void exchange(Clock::time_point deadline);

    int keeper_ = 0;
    int status_ = 0;
    End input_, output_, errors_;
    End childs_input_;  // held open, so that writing to a dead child raises no SIGPIPE
    End lifeline_;      // brings the wait status, and ends when the keeper does
    std::string unsent_, received_, error_tail_, wait_status_;
    bool input_ends_ = false;
    std::optional<Clock::time_point> overrun_;  // the deadline that has had its last look
};

Process::Clock::time_point deadline_in(double seconds);

}  // namespace quarto::cli
