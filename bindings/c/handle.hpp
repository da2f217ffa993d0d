// What stands behind the C functions: a handle, and the way from exceptions to statuses.
#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <span>

#include "quarto/quarto.h"
#include "quarto/solver.hpp"
#include "readers/assembly.hpp"

namespace quarto {

inline thread_local std::array<char, 512> last_error{};  // not a string: reporting may not allocate

inline void copy_text(std::string_view text, std::span<char> to) {
    to[text.copy(to.data(), to.size() - 1)] = '\0';
}

/// Turns whatever the call throws into a status and a message.
template <class Work>
int guarded(Work work, Wording wording = nullptr) noexcept {
    try {
        try {
            return work();
        } catch (const Refusal& refusal) {
            throw InputError(wording != nullptr ? refusal.worded(wording) : refusal.what());
        }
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

/// What a text states under a solver's rules.
inline Game game_in(std::string_view text, const Rules& rules, bool lapsed,
                    std::optional<Calls> calls = {}) {
    InputOptions options = under_fixed_rules(rules);
    options.lapsed = lapsed;
    options.calls = calls;
    return read_text(text, Subject::position, options).game;
}

inline void require(const void* argument, const char* name) {
    if (argument == nullptr) throw InputError(std::string(name) + " is a null pointer");
}

}  // namespace quarto

struct quarto_solver {
    std::shared_ptr<const quarto::Solver> shared;
    std::atomic<bool> cancelled = false;
};
