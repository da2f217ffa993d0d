#include "cli/options/command.hpp"

#include <algorithm>

namespace quarto::cli {
namespace {

std::vector<Command (*)()>& registered() {
    static std::vector<Command (*)()> describers;
    return describers;
}

}  // namespace

Registration::Registration(Command (*describe)()) { registered().push_back(describe); }

std::vector<Command> all_commands() {
    std::vector<Command> commands;
    for (const auto describe : registered()) commands.push_back(describe());
    std::ranges::sort(commands, {}, [](const Command& command) {
        return std::tuple(command.topic, command.name != "solve", command.name);
    });
    return commands;
}

}  // namespace quarto::cli
