// The nodes that one thread visits on the suite of `bench`. A change that only moves code must
// leave them alone; one that is meant to change the search updates them.
#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "tests/support/check.hpp"
#include "tests/support/program.hpp"

TEST_CASE("each of the twelve rule sets has its node signature") {
    struct Row {
        std::string rules;
        std::array<std::uint64_t, 4> nodes;  // with one to four traits
    };
    const std::array table{
        Row{"standard", {50843, 92401, 200502, 339317}},
        Row{"squares", {44248, 68391, 136623, 257103}},
        Row{"torus", {30166, 33032, 65236, 36899}},
    };
    const std::array<std::string, 4> traits{"color", "color,height", "color,height,shape",
                                            "color,height,shape,top"};
    for (const Row& row : table) {
        for (std::size_t i = 0; i < traits.size(); ++i) {
            INFO("bench --scale 1 --rules ", row.rules, " --traits ", traits[i]);
            const auto done = quarto::test::run(
                {"bench", "--json", "--scale", "1", "--rules", row.rules, "--traits", traits[i]});
            REQUIRE_MESSAGE(done.status == 0, done.err);
            const std::uint64_t signature = nlohmann::json::parse(done.out).at("signature");
            CHECK(signature == row.nodes[i]);
        }
    }
}
