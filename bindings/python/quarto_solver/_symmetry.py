"""The symmetries of the game, which change no value."""

from __future__ import annotations

from itertools import chain
from typing import Optional

from . import _optional
from ._arguments import Names, Numbering, whole
from ._arrays import WIDTHS, Sample, columns_in, sample_of
from ._packing import sequence, small_numbers
from ._positions import Piece, Position, read, read_rules
from ._solvers import fetch, look_up


def canonical(position: Position, piece: Piece = None, *, rules: Optional[str] = None,
              traits: Names = None, lines: Names = None, numbering: Numbering = None,
              lapsed: bool = False) -> str:
    """The same string for two positions if, and only if, a symmetry turns one into the other."""
    stated = read(position, piece, rules, traits, lines, numbering, lapsed)
    return str(look_up("/python/canonical", **stated.parameters()))


def symmetries(rules: Optional[str] = None, traits: Names = None,
               lines: Names = None) -> tuple[_optional.Array, _optional.Array]:
    """The symmetries of the board and those of the pieces, a row for each, the identity first.

    Entry i of a row is the square that square i goes to, or the piece that piece i becomes.
    """
    reply = look_up("/python/symmetries", **read_rules(rules, traits, lines)._asdict())
    squares, pieces = (_optional.array_of(bytearray(chain.from_iterable(reply[name])), 16)
                       for name in ("squares", "pieces"))
    return squares, pieces


def augment(data: Sample, seed: int = 0, *, rules: Optional[str] = None, traits: Names = None,
            lines: Names = None) -> Sample:
    """Each row under a random symmetry, with its values and those of its moves.

    A sample knows its rules. One that was put together by hand needs them named.
    """
    if not isinstance(data, Sample):
        raise TypeError(f"augment takes a Sample, not {type(data).__name__}")
    under = getattr(data, "_rules", None)
    if rules is not None or traits is not None or lines is not None:
        named = read_rules(rules, traits, lines)
        if under is not None and under != named:
            raise ValueError(f"the sample's lines are {under.lines}, and its traits {under.traits}")
        under = named
    if under is None:
        raise TypeError('this sample does not know its rules; name them, as in rules="standard"')

    analyzed = data.move_outcomes is not None
    names = ["boards", "pieces", "outcomes", "distances"]
    body = b""
    for name, width in zip(names + ["move_outcomes", "move_distances"] * analyzed, WIDTHS):
        column = small_numbers(sequence(name, getattr(data, name)), (width,) if width > 1 else ())
        if column is None or len(column) != width * len(data):
            raise ValueError(f"{name} must have {len(data)} rows of {width} small numbers")
        body += column
    reply = fetch("/python/augment", body, seed=whole("seed", seed), analyze=int(analyzed),
                  **under._asdict())
    return sample_of(columns_in(reply, analyzed), under)
