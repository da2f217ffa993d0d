#pragma once

#include <string>

#include "cli/options/command.hpp"

namespace quarto::cli {

/// With its words filled in.
std::string option_help(const Option& option);

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

}  // namespace quarto::cli
