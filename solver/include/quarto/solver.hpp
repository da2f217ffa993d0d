// The one entry point for exact values.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "quarto/error.hpp"
#include "quarto/rules.hpp"
#include "quarto/statistics.hpp"
#include "quarto/value.hpp"

namespace quarto {

enum class Kernel : std::uint8_t { automatic, avx2, portable };
enum class Method : std::uint8_t { automatic, alphabeta, retrograde };

/// How a solver works. No setting changes a value, a best move or a line.
struct Settings {
    unsigned threads = 0;     ///< 0: as many as the process may use
    std::size_t hash_mb = 0;  ///< the most that transposition tables may take; 0: the default
    Kernel kernel = Kernel::automatic;
    Method method = Method::automatic;
    bool use_tables = true;              ///< look early positions up
    std::filesystem::path table_file{};  ///< a table to use beside the built-in ones
};

struct Progress {
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// What one call asks for, and when it gives up.
struct Query {
    bool weak = false;  ///< the outcome only, without distances
    std::optional<double> max_seconds{};
    std::optional<std::uint64_t>
        max_nodes{};  ///< checked now and then, so it may be passed a little
    /// Set it from any thread or a signal handler to stop the call.
    const std::atomic<bool>* cancel = nullptr;
    /// Called about ten times a second, from one of the solver's threads at a time.
    std::function<void(const Progress&)> on_progress{};
};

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
    /// The value and a line of perfect play.
    [[nodiscard]] Result solve(const Position& position, const Query& query = {}) const;
    /// The value, and that of every legal move, without a line.
    [[nodiscard]] Result evaluate_moves(const Position& position, const Query& query = {}) const;
    /// The value, the line, and the value of every legal move.
    [[nodiscard]] Result analyze(const Position& position, const Query& query = {}) const;

    /// Runs `work` so that the oneTBB algorithms in it share this solver's threads.
    void with_threads(const std::function<void()>& work) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The one representative of the position's class under all symmetries of the rules.
Position canonical(const Rules& rules, const Position& position);

/// The release, such as "1.0.0".
std::string_view version();

}  // namespace quarto
