// What batch and solve read, through the real program.
#include <fstream>

#include "base/text.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

const std::string header = "position\toutcome\tdistance\trules\n";
const std::string first_position = "de3b/860./97c./2..1:f";
const std::string second = "0123/..../..../....";
const std::string first_row = first_position + "\twin\t1\ttorus\n";
const std::string second_row = second + "\twin\t0\ttorus\n";
const std::string error_row = "-\terror\t-\t-\n";
const std::string both_rows = header + first_row + second_row;
const std::string error_then_first = header + error_row + first_row;

/// With the two positions in place of @ and $.
std::string filled(const std::string& pattern) {
    return replaced(replaced(pattern, "@", first_position), "$", second);
}

Run batch(const std::string& input) { return run({"batch", "--rules", "torus"}, input); }

[[maybe_unused]] long peak_kilobytes(const Program& program) {
    std::ifstream status("/proc/" + std::to_string(program.pid()) + "/status");
    std::string word;
    while (status >> word && word != "VmHWM:") continue;
    long kilobytes = 0;
    status >> kilobytes;
    return kilobytes;
}

}  // namespace

TEST_CASE("files as editors and spreadsheets save them") {
    for (const char* pattern : {
             "\xef\xbb\xbf@\r\n$\r\n",
             "@\r$",
             "\n# two\n  @  # a win\n\n\t\n\"$\"\n",
             "#1\n@\n#2 \n$\n",
             "Position\n@\n$\n",
             "Positions from Friday\n@\n$\n",
             "exported 2024-01-02\n\nid;Position;note\n1;@;a\n2;$;\n;;\n",
             "\"#\",\"position\",\"note\"\n1,\"@\",\"two\nlines\"\n#N/A,\"$\",\"a \"\"b\"\", c\"\n",
             "id,position\n\"#1\",@\n# 2,start\n#3,$\n",
             "board,hand\nde3b/860./97c./2..1,f\n$,\n",
             "position,note\n@,\"a stray quote\n$,x\n",
             "| position | note |\n|---|---|\n| @ | a |\n| $ | b |\n",
             "ann,@,x\nbo\t$\t120\n",
             "```\n1. @\n2. $ win 0\n```\n",
             "position\n@\n\xef\xbb\xbfposition\n$\n",
         }) {
        const Run done = batch(filled(pattern));
        INFO(printable(pattern));
        CHECK(done.err == "");
        CHECK(done.out == both_rows);
    }
    std::string little = "\xff\xfe";
    std::string big = "\xfe\xff";
    for (const char c : filled("position\r\n@\r\n$\r\n")) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    CHECK(batch(little).out == both_rows);
    CHECK(batch(big).out == both_rows);
}

TEST_CASE("every one-line spelling is read in a batch") {
    const Run done = run({"batch", "--rules", "torus", source_path("data/cases/inputs.tsv")});
    std::string one_to_a_line;
    const auto cases = read_cases("inputs.tsv");
    const auto rows = lines_of(done.out);
    REQUIRE(rows.size() == cases.size() + 1);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const std::string& expected = cases[i].at("expected");
        CHECK(rows[i + 1].starts_with(expected == "error" ? "-\terror" : expected + '\t'));
        one_to_a_line += cases[i].at("input") + '\n';
    }
    CHECK(batch(one_to_a_line).out + error_row == done.out);  // the last is a blank line
}

TEST_CASE("its own output gives the same output") {
    const std::string input = filled("@\nnonsense\n$\n");
    const std::string rows = batch(input).out;
    CHECK(rows == header + first_row + error_row + second_row);
    CHECK(batch(rows).out == rows);
    CHECK(batch(rows.substr(header.size())).out == rows);
    CHECK(batch(run({"batch", "--json", "--analyze", "--rules=torus"}, input).out).out == rows);
}

TEST_CASE("rows may name their rules, unless an option does") {
    const auto cases = read_cases("variants.tsv");
    const Run done = run({"batch", source_path("data/cases/variants.tsv")});
    const auto rows = lines_of(done.out);
    REQUIRE(rows.size() == cases.size() + 1);
    CHECK(rows[0] == "position\toutcome\tdistance\trules\ttraits\tlapsed");
    for (std::size_t i = 0; i < cases.size(); ++i) {
        std::string expected;
        for (const char* name : {"position", "outcome", "distance", "rules", "traits"})
            expected += cases[i].at(name) + '\t';
        CHECK_MESSAGE(rows[i + 1].starts_with(expected), rows[i + 1]);
    }

    const std::string json = R"({"position":"01../23../.e../..7.","rules":"squares"})";
    CHECK_CONTAINS(run({"batch"}, json).out, "win\t0");
    CHECK(!contains(run({"batch", "--rules", "standard"}, json).out, "win\t0"));
    CHECK_CONTAINS(run({"solve", json}).out, "(squares rules)");
}

TEST_CASE("a note is given once, and leaves the status alone") {
    const std::string row = "\"[10,0,0,0,12,0,3,0,14,0,0,0,0,0,0,0]\",16,x,torus\n";
    std::string input = "board,selected_piece,mood,rules\n";
    for (int i = 0; i < 200; ++i) input += row;
    const Run done =
        run({"batch", "--threads", "2", "--count-from", "1", "--rules", "standard"}, input);
    CHECK(done.status == 0);
    CHECK(lines_of(done.out).back().starts_with("9.../b.2./d.../....:f\twin\t1"));
    CHECK(lines_of(done.err).size() == 1);
    CHECK_CONTAINS(done.err, "names torus rules");
}

TEST_CASE("what the program prints needs no note when it is read back") {
    const std::string late = ".dcb/6e79/.03./.2f.:4";
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"analyze", late, "--json", "--stats", "--traps", "--why"},
             {"canon", late, "--json"},
             {"puzzle", "--json", "--seed", "1"},
             {"sample", "--pieces", "12", "--count", "2", "--analyze"},
             {"sample", "--pieces", "12", "--count", "2", "--analyze", "--json"}}) {
        const Run printed = run(command);
        REQUIRE_MESSAGE(printed.status == 0, printed.err);
        CHECK(run({"batch"}, printed.out).err == "");
    }
}

TEST_CASE("a bad row is never skipped, guessed at or copied") {
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"nonsense", "line 1: "},
             {"\x1b[2J=cmd()\x07", "line 1: "},
             {"Zb5./..../..e./.f8. 1", "line 1: Z on a1"},
             {"7,.b5./..g./..e./.f8.,x", "g on c2"},
             {".b5./..../..e./.f8.,1", "--field column_2=piece"},
             {filled("@,$"), "two positions"},
             {"#N/A", "no position"},
             {"[", "before its brackets or quotes are closed"},
             {std::string(300'000, 'a'), "longer than 65536"}}) {
        const Run done = batch(line + filled("\n@"));
        CHECK(done.status == 2);
        CHECK(done.out == error_then_first);
        CHECK_CONTAINS(done.err, cause);
        CHECK(printable(trim(done.err)) == trim(done.err));
    }
    CHECK(batch("Only a title\n").out == header + error_row);
}

TEST_CASE("a bad first line is answered without waiting for more") {
    Program program({"batch", "--rules=torus"});
    program.send("nonsense\n");
    CHECK(program.read_line() + '\n' == header);
    CHECK(program.read_line() + '\n' == error_row);
}

TEST_CASE("--moves is played from every row") {
    CHECK(run({"batch", "--rules=torus", "--moves", "3 d1"}, "012./..../..../....\n").out ==
          header + second_row);
}

#ifndef __SANITIZE_ADDRESS__  // which holds on to freed memory
TEST_CASE("a million lines take the memory of a thousand") {
    std::string thousand;
    for (int i = 0; i < 1000; ++i) thousand += first_position + '\n';
    Program program({"batch", "--threads", "2"});
    program.read_line();
    const auto feed = [&](int thousands) {
        for (int i = 0; i < thousands; ++i) {
            program.send(thousand);
            for (int row = 0; row < 1000; ++row) program.read_line();
        }
        return peak_kilobytes(program);
    };
    const long early = feed(1);
    CHECK(early > 0);
    CHECK(feed(999) < early + 4096);
}
#endif

TEST_CASE("solve reads a position on standard input") {
    const std::string grid = "0 1 2 3\r\n. . . .\r\n. . . .\r\n. . . .\r\n";
    CHECK_CONTAINS(run({"solve", "--json"}, grid).out, second);
    CHECK_CONTAINS(run({"analyze", "-"}, grid).out, second);
    CHECK_CONTAINS(run({"solve"}, std::string(200'000, ' ')).err, "longer than 65536");
    CHECK_CONTAINS(run({"solve", "b b1 8 c4"}).out, ".b../..../..../..8.");
}
