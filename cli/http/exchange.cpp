#include "cli/http/exchange.hpp"

#include <fmt/chrono.h>

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <sstream>

#include "cli/http/guards.hpp"
#include "cli/http/target.hpp"

namespace quarto::cli {

namespace asio = boost::asio;
namespace http = boost::beast::http;

Exchange::Exchange(Tcp::socket socket, const Service& service, Pool& pool)
    : stream_(std::move(socket)),
      last_second_(stream_.get_executor()),
      service_(service),
      pool_(pool),
      received_(most_waiting_bytes) {
    parser_.header_limit(most_header_bytes);
    parser_.body_limit(most_body_bytes);
}

void Exchange::start() {
    stream_.expires_after(patience);
    http::async_read_header(
        stream_, received_, parser_,
        [self = shared_from_this()](SocketError error, std::size_t) { self->after_head(error); });
}

void Exchange::after_head(SocketError error) {
    if (error) return refuse_unread(error);
    const auto& request = parser_.get();
    const RequestHead head{
        .target = std::string(request.target()),
        .host = std::string(request[http::field::host]),
        .fetch_site = std::string(request["Sec-Fetch-Site"]),
        .content_encoding = std::string(request[http::field::content_encoding]),
        .local_address = stream_.socket().local_endpoint(error).address().to_string()};
    if (const auto refused = refusal_of(head, service_)) return send(*refused);
    if (!boost::beast::iequals(request[http::field::expect], "100-continue")) return read_body();

    sending_ = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(stream_, asio::buffer(sending_),
                      [self = shared_from_this()](SocketError, std::size_t) { self->read_body(); });
}

void Exchange::read_body() {
    http::async_read(
        stream_, received_, parser_,
        [self = shared_from_this()](SocketError error, std::size_t) { self->after_body(error); });
}

void Exchange::after_body(SocketError error) {
    if (error) return refuse_unread(error);
    const std::string target(parser_.get().target());
    const std::string method(parser_.get().method_string());
    Request request{method == "HEAD" ? "GET" : method,
                    path_in(target),
                    parameters_in(target),
                    std::move(parser_.get().body()),
                    {.max_seconds = service_.seconds_per_request, .cancel = &unwanted_}};
    watch_client();
    pool_.post([self = shared_from_this(), request = std::move(request)] {
        const Response response = self->service_.respond(request);
        asio::post(self->stream_.get_executor(), [self, response] { self->send(response); });
    });
}

void Exchange::refuse_unread(SocketError error) {
    if (error == boost::beast::error::timeout || error == http::error::end_of_stream) return;
    // Newer versions of Beast hold a trailer to the limit of the header.
    if (error == http::error::header_limit && !parser_.is_header_done()) {
        return send(service_.refuse(414, "the text is too long"));
    }
    if (error == http::error::header_limit || error == http::error::body_limit ||
        error == http::error::buffer_overflow) {
        return send(service_.refuse(413, "the text is too long"));
    }
    send(service_.refuse(400, "bad request"));
}

/// Discards whatever else the client sends, until it closes its side.
void Exchange::watch_client() {
    watching_ = true;
    stream_.socket().async_read_some(asio::buffer(ignored_),
                                     [self = shared_from_this()](SocketError error, std::size_t) {
                                         if (!error) return self->watch_client();
                                         self->probe_client();
                                     });
}

/// A client that has left looks just like one that has only finished sending. So it gets the bytes
/// that every response starts with, to which the first kind replies with a reset.
void Exchange::probe_client() {
    if (answered_) return;
    SocketError error;
    sent_early_ = stream_.socket().write_some(asio::buffer(std::string_view("HTTP/1.1 ")), error);
    if (error) return abandon();
    stream_.socket().async_wait(Tcp::socket::wait_error, [weak = weak_from_this()](SocketError) {
        if (const auto self = weak.lock()) self->abandon();
    });
}

void Exchange::send(const Response& response) {
    http::response<http::string_body> message;
    message.result(static_cast<unsigned>(response.status));
    message.set(http::field::content_type, response.type);
    message.set(http::field::date,
                fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
    if (!response.allowed_methods.empty())
        message.set(http::field::allow, response.allowed_methods);
    for (const auto& [name, value] : security_headers) message.set(name, value);
    message.keep_alive(false);
    message.content_length(response.body.size());
    std::ostringstream text;
    text << message.base();
    if (parser_.get().method() != http::verb::head) text << response.body;

    sending_ = text.str().substr(sent_early_);
    answered_ = true;
    stream_.expires_after(patience);
    asio::async_write(stream_, asio::buffer(sending_),
                      [self = shared_from_this()](SocketError, std::size_t) { self->finish(); });
}

/// Closing on unread input would reset the connection, and the client would lose a refusal. So it
/// has a second to close first.
void Exchange::finish() {
    SocketError ignored;
    stream_.socket().shutdown(Tcp::socket::shutdown_send, ignored);
    if (!watching_) watch_client();
    last_second_.expires_after(std::chrono::seconds(1));
    last_second_.async_wait([weak = weak_from_this()](SocketError) {
        if (const auto self = weak.lock()) self->stream_.close();
    });
}

}  // namespace quarto::cli
