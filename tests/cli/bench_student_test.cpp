// bench --against, with solvers that keep a faulty table, crash or hang. Whatever input it says
// will bring a fault back is given to the solver, and must.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "quarto/solver.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto;
using namespace quarto::test;
using nlohmann::json;

namespace {

std::string student(const std::string& fault) {
    return "python3 -B '" + source_path("tests/cli/student.py") + "' " + fault;
}

Run check_student(const std::string& fault, std::vector<std::string> options) {
    options.insert(options.begin(), {"bench", "--against", student(fault)});
    return run(options);
}

/// 1 if it is wrong about the last of these rows, when it is given all of them.
int wrong_in(const std::string& fault, const std::vector<std::string>& rows) {
    std::string input;
    for (const std::string& row : std::span(rows).first(rows.size() - 1)) input += row + '\n';
    const Scratch scratch;
    const std::string replay =
        "cat " + scratch.write("rows", input) + " - | " + student(fault) + " | tail -n 1";
    const Run done =
        run({"bench", "--json", "--score", "--suite", scratch.write("last", rows.back()),
             "--against", "sh " + scratch.write("replay", replay)});
    return json::parse(done.out)["total"]["wrong"];
}

/// Forty late positions of one phase, in a file.
struct LateSuite {
    Scratch scratch;
    std::vector<std::string> positions;
    std::string path;

    LateSuite() {
        std::string text;
        for (const std::string& row :
             lines_of(run({"sample", "--pieces=12", "--count=40", "--seed=1"}).out)) {
            if (row.starts_with("position")) continue;
            positions.push_back(row.substr(0, row.find('\t')));
            text += positions.back() + '\n';
        }
        path = scratch.write("suite", text);
    }

    [[nodiscard]] json cause(const std::string& fault, int status = 1,
                             const std::string& limit = "60") const {
        const Run done = check_student(fault, {"--suite", path, "--json", "--time-limit", limit});
        REQUIRE_MESSAGE(done.status == status, done.err);
        const json causes = json::parse(done.out).at("causes");
        REQUIRE(causes.size() == 1);
        CHECK(causes[0]["kind"] == "crash");
        return causes[0];
    }
};

}  // namespace

TEST_CASE("a student with no fault passes, and the related positions are not counted or shown") {
    const Run done = check_student("none", {"--pieces=13-14", "--scale=2"});
    REQUIRE_MESSAGE(done.status == 0, done.err);
    CHECK_CONTAINS(done.out, "pieces positions    ours   theirs  ratio    cpu\n 13-14        20 ");
    CHECK_CONTAINS(done.out, "      -      -\n");
    CHECK((!contains(done.out, "nodes") && !contains(done.out, "Signature")));
}

TEST_CASE("a wrong key or a bound taken for a value is traced to a few rows that bring it back") {
    for (const std::string fault : {"rows", "columns", "hand", "zero", "bounds"}) {
        const std::string scale = fault == "bounds" ? "--scale=40" : "--scale=10";
        const Run done = check_student(fault, {"--pieces=11-12", scale, "--json"});
        INFO(fault, " ", done.err);
        REQUIRE(done.status == 1);
        if (fault != "bounds")
            CHECK_CONTAINS(done.err, "positions related to those with 11-12 pieces");
        const json report = json::parse(done.out);
        REQUIRE(report["causes"].size() == 1);
        CHECK(report["causes"][0]["kind"] == "state");
        const std::vector<std::string> rows = report["causes"][0]["rows"];
        CHECK((rows.size() >= 2 && rows.size() <= 4));
        CHECK(wrong_in(fault, rows) == 1);
        CHECK(wrong_in(fault, {rows.back()}) == 0);
        for (const json& each : report["disagreements"]) {
            if (!each["smallest"].is_null()) CHECK(wrong_in(fault, {each["smallest"]}) == 1);
        }
    }
}

TEST_CASE("a crash is named, with the position that causes it, though the output is not flushed") {
    const LateSuite suite;
    const std::string& culprit = suite.positions.at(27);
    for (const auto& [fault, name] : std::map<std::string, std::string>{{"segfault", "SIGSEGV"},
                                                                        {"half-row", "SIGSEGV"},
                                                                        {"abort", "SIGABRT"},
                                                                        {"raise", "status 1"}}) {
        const json cause = suite.cause(fmt::format("{} {}", fault, culprit));
        CHECK_CONTAINS(cause["text"].get<std::string>(), name);
        CHECK(cause["rows"] == json{culprit});
    }
    const std::string& earlier = suite.positions.at(5);
    CHECK(suite.cause("segfault " + earlier + ' ' + culprit)["rows"] ==
          json::array({earlier, culprit}));

    const Run text = check_student("half-row " + culprit, {"--suite", suite.path});
    CHECK_CONTAINS(text.out, "back:\n    " + culprit + '\n');
    CHECK_CONTAINS(text.err, "gave 27 of 40 answers with 12 pieces; it was killed by signal 11");
    CHECK_CONTAINS(check_student("abort " + culprit, {"--suite", suite.path, "--score"}).err,
                   "SIGABRT");
}

TEST_CASE("a crash after the last answer is no agreement, even behind a shell") {
    const LateSuite suite;
    CHECK_CONTAINS(suite.cause("at-exit")["text"].get<std::string>(), "even with no input");
    const std::string script = suite.scratch.write("run", student("at-exit") + "\nexit\n");
    const Run done = run({"bench", "--suite", suite.path, "--against", "sh " + script});
    CHECK((done.status == 1 && !contains(done.out, "all agree")));
    CHECK_CONTAINS(done.err, "SIGSEGV");
}

TEST_CASE("a hang is traced to its position, and a solver that is slow everywhere has none") {
    const LateSuite suite;
    CHECK(suite.cause("hang " + suite.positions.at(9), 3, "3")["rows"] ==
          json{suite.positions.at(9)});
    const Run slow =
        run({"bench", "--suite", suite.path, "--against=sleep 600", "--time-limit=0.1", "--json"});
    CHECK((slow.status == 3 && json::parse(slow.out)["causes"].empty()));
}
