"""Python's ways to hold a position. Only strings and dictionaries reach the library as text."""

from __future__ import annotations

import abc
import functools
import itertools
import json
import math
import numbers
import operator
from array import array
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple, SupportsFloat, Union

from . import _structures
from ._moves import piece_named
from ._native import c_string, library, number_from
from ._readers import NO_KEYWORDS, Held, Keywords, Reader, reader_for
from ._solvers import Rules


class Stated(NamedTuple):
    """How a pickle holds the start of a game: in the plain notation, with its rules."""

    position: str
    lapsed: bool
    rules: Rules


class HasPosition(abc.ABC):
    """A `Game`."""

    @property
    @abc.abstractmethod
    def _held(self) -> Held: ...


Position = Union[HasPosition, str, Iterable[Any], Mapping[str, Any]]
Piece = Union[str, SupportsFloat, None]

OBSERVATION = 17  # numbers: the squares, and then the piece in hand
_SQUARES = [f"on {column}{row}" for row in "1234" for column in "abcd"]
_INDICES = [f"at index {index}" for index in range(OBSERVATION)]
_DEEPEST = 16  # levels of a dictionary, which may hold itself


def read(position: Position, piece: Piece, given: Keywords) -> Held:
    if piece is None and given is NO_KEYWORDS and type(position) is not str:
        if isinstance(position, HasPosition):
            return position._held
    reader, reading = reading_of(position, piece, given)
    return reader.start(reading)


def reading_of(position: Position, piece: Piece,
               given: Keywords) -> tuple[Reader, _structures.Reading]:
    hand = -1 if piece is None else _hand(piece)
    if type(position) is not str and isinstance(position, HasPosition):
        value, rules = position._held
        reader = reader_for(given._replace(usual=rules))
        return reader, reader.read(library.quarto_read_again, value, hand)
    reader = reader_for(given)
    if isinstance(position, Mapping):
        position = json.dumps(_member(position))
    elif not isinstance(position, str):
        board = _items(position)
        if board is None:
            raise TypeError("a position is a Game, a string, a list, an array or a dictionary, "
                            f"not {type(position).__name__}")
        if len(board) != 4 or not all(isinstance(row, str) for row in board):
            return reader, reader.read(library.quarto_read_cells, *_cells(board, hand))
        position = "\n".join(board)
    text = c_string(position)
    return reader, reader.read(library.quarto_read_text, text, len(text), hand)


def _cells(board: list[Any], hand: int) -> tuple[bytes, int]:
    """Those of the squares and of the piece in hand, and their shape."""
    rows = [None if type(item) is int else _items(item) for item in board]
    if any(row is not None for row in rows):
        lengths = [1 if row is None else len(row) for row in rows]
        if lengths != [4] * 4:
            raise ValueError(f"a board has 4 rows of 4 squares, not {lengths}")
        cells = list(map(_code, (cell for row in rows for cell in row or ()), _SQUARES))
        return array("b", [*cells, hand]).tobytes(), _structures.ROWS
    if len(board) not in (16, OBSERVATION):
        raise ValueError(f"a board has 16 squares, not {len(board)}")
    cells = list(map(_code, board, _INDICES))
    if len(cells) == 16:
        return array("b", [*cells, hand]).tobytes(), _structures.FLAT
    if hand not in (-1, cells[-1]):
        raise ValueError(f"the last of {OBSERVATION} numbers is the piece in hand; give no other")
    return array("b", cells).tobytes(), _structures.OBSERVATION


def _hand(piece: Piece) -> int:
    """A string is in the plain notation, whatever the numbering."""
    if isinstance(piece, str):
        return -1 if piece in ("", ".") else _structures.NAMED + piece_named(piece)
    return _code(piece, "in hand")


def _code(given: Any, where: str) -> int:
    """A cell of package.h."""
    cell = given if type(given) is int else _cell(given, where)
    if cell is None:
        return -1
    if isinstance(cell, str):
        return _cell_named(cell, where)
    if not -1 <= cell <= 16:
        raise ValueError(f"{cell} {where} is not a piece (0 to 15) or empty (-1)")
    return cell


@functools.lru_cache(maxsize=1024)
def _cell_named(text: str, where: str) -> int:
    return number_from(library.quarto_cell_named, c_string(text), where.encode())


def _items(value: Any) -> list[Any] | None:
    """Those of a list, an array or the like. A board is short, and an iterator may be endless."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not hasattr(value, "__iter__") or isinstance(value, (str, bytes, Mapping, Set)):
        return None
    return list(itertools.islice(value, 1000))


def _cell(cell: Any, where: str) -> int | str | None:
    """Empty is None, or -1."""
    if type(cell) is int:  # the usual case, quickly
        return cell
    if hasattr(cell, "tolist"):
        cell = cell.tolist()
    if cell is None or isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        raise TypeError(f"{cell} {where} is not a piece")
    if hasattr(cell, "__index__"):
        return operator.index(cell)
    if isinstance(cell, numbers.Real) and math.isnan(cell):
        return None
    if isinstance(cell, numbers.Real) and float(cell).is_integer():
        return int(float(cell))
    raise TypeError(f"{cell!r} {where} is not a whole number")


def _member(value: Any, depth: int = 0) -> Any:
    """As JSON can hold it. A bot's state may have anything in the fields that are not read."""
    if depth > _DEEPEST:
        raise ValueError(f"the dictionary is more than {_DEEPEST} levels deep, or holds itself")
    if isinstance(value, Mapping):
        return {str(name): _member(item, depth + 1) for name, item in value.items()}
    if (items := _items(value)) is not None:
        return [_member(item, depth + 1) for item in items]
    if hasattr(value, "tolist"):
        value = value.tolist()
    try:
        return value if isinstance(value, bool) else _cell(value, "")
    except TypeError:
        return repr(value)
