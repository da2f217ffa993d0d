// The one entry point for exact values.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "quarto/error.hpp"
#include "quarto/query.hpp"
#include "quarto/rules.hpp"
#include "quarto/settings.hpp"
#include "quarto/statistics.hpp"
#include "quarto/value.hpp"

namespace quarto {

/// A move's value is seen by the player who makes it, and counted from the position before it.
struct MoveValue {
    Move move;
    std::optional<Value> value;  ///< empty if the call stopped first
};

struct Result {
    std::optional<Value> value;    ///< exact, or empty if the call stopped first
    Bounds bounds;                 ///< what was proven, stopped or not
    std::vector<Move> line;        ///< perfect play up to the last placement, or a lone call
    std::vector<MoveValue> moves;  ///< best first; equals in ascending order; unknown ones last
    bool stopped = false;          ///< a limit cut the value, the line or the moves short
    Statistics statistics;
    double seconds = 0;

    /// The lowest-numbered of the best moves.
    [[nodiscard]] std::optional<Move> best() const {
        return line.empty() ? std::nullopt : std::optional(line.front());
    }
};

class Oracle;

/// Solves positions under one rule set, and remembers what it proves.
/// Any number of threads may call one solver at once.
class Solver {
public:
    explicit Solver(const Rules& rules = {}, const Settings& settings = {});
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] unsigned threads() const;

    /// The value alone.
    [[nodiscard]] Result evaluate(const Position& position, const Query& query = {}) const;
    /// The value and the best variation.
    [[nodiscard]] Result solve(const Position& position, const Query& query = {}) const;
    /// The value, and that of every legal move, without a line.
    [[nodiscard]] Result evaluate_moves(const Position& position, const Query& query = {}) const;
    /// The value, the line, and the value of every legal move.
    [[nodiscard]] Result analyze(const Position& position, const Query& query = {}) const;

private:
    friend const Oracle& oracle_of(const Solver& solver);
    struct State;
    std::unique_ptr<State> state_;
};

/// The one representative of the position's class under all symmetries of the rules.
Position canonical(const Rules& rules, const Position& position);

/// The release, as "MAJOR.MINOR.PATCH".
std::string_view version();

}  // namespace quarto
