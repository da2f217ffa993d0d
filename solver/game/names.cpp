// The one spelling that output uses, and the names of rules and traits.
#include "quarto/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace quarto {
namespace {

constexpr std::array<std::string_view, 3> layout_names{"standard", "squares", "torus"};
constexpr std::array<std::string_view, 4> trait_names{"color", "height", "shape", "top"};

}  // namespace

std::string to_string(Piece piece) { return {"0123456789abcdef"[piece.index() % Piece::count]}; }

std::string to_string(Square square) {
    return {"abcd"[square.index() % 4], "1234"[square.index() / 4 % 4]};
}

std::string to_string(Move move) {
    if (move.kind() == Move::Kind::call) return "quarto";
    return move.kind() == Move::Kind::give ? to_string(move.piece()) : to_string(move.square());
}

std::string to_string(const Position& position) {
    std::string text;
    for (const Square square : SquareSet::all()) {
        if (square.index() % 4 == 0 && !text.empty()) text += '/';
        const auto piece = position.at(square);
        text += piece ? to_string(*piece).front() : '.';
    }
    if (const auto hand = position.hand()) text.append(":").append(to_string(*hand));
    return text;
}

std::string to_string(Layout layout) {
    return std::string(layout_names.at(static_cast<std::size_t>(layout)));
}

std::string to_string(Trait trait) { return std::string(trait_names.at(trait.index())); }

std::string to_string(TraitSet traits) {
    std::string text;
    for (const Trait trait : traits) text.append(text.empty() ? "" : ",").append(to_string(trait));
    return text;
}

std::string to_string(Outcome outcome) {
    if (outcome == Outcome::draw) return "draw";
    return outcome == Outcome::win ? "win" : "loss";
}

std::string to_string(const Value& value) {
    if (!value.distance) return to_string(value.outcome);
    return fmt::format("{} {}", to_string(value.outcome), *value.distance);
}

Layout parse_layout(std::string_view text) {
    const std::string name = lower_case(text);
    if (name == "advanced") return Layout::squares;
    const auto* found = std::ranges::find(layout_names, name);
    if (found == layout_names.end()) {
        throw InputError(
            fmt::format("unknown rules {}; choose standard, squares or torus", quote(text)));
    }
    return static_cast<Layout>(found - layout_names.begin());
}

TraitSet parse_traits(std::string_view text) {
    TraitSet traits;
    for (const std::string_view word : split(text, ", \t")) {
        const std::string name = lower_case(word);
        const auto* found = std::ranges::find(trait_names, name == "colour" ? "color" : name);
        if (found == trait_names.end()) {
            throw InputError(fmt::format(
                "unknown trait {}; choose from color, height, shape and top", quote(word)));
        }
        traits = traits.with(Trait(static_cast<unsigned>(found - trait_names.begin())));
    }
    if (traits.empty())
        throw InputError("no trait is named; choose from color, height, shape and top");
    return traits;
}

}  // namespace quarto
