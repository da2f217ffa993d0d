#include "game/forfeit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/words.hpp"
#include "quarto/error.hpp"

namespace quarto {

std::string to_string(ForfeitCause cause) {
    constexpr std::array names{"crash", "timeout", "flood", "illegal"};
    return names.at(static_cast<std::size_t>(cause));
}

std::string to_string(const Forfeit& forfeit) {
    return fmt::format("{}, {}, {}", to_string(forfeit.loser), to_string(forfeit.cause),
                       printable(forfeit.reason));
}

Forfeit parse_forfeit(std::string_view text) {
    std::string_view rest = text;
    const auto take_one_of = [&](const auto& choices) {
        const std::string_view word = rest.substr(0, rest.find(','));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        for (const auto choice : choices) {
            if (to_string(choice) == lower_case(trim(word))) return choice;
        }
        throw InputError(
            "a forfeit names the loser, first or second, and then the cause, one of crash, "
            "timeout, flood and illegal: write 'second, timeout', not " +
            quote(text));
    };
    const Player loser = take_one_of(std::array{Player::first, Player::second});
    const ForfeitCause cause = take_one_of(forfeit_causes);
    return {loser, cause, std::string(trim(rest))};
}

}  // namespace quarto
