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


def pool(board: Board) -> list[int]:
    return [piece for piece in range(16) if piece not in board.values()]


def choose_gift(board: Board) -> str:
    safe = [piece for piece in pool(board) if not winning_squares(board, piece)]
    return f"{random.choice(safe or pool(board)):x}"


def choose_turn(board: Board, hand: int | None) -> str:
    """A turn is 7 (the first gift), b3:7 (place, then give) or b3 (place and end the game)."""
    if hand is None:
        return choose_gift(board)
    wins = winning_squares(board, hand)
    square = random.choice(wins or [s for s in SQUARES if s not in board])
    if wins or len(board) == 15:
        return square
    return f"{square}:{choose_gift({**board, square: hand})}"


class Game:
    """The game that the words after "position" describe."""

    def __init__(self, words: list[str]) -> None:
        start, _, turns = " ".join(words).partition(" moves")
        cells, _, hand = start.removeprefix("startpos").removeprefix("fen ").partition(":")
        self.board = {square: int(cell, 16)
                      for square, cell in zip(SQUARES, cells.replace("/", "")) if cell != "."}
        self.hand = int(hand, 16) if hand else None
        self.first_to_move = (len(self.board) % 2 == 0) == (self.hand is None)
        self.result = "none"
        for turn in turns.split():
            self.result = self.play(turn) if self.result == "none" else self.result
            self.first_to_move = not self.first_to_move

    def play(self, turn: str) -> str:
        """Returns the result. A referee may check no moves, so an illegal one loses here."""
        win, loss = ("p1win", "p2win") if self.first_to_move else ("p2win", "p1win")
        gift = turn
        if self.hand is not None:
            square, _, gift = turn.partition(":")
            if square not in SQUARES or square in self.board:
                return loss
            self.board[square] = self.hand
            if has_line(self.board):
                return win
            if len(self.board) == 16:
                return "draw"
        if gift not in [f"{piece:x}" for piece in pool(self.board)]:
            return loss
        self.hand = int(gift, 16)
        return "none"


def main() -> None:
    game = Game(["startpos"])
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
            case ["position", *words]:
                game = Game(words)
            case ["query", "p1turn"]:
                print("response", str(game.first_to_move).lower())
            case ["query", "gameover"]:
                print("response", str(game.result != "none").lower())
            case ["query", "result"]:
                print("response", game.result)
            case ["go", *_]:
                print("bestmove", choose_turn(game.board, game.hand))
            case ["quit"]:
                break
        sys.stdout.flush()


if __name__ == "__main__":
    main()
