// The jobs of the table and count commands, as a user sees them.
#pragma once

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"
#include "table/job.hpp"

namespace quarto::cli {

/// --time-limit
std::vector<Option> job_options();

/// A job with the command's settings and limit. It shows its stage and the time left, and stops
/// at Ctrl-C.
class ShownJob {
public:
    explicit ShownJob(const Arguments& arguments);

    [[nodiscard]] table::Job& job() { return job_; }

private:
    Query query_;
    ProgressLine line_;
    table::Job job_;
};

/// Throws InputError if one of a command's options is given that this use of it does not take.
void allow_only(const Arguments& arguments, std::string_view use, const std::vector<Option>& all,
                const std::vector<Option>& allowed);

}  // namespace quarto::cli
