/* The solver for C, and for any language that can call it. No exception leaves these functions.
 * Positions and moves are text, as on the command line. */
#ifndef QUARTO_QUARTO_H
#define QUARTO_QUARTO_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns. The numbers are those of the program's exit status. */
enum {
    QUARTO_OK = 0,
    QUARTO_FAILED = 1,    /* out of memory, say; see quarto_last_error */
    QUARTO_BAD_INPUT = 2, /* see quarto_last_error */
    QUARTO_STOPPED = 3    /* at the time limit, or cancelled; the result holds what was proven */
};

enum { QUARTO_LOSS = -1, QUARTO_DRAW = 0, QUARTO_WIN = 1, QUARTO_UNKNOWN = 2 };

/* The result of perfect play for the player to act. */
typedef struct quarto_value {
    int outcome;  /* QUARTO_WIN, QUARTO_DRAW, QUARTO_LOSS or QUARTO_UNKNOWN */
    int distance; /* placements to the end, or -1 where there is none */
} quarto_value;

typedef struct quarto_move {
    char move[8];       /* "7", "b3" or "quarto" */
    quarto_value value; /* for the player who makes it, counted from the position before it */
} quarto_move;

typedef struct quarto_result {
    char position[24]; /* in the plain form */
    quarto_value value;
    quarto_value lower, upper; /* the value is proven to lie between these, stopped or not */
    char best[8];              /* the first move of the line; empty if there is none */
    char line[96];             /* perfect play to the last placement, such as "b3 7 a1" */
    int move_count;
    quarto_move moves[16]; /* best first */
} quarto_result;

enum {
    QUARTO_WEAK = 1,  /* the outcome only, without distances */
    QUARTO_LAPSED = 2 /* lines already complete went uncalled and are void */
};

/* All zeros, or a null pointer, asks for the exact value without a limit. */
typedef struct quarto_query {
    unsigned flags;
    double max_seconds; /* 0: no limit */
} quarto_query;

/* Solves under one rule set and remembers what it proves. Any number of threads may share one.
 * A forked child inherits no thread, but every lock: if its parent has used a solver, it must leave
 * that one alone, and make its own with threads = 1. */
typedef struct quarto_solver quarto_solver;

/* rules: "standard", "squares" or "torus". traits: such as "color,height".
 * NULL and 0 give the defaults. On failure *solver is NULL. */
int quarto_solver_new(const char* rules, const char* traits, unsigned threads, size_t hash_mb,
                      quarto_solver** solver);
/* The same for any lines, such as "rows,columns,corners,a1b2c3d4". */
int quarto_solver_new_with_lines(const char* lines, const char* traits, unsigned threads,
                                 size_t hash_mb, quarto_solver** solver);
/* Another handle to the same solver, to be cancelled and freed apart from the first. */
int quarto_solver_share(const quarto_solver* solver, quarto_solver** handle);
/* Accepts NULL. A solver lasts as long as any of its handles. */
void quarto_solver_free(quarto_solver* solver);

/* Stops the searches of this handle, running or to come, for good. It may be called from any thread
 * or a signal handler. To stop one call and keep the solver, make the call on a shared handle. */
void quarto_cancel(quarto_solver* solver);

/* The value alone. Here and below, the position may be the result's own. */
int quarto_evaluate(const quarto_solver* solver, const char* position, const quarto_query* query,
                    quarto_result* result);
/* The value, the best move and the line. */
int quarto_solve(const quarto_solver* solver, const char* position, const quarto_query* query,
                 quarto_result* result);
/* Those, and the value of every legal move. */
int quarto_analyze(const quarto_solver* solver, const char* position, const quarto_query* query,
                   quarto_result* result);

/* The values of many positions, on all of the solver's threads.
 * boards: 16 squares for each, from a1 and b1 to d4, each a piece (0 to 15) or -1 if empty.
 * pieces: the piece in hand for each, or -1; NULL if there is none at all.
 * outcomes and distances get an entry for each, as in quarto_value. Those that a limit leaves
 * unproven are QUARTO_UNKNOWN. The message for bad input names the first bad row, from 0. */
int quarto_evaluate_many(const quarto_solver* solver, size_t count, const signed char* boards,
                         const signed char* pieces, const quarto_query* query,
                         signed char* outcomes, signed char* distances);

/* A position as a plain value, for a search of one's own. It holds its rules, may be copied with =
 * or memcpy, and has nothing to free. No function on it allocates or locks, unless it fails. */

/* A move is a number: QUARTO_PLACE plus a square, QUARTO_GIVE plus a piece, QUARTO_CALL, or on a
 * full board under manual calls QUARTO_PASS. */
enum { QUARTO_PLACE = 0, QUARTO_GIVE = 16, QUARTO_CALL = 32, QUARTO_PASS = 33 };

/* Players and results. The first player gives the first piece. */
enum { QUARTO_FIRST = 0, QUARTO_SECOND = 1, QUARTO_DRAWN = 2, QUARTO_UNFINISHED = 3 };

/* The members are for reading. */
typedef struct quarto_position {
    uint64_t legal;        /* bit m for each legal move m; none once the game is over */
    signed char board[16]; /* from a1 and b1 to d4: a piece, or -1 */
    signed char piece;     /* in hand, or -1 */
    signed char player;    /* to act: QUARTO_FIRST or QUARTO_SECOND */
    signed char result;    /* the winner, QUARTO_DRAWN or QUARTO_UNFINISHED */
    signed char lapsed;    /* 1 if its value must be asked for with QUARTO_LAPSED */
    uint64_t hidden[24];
} quarto_position;

/* A complete line then wins only once it is called, and a player may miss it by playing on. */
enum { QUARTO_MANUAL_CALLS = 4 };

/* Reads a position under the solver's rules. flags: QUARTO_LAPSED, QUARTO_MANUAL_CALLS or 0. */
int quarto_position_read(const quarto_solver* solver, const char* text, unsigned flags,
                         quarto_position* position);
/* Writes the position after the move to `next`, which may be `position`. An impossible move is
 * QUARTO_BAD_INPUT, and writes nothing. */
int quarto_play(const quarto_position* position, int move, quarto_position* next);
/* The same for a move of a record, where a player may miss a line whatever the calls. */
int quarto_replay(const quarto_position* position, int move, quarto_position* next);

/* For a null pointer, the next two give 0, and quarto_key UINT64_MAX, which is no position's. */

/* Bit p for each piece that can be given and cannot win at once. None with a piece in hand. */
unsigned quarto_safe_gifts(const quarto_position* position);
/* Bit s for each square on which the piece in hand completes a line. */
unsigned quarto_winning_squares(const quarto_position* position);
/* Under one rule set, equal if and only if board, piece, player and lapsed are.
 * It is no hash: mix it. */
uint64_t quarto_key(const quarto_position* position);

/* The cause of this thread's latest failure. The text lasts until its next one. */
const char* quarto_last_error(void);

/* The release, as "MAJOR.MINOR.PATCH". */
const char* quarto_version(void);

#ifdef __cplusplus
}
#endif

#endif
