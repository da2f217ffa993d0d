// Checks that a table's values are right, which its checksum cannot tell.
#pragma once

#include "base/control.hpp"
#include "quarto/settings.hpp"
#include "table/table.hpp"

namespace quarto::table {

/// How many boards were checked.
struct Verified {
    std::uint64_t derived = 0;   ///< against the next layer: all but those of the deepest
    std::uint64_t searched = 0;  ///< by a fresh search: a sample of the deepest
};

/// Throws ResourceError, naming the board, at a wrong value. Empty if the control stopped first.
/// A sample as large as the deepest layer is all of it.
std::optional<Verified> verify(const Table& table, std::uint64_t sample, std::uint64_t seed,
                               const Settings& settings, Control& control);

}  // namespace quarto::table
