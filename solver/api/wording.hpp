// How each client's user makes a choice: by a parameter, a keyword or a menu.
#pragma once

#include "api/request.hpp"
#include "readers/notes.hpp"

namespace quarto::api {

Wording wording_for(const Request& request);

}  // namespace quarto::api
