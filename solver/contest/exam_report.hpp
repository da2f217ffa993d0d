// An exam, for people and for programs.
#pragma once

#include "contest/exam.hpp"

namespace quarto {

std::string report_text(const Exam& exam);
/// One line, with its end.
std::string report_json(const Exam& exam);

}  // namespace quarto
