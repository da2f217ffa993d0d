"""Grades a class of the shape that Konkuk University's course asks for, with a small adapter.

There a piece is a tuple of four bits. The board is an array with 0 for an empty square, and else
the piece's place among the tuples, from 1. The 2x2 blocks count as lines.
"""

from __future__ import annotations

import itertools
from typing import Any, Callable

import numpy
import quarto_solver as quarto

Bits = tuple[int, ...]
PIECES: list[Bits] = list(itertools.product((0, 1), repeat=4))


def adapter(player_class: Any) -> Callable[[quarto.Game], Any]:
    def bot(game: quarto.Game) -> Any:
        board = numpy.array(game.board) + 1
        player = player_class(board, [bits for n, bits in enumerate(PIECES, 1) if n not in board])
        if game.piece is None:
            return PIECES.index(player.select_piece())
        row, column = player.place_piece(PIECES[game.piece])
        return column, row

    return bot


class P1:
    """Put your own class here. This one takes the first piece and the first square."""

    def __init__(self, board: Any, available_pieces: list[Bits]) -> None:
        self.board = board
        self.available_pieces = available_pieces

    def select_piece(self) -> Bits:
        return self.available_pieces[0]

    def place_piece(self, selected_piece: Bits) -> tuple[int, int]:
        row, column = numpy.argwhere(self.board == 0)[0]
        return row, column


if __name__ == "__main__":
    print(quarto.grade(adapter(P1), games=10, strength="casual", rules="squares"))
