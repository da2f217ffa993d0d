#!/usr/bin/env python3
"""A small bot for standard Quarto. It takes a win, and gives none away if it can help it.

Measure it with: quarto-solver match "python3 bot.py"
"""

from __future__ import annotations

import random
import sys

Board = dict[str, int]  # the piece, 0 to 15, on each occupied square

SQUARES = [column + row for row in "1234" for column in "abcd"]
LINES = ([SQUARES[4 * i:4 * i + 4] for i in range(4)] + [SQUARES[i::4] for i in range(4)]
         + [SQUARES[::5], SQUARES[3:13:3]])


def has_line(board: Board) -> bool:
    full = [[board[square] for square in line] for line in LINES if board.keys() >= set(line)]
    return any(len({piece & trait for piece in line}) == 1
               for line in full for trait in (1, 2, 4, 8))


def winning_squares(board: Board, piece: int) -> list[str]:
    return [s for s in SQUARES if s not in board and has_line({**board, s: piece})]


def choose_gift(board: Board) -> str:
    pool = [piece for piece in range(16) if piece not in board.values()]
    safe = [piece for piece in pool if not winning_squares(board, piece)]
    return f"{random.choice(safe or pool):x}"


def choose_turn(board: Board, hand: int | None) -> str:
    """A turn is 7 (the first gift), b3:7 (place, then give) or b3 (place and end the game)."""
    if hand is None:
        return choose_gift(board)
    wins = winning_squares(board, hand)
    square = random.choice(wins or [s for s in SQUARES if s not in board])
    if wins or len(board) == 15:
        return square
    return f"{square}:{choose_gift({**board, square: hand})}"


def replay(turns: list[str]) -> tuple[Board, int | None]:
    board: Board = {}
    hand = None
    for turn in turns:
        square, _, gift = turn.rpartition(":")
        if hand is not None:
            board[square] = hand
        hand = int(gift, 16)
    return board, hand


def main() -> None:
    board, hand = replay([])
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("id name Example bot")
                print("option name seed type spin default 0 min 0 max 2147483647")
                print("ugiok")
            case ["setoption", "name", "seed", "value", seed]:
                random.seed(int(seed))
            case ["isready"]:
                print("readyok")
            case ["position", "startpos", *moves]:
                board, hand = replay(moves[1:])
            case ["go", *_]:
                print("bestmove", choose_turn(board, hand))
            case ["quit"]:
                break
        sys.stdout.flush()


if __name__ == "__main__":
    main()
