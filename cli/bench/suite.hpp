// The benchmark's positions, and the solver's run through them.
#pragma once

#include <string>
#include <vector>

#include "cli/options/arguments.hpp"
#include "quarto/solver.hpp"
#include "readers/options.hpp"

namespace quarto::cli::bench {

struct Phase {
    std::vector<Position> positions;  ///< never empty
    Range pieces;
    bool is_built_in = false;

    [[nodiscard]] std::string name() const;  ///< such as "7-8"
};

/// The position as another solver gets it: plain text does not tell that a line has lapsed.
Position as_sent(const Position& position);

/// Those in which the game goes on: a solver need not know what to say of one that is over.
std::vector<Position> open_children(const Rules& rules, const Position& position);

/// The easiest phase, which has the most pieces, comes first.
using Suite = std::vector<Phase>;

/// Seeded random positions, the same on every machine; half have a piece in hand.
/// `percent` scales their number.
Suite make_suite(const Rules& rules, std::uint64_t percent);

/// The positions of a file such as batch reads, a phase for each number of pieces.
/// Throws InputError at a row that is bad, or that plain text would not pass on as it is meant.
Suite read_suite(const std::string& path, const Rules& rules, InputOptions options);

/// Only the positions with so many pieces. Throws InputError if there are none.
Suite part_of(Suite suite, Range pieces);

/// The first position of the built-in suite, which takes next to no time.
Position late_position(const Rules& rules);

struct OwnRun {
    std::vector<Value> values;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// Solves the positions side by side, as batch does, with a new solver.
/// Throws ResourceError after Ctrl-C.
OwnRun solve_all(const Rules& rules, const Settings& settings, std::span<const Position> positions,
                 bool weak);

}  // namespace quarto::cli::bench
