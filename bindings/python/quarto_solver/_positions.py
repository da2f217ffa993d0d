"""Python's ways to hold a position, as the text that the library reads."""

from __future__ import annotations

import operator
from typing import Iterable, Optional, SupportsIndex, Union

Cell = Optional[SupportsIndex]
Position = Union[str, Iterable[Iterable[Cell]]]
Piece = Union[str, SupportsIndex, None]


def _digit(cell: Cell, where: str) -> str:
    try:
        number = -1 if cell is None else operator.index(cell)
    except TypeError:
        raise TypeError(f"{cell!r} {where} is not a whole number") from None
    if not -1 <= number <= 15:
        raise ValueError(f"{number} {where} is not a piece (0 to 15) or empty (-1 or None)")
    return "0123456789abcdef."[number]


def _board(board: Iterable[Iterable[Cell]]) -> str:
    try:
        rows = [list(row) for row in board]
    except TypeError:
        raise TypeError("a position is a string, or 4 rows of 4 numbers") from None
    if [len(row) for row in rows] != [4] * 4:
        raise ValueError(f"a board has 4 rows of 4 squares, not {[len(row) for row in rows]}")
    text = "/".join(
        "".join(_digit(cell, f"on {column}{number}") for column, cell in zip("abcd", row))
        for number, row in enumerate(rows, 1))
    if text.count("0") > 1:
        raise ValueError("piece 0 stands on several squares; an empty square is -1 or None")
    return text


def position_text(position: Position, piece: Piece) -> str:
    text = position if isinstance(position, str) else _board(position)
    hand = piece if isinstance(piece, str) else _digit(piece, "in hand")
    return text if hand == "." else f"{text}:{hand}"
