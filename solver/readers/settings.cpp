#include "readers/settings.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/words.hpp"

namespace quarto {
namespace {

/// Parses the field if it is there, and tells where it stands if it is wrong.
template <class Parse>
auto parsed(const Record& fields, Meaning meaning, Parse parse)
    -> std::optional<decltype(parse(std::string()))> {
    const Node* node = only_field(fields, {meaning});
    if (node == nullptr) return std::nullopt;
    if (node->is_object())
        refuse_on(node->line,
                  fmt::format("{} holds an object, not a name; state what holds, and give ",
                              quote(node->name)),
                  {field_remedy(node->name, "ignore")});
    return on_line(node->line,
                   [&] { return parse(std::string(trim(node->flat_text(), "[]\"' "))); });
}

NumberOptions read_numbers(const Record& fields, NumberOptions numbers) {
    const auto numbering = parsed(fields, Meaning::numbering, parse_numbering);
    const auto count_from = parsed(fields, Meaning::count_from, parse_count_from);
    if (numbering && numbers.numbering.value_or(*numbering) != numbering)
        throw InputError(
            "the text's own numbering contradicts the one that was asked for; drop one of them");
    if (count_from && numbers.count_from.value_or(*count_from) != count_from) {
        throw Refusal(
            fmt::format("the text says 'count-from: {}', which contradicts ", *count_from),
            {{"count-from", std::to_string(*numbers.count_from)}}, "; drop one of them");
    }
    if (numbering) numbers.numbering = numbering;
    if (count_from) numbers.count_from = count_from;
    return numbers;
}

}  // namespace

StatedSettings read_settings(const Record& fields, const InputOptions& options) {
    StatedSettings stated{.numbers = read_numbers(fields, options.numbers)};
    const auto name =
        parsed(fields, Meaning::rules, [](const std::string& value) { return value; });
    stated.rules.lines = parsed(fields, Meaning::lines,
                                [&](const std::string& list) { return parse_rules(name, list); });
    if (!stated.rules.lines)
        stated.rules.lines = parsed(fields, Meaning::rules, [](const std::string& value) {
            return parse_rules(value, {});
        });
    stated.rules.traits = parsed(fields, Meaning::traits, parse_traits);
    if (!stated.rules.traits && has_field(fields, Meaning::all_traits))
        stated.rules.traits = TraitSet::all();
    stated.calls = parsed(fields, Meaning::calls, parse_calls);
    stated.lapsed = parsed(fields, Meaning::lapsed,
                           [](const std::string& value) { return parse_yes("lapsed", value); });
    return stated;
}

Gaps StatedSettings::gaps(const InputOptions& options) const {
    // A caller whose rules are fixed has chosen none, and must hear of any others.
    const bool may_choose = !options.rules_are_fixed;
    const Rules& in_force = options.rules.lines ? *options.rules.lines
                            : rules.lines       ? *rules.lines
                                                : options.usual_rules;
    return {.lines = !(may_choose && options.rules.lines),
            .layout = in_force.layout(),
            .traits = !(may_choose && options.rules.traits) &&
                      rules.traits.value_or(TraitSet::all()) == TraitSet::all(),
            .lapse = !options.lapsed && lapsed != true,
            .numbering = !numbers.numbering,
            .calls = !options.calls && calls != Calls::manual};
}

}  // namespace quarto
