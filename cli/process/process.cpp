// The program is not our child but that of a keeper, a fork of this process that only waits. When
// the program ends, or we ask, or we die (even by SIGKILL), the keeper kills the program's process
// group. On Linux orphans become the keeper's children, so it also kills those that left the group.
#include "cli/process/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "base/text.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::cli {
namespace {

std::string reason(int error) { return std::generic_category().message(error); }

int status_of(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : -WTERMSIG(wait_status);
}

/// No pipe of any process has had a higher number.
int highest_descriptor = STDERR_FILENO;

/// All that the forks need. They may not allocate, since this process has other threads.
struct Launch {
    char** argv;
    std::array<int, 3> streams;
    int failure;   ///< gets errno if the program cannot be run
    int lifeline;  ///< gets the program's wait status
    pid_t parent;
};

[[noreturn]] void report_failure(const Launch& launch) {
    const int error = errno;
    [[maybe_unused]] const ssize_t written = write(launch.failure, &error, sizeof error);
    _exit(127);
}

[[noreturn]] void become_program(const Launch& launch) {
    setsid();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (std::size_t i = 0; i < 3; ++i) dup2(launch.streams[i], static_cast<int>(i));
    execvp(launch.argv[0], launch.argv);
    report_failure(launch);
}

/// False if this process has no children, or cannot list them.
bool kill_children() {
    std::array<char, 4096> list;
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t size = read(file, list.data(), list.size());
    close(file);
    if (size <= 0) return false;
    // Each number is followed by a space; one that is not has been cut short.
    for (const char *next = list.data(), *end = next + size; next < end; ++next) {
        pid_t child = 0;
        next = std::from_chars(next, end, child).ptr;
        if (next < end && child > 0) kill(child, SIGKILL);
    }
    return true;
}

/// Reaps other children, but not this one: its number must not be reused before we kill its group.
bool has_ended(pid_t program) {
    for (;;) {
        siginfo_t ended{};
        waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid == 0 || ended.si_pid == program) return ended.si_pid == program;
        waitpid(ended.si_pid, nullptr, 0);
    }
}

[[noreturn]] void keep(const Launch& launch) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif

    const pid_t program = fork();
    if (program < 0) report_failure(launch);
    if (program == 0) become_program(launch);
    dup2(launch.lifeline, 0);
    for (int descriptor = 1; descriptor <= highest_descriptor; ++descriptor) close(descriptor);

    // No signal tells of a parent's death, so a timer makes us look.
    const itimerval often{{0, 50'000}, {0, 50'000}};
    setitimer(ITIMER_REAL, &often, nullptr);
    for (int signal = 0; signal != SIGTERM && !has_ended(program) && getppid() == launch.parent;) {
        sigwait(&signals, &signal);
    }
    kill(program, SIGKILL);
    kill(-program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    while (kill_children()) wait(nullptr);
    _exit(write(0, &status, sizeof status) > 0 ? 0 : 1);
}

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
    std::vector<std::string> words;
    bool in_word = false;
    char open_quote = 0;
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char c = command[i];
        if (open_quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        const char next = i + 1 < command.size() ? command[i + 1] : '\0';
        const bool escapable =
            open_quote == 0 ? next != '\0' : open_quote == '"' && (next == '"' || next == '\\');
        if (c == '\\' && escapable) {
            words.back() += command[++i];
        } else if (open_quote == 0 ? c == '"' || c == '\'' : c == open_quote) {
            open_quote = open_quote == 0 ? c : '\0';
        } else {
            words.back() += c;
        }
    }
    if (open_quote != 0) throw InputError("a quote is not closed in the command " + quote(command));
    if (words.empty()) throw InputError("the command is empty");
    return words;
}

void Process::End::reset(int descriptor) {
    if (descriptor_ >= 0) close(descriptor_);
    descriptor_ = descriptor;
}

void Process::open_pipe(End& reader, End& writer) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw ResourceError("cannot make a pipe: " + reason(errno));
    }
    // Keep clear of the standard streams, in case this process was started without some of them.
    reader.reset(fcntl(ends[0], F_DUPFD_CLOEXEC, 3));
    writer.reset(fcntl(ends[1], F_DUPFD_CLOEXEC, 3));
    for (const int end : ends) close(end);
    if (!reader || !writer) throw ResourceError("cannot make a pipe: too many files are open");
    highest_descriptor = std::max({highest_descriptor, reader.get(), writer.get()});
}

Process::Process(std::string_view command, Errors errors) {
    std::vector<std::string> words = split_command(command);
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    End childs_output, childs_errors, failure, childs_failure, keepers_lifeline;
    open_pipe(childs_input_, input_);
    open_pipe(output_, childs_output);
    if (errors == Errors::kept) open_pipe(errors_, childs_errors);
    open_pipe(failure, childs_failure);
    open_pipe(lifeline_, keepers_lifeline);
    fcntl(input_.get(), F_SETFL, O_NONBLOCK);

    const Launch launch{argv.data(),
                        {childs_input_.get(), childs_output.get(),
                         childs_errors ? childs_errors.get() : STDERR_FILENO},
                        childs_failure.get(),
                        keepers_lifeline.get(),
                        getpid()};
    std::signal(SIGCHLD, SIG_DFL);  // if our parent had it ignored, no status could be waited for
    keeper_ = fork();
    if (keeper_ == 0) keep(launch);
    if (keeper_ < 0) throw ResourceError("cannot start a process: " + reason(errno));

    childs_failure.reset();
    if (int error = 0; read(failure.get(), &error, sizeof error) > 0) {
        waitpid(keeper_, nullptr, 0);
        throw InputError(fmt::format("cannot run {}: {}", quote(words.front()), reason(error)));
    }
}

Process::~Process() {
    if (keeper_ == 0) return;
    kill(keeper_, SIGTERM);
    waitpid(keeper_, nullptr, 0);
}

void Process::send(std::string_view text) {
    unsent_ += text;
    write_some();
}

void Process::end_input() {
    input_ends_ = true;
    write_some();
}

void Process::write_some() {
    if (!input_) unsent_.clear();
    if (!unsent_.empty()) {
        const ssize_t count = write(input_.get(), unsent_.data(), unsent_.size());
        if (count > 0) unsent_.erase(0, static_cast<std::size_t>(count));
    }
    if (unsent_.empty() && input_ends_) input_.reset();
}

void Process::drain(End& end, std::string& text) {
    std::array<char, 16'384> chunk;
    const ssize_t count = read(end.get(), chunk.data(), chunk.size());
    if (count > 0) {
        text.append(chunk.data(), static_cast<std::size_t>(count));
    } else if (count == 0 || errno != EINTR) {
        end.reset();
    }
}

void Process::exchange(Clock::time_point deadline) {
    using std::chrono::milliseconds;
    const auto left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
    std::array<pollfd, 4> ends{{{unsent_.empty() ? -1 : input_.get(), POLLOUT, 0},
                                {output_.get(), POLLIN, 0},
                                {errors_.get(), POLLIN, 0},
                                {lifeline_.get(), POLLIN, 0}}};
    const auto wait = std::clamp(left, milliseconds(0), milliseconds(100));
    if (poll(ends.data(), ends.size(), static_cast<int>(wait.count())) <= 0) return;
    if (ends[0].revents != 0) write_some();
    if (ends[1].revents != 0) drain(output_, received_);
    if (ends[2].revents != 0) drain(errors_, error_tail_);
    if (ends[3].revents != 0) drain(lifeline_, wait_status_);
    constexpr std::size_t kept = 1024;
    if (error_tail_.size() > kept) error_tail_.erase(0, error_tail_.size() - kept);
}

std::optional<std::string> Process::read_line(Clock::time_point deadline) {
    using Kind = ProcessError::Kind;
    for (;; exchange(deadline)) {
        const std::size_t end = std::min(received_.find('\n'), received_.size());
        if (end > longest_line) throw ProcessError(Kind::flood, "wrote an endless line");
        if (end < received_.size() || (!output_ && end > 0)) {
            std::string line = received_.substr(0, end);
            received_.erase(0, end + 1);
            if (line.ends_with('\r')) line.pop_back();
            return line;
        }
        if (!output_) return std::nullopt;
        if (interrupted()) throw ProcessError(Kind::interrupted, "was interrupted");
        if (Clock::now() < deadline) continue;
        // One more look after the deadline: it may be this process that was kept waiting.
        if (std::exchange(overrun_, deadline) == deadline)
            throw ProcessError(Kind::late, "did not answer in time");
    }
}

Process::Clock::time_point deadline_in(double seconds) {
    constexpr double year = 365 * 24 * 3600.0;  // keeps the sum from overflowing
    const std::chrono::duration<double> wait(std::min(seconds, year));
    return Process::Clock::now() + std::chrono::duration_cast<Process::Clock::duration>(wait);
}

int Process::finish(Clock::time_point deadline) {
    if (keeper_ == 0) return status_;
    end_input();
    while ((lifeline_ || errors_) && Clock::now() < deadline && !interrupted()) {
        exchange(deadline);
        received_.clear();
    }
    kill(keeper_, SIGTERM);
    int status = 0;
    waitpid(std::exchange(keeper_, 0), &status, 0);
    while (lifeline_) drain(lifeline_, wait_status_);
    if (wait_status_.size() == sizeof status)
        std::memcpy(&status, wait_status_.data(), sizeof status);
    return status_ = status_of(status);
}

std::string Process::last_error() const {
    const auto lines = split(error_tail_, "\r\n");
    return lines.empty() ? "" : std::string(lines.back());
}

}  // namespace quarto::cli
