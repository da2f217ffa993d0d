// What was measured in a phase, as a row of the table or as JSON.
#pragma once

#include "api/json.hpp"
#include "cli/bench/timing.hpp"

namespace quarto::cli::bench {

/// The figures of a phase, or their sums.
struct Figures {
    std::string pieces;
    std::size_t positions = 0;
    std::uint64_t nodes = 0;
    double seconds = 0;
    double threaded_seconds = 0;
    Times ours{};  ///< as a process, like the other solver
    Times theirs{};
    double our_startup = 0;  ///< the seconds of those that start the process
    double their_startup = 0;
    std::size_t right = 0;
    std::size_t wrong = 0;

    void add(const Figures& other);
};

/// Which figures were measured.
struct Columns {
    unsigned threads = 1;
    bool ratios = false;  ///< only a solver that must be right gets them
    bool marks = false;

    /// Beside another solver the text has none of our nodes, which would be taken for its own.
    [[nodiscard]] bool is_alone() const { return !ratios && !marks; }
    [[nodiscard]] std::string header() const;
    [[nodiscard]] std::string row(const Figures& figures) const;
    [[nodiscard]] Json json(const Figures& figures) const;
};

}  // namespace quarto::cli::bench
