// A command's arguments, parsed. Every accessor throws InputError on a value that does not fit.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quarto::cli {

struct Option {
    std::string_view name;                  ///< without the dashes
    std::string_view value;                 ///< what the help calls its value; empty for a flag
    std::string_view help;                  ///< where {} stands for the list of `words`
    std::vector<std::string_view> words{};  ///< values for the help to list and a shell to offer
    std::string_view usual{};               ///< the one of those that is the default
    bool repeats = false;                   ///< it may be given more than once
    bool tunes_search = false;              ///< it changes no answer, so the help lists it last
};

/// Joins groups of options.
std::vector<Option> operator+(std::vector<Option> options, const std::vector<Option>& more);

/// Both ends are included.
struct Range {
    int least = 0;
    int most = 0;

    [[nodiscard]] bool contains(int number) const { return least <= number && number <= most; }
};

class Arguments {
public:
    /// A word that begins with a dash but can only be a position, such as -b5-/..., is no option.
    Arguments(const std::vector<std::string>& words, std::span<const Option> options);

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    /// Of an option that repeats.
    [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least,
                                                      std::uint64_t most) const;
    /// "8-12", or "8" alone, within 0 and `most`.
    [[nodiscard]] std::optional<Range> range(std::string_view name, int most) const;
    /// A positive, finite number.
    [[nodiscard]] std::optional<double> seconds(std::string_view name) const;
    /// The index of the value among the choices.
    [[nodiscard]] std::optional<std::size_t> choice(
        std::string_view name, const std::vector<std::string_view>& choices) const;

    /// The words that are no option or option's value; more than `most` are an error.
    [[nodiscard]] const std::vector<std::string>& operands(std::size_t most = SIZE_MAX) const;

private:
    std::multimap<std::string, std::string, std::less<>> values_;
    std::vector<std::string> operands_;
};

}  // namespace quarto::cli
