// A match, for people and for programs.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "cli/match/grades.hpp"

namespace quarto::cli {

struct MatchReport {
    Rules rules;
    MatchTerms terms;
    std::vector<PlayedGame> games{};
    std::array<std::string, 2> names{};  ///< by side
    std::array<Grades, 2> grades{};
};

std::string report_text(const MatchReport& report);
/// One line, with its end.
std::string report_json(const MatchReport& report);

}  // namespace quarto::cli
