#!/usr/bin/env python3
"""The plainest exact solver of standard Quarto. It tries every move.

Check it with: quarto-solver bench --against "python3 minimax.py" --pieces 11-14 --scale 5
"""

from __future__ import annotations

import sys
from collections.abc import Callable

Board = dict[int, int]  # the piece, 0 to 15, on each occupied square, 0 to 15

ROWS = [(0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 10, 11), (12, 13, 14, 15)]
COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
DIAGONALS = [(0, 5, 10, 15), (3, 6, 9, 12)]
LINES = ROWS + COLUMNS + DIAGONALS
LINES_THROUGH = [[line for line in LINES if square in line] for square in range(16)]


def empty_squares(board: Board) -> list[int]:
    return [square for square in range(16) if square not in board]


def pool(board: Board) -> list[int]:
    return [piece for piece in range(16) if piece not in board.values()]


def wins(board: Board, square: int, piece: int) -> bool:
    """Whether placing the piece completes a line: four that agree in some bit."""
    for line in LINES_THROUGH[square]:
        others = [board[other] ^ piece for other in line if other in board]
        if len(others) == 3 and others[0] | others[1] | others[2] != 15:
            return True
    return False


def score(board: Board, hand: int | None) -> int:
    """For the player to act: 0 for a draw, and else the empty squares before the last placement,
    negative for a loss. So a higher score is a quicker win, or a slower loss."""
    empty = empty_squares(board)
    if not empty:
        return 0
    if hand is None:  # after a gift it is the opponent who acts
        return max(-score(board, piece) for piece in pool(board))
    return max(len(empty) if wins(board, square, hand) else score({**board, square: hand}, None)
               for square in empty)


def answer_rows(solve: Callable[[Board, int | None], int]) -> None:
    """Reads rows such as .b5./..../..e./.f8.:1, and adds the outcome and distance to each."""
    for position in sys.stdin.read().split():
        cells, _, hand = position.replace("/", "").partition(":")
        board = {square: int(cell, 16) for square, cell in enumerate(cells) if cell != "."}
        value = solve(board, int(hand, 16) if hand else None)
        outcome = "win" if value > 0 else "loss" if value < 0 else "draw"
        distance = len(empty_squares(board)) - abs(value) + 1
        print(position, outcome, distance if value else "-", sep="\t", flush=True)


if __name__ == "__main__":
    answer_rows(score)
