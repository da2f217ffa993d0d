// What the reports of a match, a tournament, an exam and several reviews have in common.
#pragma once

#include <span>
#include <string>

#include "api/json.hpp"
#include "contest/grades.hpp"
#include "contest/interval.hpp"
#include "contest/mistakes.hpp"
#include "contest/scores.hpp"

namespace quarto {

/// [low, high]
Json interval_json(Interval interval);

/// "won 3, drew 1, lost 0"
std::string results_text(const Results& results);
/// `wins`, `draws` and `losses`.
Json results_json(const Results& results);
/// Those, with `score`, `forfeits`, `forfeits_by_cause`, `turns` and the times.
Json performance_json(const Performance& performance);

/// A table with its heading. With the evidence on them, the blunder rates have intervals.
std::string grades_text(const Grades& grades, std::span<const Evidence> blunders = {});
Json grades_json(const Grades& grades, std::span<const Evidence> blunders = {});

/// "played c4 (loss 2), best b2 (draw)"
std::string mistake_text(const Mistake& mistake);
/// `position`, `move`, `value`, `best` and `best_value`.
Json mistake_json(const Mistake& mistake);

/// The first few rows under their heading, or nothing if there are none.
std::string faults_text(std::string_view heading, std::span<const std::string> rows);
/// `cause` and `reason`.
Json fault_json(ForfeitCause cause, std::string_view reason);

}  // namespace quarto
