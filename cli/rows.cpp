#include "cli/rows.hpp"

#include <fmt/core.h>

#include "quarto/notation.hpp"

namespace quarto::cli {

std::string batch_row(const Position& position, const std::optional<Value>& value) {
    return fmt::format("{}\t{}\t{}\n", to_string(position),
                       value ? to_string(value->outcome) : "unknown",
                       value && value->distance ? std::to_string(*value->distance) : "-");
}

}  // namespace quarto::cli
