#!/usr/bin/env python3
"""minimax.py, but it looks for a win first and gives only safe pieces. The arguments name further
techniques to use.

Time it with: quarto-solver bench --against "python3 alpha_beta.py cutoffs table" --scale 1
"""

from __future__ import annotations

import sys

from minimax import Board, answer_rows, empty_squares, pool, wins

TECHNIQUES = ["cutoffs", "ceiling", "table", "order"]
USED = sys.argv[1:]
MOST = 16  # no score is higher

# What is known of the boards that were searched: the least and the most that each can score.
table: dict[frozenset[tuple[int, int]], tuple[int, int]] = {}


def safe_gifts(board: Board) -> list[int]:
    empty = empty_squares(board)
    return [piece for piece in pool(board) if not any(wins(board, s, piece) for s in empty)]


def give(board: Board, alpha: int, beta: int) -> int:
    """The score, if it lies between alpha and beta. Otherwise a bound on that side of them."""
    empty = len(empty_squares(board))
    if empty == 0:
        return 0
    key = frozenset(board.items())
    least, most = table.get(key, (-MOST, MOST))
    if least >= beta or least == most:
        return least
    if most <= alpha:
        return most

    best = -empty  # what any gift that is not safe scores
    for piece in safe_gifts(board):
        best = max(best, -place(board, piece, -beta, -max(alpha, best)))
        if best >= beta:
            break
    if "table" in USED:
        table[key] = (best if best > alpha else least, best if best < beta else most)
    return best


def place(board: Board, hand: int, alpha: int, beta: int) -> int:
    """The same for a piece in hand that cannot win at once."""
    empty = empty_squares(board)
    if "cutoffs" not in USED:
        alpha, beta = -MOST, MOST
    if "ceiling" in USED:  # the quickest win is two placements later
        beta = min(beta, max(len(empty) - 2, 0))
        if alpha >= beta:
            return beta
    boards = [{**board, square: hand} for square in empty]
    if "order" in USED and len(empty) > 5:  # nearer the end it costs more than it saves
        boards.sort(key=promise, reverse=True)
    best = -MOST
    for after in boards:
        best = max(best, give(after, max(alpha, best) if "cutoffs" in USED else alpha, beta))
        if best >= beta:
            break
    return best


def promise(board: Board) -> tuple[int, int]:
    """An odd number of safe gifts tends to win, and a small number is soon searched."""
    count = len(safe_gifts(board))
    return count % 2, -count


def solve(board: Board, hand: int | None) -> int:
    table.clear()
    if hand is None:
        return give(board, -MOST, MOST)
    empty = empty_squares(board)
    if any(wins(board, square, hand) for square in empty):
        return len(empty)
    return place(board, hand, -MOST, MOST)


if __name__ == "__main__":
    if not set(USED) <= set(TECHNIQUES):
        sys.exit(f"The techniques are {', '.join(TECHNIQUES)}.")
    answer_rows(solve)
