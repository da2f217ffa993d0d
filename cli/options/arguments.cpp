#include "cli/options/arguments.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <cmath>
#include <sstream>

#include "base/text.hpp"
#include "quarto/error.hpp"

namespace quarto::cli {
namespace {

namespace po = boost::program_options;

/// Dashes may stand for empty squares, and -1 does in a list. No option is spelt that way.
bool is_dashed_operand(std::string_view word) {
    if (!word.starts_with('-') || word == "--") return false;
    const std::string name = lower_case(word.substr(0, word.find('=')));
    return name.find_first_of("/|,: \n") != std::string::npos ||
           name.find_first_not_of("-0123456789abcdef._") == std::string::npos;
}

std::vector<po::option> take_dashed_operand(std::vector<std::string>& words) {
    if (!is_dashed_operand(words.front())) return {};
    po::option operand;
    operand.value = operand.original_tokens = {words.front()};
    words.erase(words.begin());
    return {operand};
}

std::vector<po::option> parse(const std::vector<std::string>& words,
                              std::span<const Option> options) {
    po::options_description description;
    for (const Option& option : options) {
        const std::string name(option.name);
        if (option.value.empty()) {
            description.add_options()(name.c_str(), "");
        } else {
            description.add_options()(name.c_str(), po::value<std::string>(), "");
        }
    }
    try {
        return po::command_line_parser(words)
            .options(description)
            .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
            .extra_style_parser(take_dashed_operand)
            .run()
            .options;
    } catch (const po::unknown_option& error) {
        throw InputError("unknown option " + quote(error.get_option_name()));
    } catch (const po::error& error) {
        throw InputError(printable(error.what()));
    }
}

}  // namespace

std::vector<Option> operator+(std::vector<Option> options, const std::vector<Option>& more) {
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

Arguments::Arguments(const std::vector<std::string>& words, std::span<const Option> options) {
    for (const po::option& option : parse(words, options)) {
        const std::string value = option.value.empty() ? "" : option.value.front();
        if (option.string_key.empty()) {
            operands_.push_back(value);
            continue;
        }
        if (has(option.string_key) &&
            !std::ranges::find(options, option.string_key, &Option::name)->repeats) {
            throw InputError(fmt::format("--{} is given more than once", option.string_key));
        }
        values_.emplace(option.string_key, value);
    }
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
    std::vector<std::string> all;
    for (auto [each, end] = values_.equal_range(name); each != end; ++each)
        all.push_back(each->second);
    return all;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
    const auto value = text(name);
    if (!value) return std::nullopt;
    return parse_number(fmt::format("--{}", name), *value, least, most);
}

std::optional<Range> Arguments::range(std::string_view name, int most) const {
    const auto value = text(name);
    if (!value) return std::nullopt;
    const std::string option = fmt::format("--{}", name);
    const auto end = [&](std::string_view part) {
        return static_cast<int>(parse_number(option, part, 0, static_cast<std::uint64_t>(most)));
    };
    const std::size_t dash = value->find('-', 1);
    const int least = end(value->substr(0, dash));
    const Range range{least, dash == std::string::npos ? least : end(value->substr(dash + 1))};
    if (range.most < range.least) {
        throw InputError(
            fmt::format("{} takes the smaller number first, not {}", option, quote(*value)));
    }
    return range;
}

std::optional<double> Arguments::seconds(std::string_view name) const {
    const auto value = text(name);
    if (!value) return std::nullopt;
    std::istringstream stream(*value);  // libc++ has no from_chars for a double
    double number = 0;
    if (!(stream >> std::noskipws >> number) || !stream.eof() || !std::isfinite(number) ||
        number <= 0) {
        throw InputError(
            fmt::format("--{} takes a positive number of seconds, not {}", name, quote(*value)));
    }
    return number;
}

std::optional<std::size_t> Arguments::choice(std::string_view name,
                                             const std::vector<std::string_view>& choices) const {
    const auto value = text(name);
    if (!value) return std::nullopt;
    const auto found = std::ranges::find(choices, lower_case(*value));
    if (found == choices.end()) {
        throw InputError(fmt::format("--{} takes one of {}, not {}", name, fmt::join(choices, ", "),
                                     quote(*value)));
    }
    return found - choices.begin();
}

const std::vector<std::string>& Arguments::operands(std::size_t most) const {
    if (operands_.size() > most) throw InputError("unexpected argument " + quote(operands_[most]));
    return operands_;
}

}  // namespace quarto::cli
