#include "game/words.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace quarto {

std::string_view adjective(Piece piece, Trait trait) {
    return adjectives.at(2 * trait.index() + (has(piece, trait) ? 1 : 0));
}

std::string in_words(Piece piece) {
    return fmt::format("{} {} {} {}", adjective(piece, trait::color),
                       adjective(piece, trait::height), adjective(piece, trait::shape),
                       adjective(piece, trait::top));
}

std::string in_words(const Rules& rules) {
    const std::string name = rules.layout() == Layout::custom
                                 ? "lines " + lines_text(rules)
                                 : to_string(rules.layout()) + " rules";
    return rules.traits() == TraitSet::all() ? name : name + ", only " + to_string(rules.traits());
}

std::string as_options(const Rules& rules) {
    std::string text;
    if (rules.layout() == Layout::custom) {
        text = " --lines " + lines_text(rules);
    } else if (rules.layout() != Layout::standard) {
        text = " --rules " + to_string(rules.layout());
    }
    return rules.traits() == TraitSet::all() ? text
                                             : text + " --traits " + to_string(rules.traits());
}

std::string heading(const Rules& rules, const Position& position) {
    return fmt::format("{}  ({}{})", to_string(position), in_words(rules),
                       is_lapsed(rules, position) ? ", lapsed" : "");
}

Rules parse_rules(const std::optional<std::string>& name, const std::optional<std::string>& lines,
                  TraitSet traits) {
    if (!lines) return Rules(parse_layout(name.value_or("standard")), traits);
    const Rules rules = parse_lines(*lines, traits);
    if (!name || lower_case(*name) == "custom" || parse_layout(*name) == rules.layout())
        return rules;
    throw InputError(
        fmt::format("the rules {} and the lines {} contradict each other; give only one",
                    quote(*name), quote(*lines)));
}

std::string to_string(const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves) text.append(text.empty() ? "" : " ").append(to_string(move));
    return text;
}

std::string to_string(Player player) { return player == Player::first ? "first" : "second"; }

std::string to_string(GameResult result) {
    constexpr std::array names{"first", "second", "draw", "unfinished"};
    return names.at(static_cast<std::size_t>(result));
}

std::string to_string(Calls calls) { return calls == Calls::manual ? "manual" : "auto"; }

Calls parse_calls(std::string_view text) {
    const std::string name = lower_case(text);
    if (name == "manual") return Calls::manual;
    if (name == "auto" || name == "automatic") return Calls::automatic;
    throw InputError(fmt::format("calls are auto or manual, not {}", quote(text)));
}

}  // namespace quarto
