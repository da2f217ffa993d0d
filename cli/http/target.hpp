// The two parts of a request's target, such as /api/analyze?moves=b+b1, with their escapes undone.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace quarto::cli {

std::string path_in(std::string_view target);

/// A parameter that is repeated with the same value counts once.
std::multimap<std::string, std::string> parameters_in(std::string_view target);

}  // namespace quarto::cli
