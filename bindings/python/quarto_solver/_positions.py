"""Python's ways to hold a position and its rules, as the text that the library reads."""

from __future__ import annotations

import abc
import functools
import itertools
import json
import math
import numbers
import operator
import re
import sys
import warnings
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple, SupportsFloat, Union

from . import _native
from ._arguments import Names, Numbering, flag, numbering_word, rule_words
from ._native import c_string, checked, library
from ._solvers import Rules, look_up, solver_for


class InputWarning(UserWarning):
    """A part of the input was not used, or something was assumed about it."""


class Stated(NamedTuple):
    """A position in the plain notation, with all else that decides its value."""

    position: str
    lapsed: bool
    rules: Rules

    def parameters(self) -> dict[str, Any]:
        return {"position": self.position, "lapsed": int(self.lapsed), **self.rules._asdict()}


class HasPosition(abc.ABC):
    """A `Game`."""

    @property
    @abc.abstractmethod
    def _stated(self) -> Stated: ...


Position = Union[HasPosition, str, Iterable[Any], Mapping[str, Any]]
Piece = Union[str, SupportsFloat, None]

OBSERVATION = 17  # numbers: the squares, and then the piece in hand
_PLAIN = re.compile(r"(?!.*(\w).*\1)([0-9a-f.]{4}/){3}[0-9a-f.]{4}(:[0-9a-f])?")


def is_plain(position: object) -> bool:
    """Whether it is in the notation of results, with no piece twice, and so needs no reading."""
    return isinstance(position, str) and _PLAIN.fullmatch(position) is not None


def read(position: Position, piece: Piece = None, rules: str | None = None, traits: Names = None,
         lines: Names = None, numbering: Numbering = None, lapsed: bool = False) -> Stated:
    """What the library makes of the position and the keywords."""
    return read_with_calls(position, piece, rules, traits, lines, numbering, lapsed)[0]


def read_with_calls(position: Position, piece: Piece, rules: str | None, traits: Names,
                    lines: Names, numbering: Numbering, lapsed: bool,
                    usual: Rules | None = None) -> tuple[Stated, str]:
    """The same, and "manual" if a text or a dictionary says so of its calls.

    The `usual` rules hold where neither the position nor the keywords name any.
    """
    own = position._stated if isinstance(position, HasPosition) else None
    lapsed = flag("lapsed", lapsed)
    if piece is None and numbering is None:
        if own and not lapsed and rules is None and traits is None and lines is None:
            return own, "auto"
        if isinstance(position, str) and is_plain(position) and not usual:
            return Stated(position, lapsed, read_rules(rules, traits, lines)), "auto"
    given = {**rule_words(rules, traits, lines), "numbering": numbering_word(numbering)}
    if own:
        position, lapsed, usual = own.position, lapsed or own.lapsed, own.rules
    if usual:
        given.update(usual_lines=usual.lines, usual_traits=usual.traits)
    text, hand, from_0 = _text(position, _cell(piece, "in hand"))
    if hand not in (None, -1, "."):
        given["number" if isinstance(hand, int) else "piece"] = hand
    game = look_up("/python/position", c_string(text), lapsed=int(lapsed), full_from_0=int(from_0),
                   **given)
    return start_of(game), game["calls"]


def start_of(game: Mapping[str, Any]) -> Stated:
    """From the JSON of a game that the library has read."""
    warn_of(game)
    start = game["start"]
    return Stated(start["position"], "lapsed" in start,
                  Rules(game["list"], ",".join(start["traits"])))


def warn_of(reply: Mapping[str, Any]) -> None:
    """The library's notes become warnings, at the line that called the package."""
    for note in reply.get("notes", []):
        level, frame = 1, sys._getframe()
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            level, frame = level + 1, frame.f_back
        warnings.warn(note, InputWarning, stacklevel=level)


def read_rules(rules: str | None = None, traits: Names = None, lines: Names = None) -> Rules:
    return _rules(*rule_words(rules, traits, lines).values())


@functools.lru_cache(maxsize=256)
def _rules(rules: str | None, traits: str | None, lines: str | None) -> Rules:
    reply = look_up("/python/position", b"start", rules=rules, traits=traits, lines=lines)
    return start_of(reply).rules


def native(stated: Stated, manual_calls: bool = False) -> bytes:
    """The position as the library's plain value."""
    flags = _native.LAPSED * stated.lapsed | _native.MANUAL_CALLS * manual_calls
    value = _native.PositionBuffer()
    checked(library.quarto_position_read(solver_for(stated.rules, 1), stated.position.encode(),
                                         flags, value))
    return value.raw


def _text(position: object, hand: int | str | None) -> tuple[str, int | str | None, bool]:
    """The board, the piece in hand, and whether the shape is that of a board of our own.

    Only there is each of 0 to 15 known to be a full board, and its 0 no empty square.
    """
    if isinstance(position, str):
        return position, hand, False
    if isinstance(position, Mapping):
        return json.dumps(_member(position)), hand, False
    board = _items(position)
    if board is None:
        raise TypeError("a position is a Game, a string, a list, an array or a dictionary, "
                        f"not {type(position).__name__}")
    rows = [_items(item) for item in board]
    if all(row is None for row in rows):
        cells = [_cell(cell, f"at index {i}") for i, cell in enumerate(board)]
        if len(cells) != OBSERVATION:
            return _listed(cells), hand, False
        if hand not in (None, cells[-1]):
            raise ValueError(f"the last of {OBSERVATION} numbers is the piece in hand, not {hand}")
        return _listed(cells[:-1]), cells[-1], True
    lengths = [1 if row is None else len(row) for row in rows]
    if lengths != [4] * 4:
        raise ValueError(f"a board has 4 rows of 4 squares, not {lengths}")
    cells = [_cell(cell, f"on {column}{number}")
             for number, row in enumerate(rows, 1) for column, cell in zip("abcd", row or ())]
    return _listed(cells), hand, True


def _listed(cells: list[int | str | None]) -> str:
    return json.dumps([-1 if cell is None else cell for cell in cells])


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
    if depth > 4:
        return "..."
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
