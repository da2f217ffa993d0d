#include "table/build.hpp"

#include <unistd.h>

#include "table/class_count.hpp"
#include "table/verify.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/table/small_disk.hpp"

using namespace quarto;
using namespace quarto::table;
using namespace quarto::test;

namespace {

const Query no_limit;

Header small_table() { return {Rules(Layout::torus, {trait::color}), 5}; }

Header shard_of(Header header, std::uint32_t number, std::uint32_t count) {
    return {header.rules, header.pieces, Content::shard, {number, count}};
}

std::string built(const Header& header, const std::string& path, unsigned threads = 1) {
    Control control;
    return build(header, path, {.threads = threads}, control) ? read_file(path) : "stopped";
}

const std::string& reference() {
    static const std::string bytes = built(small_table(), Scratch().path("t"));
    return bytes;
}

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

}  // namespace

TEST_CASE("a built table agrees with retrograde analysis of the whole game") {
    const Table table("t", reference());
    const Rules rules = small_table().rules;
    const Solver solver(rules, {.method = Method::retrograde});
    for (int pieces = 0; pieces <= table.pieces(); ++pieces) {
        const LayerIndex& index = table.layer(pieces).index();
        for (std::size_t block = 0; block < index.blocks(); ++block) {
            index.for_each(block, [&](std::size_t, const Board& board) {
                // Boards that safe gifts may not lead to would each be enumerated afresh.
                const Position position = position_of(board, rules.traits());
                if (pieces > 3 && safe_gifts(rules, position) != position.pool()) return;
                if (can_call(rules, position)) return;
                CHECK(to_value(table.layer(pieces).score(board), 16 - pieces) ==
                      solver.evaluate(position).value.value());
            });
        }
    }
}

TEST_CASE("threads and the choice of traits do not change a table's bytes") {
    const Scratch scratch;
    CHECK(built({Rules(Layout::torus, {trait::top}), 5}, scratch.path("t"), 4) == reference());
    CHECK(!exists(unfinished_path(scratch.path("t"))));
}

TEST_CASE("a stopped build goes on where it was") {
    const Scratch scratch;
    const std::string path = scratch.path("t");
    std::atomic<bool> cancel = false;
    const Query query{.cancel = &cancel};
    Control first(query, [&](const Step& step) { cancel = step.fraction > 0.5; });
    CHECK(!build(small_table(), path, {.threads = 1}, first));
    CHECK(!exists(path));

    CHECK_CONTAINS(error_of<ResourceError>([&] {
                       built({small_table().rules, 4}, path);
                   }),
                   "is unfinished work on the table for torus rules with 1 trait through 5 pieces; "
                   "delete it");

    std::vector<double> fractions;
    Control second(no_limit, [&](const Step& step) { fractions.push_back(step.fraction); });
    CHECK(build(small_table(), path, {.threads = 1}, second));
    CHECK(fractions.at(0) > 0.5);
    CHECK(read_file(path) == reference());
}

TEST_CASE("every run advances, however short its time") {
    const Scratch scratch;
    const BoardSpace space(small_table().rules);
    const std::size_t blocks = LayerIndex(space, 5).blocks();
    for (std::size_t run = 0; run <= blocks; ++run) {
        Control control({.max_seconds = 0});
        CHECK(build(small_table(), scratch.path("t"), {.threads = 1}, control).has_value() ==
              (run == blocks));
    }
    CHECK(read_file(scratch.path("t")) == reference());
}

TEST_CASE("a build clears away the temporary files of a killed one, and no others") {
    const Scratch scratch;
    const std::array ours{"t.quarto-solver-812-0.tmp", "t.partial.quarto-solver-812-1.tmp"};
    const std::array others{"t.tmp", "t.2026-12.tmp", "t.quarto-solver-old-1.tmp",
                            "t2.quarto-solver-812-0.tmp", "t.quarto-solver-812-0.txt"};
    for (const char* name : ours) scratch.write(name, "x");
    for (const char* name : others) scratch.write(name, "x");
    built(small_table(), scratch.path("t"));
    for (const char* name : ours) CHECK(!exists(scratch.path(name)));
    for (const char* name : others) CHECK(exists(scratch.path(name)));
}

// Both files are as the first release wrote them. Never replace them.
TEST_CASE("unfinished work and a shard of format version 1 still lead to the table") {
    const Scratch scratch;
    std::vector<double> fractions;
    Control control(no_limit, [&](const Step& step) { fractions.push_back(step.fraction); });

    scratch.write("resumed.partial", read_file(source_path("tests/table/version-1.qtb.partial")));
    CHECK(build(small_table(), scratch.path("resumed"), {.threads = 1}, control));
    CHECK(fractions.at(0) > 0.25);

    built(shard_of(small_table(), 2, 2), scratch.path("2"));
    CHECK(merge({source_path("tests/table/version-1-shard.qtb"), scratch.path("2")},
                scratch.path("merged"), {.threads = 1}, control));

    for (const char* name : {"resumed", "merged"}) {
        const std::string bytes = read_file(scratch.path(name));
        CHECK(verify(Table(name, bytes), 1000, 1, {.threads = 1}, control).value().searched ==
              count_classes(small_table().rules, 5, false));
    }
}

TEST_CASE("a build survives a full disk, early or late") {
    const Scratch scratch;
    const std::string path = scratch.path("t");
    for (const std::size_t room : {std::size_t{400}, reference().size() - 1}) {
        const std::string error = error_of<ResourceError>([&] {
            const SmallDisk disk(room);
            built(small_table(), path, 2);
        });
        CHECK_CONTAINS(error, "cannot write");
        CHECK(!exists(path));
        CHECK(exists(unfinished_path(path)));
    }
    CHECK(built(small_table(), path) == reference());
}

TEST_CASE("shards merge into the same bytes, and a bad set is refused by name") {
    const Scratch scratch;
    for (const std::uint32_t number : {1U, 2U, 3U}) {
        built(shard_of(small_table(), number, 3), scratch.path(std::to_string(number)));
    }
    built(shard_of(small_table(), 2, 500), scratch.path("other-count"));
    built(shard_of(small_table(), 500, 500), scratch.path("no-blocks"));
    built(shard_of({small_table().rules, 8}, 2000, 2000), scratch.path("other-depth"));
    scratch.write("copy", read_file(scratch.path("2")));
    scratch.write("whole", reference());
    scratch.write("cut", read_file(scratch.path("3")).substr(0, 100));
    const auto merged = [&](std::vector<std::string> names) {
        for (std::string& name : names) name = scratch.path(name);
        Control control;
        return error_of<ResourceError>(
            [&] { merge(names, scratch.path("t"), {.threads = 1}, control); });
    };
    CHECK(merged({"1", "3"}) == "missing shard 2/3");
    CHECK(merged({"2"}) == "missing shards 1/3, 3/3");
    CHECK_CONTAINS(merged({"no-blocks"}), "20/500 and 479 more");
    CHECK_CONTAINS(merged({"1", "2", "copy", "3"}), "copy' repeats shard 2/3");
    CHECK_CONTAINS(merged({"1", "other-count", "3"}), "other-count' is foreign: it is shard 2/500");
    CHECK_CONTAINS(merged({"1", "other-depth"}), "other-depth' is foreign");
    CHECK_CONTAINS(merged({"1", "whole"}), "whole' is not a finished shard");
    CHECK_CONTAINS(merged({"1", "2", "cut"}), "cut' is truncated");
    CHECK(!exists(scratch.path("t")));

    CHECK(merged({"3", "1", "2"}) == "no error");
    CHECK(read_file(scratch.path("t")) == reference());
}

TEST_CASE("verify finds a wrong deepest layer, though all the others follow from it") {
    const Scratch scratch;
    const BoardSpace space(small_table().rules);
    const LayerIndex index(space, 5);
    const std::vector all_draws(index.blocks(), Block(index.slots(0), 5).compress());
    scratch.write("1", serialise(shard_of(small_table(), 1, 1), all_draws));
    Control control;
    REQUIRE(merge({scratch.path("1")}, scratch.path("t"), {.threads = 1}, control));

    const std::string bytes = read_file(scratch.path("t"));
    const Table table("t", bytes);
    CHECK(verify(table, 0, 1, {.threads = 1}, control).value().derived == 1 + 1 + 10 + 33 + 194);
    CHECK_CONTAINS(
        error_of<ResourceError>([&] { verify(table, 1000, 1, {.threads = 1}, control); }),
        "but the search gives");
}
