// What match, exam and tournament share: their options, their players and their progress.
#pragma once

#include <functional>

#include "cli/match/bot.hpp"
#include "cli/options/options.hpp"
#include "contest/referee.hpp"

namespace quarto::cli {

/// --move-time, --start-time and --trace.
std::vector<Option> bot_options();
BotTerms read_bot_terms(const Arguments& arguments);

Option opening_option();
/// From --opening and --seed.
MatchTerms read_match_terms(const Arguments& arguments);

/// The solver if the text is a strength, and else the program that it runs.
std::unique_ptr<Contestant> contestant_for(const std::string& label, const std::string& text,
                                           const Solver& solver, const BotTerms& terms);

/// Takes the steps that are not yet done, unless one returns false or Ctrl-C or SIGTERM comes.
/// `unit` is such as "Game". Returns whether all were taken.
bool take_steps(std::string_view unit, std::uint64_t done, std::uint64_t count,
                const BotTerms& terms, const std::function<bool()>& step);

}  // namespace quarto::cli
