// Bots for the referee to run.
#pragma once

#include "tests/support/paths.hpp"

namespace quarto::test {

/// A bot that runs these shell commands, in the scratch directory, when told to go.
inline std::string bot_that(const Scratch& scratch, const std::string& commands) {
    return "sh " + scratch.write("bot.sh", "cd " + scratch.path("") + R"(
while read -r word rest; do
    case $word in
    ugi) echo ugiok ;;
    isready) echo readyok ;;
    go) )" + commands + " ;;\n    esac\ndone\n");
}

}  // namespace quarto::test
