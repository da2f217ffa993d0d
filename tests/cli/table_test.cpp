#include "table/table.hpp"

#include <unistd.h>

#include <csignal>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;

namespace {

std::string torus_file() { return source_path("tests/table/version-1.qtb"); }

void check_refused(const std::vector<std::string>& arguments, int status, const std::string& why) {
    const Run result = run(arguments);
    CHECK(result.status == status);
    CHECK(result.out.empty());
    CHECK_CONTAINS(result.err, why);
}

/// A built-in table as this machine's zstd would write it.
std::string recompressed(const quarto::Rules& rules) {
    const quarto::table::Table table("", quarto::table::built_in_bytes(rules));
    std::vector<std::string> frames;
    for (int pieces = 0; pieces <= table.pieces(); ++pieces) {
        for (std::size_t block = 0; block < table.layer(pieces).index().blocks(); ++block) {
            frames.push_back(table.layer(pieces).block(block).compress());
        }
    }
    return serialise(table.file().header, frames);
}

}  // namespace

TEST_CASE("after kill -9 the same command makes the very table that is built in") {
    const Scratch scratch;
    const std::vector<std::string> command{
        "table",      "build",       "--rules=torus", "--traits=color,top",
        "--pieces=5", "--threads=1", "--out",         scratch.path("t")};
    const std::string saved = scratch.path("t.partial");
    const auto has_saved_a_block = [&] {
        constexpr std::size_t with_no_block = 36 + 4 * 53 + 8;
        return access(saved.c_str(), F_OK) == 0 && read_file(saved).size() > with_no_block;
    };
    Program program(command);
    for (int waits = 0; waits < 60'000 && !has_saved_a_block(); ++waits) usleep(1000);
    program.signal(SIGKILL);
    REQUIRE(program.finish().status == -SIGKILL);
    CHECK_CONTAINS(run({"table", "info", saved}).out, " of its 53 blocks are solved");
    CHECK_CONTAINS(run(command).out, "holds the table for torus rules with 2 traits");
    const quarto::Rules rules(quarto::Layout::torus, quarto::TraitSet(0b11));
    CHECK(read_file(scratch.path("t")) == recompressed(rules));
}

TEST_CASE("shards merge into a deeper table, from which --table answers") {
    const Scratch scratch;
    for (const std::string part : {"1", "2"}) {
        const Run built = run({"table", "build", "--rules=torus", "--traits=color", "--pieces=6",
                               "--shard", part + "/2", "--out", scratch.path(part)});
        CHECK_CONTAINS(built.out, "holds shard " + part + "/2");
    }
    const std::string path = scratch.path("t");
    check_refused({"table", "merge", scratch.path("1"), "--out", path}, 1, "missing shard 2/2");
    CHECK(run({"table", "merge", scratch.path("2"), scratch.path("1"), "--out", path}).status == 0);

    const auto solved = [](const std::string& option) {
        return run({"batch", "--rules=torus", "--traits=top", "--json", option},
                   "0.8./.9.1/2..a/....\n")
            .out;
    };
    CHECK_CONTAINS(solved("--table=" + path), R"("nodes":0,)");
    CHECK(!contains(solved("--threads=1"), R"("nodes":0,)"));
}

TEST_CASE("build and merge keep the table that was in the way, and say so") {
    const Scratch scratch;
    const std::string earlier = read_file(source_path("tests/table/version-1.qtb"));
    const std::string path = scratch.write("t", earlier);
    const Run built = run({"table", "build", "--rules=torus", "--traits=top", "--pieces=4",
                           "--shard=1/1", "--out", path});
    CHECK(built.status == 0);
    CHECK_CONTAINS(built.err, "is kept as " + path + ".bak\n");
    CHECK(read_file(path + ".bak") == earlier);

    const std::string shard = read_file(path);
    const Run merged = run({"table", "merge", path, "--out", path});
    CHECK_CONTAINS(merged.out, "holds the table");
    CHECK_CONTAINS(merged.err, path + ".bak2");
    CHECK(read_file(path + ".bak2") == shard);
}

TEST_CASE("a build that runs out of time says how to go on") {
    const Scratch scratch;
    check_refused({"table", "build", "--rules=torus", "--pieces=6", "--time-limit=0.01", "--out",
                   scratch.path("t")},
                  3, "the same command goes on from");
    CHECK_CONTAINS(run({"table", "info", scratch.path("t.partial"), "--json"}).out,
                   R"("content":"unfinished")");
}

TEST_CASE("a table for other lines is built, described, exported, and refused for the wrong ones") {
    const Scratch scratch;
    const std::string path = scratch.path("t");
    const std::string lines = "--lines=rows,columns,blocks,corners";
    const Run built = run({"table", "build", lines, "--traits=top", "--pieces=3", "--out", path});
    CHECK_CONTAINS(built.out, "the lines rows,columns,blocks,corners with 1 trait");
    const std::string info = run({"table", "info", path, "--json"}).out;
    CHECK_CONTAINS(info, R"("version":2,"rules":"custom")");
    CHECK_CONTAINS(info, R"("lines":["a1b1c1d1",)");
    CHECK(run({"table", "verify", path}).status == 0);

    const std::string rows = run({"table", "export", path, "--traits=top"}).out;
    const auto all = lines_of(rows);
    REQUIRE(all.size() > 10);
    std::string positions;
    for (std::size_t i = 1; i < all.size(); ++i) positions += all[i].substr(0, 19) + '\n';
    CHECK(rows == run({"batch", lines, "--traits=top"}, positions).out);

    check_refused({"table", "export", path, "--lines=rows"}, 1, "not for the lines rows");
    check_refused({"table", "info", lines}, 2, "no table is built in");
}

TEST_CASE("info and verify describe a file or a built-in table") {
    CHECK_CONTAINS(run({"table", "info", torus_file(), "--json"}).out,
                   R"({"content":"table","version":1,"rules":"torus","trait_count":4,"pieces":3,)");
    CHECK_CONTAINS(run({"table", "info"}).out, "3,928,242");
    CHECK(run({"table", "verify", "--rules=torus", "--traits=top", "--sample=5", "--json"}).out ==
          "{\"derived\":239,\"searched\":5}\n");
}

TEST_CASE("export prints the rows that batch does") {
    const auto torus = [](std::vector<std::string> words, const std::string& input = "") {
        words.insert(words.end(), {"--rules=torus", "--traits=shape"});
        return run(words, input).out;
    };
    const std::string called = torus({"table", "export"});
    CHECK(lines_of(called).size() == 1 + 239 + 678);
    std::string all;
    std::string with_line;
    for (const std::string& row : lines_of(called.substr(called.find('\n') + 1))) {
        all += row.substr(0, 19) + '\n';
        if (contains(row, "\twin\t0\t")) with_line += row.substr(0, 19) + '\n';
    }
    CHECK(called == torus({"batch"}, all));

    const std::string lapsed = torus({"table", "export", "--lapsed"});
    const auto searched = lines_of(torus({"batch", "--lapsed", "--no-table"}, with_line));
    CHECK(searched.size() > 10);
    for (const std::string& row : searched) CHECK(contains(lapsed, row + '\n'));
    CHECK(lines_of(torus({"table", "export", "--pieces=4"})).size() == 1 + 194);
}

TEST_CASE("a bad --table is refused even for a position that needs no table") {
    const Scratch scratch;
    const std::string late = "0123/4567/89../....";
    std::string bytes = read_file(torus_file());
    check_refused({late, "--table", torus_file()}, 1,
                  "is for torus rules with 4 traits, not for standard rules with 4 traits");
    check_refused({late, "--rules=torus", "--traits=top", "--table", torus_file()}, 1, "1 trait");
    check_refused({late, "--table", scratch.write("cut", bytes.substr(0, 50))}, 1, "truncated");
    bytes[bytes.size() / 2] ^= 1;
    check_refused({late, "--rules=torus", "--table", scratch.write("bad", bytes)}, 1, "checksum");
    check_refused({"table", "verify", scratch.path("bad")}, 1, "checksum");
    check_refused({"table", "export", torus_file(), "--rules=squares"}, 1, "not for squares");
}

TEST_CASE("table refuses bad usage") {
    const Scratch scratch;
    const std::string out = "--out=" + scratch.path("t");
    check_refused({"table"}, 2, "build, merge, info, verify or export");
    check_refused({"table", "bild"}, 2, "not 'bild'");
    check_refused({"table", "build", out}, 2, "--pieces N");
    check_refused({"table", "build", "--pieces=2"}, 2, "--out FILE");
    check_refused({"table", "build", "--pieces=9", out}, 2, "--pieces");
    for (const std::string shard : {"0/2", "3/2", "1/0", "1", "a/b", "1/2/3"}) {
        check_refused({"table", "build", "--pieces=2", out, "--shard", shard}, 2, "--shard");
    }
    check_refused({"table", "merge", out}, 2, "the shards");
    check_refused({"table", "info", "--shard=1/2"}, 2, "table info does not take --shard");
    check_refused({"table", "export", torus_file(), "--pieces=4"}, 2, "--pieces");
    check_refused({"table", "build", "--pieces=2", "--out", scratch.path("no/t")}, 1,
                  "cannot write");
    check_refused({"table", "build", "--pieces=2", "--out", scratch.path("")}, 1, "plain file");
}
