#include "explain/threats.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "game/agreement.hpp"
#include "game/families.hpp"
#include "game/words.hpp"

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
    const auto among = [&](std::span<const SquareSet> lines) {
        return std::ranges::count(lines, line) > 0;
    };
    const auto* family =
        std::ranges::find_if(families, [&](const Family& each) { return among(each.lines()); });
    std::string_view shape = "line";
    if (family != families.end()) {
        if (family->name == "corners") return "the set of corners";
        shape = family->member;
        if (shape == "row") return fmt::format("row {}", names.front()[1]);
        if (shape == "column") return fmt::format("column {}", names.front()[0]);
        if (shape == "diagonal" || family->name.ends_with("blocks"))
            names = {names.front(), names.back()};
    } else if (among(Rules(Layout::torus).lines())) {
        shape = names[0][1] == names[1][1] ? "block" : "diagonal";
    }
    return fmt::format("{} {}", shape, fmt::join(names, "-"));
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
