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

std::vector<Threat> single_threats(const Rules& rules, const Position& position, PieceSet pieces) {
    std::vector<Threat> singles;
    for (const Threat& threat : threats(rules, position, pieces)) {
        for (const Trait trait : threat.traits) {
            const Agreement three =
                agreement({trait}, position.cells(), threat.line.without(threat.gap));
            singles.push_back({threat.line, threat.gap, {trait}, pieces & three.pieces()});
        }
    }
    return singles;
}

SquareSet gaps_of(std::span<const Threat> some) {
    SquareSet gaps;
    for (const Threat& threat : some) gaps = gaps.with(threat.gap);
    return gaps;
}

PieceSet winners_of(std::span<const Threat> some, SquareSet blocked) {
    PieceSet pieces;
    for (const Threat& threat : some) {
        if (!blocked.contains(threat.gap)) pieces = pieces | threat.pieces;
    }
    return pieces;
}

std::vector<Threat> fewest(std::vector<Threat> some,
                           const std::function<bool(std::span<const Threat>)>& enough) {
    for (int width = 1; width <= static_cast<int>(Piece::count); ++width) {
        for (auto at = std::ssize(some); at-- > 0;) {
            if (std::next(some.begin(), at)->pieces.size() != width) continue;
            std::vector<Threat> others = some;
            others.erase(std::next(others.begin(), at));
            if (enough(others)) some = std::move(others);
        }
    }
    return some;
}

std::vector<Threat> threats_covering(const Rules& rules, const Position& position,
                                     PieceSet pieces) {
    const std::vector<Threat> all = single_threats(rules, position, pieces);
    return fewest(all, [&](auto some) { return winners_of(some) == winners_of(all); });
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
