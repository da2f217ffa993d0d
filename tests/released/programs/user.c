/* Every name in quarto.h of release 1.0.0. */
#include <assert.h>
#include <quarto/quarto.h>
#include <string.h>

static int same(const char* a, const char* b) { return strcmp(a, b) == 0; }

static int is(quarto_value value, int outcome, int distance) {
    return value.outcome == outcome && value.distance == distance;
}

static void answers(const quarto_solver* solver) {
    const char* position = ".dcb/6e79/.03./.2f.:4";
    /* The library must not write beyond the result that this program knows. */
    struct {
        quarto_result result;
        char after[8];
    } memory = {.after = "intact"};
    quarto_result* result = &memory.result;

    assert(quarto_evaluate(solver, position, NULL, result) == QUARTO_OK);
    assert(same(result->position, position) && is(result->value, QUARTO_WIN, 5));
    assert(is(result->lower, QUARTO_WIN, 5) && is(result->upper, QUARTO_WIN, 5));

    assert(quarto_solve(solver, position, NULL, result) == QUARTO_OK);
    assert(same(result->best, "d4") && same(result->line, "d4 5 a1 1 a4 8 a3 a d3"));

    assert(quarto_analyze(solver, position, NULL, result) == QUARTO_OK);
    assert(result->move_count == 5);
    const quarto_move second = result->moves[1], last = result->moves[4];
    assert(same(second.move, "a1") && is(second.value, QUARTO_DRAW, -1));
    assert(same(last.move, "d3") && is(last.value, QUARTO_LOSS, 2));

    assert(quarto_analyze(solver, "start", NULL, result) == QUARTO_OK);
    assert(result->move_count == 16 && same(result->moves[15].move, "f"));
    assert(same(memory.after, "intact"));
}

static void queries(const quarto_solver* solver) {
    const char* with_line = "0123/..../..../....";
    quarto_result result;
    /* Nor may it read the padding of a query, or what follows it. */
    quarto_query query[2];
    memset(query, 0xff, sizeof query);
    query->max_seconds = 0;

    query->flags = QUARTO_WEAK;
    assert(quarto_evaluate(solver, ".dcb/6e79/.03./.2f.:4", query, &result) == QUARTO_OK);
    assert(is(result.value, QUARTO_WIN, -1));

    query->flags = 0;
    assert(quarto_solve(solver, with_line, query, &result) == QUARTO_OK);
    assert(is(result.value, QUARTO_WIN, 0) && same(result.best, "quarto"));

    query->flags = QUARTO_LAPSED;
    assert(quarto_evaluate(solver, with_line, query, &result) == QUARTO_OK);
    assert(is(result.value, QUARTO_DRAW, -1));

    assert(quarto_solve(solver, "00../..../..../....", NULL, &result) == QUARTO_BAD_INPUT);
    assert(strstr(quarto_last_error(), "a1"));
}

int main(void) {
    quarto_solver* solver;
    quarto_result result;
    assert(strncmp(quarto_version(), "1.", 2) == 0);

    assert(quarto_solver_new(NULL, NULL, 0, 0, &solver) == QUARTO_OK);
    answers(solver);
    queries(solver);
    quarto_solver_free(solver);

    assert(quarto_solver_new("torus", "color", 1, 16, &solver) == QUARTO_OK);
    assert(quarto_evaluate(solver, "start", NULL, &result) == QUARTO_OK);
    assert(is(result.value, QUARTO_DRAW, -1));
    quarto_solver_free(solver);

    const quarto_query hurried = {0, 1e-9};
    assert(quarto_solver_new("standard", "color,height,shape", 1, 0, &solver) == QUARTO_OK);
    assert(quarto_evaluate(solver, "0.../..b./.6../d..8:3", &hurried, &result) == QUARTO_STOPPED);
    assert(result.value.outcome == QUARTO_UNKNOWN);
    quarto_solver_free(solver);

    assert(quarto_solver_new("chess", NULL, 0, 0, &solver) == QUARTO_BAD_INPUT && !solver);
    assert(quarto_solver_new(NULL, NULL, 0, (size_t)1 << 30, &solver) == QUARTO_FAILED);
    quarto_solver_free(NULL);
    return 0;
}
