/* Every name that the second release added to quarto.h. */
#include <assert.h>
#include <pthread.h>
#include <quarto/quarto.h>
#include <string.h>

static const char late[] = ".dcb/6e79/.03./.2f.:4";

static int is(quarto_value value, int outcome, int distance) {
    return value.outcome == outcome && value.distance == distance;
}

static void lines(void) {
    quarto_solver* solver;
    quarto_result result;
    assert(quarto_solver_new_with_lines("rows,a1d1a4d4", NULL, 0, 0, &solver) == QUARTO_OK);
    assert(quarto_solve(solver, "0..2/.9e./.7b./4...:6", NULL, &result) == QUARTO_OK);
    assert(is(result.value, QUARTO_WIN, 1) && strcmp(result.best, "d4") == 0);
    quarto_solver_free(solver);

    assert(quarto_solver_new_with_lines("corners", "height", 1, 16, &solver) == QUARTO_OK);
    assert(quarto_evaluate(solver, "0..2/.9e./.7b./4...:6", NULL, &result) == QUARTO_OK);
    assert(is(result.value, QUARTO_DRAW, -1));
    quarto_solver_free(solver);

    assert(quarto_solver_new_with_lines("a1b1", NULL, 0, 0, &solver) == QUARTO_BAD_INPUT);
    assert(!solver && strstr(quarto_last_error(), "a1b1"));
}

static void own_position(const quarto_solver* solver) {
    quarto_result result;
    assert(quarto_evaluate(solver, late, NULL, &result) == QUARTO_OK);
    assert(quarto_solve(solver, result.position, NULL, &result) == QUARTO_OK);
    assert(quarto_analyze(solver, result.position, NULL, &result) == QUARTO_OK);
    assert(quarto_evaluate(solver, result.position, NULL, &result) == QUARTO_OK);
    assert(strcmp(result.position, late) == 0 && is(result.value, QUARTO_WIN, 5));
}

static void many(const quarto_solver* solver) {
    const signed char boards[3][16] = {
        {-1, 13, 12, 11, 6, 14, 7, 9, -1, 0, 3, -1, -1, 2, 15, -1},
        {-1, 13, 12, 11, 6, 14, 7, 9, -1, 0, 3, -1, -1, 2, 15, -1},
        {0, 1, 2, 3, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1}};
    const signed char* cells = (const signed char*)boards;
    const signed char pieces[] = {4, -1, -1}, used_twice[] = {4, 4, 3};
    const quarto_query weak = {QUARTO_WEAK, 60}, lapsed = {QUARTO_LAPSED, 0};
    /* The fourth entries are not the library's to write. */
    signed char outcomes[] = {9, 9, 9, 9}, distances[] = {9, 9, 9, 9};

    assert(quarto_evaluate_many(solver, 0, cells, pieces, NULL, outcomes, distances) == QUARTO_OK);
    assert(outcomes[0] == 9 && distances[0] == 9);

    assert(quarto_evaluate_many(solver, 3, cells, pieces, NULL, outcomes, distances) == QUARTO_OK);
    assert(memcmp(outcomes, (signed char[]){QUARTO_WIN, QUARTO_DRAW, QUARTO_WIN, 9}, 4) == 0);
    assert(memcmp(distances, (signed char[]){5, -1, 0, 9}, 4) == 0);

    assert(quarto_evaluate_many(solver, 3, cells, NULL, &lapsed, outcomes, distances) == QUARTO_OK);
    assert(memcmp(outcomes, (signed char[]){QUARTO_DRAW, QUARTO_DRAW, QUARTO_DRAW, 9}, 4) == 0);
    assert(memcmp(distances, (signed char[]){-1, -1, -1, 9}, 4) == 0);

    assert(quarto_evaluate_many(solver, 1, cells, pieces, &weak, outcomes, distances) == QUARTO_OK);
    assert(outcomes[0] == QUARTO_WIN && distances[0] == -1);

    assert(quarto_evaluate_many(solver, 3, cells, used_twice, NULL, outcomes, distances) ==
           QUARTO_BAD_INPUT);
    assert(strstr(quarto_last_error(), "row 2"));
}

static void* cancel(void* handle) {
    quarto_cancel(handle);
    return NULL;
}

static void handles(void) {
    /* No table is built in for these lines, so the empty board takes a long search. */
    const char* lines = "rows,columns,diagonals,corners";
    signed char empty[16], outcome = 9, distance = 9;
    quarto_solver *solver, *cancelled, *kept;
    quarto_result result;
    pthread_t other;
    assert(quarto_solver_new_with_lines(lines, NULL, 1, 16, &solver) == QUARTO_OK);
    assert(quarto_solver_share(solver, &cancelled) == QUARTO_OK);

    assert(pthread_create(&other, NULL, cancel, cancelled) == 0);
    assert(quarto_evaluate(cancelled, "start", NULL, &result) == QUARTO_STOPPED);
    assert(pthread_join(other, NULL) == 0);
    assert(result.value.outcome == QUARTO_UNKNOWN);

    /* It holds for good, and for that handle alone. */
    memset(empty, -1, sizeof empty);
    assert(quarto_evaluate_many(cancelled, 1, empty, NULL, NULL, &outcome, &distance) ==
           QUARTO_STOPPED);
    assert(outcome == QUARTO_UNKNOWN && distance == -1);
    quarto_solver_free(cancelled);
    assert(quarto_evaluate(solver, ".b5./3..1/2.e./.f8.", NULL, &result) == QUARTO_OK);

    assert(quarto_solver_share(solver, &kept) == QUARTO_OK);
    quarto_solver_free(solver);
    assert(quarto_evaluate(kept, "0..2/.9e./.7b./4...:6", NULL, &result) == QUARTO_OK);
    assert(is(result.value, QUARTO_WIN, 1));
    quarto_solver_free(kept);
}

int main(void) {
    quarto_solver* solver;
    assert(quarto_solver_new(NULL, NULL, 2, 16, &solver) == QUARTO_OK);
    own_position(solver);
    many(solver);
    quarto_solver_free(solver);
    lines();
    handles();
    return 0;
}
