// A game that was lost by default, as a record states it.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace quarto {

enum class ForfeitCause : std::uint8_t { crash, timeout, flood, illegal };

inline constexpr std::array forfeit_causes{ForfeitCause::crash, ForfeitCause::timeout,
                                           ForfeitCause::flood, ForfeitCause::illegal};

struct Forfeit {
    Player loser;
    ForfeitCause cause;
    std::string reason{};  ///< it continues "the bot ..."

    [[nodiscard]] GameResult result() const { return won_by(opponent(loser)); }
};

std::string to_string(ForfeitCause cause);
/// "second, crash, ended with status 1", in one row.
std::string to_string(const Forfeit& forfeit);
/// The reason may be left out. Throws InputError.
Forfeit parse_forfeit(std::string_view text);

}  // namespace quarto
