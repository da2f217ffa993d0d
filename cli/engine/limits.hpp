// What follows "go".
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/opponent.hpp"

namespace quarto::cli {

struct Limits {
    std::optional<double> seconds;  ///< to think for, less a margin for the answer to arrive
    std::optional<std::uint64_t> nodes;
    Strength strength = Strength::perfect;  ///< the most that the depth calls for
    bool infinite = false;                  ///< the answer waits for "stop"
    std::vector<std::string> ignored;       ///< the words that made no sense
};

/// Refuses nothing: a referee that has said "go" waits for a move.
Limits parse_limits(std::span<const std::string_view> words, const Position& position);

}  // namespace quarto::cli
