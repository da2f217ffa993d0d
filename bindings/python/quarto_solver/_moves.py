"""Moves to and from what bots hold: numbers, coordinates and ECAM's dictionaries."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Optional, SupportsIndex, Union

from ._arguments import Numbering, numbering_word, whole, within, word
from ._native import c_string, library, number_from
from ._readers import Keywords, reader_for
from ._structures import GIVE

Move = Union[str, SupportsIndex, Sequence[SupportsIndex], Mapping[str, Any]]

_SQUARES = [column + row for row in "1234" for column in "abcd"]
NAMES: list[str] = [*_SQUARES, *"0123456789abcdef", "quarto", "pass"]
"""Of the moves, by their numbers in quarto.h."""


class Table(NamedTuple):
    """Our piece for each of a numbering's numbers, and the number that it usually starts with."""

    pieces: str
    first: int


def table(numbering: Numbering) -> Table:
    return _table(numbering_word(numbering))


@functools.lru_cache(maxsize=64)
def _table(numbering: str | None) -> Table:
    pieces = ctypes.create_string_buffer(16)
    reader = reader_for(Keywords(numbering=numbering))
    first = number_from(library.quarto_reader_numbers, reader, pieces)
    return Table("".join(NAMES[GIVE + piece] for piece in pieces.raw), first)


def from_number(number: SupportsIndex, numbering: Numbering = None, *,
                first: Optional[int] = None) -> str:
    """The piece with this number. Numbers start at `first`: by default 0, but 1 for "bga"."""
    pieces, usual = table(numbering)
    first = usual if first is None else first
    index = whole("a piece's number", number) - first
    if not 0 <= index < 16:
        raise ValueError(f"{number} is not a piece ({first} to {first + 15})")
    return pieces[index]


def to_number(piece: Union[str, SupportsIndex], numbering: Numbering = None, *,
              first: Optional[int] = None) -> int:
    """The number of a piece, given as a move or as it stands in `Game.board`."""
    pieces, usual = table(numbering)
    return pieces.index(_digit(piece)) + (usual if first is None else first)


def from_index(index: SupportsIndex) -> str:
    """The square with this index: 0 is a1, 1 is b1 and 15 is d4."""
    if not 0 <= whole("a square's index", index) < 16:
        raise ValueError(f"{index} is not a square (0 to 15)")
    return _SQUARES[index]


def to_index(square: str) -> int:
    """The index of a square, row by row from a1."""
    if word("a square", square).lower() not in _SQUARES:
        raise ValueError(f"{square!r} is not a square (a1 to d4)")
    return _SQUARES.index(square.lower())


def from_xy(x: SupportsIndex, y: SupportsIndex) -> str:
    """The square in column x and row y, both from 0: the one at board[y][x]."""
    column, row = whole("x", x), whole("y", y)
    if not (0 <= column < 4 and 0 <= row < 4):
        raise ValueError(f"({column}, {row}) is not a square: x and y run from 0 to 3")
    return _SQUARES[4 * row + column]


def to_xy(square: str) -> tuple[int, int]:
    """The column and the row of a square, both from 0."""
    y, x = divmod(to_index(square), 4)
    return x, y


def ecam_letters(piece: int) -> str:
    return "SB"[piece >> 1 & 1] + "LD"[piece & 1] + "FE"[piece >> 3] + "CP"[piece >> 2 & 1]


def from_ecam(turn: Mapping[str, Any]) -> list[str]:
    """The placement and the gift in {"pos": 8, "piece": "BLEC"}, as far as it has them.

    As ECAM's runner does, it takes "8" for 8, and ignores any other key.
    """
    if not isinstance(turn, Mapping):
        raise TypeError(f"an ECAM move is a dictionary, not {turn!r}")
    return list(_ecam_half_moves(turn, placing=True))


def _ecam_half_moves(turn: Mapping[str, Any], placing: bool) -> Iterator[str]:
    square, piece = turn.get("pos") if placing else None, turn.get("piece")
    if square is None and piece is None:
        wanted = 'a "pos", a "piece" or both' if placing else 'a "piece" if none is in hand'
        raise ValueError(f"an ECAM move has {wanted}, unlike {turn!r}")
    if square is not None:
        yield from_index(int(square) if isinstance(square, (str, float)) else square)
    if piece is not None:
        yield _digit(word('"piece"', piece))


def to_ecam(*moves: str) -> dict[str, Any]:
    """A placement, a gift, or the one and then the other, as {"pos": 8, "piece": "BLEC"}."""
    rest = list(moves)
    square = rest.pop(0) if rest and word("a move", rest[0]).lower() in _SQUARES else None
    if not moves or len(rest) > 1:
        raise ValueError(f"a turn is a square, a piece, or a square and a piece, not {moves}")
    return {"pos": None if square is None else to_index(square),
            "piece": ecam_letters(to_number(rest[0])) if rest else None}


def half_moves(move: Any, placing: bool, numbering: Numbering,
               count_from: int | None) -> Iterator[str]:
    """By their names: one, or for a whole turn two. Whether they are legal is not checked.

    A gift is read only when it is asked for, since it does not count after a winning placement.
    """
    if hasattr(move, "tolist"):
        move = move.tolist()
    if isinstance(move, str):
        yield from map(_move_named, move.split(":", 1))
    elif isinstance(move, Mapping):
        yield from _ecam_half_moves(move, placing)
    elif isinstance(move, (tuple, list)) and len(move) == 2:
        yield from_xy(*(_from_0(each, 4) for each in move)) if count_from else from_xy(*move)
    elif hasattr(move, "__index__") and not isinstance(move, bool):
        if placing:
            yield from_index(_from_0(move, 16) if count_from else move)
        else:
            yield from_number(move, numbering, first=count_from)
    else:
        raise TypeError(f"a move is a string, a number, (x, y) or a dictionary, not {move!r}")


def _from_0(number: SupportsIndex, most: int) -> int:
    return within("a square's number, with count_from=1,", number, 1, most) - 1


@functools.lru_cache(maxsize=1024)
def _move_named(text: str) -> str:
    return NAMES[number_from(library.quarto_move_named, c_string(text))]


def _digit(piece: str | SupportsIndex) -> str:
    return NAMES[GIVE + piece_named(piece)] if isinstance(piece, str) else from_number(piece)


@functools.lru_cache(maxsize=1024)
def piece_named(text: str) -> int:
    return number_from(library.quarto_piece_named, c_string(text))
