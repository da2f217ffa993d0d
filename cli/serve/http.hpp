// HTTP and its guards. Nothing here knows the game.
//
// The server in http/ is built as a module, which only `serve` loads. cpp-httplib brings TLS and
// compression libraries with it, and linking them would double the start-up time of every command.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <string>

namespace quarto::cli {

struct Request {
    std::string method;  ///< GET or POST
    std::string path;
    std::multimap<std::string, std::string> parameters;
    std::string body;
    /// Set when time is up, the client has left or the server is stopping.
    const std::atomic<bool>& cancelled;
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
};

struct Service {
    std::string host;
    int port = 0;  ///< 0: any free one
    double seconds_per_request = 0;
    /// Called from many threads at once. InputError becomes status 400, and other errors 500.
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
