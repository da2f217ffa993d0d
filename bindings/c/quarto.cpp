#include "quarto/quarto.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "game/notation.hpp"
#include "quarto/notation.hpp"
#include "quarto/solver.hpp"

struct quarto_solver {
    quarto::Solver solver;
};

namespace quarto {
namespace {

thread_local std::array<char, 512> last_error{};  // not a string: reporting may not allocate

void copy_text(std::string_view text, std::span<char> to) {
    to[text.copy(to.data(), to.size() - 1)] = '\0';
}

/// Turns whatever the call throws into a status and a message.
template <class Call>
int guarded(Call call) noexcept {
    try {
        return call();
    } catch (const InputError& error) {
        copy_text(error.what(), last_error);
        return QUARTO_BAD_INPUT;
    } catch (const std::bad_alloc&) {
        copy_text("out of memory", last_error);
    } catch (const std::exception& error) {
        copy_text(error.what(), last_error);
    } catch (...) {
        copy_text("an unknown exception was thrown", last_error);
    }
    return QUARTO_FAILED;
}

void require(const void* argument, const char* name) {
    if (argument == nullptr) throw InputError(std::string(name) + " is a null pointer");
}

quarto_value to_c(const std::optional<Value>& value) {
    if (!value) return {QUARTO_UNKNOWN, -1};
    return {static_cast<int>(value->outcome), value->distance.value_or(-1)};
}

void to_c(const Position& position, const Result& result, quarto_result& out) {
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
}

Query from_c(const quarto_query& asked) {
    if ((asked.flags & ~unsigned{QUARTO_WEAK | QUARTO_LAPSED}) != 0) {
        throw InputError("the query has an unknown flag");
    }
    if (std::isnan(asked.max_seconds) || asked.max_seconds < 0) {
        throw InputError("the time limit must be a positive number of seconds, or 0 for none");
    }
    Query query{.weak = (asked.flags & QUARTO_WEAK) != 0};
    if (asked.max_seconds > 0) query.max_seconds = asked.max_seconds;
    return query;
}

using Question = Result (Solver::*)(const Position&, const Query&) const;

int ask(Question question, const quarto_solver* solver, const char* text, const quarto_query* query,
        quarto_result* out) {
    return guarded([&] {
        require(out, "result");
        *out = {};
        out->value = out->lower = out->upper = to_c(std::nullopt);  // zeros would read as a draw
        require(solver, "solver");
        require(text, "position");
        const quarto_query asked = query != nullptr ? *query : quarto_query{};
        Position position = parse_position(text);
        if ((asked.flags & QUARTO_LAPSED) != 0) position = position.lapsed();
        const Result result = (solver->solver.*question)(position, from_c(asked));
        to_c(position, result, *out);
        return result.stopped ? QUARTO_STOPPED : QUARTO_OK;
    });
}

}  // namespace
}  // namespace quarto

int quarto_solver_new(const char* rules, const char* traits, unsigned threads, size_t hash_mb,
                      quarto_solver** solver) {
    using namespace quarto;
    return guarded([&] {
        require(solver, "solver");
        *solver = nullptr;
        const Rules game(rules != nullptr ? parse_layout(rules) : Layout::standard,
                         traits != nullptr ? parse_traits(traits) : TraitSet::all());
        *solver = new quarto_solver{Solver(game, {.threads = threads, .hash_mb = hash_mb})};
        return QUARTO_OK;
    });
}

void quarto_solver_free(quarto_solver* solver) { delete solver; }

int quarto_evaluate(const quarto_solver* solver, const char* position, const quarto_query* query,
                    quarto_result* result) {
    return quarto::ask(&quarto::Solver::evaluate, solver, position, query, result);
}

int quarto_solve(const quarto_solver* solver, const char* position, const quarto_query* query,
                 quarto_result* result) {
    return quarto::ask(&quarto::Solver::solve, solver, position, query, result);
}

int quarto_analyze(const quarto_solver* solver, const char* position, const quarto_query* query,
                   quarto_result* result) {
    return quarto::ask(&quarto::Solver::analyze, solver, position, query, result);
}

const char* quarto_last_error(void) { return quarto::last_error.data(); }

const char* quarto_version(void) { return quarto::version().data(); }
