// Where the puzzles of one run come from.
#pragma once

#include <memory>

#include "cli/options/command.hpp"
#include "explain/puzzle.hpp"
#include "game/value_rows.hpp"

namespace quarto::cli {

struct SetPuzzle {
    Puzzle puzzle;
    std::shared_ptr<const Solver> solver;
    std::string origin{};     ///< "game.txt, move 7, by Ann"
    std::string afterword{};  ///< what happened in that game
};

class PuzzleSource {
public:
    PuzzleSource() = default;
    PuzzleSource(const PuzzleSource&) = delete;
    PuzzleSource& operator=(const PuzzleSource&) = delete;
    virtual ~PuzzleSource() = default;

    [[nodiscard]] virtual std::uint64_t count() const = 0;
    /// A sentence to open with.
    [[nodiscard]] virtual std::string introduction() const = 0;
    /// Those that a list of all its puzzles needs.
    [[nodiscard]] virtual RuleColumns columns() const = 0;
    /// Empty if the search was stopped.
    virtual std::optional<SetPuzzle> next() = 0;
    /// Of the work so far.
    [[nodiscard]] virtual Status status() const = 0;
};

/// The mistakes of the games that the operands name; or with none, the puzzles of a seed.
std::unique_ptr<PuzzleSource> puzzles_for(const Arguments& arguments);

}  // namespace quarto::cli
