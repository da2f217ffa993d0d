// alone CASES PIECES   checks by search the known answers that have at least that many pieces, and
//                      prints the kernel and the nodes
// alone                checks an answer from a table, through api/
#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "api/routes.hpp"
#include "base/settings.hpp"
#include "core/ask.hpp"
#include "quarto/notation.hpp"

using namespace quarto;

namespace {

bool table_is_right() {
    SolverPool solvers({});
    const api::Response torus =
        api::respond({"GET", "/api/analyze", {{"position", "start"}, {"rules", "torus"}}}, solvers);
    return torus.body.find(R"("outcome":"loss","distance":13)") != std::string::npos;
}

bool search_is_right(const std::string& folder, int fewest_pieces) {
    int right = 0;
    int wrong = 0;
    std::uint64_t nodes = 0;
    for (const std::string name : {"standard", "squares", "torus", "lines"}) {
        std::ifstream cases(fmt::format("{}/{}.tsv", folder, name));
        std::optional<Solver> solver;
        std::string row;
        if (!std::getline(cases, row)) return false;
        while (std::getline(cases, row)) {
            std::istringstream fields(row);
            std::string lines, text, outcome, distance;
            if (name == "lines") fields >> lines;
            fields >> text >> outcome >> distance;
            const Position position = parse_position(text);
            if (position.placed() < fewest_pieces) continue;
            const Rules rules = lines.empty() ? Rules(parse_layout(name)) : parse_lines(lines);
            if (!solver || solver->rules() != rules)
                solver.emplace(rules, Settings{.use_tables = false});
            const Result result = solver->evaluate(position);
            nodes += result.statistics.nodes();
            if (distance != "-") outcome.append(" ").append(distance);
            ++(to_string(*result.value) == outcome ? right : wrong);
        }
    }
    fmt::print("{} kernel, {} nodes: {} right, {} wrong\n",
               kernel_names.at(static_cast<std::size_t>(kernel_of(Solver()))), nodes, right, wrong);
    return wrong == 0 && right > 0;
}

}  // namespace

int main(int argc, char** argv) {
    return (argc == 3 ? search_is_right(argv[1], std::stoi(argv[2])) : table_is_right()) ? 0 : 1;
}
