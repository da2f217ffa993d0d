// A short visit to the server, for the sanitizers too. web/tests has the rest.
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <set>

#include "api/routes.hpp"
#include "tests/support/check.hpp"
#include "tests/support/program.hpp"

namespace quarto::test {
namespace {

class Server {
public:
    Server() {
        const std::string url = program_.read_line();
        REQUIRE(url.starts_with("http://127.0.0.1:"));
        port_ = static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1)));
    }

    /// The whole response.
    [[nodiscard]] std::string exchange(const std::string& request) const {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(port_);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        const int socket = ::socket(AF_INET, SOCK_STREAM, 0);
        REQUIRE(connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
        send(socket, request.data(), request.size(), MSG_NOSIGNAL);
        std::string response;
        std::array<char, 4096> buffer{};
        for (ssize_t count = 0; (count = read(socket, buffer.data(), buffer.size())) > 0;) {
            response.append(buffer.data(), static_cast<std::size_t>(count));
        }
        close(socket);
        return response;
    }

    [[nodiscard]] std::string get(const std::string& path) const {
        return exchange("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    }

    Run stop() {
        program_.signal(SIGINT);
        return program_.finish();
    }

private:
    Program program_{{"serve", "--port", "0"}};
    std::uint16_t port_ = 0;
};

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

TEST_CASE("every route answers, and Ctrl-C stops the server cleanly") {
    Server server;
    const std::string game = "?position=.b5./1.../..e./.f82:7&moves=a1,0";
    CHECK_CONTAINS(server.get("/"), "<title>Quarto");
    const std::map<std::string_view, std::pair<std::string, std::string>> visits{
        {"/api/analyze", {game, R"("outcome":"draw")"}},
        {"/api/review", {game, R"("verdict":"best")"}},
        {"/api/board.svg", {game, "<title>in hand: light short round solid"}},
        {"/page/read", {"", "takes POST"}},
        {"/page/view", {game, R"("hand":"0")"}},
        {"/page/judge", {game, R"({"move":"0")"}},
        {"/page/mistakes", {"?position=b.f./205c/.a8./1d7.:e&moves=d1,4", R"("name":"fork")"}},
        {"/page/solved",
         {"?position=7c2./0f../db.6/5.9.:3&moves=c3,4,d1,1,c2", "That was a fork."}},
        {"/page/why", {game, R"("summary":"In this variation)"}},
        {"/page/traps", {game, R"({"traps":[{"move":")"}},
        {"/page/replies", {game, R"("losing_replies":[)"}},
        {"/page/precaution", {game, R"({"moves":["a3","c"],"share":0.25})"}},
        {"/page/record", {game, "a1 0"}},
        {"/page/move", {game + "&strength=novice", R"({"move":")"}},
        {"/page/puzzle", {"?goal=3", R"("action":"place")"}}};
    for (const std::string_view path : api::web_paths()) {
        REQUIRE_MESSAGE(visits.contains(path), std::string(path));
        const auto& [query, part] = visits.at(path);
        CHECK_CONTAINS(server.get(std::string(path) + query), part);
    }
    CHECK_CONTAINS(server.exchange("POST /page/read HTTP/1.1\r\nHost: localhost\r\n"
                                   "Content-Length: 4\r\n\r\nb b1"),
                   R"("moves":["b","b1"])");
    CHECK(server.get("/api/analyze?position=x").starts_with("HTTP/1.1 400"));
    CHECK(server.exchange("nonsense\r\n\r\n").starts_with("HTTP/1.1 400"));

    const Run end = server.stop();
    CHECK(end.status == 130);
    CHECK(end.err.empty());
}

TEST_CASE("the board's picture is made of the page's sixteen different pieces") {
    Server server;
    const std::string board = server.get("/api/board.svg?position=0123/..../..e./....:7");
    CHECK_CONTAINS(board, "<title>c3: light tall square hollow</title>");
    CHECK_CONTAINS(board, "<title>in hand: dark tall square solid</title>");
    CHECK(occurrences(board, R"(class="line")") == 4);

    std::set<std::string> drawings;
    for (const Piece piece : PieceSet::all()) {
        const std::string file = server.get("/pieces/" + to_string(piece) + ".svg");
        const std::size_t from = file.find("<ellipse");
        const std::string drawing = file.substr(from, file.find("</svg>") - from);
        CHECK(occurrences(board, drawing) == 1);
        drawings.insert(drawing);
    }
    CHECK(drawings.size() == 16);
}

TEST_CASE("serve refuses what it cannot listen on") {
    CHECK(run({"serve", "--port", "65536"}).status == 2);
    CHECK(run({"serve", "--host", ""}).status == 2);
    CHECK(run({"serve", "start"}).status == 2);
}

}  // namespace
}  // namespace quarto::test
