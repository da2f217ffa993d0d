"""Python's ways to hold a position and its rules, as the text that the library reads."""

from __future__ import annotations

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
from typing import TYPE_CHECKING, Any, NamedTuple, Optional, SupportsFloat, TypedDict, Union

from ._native import c_string
from ._solvers import Rules, look_up, word

if TYPE_CHECKING:
    from ._game import Game

Position = Union["Game", str, Iterable[Any], Mapping[str, Any]]
Piece = Union[str, SupportsFloat, None]
Names = Union[str, Iterable[str], None]
Numbering = Union[str, Iterable[int], None]


class RuleOptions(TypedDict, total=False):
    rules: Optional[str]
    traits: Names
    lines: Names


class Options(RuleOptions, total=False):
    numbering: Numbering
    lapsed: bool


class InputWarning(UserWarning):
    """A part of the input was not used, or something was assumed about it."""


class Stated(NamedTuple):
    """A position in the plain notation, with all else that decides its value."""

    position: str
    lapsed: bool
    rules: Rules

    def parameters(self) -> dict[str, Any]:
        return {"position": self.position, "lapsed": int(self.lapsed)}


_PLAIN = re.compile(r"(?!.*(\w).*\1)([0-9a-f.]{4}/){3}[0-9a-f.]{4}(:[0-9a-f])?")
_NUMBERS = re.compile(r'\[[^"]*')


def is_plain(position: object) -> bool:
    """Whether it is in the notation of results, with no piece twice, and so needs no reading."""
    return isinstance(position, str) and _PLAIN.fullmatch(position) is not None


def ecam_letters(piece: int) -> str:
    return "SB"[piece >> 1 & 1] + "LD"[piece & 1] + "FE"[piece >> 3] + "CP"[piece >> 2 & 1]


def read(position: Position, piece: Piece = None, *, rules: str | None = None,
         traits: Names = None, lines: Names = None, numbering: Numbering = None,
         lapsed: bool = False) -> Stated:
    """The keywords win over the rules that the position names."""
    named = rule_words(rules, traits, lines)
    own: Stated | None = getattr(position, "_stated", None)
    if piece is None and numbering is None:
        if isinstance(position, str) and is_plain(position):
            return Stated(position, bool(lapsed), _rules(*named.values()))
        if own and not lapsed and all(given is None for given in named.values()):
            return own
    hand = None if (cell := _cell(piece, "in hand")) in (-1, ".") else cell
    if own:
        position, lapsed = own.position, lapsed or own.lapsed
        named["traits"] = own.rules.traits if traits is None else named["traits"]
        named["lines"] = own.rules.lines if rules is None and lines is None else named["lines"]
    numbering = numbering_word(numbering)
    text = _text(position, hand, numbering)
    if hand is not None and not isinstance(position, str) and _NUMBERS.fullmatch(text):
        # A number is counted as this board is, but a digit is still the move that a result names.
        hand = ecam_letters(int(hand)) if hand in list("0123456789") else str(hand)
    reply = look_up("read", body=c_string(text), **named,
                    number=hand if isinstance(hand, int) else None,
                    piece=hand if isinstance(hand, str) else None,
                    numbering=numbering, lapsed=int(bool(lapsed)))
    return stated(reply)


def stated(reply: Mapping[str, Any]) -> Stated:
    """What the library has read. Its notes become warnings, at the line that called the package."""
    for note in reply["notes"]:
        level, frame = 1, sys._getframe()
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            level, frame = level + 1, frame.f_back
        note = re.sub(r"--numbering (bga|binary)", r'numbering="\1"', note)
        warnings.warn(note.replace("--numbering", "numbering="), InputWarning, stacklevel=level)
    return Stated(reply["position"], reply["lapsed"], Rules(*reply["rules"]))


def read_rules(rules: str | None = None, traits: Names = None, lines: Names = None) -> Rules:
    return _rules(*rule_words(rules, traits, lines).values())


def rule_words(rules: str | None = None, traits: Names = None,
               lines: Names = None) -> dict[str, Any]:
    return {"rules": None if rules is None else word("rules", rules),
            "traits": joined("traits", traits), "lines": joined("lines", lines)}


def joined(name: str, names: Names) -> str | None:
    if names is None or isinstance(names, str):
        return names
    if not isinstance(names, Iterable):
        raise TypeError(f"{name} is a string or a list of strings, not {names!r}")
    return ",".join(word(f"an item of {name}", item) for item in names)


def numbering_word(numbering: Numbering) -> str | None:
    if numbering is None or isinstance(numbering, str):
        return numbering
    try:
        return "".join(f"{operator.index(piece):x}" for piece in numbering)
    except TypeError:
        raise TypeError(f"numbering is a name or sixteen pieces, not {numbering!r}") from None


@functools.lru_cache(maxsize=256)
def _rules(rules: str | None, traits: str | None, lines: str | None) -> Rules:
    return stated(look_up("read", body=b"start", rules=rules, traits=traits, lines=lines)).rules


def _text(position: object, hand: int | str | None, numbering: str | None) -> str:
    if isinstance(position, str):
        return position
    if isinstance(position, Mapping):
        return json.dumps(_member(position))
    board = _items(position)
    if board is None:
        raise TypeError("a position is a Game, a string, a list, an array or a dictionary, "
                        f"not {type(position).__name__}")
    rows = [_items(item) for item in board]
    if all(row is None for row in rows):
        return json.dumps([_cell(cell, f"at index {i}") for i, cell in enumerate(board)])
    lengths = [1 if row is None else len(row) for row in rows]
    if lengths != [4] * 4:
        raise ValueError(f"a board has 4 rows of 4 squares, not {lengths}")
    cells = [_cell(cell, f"on {column}{number}")
             for number, row in enumerate(rows, 1) for column, cell in zip("abcd", row or ())]
    if hand is None and set(cells) == set(range(16)):
        pieces = look_up("numbering", numbering=numbering)["pieces"]  # a full board
        return "".join(pieces[cell] for cell in cells)
    return json.dumps(cells)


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
