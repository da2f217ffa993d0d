// How a refusal's remedies reach the web: as parameters, or as the page's buttons.
#pragma once

#include "api/json.hpp"
#include "api/request.hpp"
#include "readers/refusal.hpp"

namespace quarto::api {

/// The parameter for a setting, such as count_from for count-from.
std::string parameter_name(std::string setting);

/// The `error`, and the `remedies` that would mend it, each with `parameter`, `value` and `label`.
Json refusal_json(const Refusal& refusal, const Request& request);

}  // namespace quarto::api
