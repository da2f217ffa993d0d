// What the Python package calls beyond quarto.h. It is in no header: the two are released together.
#include "analysis/contestant.hpp"
#include "analysis/playouts.hpp"
#include "api/routes.hpp"
#include "c/handle.hpp"
#include "c/position.hpp"

namespace {

/// Writes the side's move, or why it forfeits, as a string of at most `size` bytes.
using AskBot = int(size_t side, const char* moves, char* answer, size_t size);
enum BotStatus { abandoned, moved, crashed, illegal };

std::string ask(AskBot* bot, size_t side, const std::string& moves) {
    std::array<char, 1024> answer{};
    const int status = bot(side, moves.c_str(), answer.data(), answer.size() - 1);
    if (status == abandoned) throw quarto::ResourceError("the match was abandoned");
    if (status == moved) return answer.data();
    throw quarto::Forfeit(status == crashed ? "crash" : "illegal", answer.data());
}

quarto::Query limits(const quarto_solver* solver, double seconds) {
    return {.max_seconds = seconds, .cancel = &solver->cancelled};
}

}  // namespace

/// An answer of api/routes.hpp. A search must be under the solver's rules. `parameters` are names
/// and values in turn, and then a null pointer. The caller frees the reply with
/// `quarto_python_free`.
extern "C" int quarto_python_request(const quarto_solver* solver, const char* path,
                                     const char* const* parameters, const char* body, size_t size,
                                     AskBot* bot, char** reply, size_t* reply_size) {
    using namespace quarto;
    return guarded([&] {
        api::Request request{.method = "POST",
                             .path = path,
                             .body = std::string(body, size),
                             .limits = {.cancel = &solver->cancelled},
                             .client = api::Client::python};
        for (; *parameters != nullptr; parameters += 2) {
            request.parameters.emplace(parameters[0], parameters[1]);
        }
        const auto solver_for = [&](const Rules& rules) {
            if (rules != solver->shared->rules()) throw ResourceError("the solver has other rules");
            return solver->shared;
        };
        const auto ask_bot = [&](size_t side, const std::string& moves) {
            return ask(bot, side, moves);
        };
        const api::Response response = api::answer(request, {solver_for, ask_bot});
        if (response.status != 200) throw ResourceError(response.body);
        *reply = new char[response.body.size()];
        *reply_size = response.body.copy(*reply, response.body.size());
        return QUARTO_OK;
    });
}

extern "C" void quarto_python_free(const char* reply) { delete[] reply; }

// A bot calls the next two in its loops, so they go round the table of answers.

extern "C" int quarto_python_choose(const quarto_solver* solver, const quarto_position* position,
                                    const char* strength, uint64_t seed, double seconds,
                                    int* move) {
    using namespace quarto;
    return guarded([&] {
        Random random(seed);
        Control control(limits(solver, seconds));
        *move = number_of(choose_turn(*solver->shared, unpacked(*position).state.position,
                                      parse_strength(strength), random, control)
                              .first);
        return control.stopped() ? QUARTO_STOPPED : QUARTO_OK;
    });
}

extern "C" int quarto_python_playouts(const quarto_solver* solver, const quarto_position* position,
                                      const char* strength, uint64_t seed, double seconds,
                                      uint64_t wanted, quarto::PlayoutCounts* counts) {
    using namespace quarto;
    return guarded([&] {
        Control control(limits(solver, seconds));
        add_playouts(*solver->shared, unpacked(*position).state.position, parse_strength(strength),
                     seed, wanted, control, *counts);
        return counts->total() < wanted ? QUARTO_STOPPED : QUARTO_OK;
    });
}
