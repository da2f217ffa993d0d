// cpp-httplib parses and writes HTTP, but over our own connections: some of its releases read
// header lines without limit, and none of Debian's tells a handler that its client has left.
#include <httplib.h>

#include <algorithm>
#include <future>
#include <optional>
#include <system_error>

#include "cli/http/http.hpp"
#include "cli/http/module/connection.hpp"
#include "quarto/error.hpp"

namespace quarto::cli {
namespace {

constexpr std::size_t most_header_bytes = 32 << 10;
constexpr std::size_t most_body_bytes = 64 << 10;
constexpr std::size_t threads = 24;  // a browser opens six connections

/// Nothing says `override`, since which of these are virtual differs between releases.
// NOLINTBEGIN(modernize-use-override)
class Stream final : public httplib::Stream {
public:
    explicit Stream(Connection& connection) : connection_(connection) {}

    ssize_t read(char* bytes, std::size_t size) { return connection_.read({bytes, size}); }
    ssize_t write(const char* bytes, std::size_t size) { return connection_.write({bytes, size}); }
    [[nodiscard]] socket_t socket() const { return connection_.socket(); }

    // The connection does the waiting, and no route asks for the rest.
    [[nodiscard]] bool is_readable() const { return true; }
    [[nodiscard]] bool is_writable() const { return true; }
    [[nodiscard]] bool wait_readable() const { return true; }
    [[nodiscard]] bool wait_writable() const { return true; }
    [[nodiscard]] time_t duration() const { return 0; }
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}

private:
    Connection& connection_;
};
// NOLINTEND(modernize-use-override)

/// The connection that this thread serves: httplib hands a handler only the request.
thread_local const Connection* current_connection = nullptr;

/// A Host header without its port and brackets.
std::string host_name(std::string_view header) {
    const std::size_t colon = header.find_last_not_of("0123456789");
    if (colon != std::string_view::npos && header[colon] == ':') header = header.substr(0, colon);
    if (header.starts_with('[') && header.ends_with(']')) {
        header = header.substr(1, header.size() - 2);
    }
    return std::string(header);
}

/// Answers are small, so they go whole and uncompressed; a body is text whatever it claims.
void simplify(httplib::Request& request) {
    request.ranges.clear();
    request.headers.erase("Accept-Encoding");
    request.headers.erase("Content-Type");
}

void send(const Response& response, httplib::Response& out) {
    out.status = response.status;
    out.set_content(response.body, response.type);
}

httplib::Headers security_headers() {
    return {{"Content-Security-Policy",
             "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
             "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
            {"X-Content-Type-Options", "nosniff"},
            {"Referrer-Policy", "no-referrer"},
            {"Cache-Control", "no-cache"}};
}

class GuardedServer final : public HttpServer, private httplib::Server {
public:
    explicit GuardedServer(const Service& service) : service_(service) {
        new_task_queue = [] { return new httplib::ThreadPool(threads); };
        set_tcp_nodelay(true);
        set_payload_max_length(most_body_bytes);
        set_default_headers(security_headers());
        // The default would let a second server share the port.
        set_socket_options([](socket_t socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
        set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& out) {
            const auto refused = refusal(request);
            if (!refused && request.method == "POST") return HandlerResponse::Unhandled;
            send(refused ? *refused : answer(request), out);
            return HandlerResponse::Handled;
        });
        // Reached once the body has been read.
        Post("/.{0,40}", [this](const httplib::Request& request, httplib::Response& out) {
            send(answer(request), out);
        });
        set_error_handler([this](const httplib::Request& /*request*/, httplib::Response& out) {
            if (!out.body.empty()) return;
            const bool too_long = out.status == 413 || out.status == 414;
            send(service_.refuse(out.status, too_long ? "the text is too long" : "bad request"),
                 out);
        });
        open(service.host, service.port);
    }

    [[nodiscard]] std::string url() const override {
        std::string host = service_.host;
        if (host == "0.0.0.0") host = "127.0.0.1";
        if (host == "::") host = "::1";
        if (host.find(':') != std::string::npos) host = '[' + host + ']';
        return "http://" + host + ':' + std::to_string(port_) + '/';
    }

    void run(const std::atomic<bool>& stop_asked) override {
        auto listening = std::async(std::launch::async, [this] { listen_after_bind(); });
        while (listening.wait_for(std::chrono::milliseconds(25)) != std::future_status::ready) {
            if (stop_asked && is_running() && !closing_.exchange(true)) stop();
        }
        listening.get();
        if (!closing_) throw ResourceError("the server can accept no more connections");
    }

private:
    void open(const std::string& host, int port) {
        errno = 0;
        port_ = port == 0 ? bind_to_any_port(host) : (bind_to_port(host, port) ? port : -1);
        if (port_ < 0 && (errno == EADDRINUSE || errno == EACCES)) {
            throw ResourceError(std::generic_category().message(errno) +
                                "; --port 0 picks a free one");
        }
        if (port_ < 0) throw ResourceError("it is not an address of this machine");
        ::listen(svr_sock_, SOMAXCONN);  // httplib lets only five clients queue
    }

    /// One request to a connection, so that no idle client holds a thread for long.
    bool process_and_close_socket(socket_t socket) override {
        Connection connection(socket, most_header_bytes + most_body_bytes, closing_);
        current_connection = &connection;
        Stream stream(connection);
        const bool answered = process(stream);
        current_connection = nullptr;
        return answered;
    }

    /// A template, so that it can pick the signature that this release of httplib has.
    template <class AnyStream>
    bool process(AnyStream& stream) {
        bool closed = false;
        if constexpr (requires { process_request(stream, true, closed, simplify); }) {
            return process_request(stream, true, closed, simplify);
        } else {
            return process_request(stream, "", 0, "", 0, true, closed, simplify);
        }
    }

    /// Any other name may belong to a site that has pointed it at this machine.
    [[nodiscard]] bool is_called(const std::string& name) const {
        const std::array<std::string, 5> names{"localhost", "127.0.0.1", "::1", service_.host,
                                               current_connection->local_address()};
        return std::ranges::any_of(names, [&](const std::string& own) {
            return strcasecmp(own.c_str(), name.c_str()) == 0;
        });
    }

    [[nodiscard]] std::optional<Response> refusal(const httplib::Request& request) const {
        if (!is_called(host_name(request.get_header_value("Host")))) {
            return service_.refuse(403, "the Host header does not name this server");
        }
        if (request.get_header_value("Sec-Fetch-Site") == "cross-site" && request.path != "/") {
            return service_.refuse(403, "other sites may only link to the page");
        }
        if (request.method != "GET" && request.method != "HEAD" && request.method != "POST") {
            return service_.refuse(405, "the method must be GET or POST");
        }
        if (request.has_header("Content-Encoding")) {
            return service_.refuse(415, "a request must not be compressed");
        }
        return std::nullopt;
    }

    Response answer(const httplib::Request& request) {
        // Nobody waits for the answer once the client has left or the server is stopping.
        std::atomic<bool> unwanted = false;
        const auto look = [&, connection = current_connection](const Progress&) {
            if (closing_ || connection->hung_up()) unwanted = true;
        };
        return service_.respond({request.method == "POST" ? "POST" : "GET",
                                 request.path,
                                 {request.params.begin(), request.params.end()},
                                 request.body,
                                 {.max_seconds = service_.seconds_per_request,
                                  .cancel = &unwanted,
                                  .on_progress = look}});
    }

    Service service_;
    int port_ = 0;
    std::atomic<bool> closing_ = false;
};

}  // namespace

HttpServer* quarto_http_listen(const Service& service) { return new GuardedServer(service); }

}  // namespace quarto::cli
