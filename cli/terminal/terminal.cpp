#include "cli/terminal/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <system_error>

#include "quarto/error.hpp"

namespace quarto::cli {
namespace {

std::atomic<bool> interrupt_seen = false;
std::atomic<bool> termination_seen = false;

void catch_once(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESETHAND) | SA_RESTART;
    sigaction(signal, &action, nullptr);
}

void fail_output() {
    throw ResourceError("cannot write the output: " + std::generic_category().message(errno));
}

void write_to_stderr(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_output();
}

void flush_output() {
    if (std::fflush(stdout) != 0) fail_output();
}

void print_error(std::string_view message) {
    fmt::memory_buffer text;  // on the stack while it is short: the error may be a lack of memory
    fmt::format_to(std::back_inserter(text), "quarto-solver: {}\n", message);
    write_to_stderr({text.data(), text.size()});
}

std::string styled(Style style, std::string_view text) {
    static const bool colour = is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
    constexpr std::array codes{"1", "32", "31", "36", "33"};
    if (!colour) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(style)], text);
}

const std::atomic<bool>& catch_interrupts() {
    if (!interrupted()) catch_once(SIGINT, [](int) { interrupt_seen = true; });
    return interrupt_seen;
}

bool interrupted() { return interrupt_seen; }

void catch_termination() {
    catch_once(SIGTERM, [](int) { interrupt_seen = termination_seen = true; });
}

void pass_on_termination() {
    if (termination_seen) std::raise(SIGTERM);
}

std::string with_commas(std::uint64_t number) {
    std::string text = std::to_string(number);
    for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, 1, ',');
    return text;
}

bool ProgressLine::due() const {
    static const bool terminal = is_terminal(STDERR_FILENO);
    return terminal && std::chrono::steady_clock::now() >= next_;
}

void ProgressLine::show(std::string_view text) {
    if (!due()) return;
    next_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    visible_ = true;
    write_to_stderr(fmt::format("\r{}\x1b[K", text.substr(0, 79)));
}

void ProgressLine::erase() {
    if (visible_) write_to_stderr("\r\x1b[K");
    visible_ = false;
}

}  // namespace quarto::cli
