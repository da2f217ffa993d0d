// What the server refuses, and what it tells browsers to refuse.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <utility>

#include "cli/http/service.hpp"

namespace quarto::cli {

inline constexpr std::size_t most_target_bytes = 8 << 10;
inline constexpr std::size_t most_header_bytes = 32 << 10;
inline constexpr std::size_t most_body_bytes = 64 << 10;
/// Received but not yet parsed. It bounds a trailer, at whose fields Beast throws from 64 KiB.
inline constexpr std::size_t most_waiting_bytes = 48 << 10;
/// For a client to send its whole request, and again to take the answer.
inline constexpr std::chrono::seconds patience{5};

inline constexpr auto security_headers = std::to_array<std::pair<const char*, const char*>>(
    {{"Content-Security-Policy",
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
      "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
     {"X-Content-Type-Options", "nosniff"},
     {"Referrer-Policy", "no-referrer"},
     {"Cache-Control", "no-cache"}});

/// A request before its body. A header that is absent is empty.
struct RequestHead {
    std::string target;
    std::string host;
    std::string fetch_site;
    std::string content_encoding;
    std::string local_address;  ///< the numeric one at which the client reached this machine
};

std::optional<Response> refusal_of(const RequestHead& head, const Service& service);

}  // namespace quarto::cli
