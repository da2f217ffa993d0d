#include "analysis/budget.hpp"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

namespace quarto {

bool Budget::spent() const {
    return (query_.cancel != nullptr && *query_.cancel) ||
           (query_.max_nodes && nodes_ >= *query_.max_nodes) ||
           (query_.max_seconds && seconds() >= *query_.max_seconds);
}

std::optional<int> Budget::count_wins(const std::vector<Position>& positions) {
    std::atomic<int> wins = 0;
    std::atomic<bool> stopped = false;
    const auto add = [&](std::size_t i) {
        const auto value =
            spent() ? std::nullopt : ask(&Solver::evaluate, positions[i], true).value;
        if (!value) stopped = true;
        if (value && value->outcome == Outcome::win) ++wins;
    };
    solver_.with_threads([&] { tbb::parallel_for(std::size_t{0}, positions.size(), add); });
    return stopped ? std::nullopt : std::optional(wins.load());
}

std::optional<Value> Budget::value(const Position& position) {
    return spent() ? std::nullopt : ask(&Solver::evaluate, position, false).value;
}

std::vector<MoveValue> Budget::moves(const Position& position) {
    return ask(&Solver::evaluate_moves, position, false).moves;
}

Result Budget::ask(Call call, const Position& position, bool weak) {
    Query rest{.weak = weak, .cancel = query_.cancel};
    if (query_.max_seconds) rest.max_seconds = std::max(*query_.max_seconds - seconds(), 1e-9);
    const std::uint64_t used = nodes_;
    if (query_.max_nodes) rest.max_nodes = std::max(*query_.max_nodes, used + 1) - used;
    if (query_.on_progress) rest.on_progress = [&](const Progress& p) { report(p.nodes); };
    Result result = (solver_.*call)(position, rest);
    nodes_ += result.statistics.nodes();
    if (query_.on_progress) report(0);
    return result;
}

void Budget::report(std::uint64_t more_nodes) {
    const std::scoped_lock lock(reporting_);
    if (seconds() - last_report_ < 0.1) return;
    last_report_ = seconds();
    query_.on_progress({nodes_ + more_nodes, last_report_});
}

double Budget::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace quarto
