// The terms of a sample, for the command line and Python alike.
#include <fmt/format.h>

#include "base/text.hpp"
#include "research/sample.hpp"

namespace quarto {

void SampleRequest::set_pieces(const std::string& what, int fewest, int most) {
    if (most < fewest) {
        throw InputError(
            fmt::format("{} takes the smaller number first, not '{}-{}'", what, fewest, most));
    }
    if (fewest == 16) throw InputError("with 16 pieces on the board the game is over");
    fewest_pieces = fewest;
    most_pieces = most;
}

void SampleRequest::read_action(const std::string& what, std::string_view text) {
    const std::string action = lower_case(text);
    to_give = action == "both" || action == "give";
    to_place = action == "both" || action == "place";
    if (!to_give && !to_place)
        throw InputError(what + " takes one of both, give, place, not " + quote(action));
}

void SampleRequest::read_players(const std::string& what, std::string_view text) {
    const std::vector<std::string_view> names = split(text, ", ");
    if (names.empty() || names.size() > 2) {
        throw InputError(what + " takes one strength or two, as in casual,strong, not " +
                         quote(text));
    }
    players = {parse_strength(names.front()), parse_strength(names.back())};
}

}  // namespace quarto
