// The options of a sample, for the command line and Python alike.
#include <fmt/format.h>

#include "base/text.hpp"
#include "research/sample.hpp"

namespace quarto {
namespace {

/// "8-12" or "8"
std::pair<int, int> parse_piece_range(const std::string& what, std::string_view text) {
    const auto number = [&](std::string_view part) {
        return static_cast<int>(parse_number(what, part, 0, Square::count));
    };
    const std::size_t dash = text.find('-', 1);
    const int fewest = number(text.substr(0, dash));
    const int most = dash == std::string_view::npos ? fewest : number(text.substr(dash + 1));
    if (most < fewest) {
        throw InputError(what + " takes the smaller number first, not " + quote(text));
    }
    if (fewest == 16) throw InputError("with 16 pieces on the board the game is over");
    return {fewest, most};
}

/// "casual,strong", or one name for both.
std::array<Strength, 2> parse_players(const std::string& what, std::string_view text) {
    const std::vector<std::string_view> names = split(text, ", ");
    if (names.empty() || names.size() > 2) {
        throw InputError(what + " takes one strength or two, as in casual,strong, not " +
                         quote(text));
    }
    return {parse_strength(names.front()), parse_strength(names.back())};
}

}  // namespace

SampleRequest read_sample_request(const SampleOption& option, std::string_view dashes) {
    const auto shown = [&](std::string_view name) { return fmt::format("{}{}", dashes, name); };
    const auto number = [&](const std::string& name, std::uint64_t least, std::uint64_t most) {
        const auto text = option(name);
        return text ? parse_number(shown(name), *text, least, most) : 0;
    };
    SampleRequest request{.count = number("count", 1, 1'000'000'000'000),
                          .seed = number("seed", 0, UINT64_MAX),
                          .min_distance = static_cast<int>(number("min-distance", 1, 16))};
    const auto pieces = option("pieces");
    if (!pieces || request.count == 0) {
        throw InputError(fmt::format("sample needs {} and {}", shown("pieces"), shown("count")));
    }
    std::tie(request.fewest_pieces, request.most_pieces) =
        parse_piece_range(shown("pieces"), *pieces);

    const std::string action = lower_case(option("action").value_or("both"));
    request.to_give = action == "both" || action == "give";
    request.to_place = action == "both" || action == "place";
    if (!request.to_give && !request.to_place) {
        throw InputError(shown("action") + " takes one of both, give, place, not " + quote(action));
    }
    if (const auto players = option("players")) {
        request.players = parse_players(shown("players"), *players);
    }
    return request;
}

}  // namespace quarto
