// How a program ended, from the status that `Process::finish` gives.
#pragma once

#include <string>

namespace quarto::cli {

/// By a signal, either directly or as a shell reports it.
bool was_killed(int status);

/// "was killed by signal 11, SIGSEGV (a segmentation fault)" or "ended with status 1"
std::string describe_ending(int status);

}  // namespace quarto::cli
