// What we print reads back, and every front end reads the same.
#include <nlohmann/json.hpp>

#include "api/routes.hpp"
#include "base/text.hpp"
#include "game/record_text.hpp"
#include "game/words.hpp"
#include "quarto/quarto.h"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

using Options = std::multimap<std::string, std::string>;

/// What a front end made of a text: the position with its rules, or a refusal; and the notes.
struct Told {
    std::string position{};
    std::vector<std::string> messages{};
};

std::string identity(const Json& json) {
    return json["position"].get<std::string>() + json["rules"].dump() +
           json.value("lines", Json()).dump() + json["traits"].dump() +
           json.value("lapsed", Json()).dump();
}

Told by_program(const std::string& command, const std::string& text, const Options& options = {}) {
    std::vector<std::string> words{command, "-", "--json", "--time-limit", "1e-9"};
    for (const auto& [name, value] : options)
        words.insert(words.end(), {"--" + replaced(name, "_", "-"), value});
    const Run done = run(words, text);
    Told reading{done.status == 2 ? "" : identity(Json::parse(done.out))};
    for (const std::string& line : lines_of(done.err)) {
        const std::string message = replaced(line, "quarto-solver: note: ", "quarto-solver: ");
        if (message.starts_with("quarto-solver: ")) reading.messages.push_back(message.substr(15));
    }
    return reading;
}

Json ask_route(const api::Request& request) {
    static SolverPool solvers({.threads = 1});
    return Json::parse(api::respond(request, solvers).body);
}

Told by_route(const std::string& path, const std::string& text, Options options = {}) {
    const bool has_body = path != "/api/analyze";
    if (!has_body) options.emplace("position", text);
    const Json json = ask_route({has_body ? "POST" : "GET", path, options, text, {.max_nodes = 0}});
    if (json.contains("error")) return {"", {json["error"]}};
    return {identity(json), json.value("notes", std::vector<std::string>())};
}

/// A late game under any rules, in which calls are missed and the start may have void lines.
Game careless_game(Random& random) {
    std::vector<Rules> rules = twelve_games();
    rules.push_back(parse_lines("rows,corners,a1b2c3d4", {trait::top, trait::color}));
    rules.push_back(parse_lines("columns,diamonds"));
    const Position start = any_arrangement(9, random.below(2) == 0, random);
    Game game(random.pick(rules), random.below(2) == 0 ? start.lapsed() : start,
              static_cast<Calls>(random.below(2)));
    for (auto moves = 1 + random.below(8); moves > 0; --moves) {
        game.play(random.pick(legal_moves(game.rules(), game.position().lapsed())));
    }
    return game;
}

/// The value by the C interface, under the game's rules.
std::string by_c(const Rules& rules, const std::string& text) {
    quarto_solver* solver = nullptr;
    quarto_solver_new_with_lines(lines_text(rules).c_str(), to_string(rules.traits()).c_str(), 1, 2,
                                 &solver);
    quarto_result result;
    const int status = quarto_evaluate(solver, text.c_str(), nullptr, &result);
    quarto_solver_free(solver);
    return status == QUARTO_OK ? to_string(static_cast<Outcome>(result.value.outcome))
                               : quarto_last_error();
}

/// Without the remedies, which each front end words for itself.
std::string cause_in(const std::string& message) {
    return message.substr(
        0, std::min({message.find("--"), message.find("give "), message.find("contradicts ")}));
}

}  // namespace

TEST_CASE("a printed position reads back with its rules and its value, in every front end") {
    Random random(1);
    for (int i = 0; i < 30; ++i) {
        const Game game = careless_game(random);
        const std::string record = write_record(game);
        const Json solved = Json::parse(run({"solve", "--json", "--moves", record}).out);
        const std::string drawn = run({"analyze", "--moves", record}).out;
        const std::string review = run({"review", "--json"}, record).out;
        std::vector texts{solved.dump(), run({"solve", "--weak", "--json", "--moves", record}).out,
                          drawn, lines_of(drawn).at(0), review};
        // The page offers its link instead where one line is void and another can be called.
        const Json field = ask_route({"GET", "/page/view", {{"moves", record}}})["text"];
        const auto voided = [&](SquareSet line) {
            return is_void(game.rules(), game.position(), line);
        };
        CHECK(field.is_null() == (can_call(game.rules(), game.position()) &&
                                  std::ranges::any_of(game.rules().lines(), voided)));
        if (!field.is_null()) texts.push_back(field.get<std::string>());
        for (const std::string& text : texts) {
            INFO(record, text);
            std::vector readings{by_program("solve", text), by_route("/api/analyze", text),
                                 by_route("/page/read", text,
                                          {{"usual-rules", "torus"}, {"usual-traits", "shape"}})};
            if (text != drawn) readings.push_back(by_program("batch", text));
            for (const Told& reading : readings) {
                CHECK(reading.position == identity(solved));
                CHECK(reading.messages.empty());
            }
            CHECK(by_c(game.rules(), text) == solved["outcome"].get<std::string>());
        }
    }
}

TEST_CASE("a printed game reads back with its start, moves and calls") {
    Random random(2);
    for (int i = 0; i < 30; ++i) {
        const std::string record = write_record(careless_game(random));
        const std::string review = run({"review", "--json"}, record).out;
        CHECK(run({"review", "--json"}, review).out == review);
        const auto read = [&](const std::string& text) {
            return ask_route({"POST", "/page/read", {}, text});
        };
        CHECK(read(review) == read(record));
        CHECK(!read(review).contains("error"));
    }
}

TEST_CASE("every front end gives the same reading, notes or refusal, with its own remedy") {
    std::vector<std::pair<std::string, Options>> inputs;
    for (const auto& row : read_cases("forms.tsv")) {
        const auto words = split(row.at("arguments"), " ");
        if (words[0] != "solve") continue;
        inputs.emplace_back(replaced(row.at("input"), "\\n", "\n"), Options());
        for (std::size_t i = 1; i + 1 < words.size(); ++i) {
            if (!words[i].starts_with("--")) continue;
            inputs.back().second.emplace(replaced(words[i].substr(2), "-", "_"), words[i + 1]);
        }
    }
    inputs.emplace_back("# an advanced puzzle\n.b5./3..1/2.e./.f8.", Options());
    inputs.emplace_back("# rules: torus\n.b5./3..1/2.e./.f8.", Options{{"rules", "squares"}});
    Random random(3);
    for (std::size_t i = 0, whole = inputs.size(); i < whole; ++i) {
        auto [damaged, options] = inputs[i];
        inputs.emplace_back(damaged.erase(random.below(damaged.size()), 1), options);
    }
    for (const auto& [text, options] : inputs) {
        INFO(std::string(text));
        const Told expected = by_program("solve", text, options);
        for (const std::string path : {"/api/analyze", "/page/read"}) {
            const Told reading = by_route(path, text, options);
            CHECK(reading.position == expected.position);
            REQUIRE(reading.messages.size() == expected.messages.size());
            for (std::size_t i = 0; i < reading.messages.size(); ++i) {
                CHECK_CONTAINS(reading.messages[i], cause_in(expected.messages[i]));
                for (const char* option : {"--numbering", "--field", "--count-from"})
                    CHECK(!contains(reading.messages[i], option));
            }
        }
    }
}

TEST_CASE("over HTTP a refusal lists its remedies, and each is a parameter that mends it") {
    const Options asked{
        {"position", R"({"board": [1,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0], "token": 9})"}};
    const auto ask = [](const Options& parameters) {
        return ask_route({"GET", "/api/analyze", parameters, "", {.max_nodes = 0}});
    };
    Options mended = asked;
    for (const char* expected : {"count_from=1", "field=token=piece"}) {
        const Json refusal = ask(mended);
        CHECK_CONTAINS(refusal["error"].get<std::string>(), expected);
        mended.emplace(refusal["remedies"][0]["parameter"], refusal["remedies"][0]["value"]);
    }
    CHECK(ask(mended)["position"] == "01../..../..../....:8");
}

TEST_CASE("a judgement says if it was cut short") {
    CHECK(ask_route({"GET",
                     "/page/judge",
                     {{"moves", "b"}, {"lines", "corners,rows"}},
                     "",
                     {.max_nodes = 0}})["stopped"] == true);
}
