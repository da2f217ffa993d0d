#include "explain/findings.hpp"

namespace quarto {

Findings examine(const Solver& solver, const Position& position, Wanted wanted,
                 const Query& query) {
    Control control(query);
    const Question question{.weak = query.weak,
                            .line = wanted.line || wanted.why,
                            .moves = wanted.moves || wanted.traps};
    Findings found{ask(solver, position, question, control)};
    Result& result = found.result;
    result.seconds = control.seconds();
    if (wanted.why && !result.stopped) {
        found.why = explain(solver, position, result, control);
        result.stopped = !found.why;
    }
    if (wanted.traps && !result.stopped) {
        found.traps = rank_by_traps(solver, position, best_moves(result.moves), control);
        result.stopped = !found.traps;
    }
    return found;
}

}  // namespace quarto
