// HTTP over Boost.Beast. Nothing here knows the game.
#pragma once

#include <atomic>
#include <memory>

#include "cli/http/service.hpp"

namespace quarto::cli {

class HttpServer {
public:
    /// Throws ResourceError if it cannot listen there.
    explicit HttpServer(const Service& service);
    ~HttpServer();

    [[nodiscard]] std::string url() const;
    /// Answers until the flag is set.
    void run(const std::atomic<bool>& stop_asked);

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace quarto::cli
