// A question and its answer, however they travel: over HTTP, to a worker or through a C call.
#pragma once

#include <map>
#include <string>

#include "quarto/query.hpp"

namespace quarto::api {

struct Request {
    std::string method;  ///< GET or POST
    std::string path;
    std::multimap<std::string, std::string> parameters{};
    std::string body{};
    Query limits{};  ///< for the whole answer
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
};

}  // namespace quarto::api
