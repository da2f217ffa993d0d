// Progress on the terminal while the solver works.
#pragma once

#include <string>

#include "base/control.hpp"
#include "cli/terminal/terminal.hpp"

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

/// A control that shows its stage and the time left until this goes out of scope.
class Working {
public:
    explicit Working(Query query);

    [[nodiscard]] Control& control() { return control_; }
    /// Makes room for other output, between two stages.
    void erase() { line_.erase(); }

private:
    ProgressLine line_;
    Control control_;
};

}  // namespace quarto::cli
