#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "api/request.hpp"

namespace quarto::cli {

using api::Request;
using api::Response;

/// What a server offers, and where.
struct Service {
    std::string host;
    int port = 0;  ///< 0: any free one
    double seconds_per_request = 0;
    /// Called from many threads at once.
    std::function<Response(const Request&)> respond;
    std::function<Response(int status, std::string_view message)> refuse;
};

}  // namespace quarto::cli
