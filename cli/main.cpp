// Picks the command, runs it, and turns what it throws into a message and a status.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <mutex>

#include "base/text.hpp"
#include "cli/options/help.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/terminal.hpp"
#include "quarto/solver.hpp"

namespace quarto::cli {
namespace {

using Words = std::vector<std::string>;

/// Where the first word stands that is no option and no option's value.
Words::iterator first_operand(Words& words) {
    const auto takes_value = [](const std::string& word) {
        return std::ranges::any_of(all_commands(), [&](const Command& command) {
            return std::ranges::any_of(command.options, [&](const Option& option) {
                return !option.value.empty() && word.substr(2) == option.name;
            });
        });
    };
    auto word = words.begin();
    while (word != words.end() && word->starts_with("--")) {
        word += takes_value(*word) && word + 1 != words.end() ? 2 : 1;
    }
    return word;
}

/// Takes the command's name out of the words. Empty if they name none.
std::optional<Command> take_command(Words& words) {
    const auto word = first_operand(words);
    if (word == words.end()) return std::nullopt;
    if (auto found = command_named(*word)) {
        words.erase(word);
        return found;
    }
    const bool is_name =
        !word->empty() && lower_case(*word) != "start" &&
        word->find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos &&
        word->find_first_not_of("abcdef") != std::string::npos;
    if (is_name) throw InputError("unknown command " + quote(*word));
    return std::nullopt;
}

bool take_flag(Words& words, std::string_view flag) { return std::erase(words, flag) > 0; }

Status run(Words words) {
    if (take_flag(words, "--version")) {
        print(fmt::format("quarto-solver {}\n", version()));
        return Status::done;
    }
    if (words.empty()) {
        print(program_help(all_commands()));
        return Status::done;
    }
    if (words.front() == "help") words.front() = "--help";
    const bool wants_help = take_flag(words, "--help") || take_flag(words, "-h");

    std::optional<Command> command;
    try {
        command = take_command(words);
        if (wants_help) {
            print(command ? command_help(*command) : program_help(all_commands()));
            return Status::done;
        }
        if (!command) command = command_named("solve").value();
        return command->run(Arguments(words, command->options));
    } catch (const InputError& error) {
        const Command shown = command ? *command : command_named("solve").value();
        print_error(fmt::format("{}\nExample: quarto-solver {}\nSee:     quarto-solver {}--help",
                                worded(error, as_option), shown.examples.front(),
                                command ? fmt::format("{} ", shown.name) : ""));
        return Status::bad_input;
    }
}

/// Prints the exception that is being handled.
void report_exception() try { throw; } catch (const std::bad_alloc&) {
    print_error("out of memory");
} catch (const std::exception& error) {
    print_error(error.what());
}

/// oneTBB's threads start one another, and throw where nothing can catch if one fails to.
[[noreturn]] void end_on_stray_exception() {
    if (!std::current_exception()) std::abort();
    static std::mutex first_only;
    first_only.lock();
    report_exception();
    std::fflush(stdout);
    std::_Exit(static_cast<int>(Status::failed));
}

}  // namespace
}  // namespace quarto::cli

int main(int argc, char** argv) {
    using namespace quarto::cli;
    std::set_terminate(end_on_stray_exception);
    try {
        const Status status = run({argv + 1, argv + argc});
        flush_output();
        pass_on_termination();
        return static_cast<int>(status);
    } catch (const std::exception&) {
        report_exception();
    }
    return static_cast<int>(Status::failed);
}
