// From what programs print to what a JSON parser takes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarto {

/// A JSON list of the values in the text. These may have single quotes, bare words, None, tuples,
/// array(...), comments, which are appended to `comments`, and trailing commas. What is malformed
/// otherwise stays so.
/// Throws InputError if brackets are nested too deep.
std::string strict_json_list(std::string_view text, std::vector<std::string_view>& comments);

}  // namespace quarto
