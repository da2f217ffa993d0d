// One client's socket, with limits on what it may send and how long it may take.
#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <chrono>
#include <span>
#include <string>
#include <string_view>

namespace quarto::cli {

class Connection {
public:
    /// Owns the socket. Reads no more than `budget` bytes, and waits no longer once `closing`.
    Connection(int socket, std::size_t budget, const std::atomic<bool>& closing);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    [[nodiscard]] int socket() const { return socket_; }
    /// The numeric address at which the client reached this machine.
    [[nodiscard]] std::string local_address() const;
    [[nodiscard]] bool hung_up() const;

    /// As read(2) and write(2). Passing a limit is an error.
    ssize_t read(std::span<char> into);
    ssize_t write(std::string_view bytes);

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] bool wait_for(short events, Clock::time_point deadline) const;

    int socket_;
    std::size_t budget_;
    const std::atomic<bool>& closing_;
    Clock::time_point read_deadline_;
    std::array<char, 4096> buffer_{};
    std::span<const char> unread_;
};

}  // namespace quarto::cli
