#pragma once

#include <string>

#include "cli/options/command.hpp"

namespace quarto::cli {

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

}  // namespace quarto::cli
