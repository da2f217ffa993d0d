// serve: the analysis board in a browser, and the JSON behind it.
#include <fmt/format.h>

#include "api/routes.hpp"
#include "cli/http/server.hpp"
#include "cli/options/options.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::embedded {
std::string_view page_file(std::string_view name);
}

namespace quarto::cli {
namespace {

/// A file of the page, or else whatever the library answers.
Response answer_request(const Request& request, SolverPool& solvers) {
    const std::string name = request.path == "/" ? "/index.html" : request.path;
    const std::string_view bytes = name.starts_with('/') ? embedded::page_file(name.substr(1)) : "";
    if (bytes.empty()) return api::respond(request, solvers);
    if (request.method != "GET") return api::wrong_method(request.path, "GET");
    const std::string extension = name.substr(name.rfind('.') + 1);
    return {200,
            fmt::format("text/{}; charset=utf-8", extension == "js" ? "javascript" : extension),
            std::string(bytes)};
}

Status serve(const Arguments& arguments) {
    static_cast<void>(arguments.operands(0));
    const std::string host = arguments.text("host").value_or("127.0.0.1");
    if (host.empty()) throw InputError("--host takes an address, such as 127.0.0.1");
    const auto port = static_cast<int>(arguments.number("port", 0, 65'535).value_or(4416));
    const double seconds = arguments.seconds("time-limit").value_or(10);
    SolverPool solvers(read_settings(arguments));
    solvers.get(Rules());  // settings that cannot be met should show now

    const auto answer = [&](const Request& request) { return answer_request(request, solvers); };
    HttpServer server({host, port, seconds, answer, api::refusal});
    const std::atomic<bool>& stop = catch_interrupts();
    print(fmt::format("{}\nOpen this address in a browser. Ctrl-C stops the server.\n",
                      server.url()));
    flush_output();
    server.run(stop);
    return Status::interrupted;
}

const Registration serve_command("serve", [] {
    return Command{
        .topic = Topic::play,
        .summary = "an analysis board in the browser",
        .usage = "[OPTION...]",
        .description =
            "Prints the address of a page on which to analyse, play, review games and solve\n"
            "puzzles. GET /api/analyze?position=... there returns what analyze --json prints.",
        .options =
            std::vector<Option>{{"port", "N", "default: 4416; 0 picks a free one"},
                                {"host", "ADDRESS", "default: 127.0.0.1, for this machine only"},
                                {"time-limit", "SECONDS", "for each request; default: 10"}} +
            search_options() +
            std::vector<Option>{
                {.name = "no-table", .value = "", .help = "look nothing up", .tunes_search = true}},
        .examples = {"serve", "serve --port 0"},
        .run = serve};
});

}  // namespace
}  // namespace quarto::cli
