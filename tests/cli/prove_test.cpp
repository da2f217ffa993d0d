// prove and quarto-check, as programs.
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;

namespace {

/// `arguments` is for the shell.
Run run_checker(const std::string& arguments) {
    const Scratch scratch;
    const auto checker = std::filesystem::path(program_path()).replace_filename("quarto-check");
    const int status = std::system(("'" + checker.string() + "' " + arguments + " >" +
                                    scratch.path("out") + " 2>" + scratch.path("err"))
                                       .c_str());
    return {WEXITSTATUS(status), read_file(scratch.path("out")), read_file(scratch.path("err"))};
}

}  // namespace

TEST_CASE("what prove writes, quarto-check accepts from a file or from standard input") {
    const Scratch scratch;
    const std::string path = scratch.path("proof");
    const Run proved = run({"prove", ".9../c.8./a.../....", "--rules=torus", "--out", path});
    CHECK(proved.status == 0);
    CHECK_CONTAINS(proved.out, "The player to give loses in 9 placements.");
    for (const std::string& arguments : {path, "<" + path, "- <" + path}) {
        const Run checked = run_checker(arguments);
        CHECK(checked.status == 0);
        CHECK(checked.out == ".9../c.8./a.../....\tloss\t9\ttorus\tcolor,height,shape,top\n");
    }
}

TEST_CASE("the claim says whether a line that stands can be called") {
    const auto claim = [](std::vector<std::string> more) {
        more.insert(more.begin(), {"prove", "0123/4.9./c.e./.f8.", "--traits=top", "--out=-"});
        return lines_of(run(more).out).at(0);
    };
    CHECK(claim({}) == "0123/4.9./c.e./.f8.\twin\t0\tstandard\ttop");
    CHECK(claim({"--lapsed"}).ends_with("\tstandard\ttop\tlapsed"));
}

TEST_CASE("the claim spells other lines out") {
    const Scratch scratch;
    const std::string path = scratch.path("proof");
    run({"prove", "0..1/.9c./.e7./2...", "--lines=tilted,corners", "--out", path});
    CHECK(run_checker(path).out ==
          "0..1/.9c./.e7./2...\tdraw\t-\tcustom\tcolor,height,shape,top\t"
          "c1a2d3b4,b1d2a3c4,a1d1a4d4\n");
}

TEST_CASE("a proof of format version 1 is still accepted") {
    CHECK(run_checker("'" + source_path("tests/checker/version-1.proof") + "'").status == 0);
}

TEST_CASE("quarto-check answers anything else with status 1 and a reason") {
    const Scratch scratch;
    std::string later = read_file(source_path("tests/checker/version-1.proof"));
    later.replace(later.find("proof 1"), 7, "proof 2");
    for (const auto& [path, reason] : std::vector<std::pair<std::string, std::string>>{
             {scratch.write("later", later), "not a proof of format version 1"},
             {scratch.write("row", "start\tdraw\t-\n"), "should start with its claim"},
             {"/dev/null", "ends too soon"},
             {"/dev/zero", "too long"},
             {scratch.path("missing"), "cannot open"},
             {scratch.path(""), "not proven"}}) {
        const Run checked = run_checker(path);
        CHECK(checked.status == 1);
        CHECK(checked.out.empty());
        CHECK_CONTAINS(checked.err, reason);
    }
}

TEST_CASE("prove loses no file") {
    const Scratch scratch;
    const std::string path = scratch.write("proof", "precious");
    CHECK(run({"prove", "start", "--out", path, "--time-limit=0.01"}).status == 3);
    CHECK(read_file(path) == "precious");
    CHECK_CONTAINS(run({"prove", "0123/..../..../....", "--out", path}).err, "is kept as");
    CHECK(read_file(path + ".bak") == "precious");
    CHECK(run({"prove", "start"}).status == 2);
    CHECK(run({"prove", "0123/..../..../....", "--out", scratch.path("no/folder")}).status == 1);
}

TEST_CASE("the checker is short, and includes only the standard library") {
    const std::vector<std::string> lines = lines_of(read_file(source_path("checker/check.cpp")));
    CHECK(lines.size() <= 400);
    for (const std::string& line : lines) {
        if (line.starts_with('#')) CHECK(line.find_first_of("\"./") == std::string::npos);
    }
}
