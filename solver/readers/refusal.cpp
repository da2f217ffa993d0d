#include "readers/refusal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace quarto {
namespace {

std::string as_change_of_text(const Remedy& remedy) {
    if (remedy.setting != "field") {
        return fmt::format("the setting '{}: {}'", remedy.setting, remedy.value);
    }
    const std::string meaning = remedy.value.substr(remedy.value.rfind('=') + 1);
    return meaning == "ignore" ? "the text without it" : "it the name " + meaning;
}

std::string sentence(std::string_view before, const std::vector<Remedy>& remedies,
                     std::string_view after, Wording wording) {
    std::vector<std::string> choices(remedies.size());
    std::ranges::transform(remedies, choices.begin(), wording);
    return fmt::format("{}{}{}", before, listed(choices, "or"), after);
}

}  // namespace

Refusal::Refusal(std::string before, std::vector<Remedy> remedies, std::string after)
    : InputError(sentence(before, remedies, after, as_change_of_text)),
      before_(std::move(before)),
      remedies_(std::move(remedies)),
      after_(std::move(after)) {}

std::string Refusal::worded(Wording wording) const {
    return sentence(before_, remedies_, after_, wording);
}

std::vector<Remedy> Refusal::offers() const {
    return after_.empty() ? remedies_ : std::vector<Remedy>();
}

Refusal Refusal::at(std::string_view place) const {
    return {fmt::format("{}: {}", place, before_), remedies_, after_};
}

std::string worded(const InputError& error, Wording wording) {
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal != nullptr ? refusal->worded(wording) : error.what();
}

void refuse_at(std::string_view place, const InputError& error) {
    if (const auto* refusal = dynamic_cast<const Refusal*>(&error)) {
        throw place.empty() ? *refusal : refusal->at(place);
    }
    throw place.empty() ? error : InputError(fmt::format("{}: {}", place, error.what()));
}

std::string line_name(int line) { return line == 0 ? "" : fmt::format("line {}", line); }

Remedy field_remedy(std::string_view name, std::string_view meaning) {
    std::string spelt(shortened(name, 200));
    std::ranges::replace_if(
        spelt, [](char c) { return !is_word_character(c) && c != '.'; }, '_');
    return {"field", fmt::format("{}={}", printable(spelt), meaning)};
}

}  // namespace quarto
