// A command of the program. Each file in commands/ describes one and registers it.
#pragma once

#include <string_view>
#include <vector>

#include "cli/options/arguments.hpp"

namespace quarto::cli {

enum class Status : int {  // NOLINT(performance-enum-size): what main returns
    done = 0,
    failed = 1,
    bad_input = 2,
    out_of_time = 3,
    interrupted = 130,
};

/// The headings of the program's help, in order.
enum class Topic : std::uint8_t { solve, play, bots, research };

struct Command {
    std::string_view name{};  ///< from its registration
    Topic topic;
    std::string_view summary;      ///< one line for the list of commands
    std::string_view usage;        ///< what follows the name
    std::string_view description;  ///< wrapped to 80 columns
    std::vector<Option> options;
    std::vector<std::string_view> examples;   ///< arguments; the first is shown after bad input
    std::vector<std::string_view> actions{};  ///< the words of which one is the first operand
    /// Throws InputError for status 2, and anything else for status 1.
    Status (*run)(const Arguments&);
};

/// Makes a command known when the program starts.
struct Registration {
    Registration(std::string_view name, Command (*describe)());
};

/// By topic.
std::vector<Command> all_commands();
/// It describes no other, which would take a noticeable part of a short run.
std::optional<Command> command_named(std::string_view name);

}  // namespace quarto::cli
