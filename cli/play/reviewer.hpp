// Reviews under a command's options, for review and puzzle.
#pragma once

#include <functional>

#include "cli/options/command.hpp"
#include "core/solver_pool.hpp"
#include "explain/review.hpp"
#include "readers/assembly.hpp"

namespace quarto::cli {

class Reviewer {
public:
    using Visit = std::function<void(const std::string& path, const Game&, const Review&)>;

    explicit Reviewer(const Arguments& arguments);

    [[nodiscard]] Review review(const Reading& reading, const std::string& doing = "Reviewing");
    /// A file that cannot be reviewed is reported, and left out.
    void review_files(const std::vector<std::string>& paths, const Visit& visit);

    /// After all that has been reviewed so far.
    [[nodiscard]] Status status() const;
    [[nodiscard]] SolverPool& solvers() { return solvers_; }

private:
    const Teaching teaching_;
    const InputOptions options_;
    Query query_;
    SolverPool solvers_;
    Status failure_ = Status::done;
    bool stopped_ = false;
};

}  // namespace quarto::cli
