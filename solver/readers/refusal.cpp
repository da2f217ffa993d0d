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

std::string with_line(Line line, std::string_view text) {
    return line == 0 ? std::string(text) : fmt::format("line {}: {}", line, text);
}

std::string sentence(std::string_view before, const std::vector<Remedy>& remedies,
                     std::string_view after, Wording wording) {
    std::vector<std::string> choices(remedies.size());
    std::ranges::transform(remedies, choices.begin(), wording);
    return fmt::format("{}{}{}", before, listed(choices, "or"), after);
}

}  // namespace

Refusal::Refusal(std::string before, std::vector<Remedy> remedies, std::string after, Line line)
    : InputError(sentence(with_line(line, before), remedies, after, as_change_of_text)),
      before_(std::move(before)),
      remedies_(std::move(remedies)),
      after_(std::move(after)),
      line_(line) {}

std::string Refusal::worded(Wording wording) const {
    return sentence(with_line(line_, before_), remedies_, after_, wording);
}

std::vector<Remedy> Refusal::offers() const {
    return after_.empty() ? remedies_ : std::vector<Remedy>();
}

Refusal Refusal::at(std::string_view place) const {
    return {fmt::format("{}: {}", place, with_line(line_, before_)), remedies_, after_};
}

Refusal Refusal::on(Line line) const {
    return {before_, remedies_, after_, line_ > 0 ? line_ : line};
}

Refusal as_refusal(const InputError& error) {
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal != nullptr ? *refusal : Refusal(error.what(), {});
}

std::string worded(const InputError& error, Wording wording) {
    return as_refusal(error).worded(wording);
}

void refuse_at(std::string_view place, const InputError& error) {
    throw as_refusal(error).at(place);
}

void refuse_on(Line line, std::string cause, std::vector<Remedy> remedies) {
    throw Refusal(std::move(cause), std::move(remedies), "", line);
}

Remedy field_remedy(std::string_view name, std::string_view meaning) {
    std::string spelt(shortened(name, 200));
    std::ranges::replace_if(
        spelt, [](char c) { return !is_word_character(c) && c != '.'; }, '_');
    return {"field", fmt::format("{}={}", printable(spelt), meaning)};
}

}  // namespace quarto
