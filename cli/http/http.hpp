// HTTP and its guards. Nothing here knows the game.
//
// The server in module/ is built as a module, which only `serve` loads. cpp-httplib brings TLS and
// compression libraries with it, and linking them would double the start-up time of every command.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "api/request.hpp"

namespace quarto::cli {

using api::Request;
using api::Response;

struct Service {
    std::string host;
    int port = 0;  ///< 0: any free one
    double seconds_per_request = 0;
    /// Called from many threads at once.
    std::function<Response(const Request&)> respond;
    std::function<Response(int status, std::string_view message)> refuse;
};

class HttpServer {
public:
    virtual ~HttpServer() = default;

    [[nodiscard]] virtual std::string url() const = 0;
    /// Answers until the flag is set.
    virtual void run(const std::atomic<bool>& stop_asked) = 0;
};

/// Throws ResourceError if the module is missing, or cannot listen there.
std::unique_ptr<HttpServer> open_server(const Service& service);

/// The module's entry. The caller owns the server. Throws the reason why it cannot listen.
extern "C" [[gnu::visibility("default")]] HttpServer* quarto_http_listen(const Service& service);

}  // namespace quarto::cli
