#include "cli/http/http.hpp"

#include <dlfcn.h>
#include <fmt/core.h>
#include <unistd.h>

#include "base/text.hpp"
#include "platform/machine.hpp"
#include "quarto/error.hpp"

namespace quarto::cli {
namespace {

/// The module stays loaded. It is beside the program in a build, and among the libraries once
/// installed.
decltype(&quarto_http_listen) load_module() {
    const std::string program = own_path();
    const std::string directory = program.substr(0, program.rfind('/') + 1);
    for (const char* way : {"", QUARTO_HTTP_INSTALLED "/"}) {
        const std::string path = directory + way + QUARTO_HTTP_MODULE;
        if (access(path.c_str(), F_OK) != 0) continue;
        void* module = dlopen(path.c_str(), RTLD_NOW);
        void* entry = module == nullptr ? nullptr : dlsym(module, "quarto_http_listen");
        if (entry == nullptr)
            throw ResourceError("cannot load the server: " + printable(dlerror()));
        return reinterpret_cast<decltype(&quarto_http_listen)>(entry);
    }
    throw ResourceError(fmt::format("serve needs {}; copy it from the build to {}, or install both",
                                    QUARTO_HTTP_MODULE, printable(directory)));
}

}  // namespace

std::unique_ptr<HttpServer> open_server(const Service& service) {
    const auto listen = load_module();
    try {
        return std::unique_ptr<HttpServer>(listen(service));
    } catch (const ResourceError& reason) {
        throw ResourceError(fmt::format("cannot listen on {}, port {}: {}", quote(service.host),
                                        service.port, reason.what()));
    }
}

}  // namespace quarto::cli
