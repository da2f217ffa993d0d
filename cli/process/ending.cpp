#include "cli/process/ending.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace quarto::cli {
namespace {

struct SignalName {
    int number;
    std::string_view text;
};

constexpr auto signal_names = std::to_array<SignalName>({
    {SIGSEGV, "SIGSEGV (a segmentation fault)"},
    {SIGABRT, "SIGABRT (an abort, as after a failed assertion or an uncaught exception)"},
    {SIGFPE, "SIGFPE (an arithmetic fault, such as a division by zero)"},
    {SIGBUS, "SIGBUS (a bad memory access)"},
    {SIGILL, "SIGILL (an illegal instruction)"},
    {SIGTRAP, "SIGTRAP (a trap)"},
    {SIGKILL, "SIGKILL (perhaps it ran out of memory)"},
    {SIGTERM, "SIGTERM"},
});

const SignalName* signal_in(int status) {
    constexpr int shells_offset = 128;
    const int number = status < 0 ? -status : status - shells_offset;
    const auto* found = std::ranges::find(signal_names, number, &SignalName::number);
    return found == signal_names.end() ? nullptr : found;
}

}  // namespace

bool was_killed(int status) { return status < 0 || signal_in(status) != nullptr; }

std::string describe_ending(int status) {
    if (const SignalName* name = signal_in(status))
        return fmt::format("was killed by signal {}, {}", name->number, name->text);
    return status < 0 ? fmt::format("was killed by signal {}", -status)
                      : fmt::format("ended with status {}", status);
}

}  // namespace quarto::cli
