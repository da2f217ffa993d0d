#include "cli/http/server.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/text.hpp"
#include "cli/http/exchange.hpp"
#include "quarto/error.hpp"

namespace quarto::cli {
namespace {

constexpr std::size_t answering_threads = 24;  // a browser opens six connections
constexpr std::chrono::milliseconds between_looks{25};

std::string why_not_listening(SocketError error) {
    namespace errors = boost::asio::error;
    if (error == errors::address_in_use || error == errors::access_denied) {
        return error.message() + "; --port 0 picks a free one";
    }
    const bool is_foreign = error == boost::system::errc::address_not_available;
    return is_foreign ? "it is not an address of this machine" : error.message();
}

}  // namespace

class HttpServer::Listener {
public:
    explicit Listener(Service service) : service_(std::move(service)) {
        SocketError error;
        const std::string port = std::to_string(service_.port);
        for (const auto& address :
             Tcp::resolver(sockets_).resolve(service_.host, port, Tcp::resolver::passive, error)) {
            error = listen_at(address.endpoint());
            if (!error) return;
        }
        throw ResourceError(fmt::format("cannot listen on {}, port {}: {}", quote(service_.host),
                                        port, why_not_listening(error)));
    }

    [[nodiscard]] std::string url() const {
        std::string host = service_.host;
        if (host == "0.0.0.0") host = "127.0.0.1";
        if (host == "::") host = "::1";
        if (host.find(':') != std::string::npos) host = '[' + host + ']';
        return fmt::format("http://{}:{}/", host, acceptor_.local_endpoint().port());
    }

    void run(const std::atomic<bool>& stop_asked) {
        const auto keep_running = boost::asio::make_work_guard(sockets_);
        while (!stop_asked) {
            despite_failures([&] {
                if (!accepting_) accept();
                sockets_.run_for(between_looks);
            });
        }
        for (const auto& each : exchanges_) {
            if (const auto exchange = each.lock()) exchange->abandon();
        }
        pool_.stop();
    }

private:
    SocketError listen_at(const Tcp::endpoint& endpoint) {
        SocketError error;
        acceptor_.close(error);
        acceptor_.open(endpoint.protocol(), error);
        if (!error) acceptor_.set_option(Tcp::acceptor::reuse_address(true), error);
        if (!error) acceptor_.bind(endpoint, error);
        if (!error) acceptor_.listen(Tcp::acceptor::max_listen_connections, error);
        return error;
    }

    /// After a failure, such as too many open files, `run` tries again in a moment.
    void accept() {
        accepting_ = true;
        acceptor_.async_accept([this](SocketError error, Tcp::socket socket) {
            accepting_ = false;
            if (error) return;
            socket.set_option(Tcp::no_delay(true), error);
            const auto exchange = std::make_shared<Exchange>(std::move(socket), service_, pool_);
            std::erase_if(exchanges_, [](const auto& each) { return each.expired(); });
            exchanges_.push_back(exchange);
            exchange->start();
            accept();
        });
    }

    Service service_;
    boost::asio::io_context sockets_;
    Tcp::acceptor acceptor_{sockets_};
    bool accepting_ = false;
    std::vector<std::weak_ptr<Exchange>> exchanges_;
    Pool pool_{answering_threads};
};

HttpServer::HttpServer(const Service& service) : listener_(std::make_unique<Listener>(service)) {}

HttpServer::~HttpServer() = default;

std::string HttpServer::url() const { return listener_->url(); }

void HttpServer::run(const std::atomic<bool>& stop_asked) { listener_->run(stop_asked); }

}  // namespace quarto::cli
