#include "cli/http/guards.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/http/target.hpp"

namespace quarto::cli {
namespace {

/// A Host header without its port and brackets.
std::string host_name(std::string_view header) {
    const std::size_t colon = header.find_last_not_of("0123456789");
    if (colon != std::string_view::npos && header[colon] == ':') header = header.substr(0, colon);
    if (header.starts_with('[') && header.ends_with(']')) {
        header = header.substr(1, header.size() - 2);
    }
    return lower_case(header);
}

/// Any other name may belong to a site that has pointed it at this machine.
bool names_this_server(const RequestHead& head, const Service& service) {
    const std::string ipv4_unwrapped = replaced(head.local_address, "::ffff:", "");
    const std::array<std::string, 5> names{"localhost", "127.0.0.1", "::1",
                                           lower_case(service.host), ipv4_unwrapped};
    return std::ranges::find(names, host_name(head.host)) != names.end();
}

}  // namespace

std::optional<Response> refusal_of(const RequestHead& head, const Service& service) {
    if (head.target.size() > most_target_bytes) return service.refuse(414, "the text is too long");
    if (!names_this_server(head, service)) {
        return service.refuse(403, "the Host header does not name this server");
    }
    if (head.fetch_site == "cross-site" && path_in(head.target) != "/") {
        return service.refuse(403, "other sites may only link to the page");
    }

    if (!head.content_encoding.empty()) {
        return service.refuse(415, "a request must not be compressed");
    }
    return std::nullopt;
}

}  // namespace quarto::cli
