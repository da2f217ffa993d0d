#include "quarto/solver.hpp"
#include "tests/support/check.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

void check_case(const Solver& solver, const std::map<std::string, std::string>& row, bool lapsed) {
    const Position position = parse_position(row.at("position"));
    const std::string distance = row.at("distance") == "-" ? "" : " " + row.at("distance");
    INFO(row.at("position"));
    const Result result = solver.evaluate(lapsed ? position.lapsed() : position);
    CHECK(to_string(result.value.value()) == row.at("outcome") + distance);
}

void check_values(Settings settings, int fewest_pieces) {
    settings.use_tables = false;
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        const Solver solver(Rules(layout), settings);
        for (const auto& row : read_cases(to_string(layout) + ".tsv")) {
            if (parse_position(row.at("position")).placed() < fewest_pieces) continue;
            check_case(solver, row, false);
        }
    }
}

}  // namespace

TEST_CASE("known values on one thread") { check_values({.threads = 1}, 0); }

TEST_CASE("known values on eight threads with the smallest hash") {
    check_values({.threads = 8, .hash_mb = 1}, 0);
}

TEST_CASE("known values with every kernel") {
    for (const Kernel kernel : kernels_here()) check_values({.threads = 2, .kernel = kernel}, 5);
}

TEST_CASE("known values of beginner games and lapsed lines") {
    for (const Kernel kernel : kernels_here()) {
        std::map<std::string, Solver> solvers;
        for (const auto& row : read_cases("variants.tsv")) {
            const Rules rules(parse_layout(row.at("rules")), parse_traits(row.at("traits")));
            const Settings settings{.kernel = kernel, .use_tables = false};
            const auto found =
                solvers.try_emplace(row.at("rules") + row.at("traits"), rules, settings);
            check_case(found.first->second, row, row.at("lapsed") == "yes");
        }
    }
}
