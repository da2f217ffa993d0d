/* Prints the outcome and the distance of a position. */
#include <quarto/quarto.h>
#include <stdio.h>

int main(int argc, char** argv) {
    quarto_solver* solver;
    quarto_result result;
    if (argc != 2 || quarto_solver_new(NULL, NULL, 0, 0, &solver) != QUARTO_OK) return 1;
    if (quarto_solve(solver, "no position", NULL, &result) != QUARTO_BAD_INPUT) return 1;
    if (quarto_solve(solver, argv[1], NULL, &result) != QUARTO_OK) return 1;
    printf("%d %d\n", result.value.outcome, result.value.distance);
    quarto_solver_free(solver);
    return 0;
}
