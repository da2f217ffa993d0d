/* What the Python package calls beyond quarto.h. It is not installed: the two are released
 * together. _native.py declares the same, and a test compares the layouts. Errors name Python's
 * keywords. */
#ifndef QUARTO_PACKAGE_H
#define QUARTO_PACKAGE_H

#include "quarto/quarto.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Bytes that the caller frees. Text is UTF-8. */
typedef struct quarto_bytes {
    char* data;
    size_t size;
} quarto_bytes;

void quarto_bytes_free(quarto_bytes* bytes);

/* --- Reading: reading.cpp --- */

/* The keywords of those names; NULL if not given. */
typedef struct quarto_input {
    const char* rules;
    const char* lines;
    const char* traits;
    const char* calls;
    const char* numbering;
    const char* usual_lines; /* these two hold where neither the input nor a keyword says */
    const char* usual_traits;
    const char* const* fields; /* each NAME=MEANING, and then NULL */
    int count_from;            /* or -1 */
    int lapsed;
} quarto_input;

/* Those keywords, parsed once. Any number of threads may share one. */
typedef struct quarto_reader quarto_reader;

int quarto_reader_new(const quarto_input* input, quarto_reader** reader);
void quarto_reader_free(quarto_reader* reader);
/* Our piece for each of the reader's numbers, lowest first, and that lowest number. */
int quarto_reader_numbers(const quarto_reader* reader, signed char pieces[16], int* first);

typedef struct quarto_game {
    quarto_position start;
    int move_count;
    unsigned char moves[36];
} quarto_game;

typedef struct quarto_reading {
    quarto_game game;
    int manual_calls;
    int own_rules;  /* 1 unless they are those of the reader's empty board */
    char note[512]; /* if a keyword has overruled the input */
} quarto_reading;

/* A cell is -1 for none, a number from 0 to 16, or a piece plus one of these. */
enum { QUARTO_LETTER = 32, QUARTO_BITS = 64, QUARTO_NAMED = 96 };
/* How the cells were held, which bears on where their numbers start. */
enum { QUARTO_FLAT = 0, QUARTO_ROWS = 1, QUARTO_OBSERVATION = 2 };

/* hand: a cell. A position is read as a game with no moves. */
int quarto_read_text(const quarto_reader* reader, const char* text, size_t size, int hand,
                     quarto_reading* reading);
int quarto_read_record(const quarto_reader* reader, const char* text, size_t size,
                       quarto_reading* reading);
/* 16 cells for the squares, and then one for the piece in hand. */
int quarto_read_cells(const quarto_reader* reader, const signed char cells[17], int shape,
                      quarto_reading* reading);
/* A position anew, under the reader's keywords. */
int quarto_read_again(const quarto_reader* reader, const quarto_position* position, int hand,
                      quarto_reading* reading);

int quarto_cell_named(const char* text, const char* where, int* cell);
int quarto_piece_named(const char* text, int* piece);
int quarto_move_named(const char* text, int* move);

/* --- One position or game: games.cpp --- */

enum { QUARTO_LAYOUT = 0, QUARTO_LINES = 1, QUARTO_TRAITS = 2 };
int quarto_write_rules(const quarto_position* position, int part, quarto_bytes* text);
int quarto_write_record(const quarto_game* game, quarto_bytes* text);
int quarto_write_svg(const quarto_position* position, quarto_bytes* text);
int quarto_write_canonical(const quarto_position* position, quarto_bytes* text);
/* Of the position's rules: 16 bytes for each. */
int quarto_symmetries(const quarto_position* position, quarto_bytes* squares, quarto_bytes* pieces);

/* --- Searches: searches.cpp. The position or game must have the solver's rules. --- */

/* As quarto_evaluate, quarto_solve and quarto_analyze. */
enum { QUARTO_VALUE = 0, QUARTO_LINE = 1, QUARTO_MOVES = 2 };
int quarto_ask(const quarto_solver* solver, const quarto_position* position, int detail,
               const quarto_query* query, quarto_result* result);

int quarto_choose(const quarto_solver* solver, const quarto_position* position,
                  const char* strength, uint64_t seed, double seconds, int* move);
/* Adds to the wins, draws and losses until they are as many as wanted. */
int quarto_playouts(const quarto_solver* solver, const quarto_position* position,
                    const char* strength, uint64_t seed, double seconds, uint64_t wanted,
                    uint64_t counts[3]);

/* These reports are the program's JSON. */
int quarto_traps(const quarto_solver* solver, const quarto_position* position, quarto_bytes* json);
int quarto_review(const quarto_solver* solver, const quarto_game* game, quarto_bytes* json);
/* A record states more than its game: a forfeit, for one. */
int quarto_review_record(const quarto_solver* solver, const quarto_reader* reader, const char* text,
                         size_t size, quarto_bytes* json);

const char* quarto_kernel(const quarto_solver* solver);

/* --- Bots: bots.cpp --- */

enum {
    QUARTO_ABANDONED = 0,
    QUARTO_MOVED = 1,
    QUARTO_CRASHED = 2,
    QUARTO_ILLEGAL = 3,
    QUARTO_LATE = 4
};
typedef struct quarto_answer {
    int status;
    int move;
    char reason[1024]; /* why it forfeits */
} quarto_answer;

/* Asks the bot with that index for a half-move. */
typedef void quarto_ask_bot(size_t bot, const quarto_game* game, quarto_answer* answer);

typedef struct quarto_player {
    const char* name;
    const char* strength; /* NULL for a bot */
    const char* identity; /* of a bot: what tells it from another under the same name */
} quarto_player;

typedef void quarto_progress(uint64_t done, uint64_t planned);

typedef struct quarto_contest {
    const quarto_player* players;
    size_t player_count;
    uint64_t rounds; /* games, or the positions of an exam */
    uint64_t seed;
    int opening;
    const char* records;   /* a tournament's folder, or NULL */
    const char* move_time; /* in words, for that folder's terms */
    quarto_ask_bot* ask;
    quarto_progress* progress;
} quarto_contest;

/* Each reports as the program does, also on what was finished when it was cancelled. A match has a
 * bot and its opponent, and an exam one player. */
int quarto_match(const quarto_solver* solver, const quarto_contest* contest, quarto_bytes* json,
                 quarto_bytes* text);
int quarto_exam(const quarto_solver* solver, const quarto_contest* contest, quarto_bytes* json,
                quarto_bytes* text);
int quarto_tournament(const quarto_solver* solver, const quarto_contest* contest,
                      quarto_bytes* json, quarto_bytes* text);

/* --- Many positions: arrays.cpp --- */

/* As for quarto_evaluate_many. The moves have 16 entries a row, and are NULL if not wanted. */
typedef struct quarto_arrays {
    size_t count;
    signed char* boards;
    signed char* pieces;
    signed char* outcomes;
    signed char* distances;
    signed char* move_outcomes;
    signed char* move_distances;
} quarto_arrays;

/* Fills the boards and pieces from plain positions, each with a line end. */
int quarto_read_lines(const quarto_solver* solver, const char* text, size_t size,
                      const quarto_arrays* arrays);
/* Turns the user's numbers in the boards and pieces into ours. */
int quarto_renumber(const quarto_reader* reader, int shape, const quarto_arrays* arrays);
/* Fills the values. flags: those of a query. */
int quarto_evaluate_arrays(const quarto_solver* solver, unsigned flags,
                           const quarto_arrays* arrays);

typedef struct quarto_sampling {
    const char* action;
    const char* players; /* or NULL */
    uint64_t count;
    uint64_t seed;
    int fewest_pieces;
    int most_pieces;
    int min_distance; /* or 0 */
    int balance;
} quarto_sampling;

int quarto_sample(const quarto_solver* solver, const quarto_sampling* sampling,
                  quarto_bytes* boards, quarto_bytes* pieces);
/* Puts each row under a random symmetry of the solver's rules. */
int quarto_augment(const quarto_solver* solver, uint64_t seed, const quarto_arrays* arrays);

#ifdef __cplusplus
}
#endif

#endif
