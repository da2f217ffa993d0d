// Tables for other lines than the three layouts, in format version 2.
#include "table/build.hpp"
#include "table/verify.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::table;
using namespace quarto::test;

namespace {

constexpr auto every_family = "rows,columns,diagonals,blocks,large-blocks,corners,diamonds,tilted";

/// Every family through 2 pieces, as the first release with version 2 wrote it. Never replace it.
std::string version_2_path() { return source_path("tests/table/version-2.qtb"); }

std::string why_not_opened(const std::string& bytes) {
    return error_of<ResourceError>([&] { Table("t.qtb", bytes); });
}

}  // namespace

TEST_CASE("a file of format version 2 is still read, and written the same") {
    const std::string bytes = read_file(version_2_path());
    const Table table("t.qtb", bytes);
    const File& file = table.file();
    CHECK(bytes[8] == 2);
    CHECK(file.header == Header{parse_lines(every_family), 2});
    CHECK(serialise(file.header, {file.frames.begin(), file.frames.end()}) == bytes);
    Control control;
    CHECK(verify(table, 0, 1, {.threads = 1}, control).value().derived > 1);
    const Solver solver(parse_lines(every_family), {.table_file = version_2_path()});
    const Result result = solver.evaluate({});
    CHECK(to_string(result.value.value()) == "loss 15");
    CHECK(result.statistics.nodes() == 0);
}

TEST_CASE("a table for other lines is refused by name") {
    const auto refusal = [](const Rules& rules, const std::string& path) {
        return error_of<ResourceError>([&] { return Solver(rules, {.table_file = path}); });
    };
    CHECK_CONTAINS(refusal(parse_lines("rows,blocks"), version_2_path()),
                   "diamonds,tilted with 4 traits, not for the lines rows,blocks with 4 traits");
    CHECK_CONTAINS(refusal({}, version_2_path()), "not for standard rules");
    CHECK_CONTAINS(refusal(parse_lines("rows"), source_path("tests/table/version-1.qtb")),
                   "is for torus rules with 4 traits, not for the lines rows");
    CHECK_CONTAINS(error_of([] { return built_in_name(parse_lines("rows")); }),
                   "no table is built in");
}

TEST_CASE("the lines of a header are not believed just because the checksum is right") {
    const std::string bytes = read_file(version_2_path());
    for (std::size_t size = 1; size < 110; ++size) {
        CHECK_CONTAINS(why_not_opened(bytes.substr(0, size)), "is truncated");
    }
    const std::string first = bytes.substr(36, 2);
    const std::string second = bytes.substr(38, 2);
    for (const std::string& lines : {std::string("\x07"), std::string(2, '\0'),
                                     std::string(64, '\0'), first + first, second + first}) {
        std::string changed = std::string(bytes).replace(36, lines.size(), lines);
        seal(changed);
        CHECK_CONTAINS(why_not_opened(changed), "impossible lines");
    }
}

TEST_CASE("tables from shards are right under a large group, and one too large to list") {
    const Scratch scratch;
    Random random(1);
    for (const auto& [lines, pieces] :
         {std::pair("rows,columns", 3),
          std::pair("a1b1c1d1,a1b1c1a2,a1b1d1a2,a1c1d1a2,b1c1d1a2", 1)}) {
        const Rules rules = parse_lines(lines, {trait::shape});
        Control control;
        for (const std::uint32_t part : {1U, 2U}) {
            REQUIRE(build({rules, pieces, Content::shard, {part, 2}},
                          scratch.path(std::to_string(part)), {}, control));
        }
        REQUIRE(merge({scratch.path("2"), scratch.path("1")}, scratch.path("t"), {}, control));
        const std::string bytes = read_file(scratch.path("t"));
        const Table table("t", bytes);
        CHECK(verify(table, 5, 1, {}, control).value().searched == 5);
        const Solver solver(rules);
        for (int i = 0; i < 4; ++i) {
            const Position position = any_arrangement(pieces - i % 2, i % 2 == 1, random).lapsed();
            CHECK(to_value(table.score(position, rules.traits()), 16 - position.placed()) ==
                  solver.evaluate(position).value.value());
        }
    }
}
