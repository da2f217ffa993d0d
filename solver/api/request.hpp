// A question and its answer, however they travel: over HTTP, to a worker or through a C call.
#pragma once

#include <map>
#include <string>

#include "quarto/query.hpp"

namespace quarto::api {

/// Who asks. That decides which paths are open, and how a remedy is worded.
enum class Client : std::uint8_t { web, python };

struct Request {
    std::string method;  ///< HEAD is passed on as GET
    std::string path;
    std::multimap<std::string, std::string> parameters{};
    std::string body{};
    Query limits{};  ///< for the whole answer
    Client client = Client::web;
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
    std::string allowed_methods{};  ///< with status 405
};

}  // namespace quarto::api
