// A tournament, for people and for programs.
#pragma once

#include "contest/tournament.hpp"

namespace quarto {

std::string report_text(const Tournament& tournament);
/// One line, with its end.
std::string report_json(const Tournament& tournament);

}  // namespace quarto
