// The settings that an input states.
#pragma once

#include "readers/fields/inertness.hpp"
#include "readers/options.hpp"

namespace quarto {

struct StatedSettings {
    StatedRules rules{};
    std::optional<bool> lapsed{};
    std::optional<Calls> calls{};
    NumberOptions numbers{};  ///< with the options', which they may not contradict

    /// What neither they nor the options have settled.
    [[nodiscard]] Gaps gaps(const InputOptions& options) const;
};

/// Throws InputError.
StatedSettings read_settings(const Record& fields, const InputOptions& options);

}  // namespace quarto
