// The options that commands share, in groups, and what they mean.
#pragma once

#include "cli/options/command.hpp"
#include "quarto/solver.hpp"

namespace quarto::cli {

Option kernel_option();
Option strength_option();
Option calls_option();

/// --rules, --lines, --traits
std::vector<Option> rules_options();
Rules read_rules(const Arguments& arguments);

/// --threads, --hash, --kernel
std::vector<Option> search_options();
/// Those, and --method, --no-table, --table
std::vector<Option> solver_options();
Settings read_settings(const Arguments& arguments);

/// --weak, --time-limit. The query also stops at Ctrl-C.
std::vector<Option> query_options();
Query read_query(const Arguments& arguments);

/// --json
std::vector<Option> json_option();

/// --time-limit, for work that is one whole
std::vector<Option> time_limit_option();

/// Throws InputError if one of a command's options is given that this use of it does not take.
void allow_only(const Arguments& arguments, std::string_view use, const std::vector<Option>& all,
                const std::vector<Option>& allowed);

/// The status of a command whose work was, or was not, cut short.
Status status_after(bool stopped);

}  // namespace quarto::cli
