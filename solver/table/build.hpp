// Making tables: the deepest layer by search, the earlier ones by retrograde analysis.
//
// A block's bytes depend on nothing but its boards. So a table is the same file whatever the
// threads, however often the build was killed, and in however many shards it was made.
#pragma once

#include "base/control.hpp"
#include "quarto/settings.hpp"
#include "table/format.hpp"

namespace quarto::table {

/// Where a build of this file keeps its work until it is done.
std::string unfinished_path(const std::string& path);

/// Writes the table or shard that `wanted` describes, going on from any saved work, unless the
/// file is that already. Returns false, with its work saved, if the control stopped first.
bool build(const Header& wanted, const std::string& path, const Settings& settings,
           Control& control);

/// Writes the table of which these files are all the shards. Throws ResourceError if one is
/// missing, repeated or foreign. Returns false if the control stopped first.
bool merge(const std::vector<std::string>& shard_paths, const std::string& path,
           const Settings& settings, Control& control);

}  // namespace quarto::table
