#include "cli/options/command.hpp"

#include <algorithm>

namespace quarto::cli {
namespace {

struct Registered {
    std::string_view name;
    Command (*describe)();

    [[nodiscard]] Command command() const {
        Command described = describe();
        described.name = name;
        return described;
    }
};

std::vector<Registered>& registered() {
    static std::vector<Registered> all;
    return all;
}

}  // namespace

Registration::Registration(std::string_view name, Command (*describe)()) {
    registered().push_back({name, describe});
}

std::optional<Command> command_named(std::string_view name) {
    const auto found = std::ranges::find(registered(), name, &Registered::name);
    return found == registered().end() ? std::nullopt : std::optional(found->command());
}

std::vector<Command> all_commands() {
    std::vector<Command> commands;
    for (const Registered& each : registered()) commands.push_back(each.command());
    std::ranges::sort(commands, {}, [](const Command& command) {
        return std::tuple(command.topic, command.name != "solve", command.name);
    });
    return commands;
}

}  // namespace quarto::cli
