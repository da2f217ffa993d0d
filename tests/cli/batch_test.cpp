// batch as a stream, through the real program.
#include <csignal>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;

namespace {

const std::string header_row = "position\toutcome\tdistance";
const std::string win = "de3b/860./97c./2..1:f";

}  // namespace

TEST_CASE("answers come in input order on any number of threads") {
    std::string input;
    for (const auto& row : read_cases("torus.tsv")) input += row.at("position") + '\n';
    for (const char* threads : {"1", "2", "8"}) {
        const Run done =
            run({"batch", "--rules", "torus", "--no-table", "--threads", threads}, input);
        CHECK(done.status == 0);
        CHECK(replaced(replaced(done.out, "\ttorus", ""), "\trules", "") ==
              read_file(source_path("data/cases/torus.tsv")));
    }
}

TEST_CASE("a program that feeds one line at a time gets each answer at once") {
    for (const char* threads : {"1", "4"}) {
        Program program({"batch", "--rules", "torus", "--threads", threads});
        for (int i = 0; i < 20; ++i) {
            program.send(win + '\n');
            if (i == 0) CHECK(program.read_line() == header_row + "\trules");
            CHECK(program.read_line() == win + "\twin\t1\ttorus");
        }
        CHECK(program.finish().status == 0);
    }
}

TEST_CASE("a bad line gives an error row, and the rest is still solved") {
    const Run done = run({"batch", "--rules", "torus"}, win + "\n00../..../..../....\n" + win);
    CHECK(done.status == 2);
    CHECK(lines_of(done.out) == std::vector<std::string>{header_row + "\trules",
                                                         win + "\twin\t1\ttorus", "-\terror\t-\t-",
                                                         win + "\twin\t1\ttorus"});
    CHECK_CONTAINS(done.err, "line 2");
}

TEST_CASE("the time limit is for each position") {
    const Run done =
        run({"batch", "--no-table", "--time-limit", "0.05"}, "start\n0123/..../..../....\n");
    CHECK(done.status == 3);
    CHECK(done.out ==
          header_row + "\n..../..../..../....\tunknown\t-\n0123/..../..../....\twin\t0\n");
}

TEST_CASE("JSON rows have moves only with --analyze") {
    CHECK(!contains(run({"batch", "--json"}, win).out, "\"pv\""));
    CHECK_CONTAINS(run({"batch", "--json", "--analyze"}, win).out, "\"moves\":[{");
}

TEST_CASE("Ctrl-C ends a batch that waits for input") {
    Program program({"batch"});
    program.send(win + '\n');
    CHECK(program.read_line() == header_row);
    program.signal(SIGINT);
    CHECK(program.finish().status == 130);
}
