// Bad input that a choice of the user's would mend. Each front end words the remedy in its own way:
// as an option, a parameter, a keyword or a button.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quarto/error.hpp"

namespace quarto {

/// Such as {"count-from", "1"} or {"field", "token=piece"}.
struct Remedy {
    std::string setting;
    std::string value;
};

using Wording = std::string (*)(const Remedy&);

class Refusal : public InputError {
public:
    /// The message is `before`, the remedies, and `after`. `what()` words them for a caller who has
    /// no options, and can only change the text.
    Refusal(std::string before, std::vector<Remedy> remedies, std::string after = "");

    [[nodiscard]] std::string worded(Wording wording) const;
    /// Those that would mend it; none if a choice is rather to be dropped.
    [[nodiscard]] std::vector<Remedy> offers() const;
    [[nodiscard]] Refusal at(std::string_view place) const;

private:
    std::string before_;
    std::vector<Remedy> remedies_;
    std::string after_;
};

/// The message of any error.
std::string worded(const InputError& error, Wording wording);

/// Throws the error again, with its remedies, after a place such as "line 3". That may be empty.
[[noreturn]] void refuse_at(std::string_view place, const InputError& error);

/// "line 3", or nothing for 0.
std::string line_name(int line);

/// {"field", "NAME=MEANING"}, with the name so spelt that no shell needs quotes for it.
Remedy field_remedy(std::string_view name, std::string_view meaning);

}  // namespace quarto
