#include "readers/stated_game.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/words.hpp"
#include "readers/columns.hpp"

namespace quarto {
namespace {

std::optional<std::string> take_list(Fields& fields, Role role) {
    if (std::ranges::count(fields, role, &Field::role) == 0) return std::nullopt;
    const std::string text(trim(take_field(fields, {role}), " \t[]"));
    return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace

Rules StatedRules::over(const Rules& defaults) const {
    if (!lines && !traits) return defaults;
    return lines.value_or(defaults).with(traits.value_or(defaults.traits()));
}

StatedRules StatedRules::over(const StatedRules& defaults) const {
    return {lines ? lines : defaults.lines, traits ? traits : defaults.traits};
}

StatedRules parse_stated_rules(const std::optional<std::string>& name,
                               const std::optional<std::string>& lines,
                               const std::optional<std::string>& traits) {
    StatedRules stated;
    if (name || lines) stated.lines = parse_rules(name, lines);
    if (traits) stated.traits = parse_traits(*traits);
    return stated;
}

void take_settings(Fields& fields, StatedGame& stated) {
    const StatedRules rules =
        parse_stated_rules(take_list(fields, Role::rules), take_list(fields, Role::lines),
                           take_list(fields, Role::traits));
    stated.rules = rules.over(stated.rules);
    if (const auto calls = take_list(fields, Role::calls)) stated.calls = parse_calls(*calls);
    if (const auto lapsed = take_list(fields, Role::lapsed)) {
        stated.lapsed = parse_yes("lapsed", *lapsed);
    }
}

}  // namespace quarto
