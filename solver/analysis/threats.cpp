#include "analysis/threats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/agreement.hpp"
#include "game/notation.hpp"

namespace quarto {

std::vector<Threat> threats(const Rules& rules, const Position& position, PieceSet pieces) {
    std::vector<Threat> found;
    const auto add = [&](SquareSet line, Square gap, Agreement three) {
        Threat threat{line, gap, {}, pieces & three.pieces()};
        for (const Piece piece : pieces) threat.traits = threat.traits | three.with(piece).traits();
        if (!threat.pieces.empty()) found.push_back(threat);
    };
    for_each_open_line(rules, position.cells(), position.occupied(), add);
    return found;
}

std::vector<Threat> threats(const Rules& rules, const Position& position) {
    const auto hand = position.hand();
    return threats(rules, position, hand ? position.pool().with(*hand) : position.pool());
}

std::string line_name(SquareSet line) {
    std::vector<std::string> names;
    for (const Square square : line) names.push_back(to_string(square));
    const auto all_share = [&](std::size_t coordinate) {
        return std::ranges::count(names, names.front()[coordinate],
                                  [&](const std::string& name) { return name[coordinate]; });
    };
    if (all_share(1) == 4) return fmt::format("row {}", names.front()[1]);
    if (all_share(0) == 4) return fmt::format("column {}", names.front()[0]);

    const bool block = all_share(0) == 2;
    const unsigned shape = line.bits() >> line.first().index();
    const bool wraps = block ? shape != 0x33 : line.bits() != 0x8421 && line.bits() != 0x1248;
    if (!wraps) names = {names.front(), names.back()};
    return fmt::format("{} {}", block ? "block" : "diagonal", fmt::join(names, "-"));
}

std::string describe_line(const Position& position, SquareSet line, TraitSet traits) {
    constexpr std::array counts{"no", "one", "two", "three", "four"};
    const SquareSet filled = line & position.occupied();
    std::string text = fmt::format("{} holds {}", line_name(line),
                                   counts.at(static_cast<std::size_t>(filled.size())));
    for (const Trait trait : filled.empty() ? TraitSet() : traits) {
        text.append(" ").append(adjective(*position.at(filled.first()), trait));
    }
    return text + " pieces";
}

}  // namespace quarto
