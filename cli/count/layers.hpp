// count --pieces: the census or an estimate of one layer in full, or of several as a table.
#pragma once

#include "cli/options/arguments.hpp"

namespace quarto::cli {

/// Prints each layer as it is finished. Returns false if a limit or Ctrl-C came before the last.
bool print_layers(const Arguments& arguments);

}  // namespace quarto::cli
