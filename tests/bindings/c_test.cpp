#include <thread>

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

using Bytes = std::vector<signed char>;

/// .dcb/6e79/.03./.2f. as many times as asked.
Bytes boards(std::size_t count) {
    const Bytes one{-1, 13, 12, 11, 6, 14, 7, 9, -1, 0, 3, -1, -1, 2, 15, -1};
    Bytes all;
    while (count-- > 0) all.insert(all.end(), one.begin(), one.end());
    return all;
}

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

TEST_CASE("C: the position may be the result's own") {
    const CSolver solver;
    quarto_result result;
    REQUIRE(quarto_evaluate(solver, ".dcb 6e79 .03. .2f.:4", nullptr, &result) == QUARTO_OK);
    for (const auto question : {quarto_evaluate, quarto_solve, quarto_analyze}) {
        REQUIRE(question(solver, result.position, nullptr, &result) == QUARTO_OK);
        CHECK(std::string(result.position) == ".dcb/6e79/.03./.2f.:4");
        CHECK(result.value.distance == 5);
    }
}

TEST_CASE("C: other lines") {
    quarto_solver* solver = nullptr;
    CHECK(quarto_solver_new_with_lines("circles", nullptr, 1, 8, &solver) == QUARTO_BAD_INPUT);
    CHECK_CONTAINS(quarto_last_error(), "circles");
    CHECK(quarto_solver_new_with_lines(nullptr, nullptr, 1, 8, &solver) == QUARTO_BAD_INPUT);
    REQUIRE(quarto_solver_new_with_lines("rows,corners", nullptr, 1, 8, &solver) == QUARTO_OK);
    quarto_result result;
    CHECK(quarto_solve(solver, "0..1/..../..../2...:3", nullptr, &result) == QUARTO_OK);
    CHECK(std::string(result.line) == "d4");
    quarto_solver_free(solver);
}

TEST_CASE("C: many positions at once") {
    const CSolver solver;
    Bytes squares = boards(3);
    Bytes pieces{4, -1, 8};
    Bytes outcomes(3);
    Bytes distances(3);
    const auto evaluate = [&](const signed char* in_hand, quarto_query query = {}) {
        return quarto_evaluate_many(solver, 3, squares.data(), in_hand, &query, outcomes.data(),
                                    distances.data());
    };
    REQUIRE(evaluate(pieces.data()) == QUARTO_OK);
    CHECK(outcomes == Bytes{QUARTO_WIN, QUARTO_DRAW, QUARTO_WIN});
    CHECK(distances == Bytes{5, -1, 1});
    REQUIRE(evaluate(pieces.data(), {QUARTO_WEAK, 0}) == QUARTO_OK);
    CHECK(distances == Bytes(3, -1));
    REQUIRE(evaluate(nullptr) == QUARTO_OK);
    CHECK(outcomes == Bytes(3, QUARTO_DRAW));
    CHECK(evaluate(nullptr, {0, 1e-12}) == QUARTO_STOPPED);
    CHECK(outcomes == Bytes(3, QUARTO_UNKNOWN));

    pieces[2] = 13;
    CHECK(evaluate(pieces.data()) == QUARTO_BAD_INPUT);
    CHECK_CONTAINS(quarto_last_error(), "row 2: piece d is already on b1");
    squares[16] = -2;
    CHECK(evaluate(pieces.data()) == QUARTO_BAD_INPUT);
    CHECK_CONTAINS(quarto_last_error(), "row 1: -2 on a1");
    CHECK(outcomes == Bytes(3, QUARTO_UNKNOWN));
}

TEST_CASE("C: cancelling a handle stops its call, and leaves the solver's other handles") {
    quarto_solver* solver = nullptr;
    quarto_solver* handle = nullptr;
    REQUIRE(quarto_solver_new(nullptr, nullptr, 2, 8, &solver) == QUARTO_OK);
    REQUIRE(quarto_solver_share(solver, &handle) == QUARTO_OK);

    // A million early positions, each of which needs a search.
    constexpr std::size_t count = 1'000'000;
    Bytes squares(16 * count, -1);
    for (std::size_t row = 0, digits = 0; row < count; digits = ++row) {
        for (std::size_t i = 0; i < 5; ++i, digits /= 3) {
            squares[16 * row + 3 * i + digits % 3] =
                static_cast<signed char>(3 * i + row / 243 % 3);
        }
    }
    Bytes outcomes(count);
    Bytes distances(count);
    std::thread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        quarto_cancel(handle);
    });
    CHECK(quarto_evaluate_many(handle, count, squares.data(), nullptr, nullptr, outcomes.data(),
                               distances.data()) == QUARTO_STOPPED);
    canceller.join();
    CHECK(outcomes.back() == QUARTO_UNKNOWN);

    quarto_result result;
    CHECK(quarto_solve(handle, ".dcb/6e79/.03./.2f.", nullptr, &result) == QUARTO_STOPPED);
    quarto_solver_free(handle);
    CHECK(quarto_solve(solver, ".dcb/6e79/.03./.2f.", nullptr, &result) == QUARTO_OK);
    quarto_solver_free(solver);
}
