// doctest, taught to print the game's types.
#pragma once

#include <doctest/doctest.h>

#include <ostream>
#include <string>

#include "base/text.hpp"
#include "game/record_text.hpp"
#include "game/value_rows.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"
#include "quarto/solver.hpp"

namespace quarto {

inline doctest::String toString(const Position& position) { return to_string(position).c_str(); }
inline doctest::String toString(const Value& value) { return to_string(value).c_str(); }
inline doctest::String toString(const Move& move) { return to_string(move).c_str(); }

namespace test {

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The message of the error that the call throws, or "no error".
template <class Error = InputError, class Call>
std::string error_of(Call call) {
    try {
        call();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace test
}  // namespace quarto

#define CHECK_CONTAINS(text, part)                                             \
    do {                                                                       \
        const std::string whole_text{text};                                    \
        CHECK_MESSAGE(::quarto::test::contains(whole_text, part), whole_text); \
    } while (false)
