// A match, for people and for programs.
#pragma once

#include <string>

#include "contest/match.hpp"

namespace quarto {

std::string report_text(const Match& match);
/// One line, with its end.
std::string report_json(const Match& match);

}  // namespace quarto
