// Bad input that a choice of the user's would mend. Each front end words the remedy in its own way:
// as an option, a parameter, a keyword or a button.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "quarto/error.hpp"

namespace quarto {

/// Of a text, from 1. It is 0 where that is not known, or the text has only one.
using Line = std::uint64_t;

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
    Refusal(std::string before, std::vector<Remedy> remedies, std::string after = "",
            Line line = 0);

    [[nodiscard]] std::string worded(Wording wording) const;
    /// Those that would mend it; none if a choice is rather to be dropped.
    [[nodiscard]] std::vector<Remedy> offers() const;
    [[nodiscard]] Refusal at(std::string_view place) const;
    /// A line that it has already is nearer the cause, and stays.
    [[nodiscard]] Refusal on(Line line) const;

private:
    std::string before_;
    std::vector<Remedy> remedies_;
    std::string after_;
    Line line_;
};

/// The message of any error.
std::string worded(const InputError& error, Wording wording);

/// Any error, with no remedies if it had none.
Refusal as_refusal(const InputError& error);

/// Throws the error again, with its remedies, after a place such as the name of a file.
[[noreturn]] void refuse_at(std::string_view place, const InputError& error);

[[noreturn]] void refuse_on(Line line, std::string cause, std::vector<Remedy> remedies = {});

/// What the work returns. Any error of its is laid to this line.
template <class Work>
auto on_line(Line line, Work work) try {
    return work();
} catch (const InputError& error) {
    throw as_refusal(error).on(line);
}

/// {"field", "NAME=MEANING"}, with the name so spelt that no shell needs quotes for it.
Remedy field_remedy(std::string_view name, std::string_view meaning);

}  // namespace quarto
