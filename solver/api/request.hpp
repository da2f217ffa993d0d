// A question and its answer, however they travel: over HTTP or to a worker.
#pragma once

#include <map>
#include <string>

#include "quarto/query.hpp"

namespace quarto::api {

struct Request {
    std::string method;  ///< HEAD is passed on as GET
    std::string path;
    std::multimap<std::string, std::string> parameters{};
    std::string body{};
    Query limits{};  ///< for the whole answer
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
    std::string allowed_methods{};  ///< with status 405
};

}  // namespace quarto::api
