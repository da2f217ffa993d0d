// Progress on the terminal while the solver works.
#pragma once

#include <string>

#include "cli/terminal.hpp"
#include "quarto/solver.hpp"

namespace quarto::cli {

/// A query that shows "Doing: 1,234 nodes in 2 s" until this goes out of scope.
class Waiting {
public:
    Waiting(std::string doing, Query query);

    [[nodiscard]] const Query& query() const { return query_; }

private:
    ProgressLine line_;
    Query query_;
};

}  // namespace quarto::cli
