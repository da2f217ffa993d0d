#include "cli/http/module/connection.hpp"

#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

namespace quarto::cli {
namespace {

constexpr std::chrono::seconds patience{5};

}  // namespace

Connection::Connection(int socket, std::size_t budget, const std::atomic<bool>& closing)
    : socket_(socket),
      budget_(budget),
      closing_(closing),
      read_deadline_(Clock::now() + patience) {}

Connection::~Connection() {
    // Closing on unread input resets the connection, and the client would lose the refusal.
    shutdown(socket_, SHUT_WR);
    const auto deadline = Clock::now() + std::chrono::seconds(1);
    while (wait_for(POLLIN, deadline) && recv(socket_, buffer_.data(), buffer_.size(), 0) > 0) {
    }
    close(socket_);
}

std::string Connection::local_address() const {
    sockaddr_storage storage{};
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    std::array<char, NI_MAXHOST> text{};
    if (getsockname(socket_, address, &size) == 0) {
        getnameinfo(address, size, text.data(), NI_MAXHOST, nullptr, 0, NI_NUMERICHOST);
    }
    const std::string numeric = text.data();
    constexpr std::string_view ipv4_in_ipv6 = "::ffff:";
    return numeric.starts_with(ipv4_in_ipv6) ? numeric.substr(ipv4_in_ipv6.size()) : numeric;
}

bool Connection::hung_up() const {
    pollfd watched{socket_, POLLRDHUP, 0};
    return poll(&watched, 1, 0) > 0;
}

ssize_t Connection::read(std::span<char> into) {
    if (unread_.empty()) {
        if (budget_ == 0 || !wait_for(POLLIN, read_deadline_)) return -1;
        const ssize_t count = recv(socket_, buffer_.data(), std::min(budget_, buffer_.size()), 0);
        if (count <= 0) return count;
        unread_ = std::span(buffer_).first(static_cast<std::size_t>(count));
        budget_ -= unread_.size();
    }
    const std::size_t count = std::min(into.size(), unread_.size());
    std::copy_n(unread_.begin(), count, into.begin());
    unread_ = unread_.subspan(count);
    return static_cast<ssize_t>(count);
}

ssize_t Connection::write(std::string_view bytes) {
    if (!wait_for(POLLOUT, Clock::now() + patience)) return -1;
    return send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

bool Connection::wait_for(short events, Clock::time_point deadline) const {
    constexpr int milliseconds = 100;
    pollfd watched{socket_, events, 0};
    while (Clock::now() < deadline) {
        if (poll(&watched, 1, milliseconds) > 0) return true;
        if (closing_) break;
    }
    return false;
}

}  // namespace quarto::cli
