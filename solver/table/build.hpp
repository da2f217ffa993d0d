// Making tables: the deepest layer by search, the earlier ones by retrograde analysis.
//
// A block's bytes depend on nothing but its boards. So a table is the same file whatever the
// threads, however often the build was killed, and in however many shards it was made.
#pragma once

#include <optional>

#include "base/control.hpp"
#include "quarto/settings.hpp"
#include "table/format.hpp"

namespace quarto::table {

/// Where a build of this file keeps its work until it is done.
std::string unfinished_path(const std::string& path);

struct Written {
    std::optional<std::string> backup;  ///< where the file that was in the way has gone
};

/// Writes the table or shard that `wanted` describes, going on from any saved work, unless the
/// file is that already. Empty, with its work saved, if the control stopped first. So that every
/// run advances, a limit waits for the first block, or for the table if no block is missing.
std::optional<Written> build(const Header& wanted, const std::string& path,
                             const Settings& settings, Control& control);

/// Writes the table of which these files are all the shards. Throws ResourceError if one is
/// missing, repeated or foreign. Empty if the control stopped first.
std::optional<Written> merge(const std::vector<std::string>& shard_paths, const std::string& path,
                             const Settings& settings, Control& control);

}  // namespace quarto::table
