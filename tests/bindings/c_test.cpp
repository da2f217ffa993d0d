#include "quarto/quarto.h"
#include "tests/support/check.hpp"

namespace {

class CSolver {
public:
    CSolver() { REQUIRE(quarto_solver_new(nullptr, nullptr, 2, 8, &solver_) == QUARTO_OK); }
    CSolver(const CSolver&) = delete;
    CSolver& operator=(const CSolver&) = delete;
    ~CSolver() { quarto_solver_free(solver_); }
    operator const quarto_solver*() const { return solver_; }

private:
    quarto_solver* solver_ = nullptr;
};

}  // namespace

TEST_CASE("C: a value, a line and the moves") {
    const CSolver solver;
    quarto_result result;
    REQUIRE(quarto_analyze(solver, "012. 8f.. ..5c a..6:3", nullptr, &result) == QUARTO_OK);
    CHECK(std::string(result.position) == "012./8f../..5c/a..6:3");
    CHECK(result.value.outcome == QUARTO_WIN);
    CHECK(result.value.distance == 1);
    CHECK(std::string(result.best) == "d1");
    CHECK(std::string(result.line) == "d1");
    CHECK(result.move_count == 7);
    CHECK(std::string(result.moves[0].move) == "d1");

    const quarto_query query{QUARTO_WEAK | QUARTO_LAPSED, 0};
    REQUIRE(quarto_solve(solver, "0123/4567/89ab/cdef", &query, &result) == QUARTO_OK);
    CHECK(result.value.outcome == QUARTO_DRAW);
    CHECK(result.value.distance == -1);
    CHECK(std::string(result.best).empty());
}

TEST_CASE("C: failures are statuses with a message, and leave no value") {
    quarto_solver* none = nullptr;
    CHECK(quarto_solver_new("hexagons", nullptr, 0, 0, &none) == QUARTO_BAD_INPUT);
    CHECK_CONTAINS(quarto_last_error(), "hexagons");
    CHECK(quarto_solver_new(nullptr, nullptr, 0, SIZE_MAX, &none) == QUARTO_FAILED);
    CHECK(none == nullptr);
    CHECK(quarto_solver_new(nullptr, nullptr, 0, 0, nullptr) == QUARTO_BAD_INPUT);

    const CSolver solver;
    quarto_result result;
    CHECK(quarto_solve(solver, "00../..../..../....", nullptr, &result) == QUARTO_BAD_INPUT);
    CHECK(result.value.outcome == QUARTO_UNKNOWN);
    CHECK(quarto_solve(nullptr, "start", nullptr, &result) == QUARTO_BAD_INPUT);
    CHECK(quarto_solve(solver, nullptr, nullptr, &result) == QUARTO_BAD_INPUT);
    CHECK(quarto_solve(solver, "start", nullptr, nullptr) == QUARTO_BAD_INPUT);
    for (const quarto_query query : {quarto_query{4, 0}, {0, -1}}) {
        CHECK(quarto_solve(solver, "start", &query, &result) == QUARTO_BAD_INPUT);
    }
}

TEST_CASE("C: a time limit gives bounds and no value") {
    const quarto_query query{0, 1e-12};
    quarto_result result;
    CHECK(quarto_evaluate(CSolver(), ".b5./...1/..e./.f83:2", &query, &result) == QUARTO_STOPPED);
    CHECK(result.value.outcome == QUARTO_UNKNOWN);
    CHECK(result.lower.outcome == QUARTO_LOSS);
    CHECK(result.upper.outcome == QUARTO_WIN);
}
