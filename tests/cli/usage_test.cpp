// Help, and bad usage of the real program.
#include <sys/wait.h>

#include <cstdlib>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;

TEST_CASE("bad input gets status 2, its cause and an example") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{".b5./..../..e./.fb."}, "piece b"},
        {{".b5./.../..e./.f8."}, "row 2 has 3 squares"},
        {{"--moves", "b b1 8 b1"}, "b1 is occupied"},
        {{"start", "--thread", "2"}, "unknown option '--thread'"},
        {{"start", "-x"}, "unknown option '-x'"},
        {{"start", "--threads", "-1"}, "--threads takes a whole number from 1 to 1024, not '-1'"},
        {{"start", "--threads", "0"}, "--threads"},
        {{"start", "--threads", "2x"}, "--threads"},
        {{"start", "--threads"}, "--threads"},
        {{"start", "--hash", "0"}, "--hash"},
        {{"start", "--time-limit", "nan"}, "--time-limit"},
        {{"start", "--time-limit", "-3"}, "--time-limit"},
        {{"start", "--rules", "chess"}, "unknown rules 'chess'"},
        {{"start", "--rules", "torus", "--rules", "squares"}, "more than once"},
        {{"start", "--traits", "size"}, "unknown trait 'size'"},
        {{"start", "--traits", ""}, "no trait"},
        {{"start", "--kernel", "mmx"}, "auto, avx2, ssse3"},
        {{"start", "--json=yes"}, "--json"},
        {{"start", "--no-table", "--table", "x"}, "contradict"},
        {{"anlyze", "start"}, "unknown command 'anlyze'"},
        {{"batch", "a", "b"}, "unexpected argument 'b'"},
        {{"start", "--\x1b[2J"}, "\\x1b"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Run done = run(arguments);
        CHECK_MESSAGE(done.status == 2, done.err);
        CHECK(done.out.empty());
        CHECK_CONTAINS(done.err, cause);
        CHECK_CONTAINS(done.err, "Example: quarto-solver ");
    }
}

TEST_CASE("what cannot be done gets status 1") {
    const Run hash = run({"start", "--hash", "99999999"});
    CHECK(hash.status == 1);
    CHECK(hash.out.empty());
    CHECK_CONTAINS(hash.err, "a hash of 99999999 MB is more than");

    const Run file = run({"batch", "no-such-file"});
    CHECK(file.status == 1);
    CHECK_CONTAINS(file.err, "'no-such-file': No such file");

    const std::string full_disk = "'" + program_path() + "' canon start >/dev/full 2>/dev/null";
    const int status = std::system(full_disk.c_str());
    CHECK(WEXITSTATUS(status) == 1);
}

TEST_CASE("options may stand before the command") {
    CHECK(run({"--rules", "squares", "canon", "..../.7../..../...."}).out ==
          "..../.0../..../....\n");
}

TEST_CASE("every command has help with examples, within 80 columns") {
    CHECK(run({"--version"}).out.starts_with("quarto-solver 3."));
    const Run overview = run({"--help"});
    CHECK(overview.status == 0);
    CHECK(run({"help", "batch"}).out == run({"batch", "-h"}).out);
    std::string commands;
    for (const std::string& entry : lines_of(overview.out)) {
        CHECK_MESSAGE(entry.size() <= 80, entry);
        if (!entry.starts_with("  ") || contains(entry, "quarto-solver")) continue;
        const std::string name = entry.substr(2, entry.find(' ', 2) - 2);
        const Run help = run({name, "--help"});
        CHECK(help.status == 0);
        CHECK_CONTAINS(help.out, "Examples:\n  quarto-solver " + name);
        for (const std::string& line : lines_of(help.out)) CHECK_MESSAGE(line.size() <= 80, line);
        commands += name + ' ';
    }
    CHECK(commands ==
          "solve analyze batch canon play puzzle review serve engine exam match sample tournament "
          "bench count prove table ");
}

TEST_CASE("the options of the search come last, under a heading") {
    for (const char* name : {"play", "review"}) {
        const std::string help = run({name, "--help"}).out;
        const std::string last = help.substr(help.find("\nHow to search"));
        CHECK_CONTAINS(last, "--threads N");
        CHECK_CONTAINS(last, "auto (default), alphabeta or retrograde");
        CHECK(!contains(last.substr(0, last.find("Examples")), "--calls"));
    }
}
