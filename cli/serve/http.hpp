// HTTP and its guards. Nothing here knows the game.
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

/// {"error": message}
Response error_response(int status, std::string_view message);

class HttpServer {
public:
    /// Called from many threads at once. InputError becomes status 400, and other errors 500.
    using Handler = std::function<Response(const Request&)>;

    /// Port 0 is any free one. Throws ResourceError if it cannot listen there.
    HttpServer(const std::string& host, int port, double seconds_per_request, Handler handler);
    ~HttpServer();

    [[nodiscard]] std::string url() const;
    /// Answers until the flag is set.
    void run(const std::atomic<bool>& stop);

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace quarto::cli
