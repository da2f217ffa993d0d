#include "readers/options.hpp"

#include "game/words.hpp"

namespace quarto {

Rules StatedRules::over(const Rules& defaults) const {
    if (!lines && !traits) return defaults;
    return lines.value_or(defaults).with(traits.value_or(defaults.traits()));
}

StatedRules parse_stated_rules(const std::optional<std::string>& name,
                               const std::optional<std::string>& lines,
                               const std::optional<std::string>& traits) {
    StatedRules stated;
    if (name || lines) stated.lines = parse_rules(name, lines);
    if (traits) stated.traits = parse_traits(*traits);
    return stated;
}

bool parse_yes(std::string_view name, std::string_view text) {
    if (text == "0" || text == "1") return text == "1";
    if (const auto on = switch_in(text)) return *on;
    throw InputError(std::string(name) + " is yes or no, not " + quote(text));
}

InputOptions read_input_options(
    const std::function<std::optional<std::string>(const std::string&)>& given,
    const std::vector<std::string>& fields) {
    InputOptions options{
        .rules = parse_stated_rules(given("rules"), given("lines"), given("traits")),
        .moves = given("moves")};
    if (const auto lapsed = given("lapsed")) options.lapsed = parse_yes("lapsed", *lapsed);
    if (const auto calls = given("calls")) options.calls = parse_calls(*calls);
    if (const auto name = given("numbering")) options.numbers.numbering = parse_numbering(*name);
    if (const auto first = given("count-from"))
        options.numbers.count_from = parse_count_from(*first);
    for (const std::string& field : fields) options.meanings.add(field);
    return options;
}

InputOptions under_fixed_rules(const Rules& rules) {
    return {.rules = {rules, rules.traits()}, .rules_are_fixed = true};
}

}  // namespace quarto
