// What the functions of package.h share.
#pragma once

#include "c/handle.hpp"
#include "c/package.h"
#include "c/position.hpp"

struct quarto_reader {
    quarto::InputOptions options;
};

namespace quarto {

std::string as_keyword(const Remedy& remedy);

/// As `guarded`, with remedies as keywords. The work returns nothing, or a status.
template <class Work>
int for_python(Work work) noexcept {
    return guarded(
        [&]() -> int {
            if constexpr (std::is_void_v<decltype(work())>) {
                work();
                return QUARTO_OK;
            } else {
                return work();
            }
        },
        as_keyword);
}

void hand_over(std::string_view bytes, quarto_bytes& out);

quarto_game packed(const Game& game);
Game unpacked(const quarto_game& game);

/// The position in 16 cells and a piece in hand.
Position position_in_cells(const signed char* board, signed char hand, int shape,
                           const NumberOptions& options);

inline Query until_cancelled(const quarto_solver& solver) { return {.cancel = &solver.cancelled}; }

}  // namespace quarto
