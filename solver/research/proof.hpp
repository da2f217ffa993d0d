// Proofs of values, in the format of docs/proofs.md, for quarto-check to verify.
#pragma once

#include <string>

#include "base/control.hpp"
#include "quarto/rules.hpp"
#include "quarto/settings.hpp"
#include "quarto/value.hpp"

namespace quarto {

/// With so few empty squares, a strategy leaves it to the checker to find its moves. This is the
/// most that the format allows. One fewer makes the empty board's proof four times as large.
inline constexpr int default_horizon = 7;

struct Proof {
    Value value;
    std::string text;  ///< the whole file
};

/// Whether a file that starts so is a proof, sound or not.
bool starts_as_proof(std::string_view start);

/// Finds the value by search alone, and a strategy for each side.
/// Empty if the control stopped first. Throws ResourceError if the format cannot hold the proof.
std::optional<Proof> prove(const Rules& rules, const Position& position, const Settings& settings,
                           Control& control, int horizon = default_horizon);

}  // namespace quarto
