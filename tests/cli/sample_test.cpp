#include <algorithm>
#include <array>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;

namespace {

Run sample(std::vector<std::string> options) {
    options.insert(options.begin(),
                   {"sample", "--pieces", "9-15", "--count", "200", "--seed", "3"});
    return run(options);
}

}  // namespace

TEST_CASE("sample prints the rows that batch would") {
    const Run rows = sample({"--rules", "squares"});
    CHECK(rows.status == 0);
    CHECK(lines_of(rows.out).size() == 201);
    std::string positions;
    for (const std::string& row : lines_of(rows.out.substr(rows.out.find('\n') + 1))) {
        positions += row.substr(0, row.find('\t')) + '\n';
    }
    CHECK(run({"batch", "--rules", "squares"}, positions).out == rows.out);
}

TEST_CASE("sample prints the same bytes on any number of threads") {
    const Run one = sample({"--json", "--analyze", "--balance", "--threads", "1"});
    CHECK(lines_of(one.out).size() == 200);
    CHECK_CONTAINS(one.out, "\"moves\":[{\"move\":");
    CHECK(sample({"--json", "--analyze", "--balance", "--threads", "7"}).out == one.out);
}

TEST_CASE("sample lists the value of every move, best first") {
    const auto rows = lines_of(sample({"--analyze", "--action", "place"}).out);
    CHECK(rows.at(0) == "position\toutcome\tdistance\tmoves");
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const std::size_t last_tab = rows[i].rfind('\t');
        std::string value = rows[i].substr(21, last_tab - 21);
        std::ranges::replace(value, '\t', ':');
        CHECK(rows[i].substr(last_tab + 3).starts_with(value));
        CHECK(std::ranges::count(rows[i], ' ') + 1 == std::ranges::count(rows[i], '.'));
    }
}

TEST_CASE("sample refuses what it cannot do, and prints no row") {
    const std::vector<std::array<std::string, 3>> cases{
        {"0-2", "201", "at most 200"}, {"6", "1000000000", "at most"}, {"9-8", "1", "smaller"},
        {"8-17", "1", "0 to 16"},      {"8-", "1", "--pieces"},        {"16", "1", "over"},
        {"8", "0", "--count"}};
    for (const auto& [pieces, count, cause] : cases) {
        const Run refused = run({"sample", "--pieces", pieces, "--count", count});
        CHECK(refused.status == 2);
        CHECK(refused.out.empty());
        CHECK_CONTAINS(refused.err, cause);
    }
    CHECK_CONTAINS(run({"sample"}).err, "needs --pieces and --count");
}

TEST_CASE("sample takes its positions from games between the players named") {
    const auto between = [](const std::string& players) {
        return run({"sample", "--pieces", "5-7", "--count", "30", "--players", players});
    };
    const Run played = between("novice,random");
    CHECK(played.status == 0);
    CHECK(lines_of(played.out).size() == 31);
    CHECK(played.out != between("novice").out);
    CHECK(between("novice").out == between("novice,novice").out);
    CHECK_CONTAINS(between("wizard").err, "unknown strength");
    CHECK_CONTAINS(between("novice,novice,novice").err, "one strength or two");
}

TEST_CASE("sample takes other lines") {
    const Run rows = sample({"--lines", "rows,columns,corners", "--json"});
    CHECK(lines_of(rows.out).size() == 200);
    CHECK_CONTAINS(rows.out, "\"rules\":\"custom\"");
}
