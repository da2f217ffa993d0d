// The Python package's way to api/python.hpp. It is in no header: the two are released together.
#include "api/python.hpp"

#include "analysis/contestant.hpp"
#include "c/handle.hpp"

namespace {

/// Writes its move, or why it forfeits, as a string of at most `size` bytes.
using AskBot = int(const char* moves, char* answer, size_t size);
enum BotStatus { abandoned, moved, crashed, illegal };

quarto::api::Bot bot_from(AskBot* ask) {
    return [ask](const std::string& moves) {
        std::array<char, 1024> answer{};
        const int status = ask(moves.c_str(), answer.data(), answer.size() - 1);
        if (status == abandoned) throw quarto::ResourceError("the match was abandoned");
        if (status == moved) return std::string(answer.data());
        throw quarto::Forfeit(status == crashed ? "crash" : "illegal", answer.data());
    };
}

}  // namespace

/// `parameters` are names and values in turn, and then a null pointer. The caller frees the reply
/// with `quarto_python_free`.
extern "C" int quarto_python_request(const quarto_solver* solver, const char* path,
                                     const char* const* parameters, const char* body, size_t size,
                                     AskBot* bot, char** reply, size_t* reply_size) {
    using namespace quarto;
    return guarded([&] {
        api::Request request{.method = "POST",
                             .path = path,
                             .body = std::string(body, size),
                             .limits = {.cancel = &solver->cancelled}};
        for (; *parameters != nullptr; parameters += 2) {
            request.parameters.emplace(parameters[0], parameters[1]);
        }
        const std::string answer = solver->shared->python.answer(request, bot_from(bot));
        *reply = new char[answer.size()];
        *reply_size = answer.copy(*reply, answer.size());
        return QUARTO_OK;
    });
}

extern "C" void quarto_python_free(const char* reply) { delete[] reply; }
