// Common faults of a young solver, each tried as an explanation of all that it has said.
#pragma once

#include "cli/bench/rival.hpp"

namespace quarto::cli::bench {

struct Cause {
    std::string_view kind;            ///< "sign", "distance", "line", "rules", "state" or "crash"
    std::string text;                 ///< in sentences, and then any rows, each after a newline
    std::vector<std::string> rows{};  ///< the input that brings the fault back
};

/// The faults that would give every one of these answers, the right ones too. Some must be wrong.
std::vector<Cause> find_causes(std::vector<Answer> answers, const Rules& rules,
                               const Settings& settings, bool weak);

}  // namespace quarto::cli::bench
