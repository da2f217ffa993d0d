// The limits of one query, spread over many calls to the solver.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>

#include "quarto/solver.hpp"

namespace quarto {

class Budget {
public:
    /// Both must outlive the budget, whose clock starts now.
    Budget(const Solver& solver, const Query& query) : solver_(solver), query_(query) {}

    [[nodiscard]] const Rules& rules() const { return solver_.rules(); }
    [[nodiscard]] bool spent() const;

    /// How many of the positions are wins, solved side by side. Empty if a limit was reached.
    std::optional<int> count_wins(const std::vector<Position>& positions);
    /// Empty if a limit was reached.
    std::optional<Value> value(const Position& position);
    /// Best first, with distances; without a value where a limit was reached.
    std::vector<MoveValue> moves(const Position& position);

private:
    using Call = Result (Solver::*)(const Position&, const Query&) const;

    Result ask(Call call, const Position& position, bool weak);
    void report(std::uint64_t more_nodes);
    [[nodiscard]] double seconds() const;

    const Solver& solver_;
    const Query& query_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::atomic<std::uint64_t> nodes_ = 0;
    std::mutex reporting_;
    double last_report_ = 0;
};

}  // namespace quarto
