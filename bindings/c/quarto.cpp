#include "quarto/quarto.h"

#include <algorithm>

#include "c/result.hpp"
#include "c/rows.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

bool says_lapsed(const quarto_query* query) {
    return query != nullptr && (query->flags & QUARTO_LAPSED) != 0;
}

int answer_text(SolverQuestion question, const quarto_solver* solver, const char* text,
                const quarto_query* query, quarto_result* out) {
    return guarded([&] {
        require(out, "result");
        const std::string copy = text != nullptr ? text : "";  // it may lie in the result
        clear(*out);
        require(solver, "solver");
        require(text, "position");
        const Position position =
            game_in(copy, solver->shared->rules(), says_lapsed(query)).position();
        return answer(question, *solver, position, query, *out);
    });
}

template <class MakeRules>
int new_solver(MakeRules make_rules, const char* traits, const Settings& settings,
               quarto_solver** solver) {
    return guarded([&] {
        require(solver, "solver");
        *solver = nullptr;
        const Rules rules = make_rules(traits != nullptr ? parse_traits(traits) : TraitSet::all());
        *solver = new quarto_solver{std::make_shared<const Solver>(rules, settings)};
        return QUARTO_OK;
    });
}

}  // namespace
}  // namespace quarto

int quarto_solver_new(const char* rules, const char* traits, unsigned threads, size_t hash_mb,
                      quarto_solver** solver) {
    using namespace quarto;
    const auto make_rules = [&](TraitSet counted) {
        return Rules(rules != nullptr ? parse_layout(rules) : Layout::standard, counted);
    };
    return new_solver(make_rules, traits, {.threads = threads, .hash_mb = hash_mb}, solver);
}

int quarto_solver_new_with_lines(const char* lines, const char* traits, unsigned threads,
                                 size_t hash_mb, quarto_solver** solver) {
    using namespace quarto;
    const auto make_rules = [&](TraitSet counted) {
        require(lines, "lines");
        return parse_lines(lines, counted);
    };
    return new_solver(make_rules, traits, {.threads = threads, .hash_mb = hash_mb}, solver);
}

int quarto_solver_share(const quarto_solver* solver, quarto_solver** handle) {
    using namespace quarto;
    return guarded([&] {
        require(handle, "handle");
        *handle = nullptr;
        require(solver, "solver");
        *handle = new quarto_solver{solver->shared};
        return QUARTO_OK;
    });
}

void quarto_solver_free(quarto_solver* solver) { delete solver; }

void quarto_cancel(quarto_solver* solver) {
    if (solver != nullptr) solver->cancelled = true;
}

int quarto_evaluate(const quarto_solver* solver, const char* position, const quarto_query* query,
                    quarto_result* result) {
    return quarto::answer_text(&quarto::Solver::evaluate, solver, position, query, result);
}

int quarto_solve(const quarto_solver* solver, const char* position, const quarto_query* query,
                 quarto_result* result) {
    return quarto::answer_text(&quarto::Solver::solve, solver, position, query, result);
}

int quarto_analyze(const quarto_solver* solver, const char* position, const quarto_query* query,
                   quarto_result* result) {
    return quarto::answer_text(&quarto::Solver::analyze, solver, position, query, result);
}

int quarto_evaluate_many(const quarto_solver* solver, size_t count, const signed char* boards,
                         const signed char* pieces, const quarto_query* query,
                         signed char* outcomes, signed char* distances) {
    using namespace quarto;
    return guarded([&] {
        require(solver, "solver");
        if (count == 0) return QUARTO_OK;
        require(outcomes, "outcomes");
        require(distances, "distances");
        std::fill_n(outcomes, count, QUARTO_UNKNOWN);
        std::fill_n(distances, count, -1);
        require(boards, "boards");
        Control control(from_c(*solver, query));
        const bool done =
            evaluate_rows(*solver->shared, {count, boards, pieces, says_lapsed(query)},
                          {outcomes, distances}, control);
        return done ? QUARTO_OK : QUARTO_STOPPED;
    });
}

const char* quarto_last_error(void) { return quarto::last_error.data(); }

const char* quarto_version(void) { return quarto::version().data(); }
