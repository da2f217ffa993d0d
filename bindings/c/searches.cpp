// The searches of package.h.
#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "base/settings.hpp"
#include "c/package.hpp"
#include "c/result.hpp"
#include "play/playouts.hpp"

using namespace quarto;

namespace {

std::string review_of(const quarto_solver& solver, const Reading& read) {
    Review review = review_game(*solver.shared, read.game, {}, until_cancelled(solver));
    review.record = read.facts;
    return json_line(read.game, review);
}

}  // namespace

int quarto_ask(const quarto_solver* solver, const quarto_position* position, int detail,
               const quarto_query* query, quarto_result* result) {
    return for_python([&] {
        constexpr std::array questions{&Solver::evaluate, &Solver::solve, &Solver::analyze};
        clear(*result);
        return answer(questions.at(static_cast<std::size_t>(detail)), *solver,
                      unpacked(*position).state.position, query, *result);
    });
}

int quarto_choose(const quarto_solver* solver, const quarto_position* position,
                  const char* strength, uint64_t seed, double seconds, int* move) {
    return for_python([&] {
        Random random(seed);
        Control control({.max_seconds = seconds, .cancel = &solver->cancelled});
        *move = number_of(choose_turn(*solver->shared, unpacked(*position).state.position,
                                      parse_strength(strength), random, control)
                              .first);
        return control.stopped() ? QUARTO_STOPPED : QUARTO_OK;
    });
}

int quarto_playouts(const quarto_solver* solver, const quarto_position* position,
                    const char* strength, uint64_t seed, double seconds, uint64_t wanted,
                    uint64_t counts[3]) {
    return for_python([&] {
        Control control({.max_seconds = seconds, .cancel = &solver->cancelled});
        Results played{counts[0], counts[1], counts[2]};
        add_playouts(*solver->shared, unpacked(*position).state.position, parse_strength(strength),
                     seed, wanted, control, played);
        std::ranges::copy(std::array{played.wins, played.draws, played.losses}, counts);
        return played.games() < wanted ? QUARTO_STOPPED : QUARTO_OK;
    });
}

int quarto_traps(const quarto_solver* solver, const quarto_position* position, quarto_bytes* json) {
    return for_python([&] {
        const Findings found = examine(*solver->shared, unpacked(*position).state.position,
                                       {.traps = true}, until_cancelled(*solver));
        if (!found.traps) return QUARTO_STOPPED;
        hand_over(json_line(traps_json(*found.traps)), *json);
        return QUARTO_OK;
    });
}

int quarto_review(const quarto_solver* solver, const quarto_game* game, quarto_bytes* json) {
    return for_python([&] { hand_over(review_of(*solver, {unpacked(*game)}), *json); });
}

int quarto_review_record(const quarto_solver* solver, const quarto_reader* reader, const char* text,
                         size_t size, quarto_bytes* json) {
    return for_python([&] {
        hand_over(review_of(*solver, read_text({text, size}, Subject::game, reader->options)),
                  *json);
    });
}

const char* quarto_kernel(const quarto_solver* solver) {
    return kernel_names[static_cast<std::size_t>(kernel_of(*solver->shared))].data();
}
