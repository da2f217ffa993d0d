// One connection: a request, its answer and the end, so that no idle client holds anything for
// long.
#pragma once

#include <array>
#include <atomic>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <memory>

#include "cli/http/pool.hpp"
#include "cli/http/service.hpp"

namespace quarto::cli {

using Tcp = boost::asio::ip::tcp;
using SocketError = boost::system::error_code;

/// Each step starts the next. All run on the server's thread, but for the answer, which is worked
/// out in the pool. The exchange lasts as long as a step is pending.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(Tcp::socket socket, const Service& service, Pool& pool);

    void start();
    /// Stops the search, if there is one: nobody waits for it.
    void abandon() { unwanted_ = true; }

private:
    void after_head(SocketError error);
    void read_body();
    void after_body(SocketError error);
    void refuse_unread(SocketError error);
    void watch_client();
    void probe_client();
    void send(const Response& response);
    void finish();

    boost::beast::tcp_stream stream_;
    boost::asio::steady_timer last_second_;
    const Service& service_;
    Pool& pool_;
    boost::beast::flat_buffer received_;
    boost::beast::http::request_parser<boost::beast::http::string_body> parser_;
    std::array<char, 4096> ignored_{};
    std::string sending_;
    std::size_t sent_early_ = 0;  ///< bytes of the response, by `probe_client`
    bool answered_ = false;
    bool watching_ = false;
    std::atomic<bool> unwanted_ = false;
};

}  // namespace quarto::cli
