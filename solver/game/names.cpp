// The one spelling that output uses, and the names of rules and traits.
#include "quarto/names.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "game/families.hpp"
#include "game/plain.hpp"

namespace quarto {
namespace {

constexpr std::array<std::string_view, 4> layout_names{"standard", "squares", "torus", "custom"};
constexpr std::array<std::string_view, 4> trait_names{"color", "height", "shape", "top"};

std::string line_choices() {
    std::string text = "give four squares, such as a1b2c3d4, or a family:";
    for (const Family& family : families) text.append(" ").append(family.name).append(",");
    return text + " or the lines of standard, squares or torus";
}

/// Empty if the name, in lower case, is that of no built-in layout.
std::optional<Layout> built_in_layout(std::string_view name) {
    if (name == "advanced") return Layout::squares;
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        if (name == to_string(layout)) return layout;
    }
    return std::nullopt;
}

/// An item of a list that is no family or layout.
SquareSet parse_line(std::string_view item) {
    const std::string text = replaced(lower_case(item), "-", "");
    if (text.find_first_of("0123456789") == std::string::npos) {
        throw InputError(
            fmt::format("unknown family of lines {}; {}", quote(item), line_choices()));
    }
    SquareSet line;
    for (std::size_t at = 0; at < text.size(); at += 2) {
        const std::string name = text.substr(at, 2);
        const auto square = std::find_if(SquareSet::all().begin(), SquareSet::all().end(),
                                         [&](Square each) { return to_string(each) == name; });
        if (square == SquareSet::all().end()) {
            throw InputError(fmt::format("{} in the line {} is no square; they run from a1 to d4",
                                         quote(name), quote(item)));
        }
        if (line.contains(*square)) {
            throw InputError(
                fmt::format("square {} is repeated in the line {}", name, quote(item)));
        }
        line = line.with(*square);
    }
    if (line.size() == 4) return line;
    throw InputError(fmt::format("a line is four squares, such as a1b2c3d4, but {} has {}",
                                 quote(item), line.size()));
}

std::vector<SquareSet> lines_of_item(std::string_view item) {
    const std::string name = lower_case(item);
    const auto* family = std::ranges::find(families, name, &Family::name);
    if (family != families.end()) return family->lines();
    if (const auto layout = built_in_layout(name)) {
        const Rules rules(*layout);
        return {rules.lines().begin(), rules.lines().end()};
    }
    return {parse_line(item)};
}

}  // namespace

std::string to_string(Piece piece) { return {"0123456789abcdef"[piece.index() % Piece::count]}; }

std::string to_string(Square square) {
    return {"abcd"[square.index() % 4], "1234"[square.index() / 4 % 4]};
}

std::string to_string(SquareSet squares) {
    std::string text;
    for (const Square square : squares) text += to_string(square);
    return text;
}

std::string to_string(Move move) {
    if (move == Move::call()) return "quarto";
    if (move == Move::pass()) return "pass";
    return move.kind() == Move::Kind::give ? to_string(move.piece()) : to_string(move.square());
}

std::string to_string(const Position& position) {
    std::string text;
    append_position(position, text);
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
    if (const auto layout = built_in_layout(name)) return *layout;
    if (name == "custom") throw InputError("custom rules need a list of their lines");
    throw InputError(
        fmt::format("unknown rules {}; choose standard, squares or torus", quote(text)));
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

Rules parse_lines(std::string_view list, TraitSet traits) {
    std::vector<SquareSet> lines;
    for (const std::string_view item : split(list, ", \t\r\n")) {
        const std::vector<SquareSet> more = lines_of_item(item);
        lines.insert(lines.end(), more.begin(), more.end());
    }
    if (lines.empty()) throw InputError("no line is named; " + line_choices());
    return Rules(lines, traits);
}

std::string lines_text(const Rules& rules) {
    std::vector<SquareSet> rest(rules.lines().begin(), rules.lines().end());
    std::vector<std::string> items;
    for (const Family& family : families) {
        const std::vector<SquareSet> members = family.lines();
        const auto is_member = [&](SquareSet line) {
            return std::ranges::count(members, line) > 0;
        };
        if (std::ranges::count_if(rest, is_member) < std::ssize(members)) continue;
        items.emplace_back(family.name);
        std::erase_if(rest, is_member);
    }
    for (const SquareSet line : rest) items.push_back(to_string(line));
    return fmt::format("{}", fmt::join(items, ","));
}

}  // namespace quarto
