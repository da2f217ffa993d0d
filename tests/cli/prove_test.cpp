// prove and quarto-check, as programs.
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;

namespace {

Run run_shell(const std::string& command) {
    const Scratch scratch;
    const std::string redirections = " >" + scratch.path("out") + " 2>" + scratch.path("err");
    const int status = std::system(("(" + command + ")" + redirections).c_str());
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return {code, read_file(scratch.path("out")), read_file(scratch.path("err"))};
}

/// `arguments` is for the shell.
Run run_checker(const std::string& arguments) {
    const auto checker = std::filesystem::path(program_path()).replace_filename("quarto-check");
    return run_shell("'" + checker.string() + "' " + arguments);
}

std::string released_text() { return read_file(source_path("tests/checker/version-1.proof")); }

/// Its path, for the shell.
std::string released_proof() { return "'" + source_path("tests/checker/version-1.proof") + "'"; }

/// What quarto-check prints for the proof that `prove` writes with these arguments.
std::string printed_claim(std::vector<std::string> arguments) {
    const Scratch scratch;
    arguments.insert(arguments.begin(), {"prove", "--out", scratch.path("proof")});
    REQUIRE(run(arguments).status == 0);
    return run_checker(scratch.path("proof")).out;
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
    CHECK(printed_claim({"0..1/.9c./.e7./2...", "--lines=tilted,corners"}) ==
          "0..1/.9c./.e7./2...\tdraw\t-\tcustom\tcolor,height,shape,top\t"
          "c1a2d3b4,b1d2a3c4,a1d1a4d4\n");
}

TEST_CASE("the printed claim reads back with its rules, lines, traits and void lines") {
    for (const std::vector<std::string>& question : std::vector<std::vector<std::string>>{
             {".dcb/6e79/.03./.2f.:4"},
             {".b5./3..1/2.e./.f8.", "--rules=squares"},
             {"0123/4.9./c.e./.f8.", "--traits=top"},
             {"0123/4.9./.e../...7", "--rules=squares", "--traits=color,height,top", "--lapsed"},
             {"0123/4.9./c.e./.f8.", "--lines=a1b1c1d1", "--traits=top", "--lapsed"}}) {
        const std::string claim = printed_claim(question);
        const Run read = run({"batch"}, claim);
        CHECK(read.err == "");
        const std::string row = lines_of(read.out).at(1);
        const auto cells = split(row, "\t");
        CHECK_MESSAGE(claim.starts_with(fmt::format("{}\t{}\t{}\t", cells[0], cells[1], cells[2])),
                      claim);
        std::vector<std::string> asked{"canon", "--json"};
        asked.insert(asked.end(), question.begin(), question.end());
        CHECK(run({"canon", "--json"}, claim).out == run(asked).out);
    }
}

TEST_CASE("a file that cannot be written is refused before the search") {
    const Scratch scratch;
    for (const std::string& path : {scratch.path("absent/start.proof"), scratch.path("")}) {
        const Run refused = run({"prove", "start", "--time-limit", "1e-9", "--out", path});
        CHECK(refused.status == 1);
        CHECK_CONTAINS(refused.err, "cannot write");
    }
}

TEST_CASE("a proof of format version 1 is still accepted") {
    CHECK(run_checker(released_proof()).status == 0);
}

TEST_CASE("quarto-check answers anything else with status 1 and a reason") {
    const Scratch scratch;
    std::string later = read_file(source_path("tests/checker/version-1.proof"));
    later.replace(later.find("proof 1"), 7, "proof 2");
    for (const auto& [path, reason] : std::vector<std::pair<std::string, std::string>>{
             {scratch.write("later", later), "not a proof of format version 1"},
             {scratch.write("row", "start\tdraw\t-\n"), "should start with its claim"},
             {"/dev/null", "ends too soon"},
             {"/dev/zero", "too long"}}) {
        const Run checked = run_checker(path);
        CHECK(checked.status == 1);
        CHECK(checked.out.empty());
        CHECK(checked.err.starts_with("quarto-check: not proven: at byte "));
        CHECK_CONTAINS(checked.err, reason);
    }
}

TEST_CASE("a file that cannot be opened is not called unproven") {
    const Scratch scratch;
    for (const auto& [path, reason] : std::vector<std::pair<std::string, const char*>>{
             {scratch.path("missing"), ": No such file or directory\n"},
             {scratch.path(""), ": it is a directory\n"}}) {
        const Run checked = run_checker(path);
        CHECK(checked.status == 1);
        CHECK(checked.out.empty());
        CHECK(checked.err == "quarto-check: cannot open " + path + reason);
    }
}

TEST_CASE("a proof is verified as Git or an editor leaves it") {
    const Scratch scratch;
    const std::string claim = run_checker(released_proof()).out;
    for (const std::string edit :
         {R"(awk '{ printf "%s\r\n", $0 }')", "sed 's/$/ /'", "printf %s \"$(cat)\"",
          "cat; echo; echo", R"(printf '\357\273\277'; cat)"}) {
        INFO(edit);
        const std::string text = run_shell("(" + edit + ") <" + released_proof()).out;
        CHECK(text != released_text());
        const Run checked = run_checker(scratch.write("edited", text));
        CHECK(checked.status == 0);
        CHECK(checked.out == claim);
    }
}

TEST_CASE("a proof in UTF-16 is refused with the cause, and a command that mends it") {
    const Scratch scratch;
    const std::string little = "iconv -f ASCII -t UTF-16LE";
    const std::string big = "iconv -f ASCII -t UTF-16BE";
    for (const auto& [damage, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"(printf '\377\376'; )" + little, "is in UTF-16"},
             {R"(printf '\376\377'; )" + big, "is in UTF-16"},
             {little, "is in UTF-16"},
             {big, "is in UTF-16"}}) {
        INFO(damage);
        const std::string damaged =
            scratch.write("damaged", run_shell("(" + damage + ") <" + released_proof()).out);
        const Run checked = run_checker(damaged);
        CHECK(checked.status == 1);
        CHECK(checked.out.empty());
        CHECK_CONTAINS(checked.err, cause);

        const std::size_t colon = checked.err.rfind(": ");
        std::string remedy = lines_of(checked.err.substr(colon + 2)).at(0);
        remedy += " <" + damaged;
        CHECK(run_checker(scratch.write("mended", run_shell(remedy).out)).status == 0);
    }
}

TEST_CASE("quarto-check fails if it cannot print the claim") {
    const Scratch scratch;
    const std::string pipe = scratch.path("pipe");
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    const std::string to_pipe_with_no_reader = " 3<>" + pipe + " >" + pipe + " 3<&-";
    std::vector<std::string> redirections{" >&-", to_pipe_with_no_reader};
    if (std::filesystem::exists("/dev/full")) redirections.emplace_back(" >/dev/full");
    for (const std::string& redirection : redirections) {
        INFO(redirection);
        const Run checked = run_checker(released_proof() + redirection);
        CHECK(checked.status == 1);
        CHECK(checked.err == "quarto-check: cannot print the claim to standard output\n");
    }
}

TEST_CASE("quarto-check explains itself, and takes one file at most") {
    for (const auto& [arguments, status] :
         std::vector<std::pair<std::string, int>>{{"--help", 0}, {"-h", 0}, {"one two", 2}}) {
        const Run checked = run_checker(arguments);
        CHECK(checked.status == status);
        CHECK(checked.out.starts_with("usage: quarto-check [FILE]\n"));
    }
}

TEST_CASE("prove loses no file") {
    const Scratch scratch;
    const std::string earlier = released_text();
    const std::string path = scratch.write("proof", earlier);
    const std::string own = scratch.write("proof.2026-12.tmp", "mine");
    CHECK(run({"prove", "start", "--out", path, "--time-limit=0.01"}).status == 3);
    CHECK(read_file(path) == earlier);
    CHECK_CONTAINS(run({"prove", "0123/..../..../....", "--out", path}).err, "is kept as");
    CHECK(read_file(path + ".bak") == earlier);
    CHECK(read_file(own) == "mine");
    CHECK(run({"prove", "start"}).status == 2);
    CHECK(run({"prove", "0123/..../..../....", "--out", scratch.path("no/folder")}).status == 1);
}

TEST_CASE("the checker includes only the standard library") {
    for (const std::string& line : lines_of(read_file(source_path("checker/check.cpp")))) {
        if (line.starts_with('#')) CHECK(line.find_first_of("\"./") == std::string::npos);
    }
}
