// alone CASES PIECES: checks the known answers with at least that many pieces by search, and one
// from a table through api/. Prints the kernel and the nodes.
#include <fmt/core.h>

#include <fstream>
#include <sstream>

#include "api/routes.hpp"
#include "base/settings.hpp"
#include "core/ask.hpp"
#include "quarto/notation.hpp"

using namespace quarto;

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    int right = 0;
    int wrong = 0;
    std::uint64_t nodes = 0;
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        const Solver solver(Rules(layout), {.use_tables = false});
        std::ifstream cases(fmt::format("{}/{}.tsv", argv[1], to_string(layout)));
        std::string row;
        for (std::getline(cases, row); std::getline(cases, row);) {
            std::string text, outcome, distance;
            std::istringstream(row) >> text >> outcome >> distance;
            const Position position = parse_position(text);
            if (position.placed() < std::stoi(argv[2])) continue;
            const Result result = solver.evaluate(position);
            nodes += result.statistics.nodes();
            if (distance != "-") outcome.append(" ").append(distance);
            ++(to_string(*result.value) == outcome ? right : wrong);
        }
    }
    SolverPool solvers({});
    const api::Response torus =
        api::respond({"GET", "/api/analyze", {{"position", "start"}, {"rules", "torus"}}}, solvers);
    ++(torus.body.find(R"("outcome":"loss","distance":13)") != std::string::npos ? right : wrong);
    fmt::print("{} kernel, {} nodes: {} right, {} wrong\n",
               kernel_names.at(static_cast<std::size_t>(kernel_of(Solver()))), nodes, right, wrong);
    return wrong == 0 && right > 1 ? 0 : 1;
}
