// The tab-separated rows that batch prints.
#pragma once

#include <string>
#include <string_view>

#include "quarto/position.hpp"
#include "quarto/value.hpp"

namespace quarto::cli {

inline constexpr std::string_view batch_header = "position\toutcome\tdistance\n";

/// With its line end. The outcome of an empty value is "unknown".
std::string batch_row(const Position& position, const std::optional<Value>& value);

}  // namespace quarto::cli
