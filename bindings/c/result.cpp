#include "c/result.hpp"

#include <cmath>

#include "game/words.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

quarto_value to_c(const std::optional<Value>& value) {
    if (!value) return {QUARTO_UNKNOWN, -1};
    return {static_cast<int>(value->outcome), value->distance.value_or(-1)};
}

}  // namespace

void clear(quarto_result& result) {
    result = {};
    result.value = result.lower = result.upper = to_c(std::nullopt);
}

int answer(SolverQuestion question, const quarto_solver& solver, const Position& position,
           const quarto_query* query, quarto_result& out) {
    const Result result = (*solver.shared.*question)(position, from_c(solver, query));
    copy_text(to_string(position), out.position);
    out.value = to_c(result.value);
    out.lower = to_c(result.bounds.lower);
    out.upper = to_c(result.bounds.upper);
    if (const auto best = result.best()) copy_text(to_string(*best), out.best);
    copy_text(to_string(result.line), out.line);
    for (const auto& [move, value] : result.moves) {
        quarto_move& entry = out.moves[out.move_count++];
        copy_text(to_string(move), entry.move);
        entry.value = to_c(value);
    }
    return result.stopped ? QUARTO_STOPPED : QUARTO_OK;
}

Query from_c(const quarto_solver& solver, const quarto_query* given) {
    const quarto_query asked = given != nullptr ? *given : quarto_query{};
    if ((asked.flags & ~unsigned{QUARTO_WEAK | QUARTO_LAPSED}) != 0) {
        throw InputError("the query has an unknown flag");
    }
    if (std::isnan(asked.max_seconds) || asked.max_seconds < 0) {
        throw InputError("the time limit must be a positive number of seconds, or 0 for none");
    }
    Query query{.weak = (asked.flags & QUARTO_WEAK) != 0, .cancel = &solver.cancelled};
    if (asked.max_seconds > 0) query.max_seconds = asked.max_seconds;
    return query;
}

}  // namespace quarto
