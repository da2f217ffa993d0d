"""The symmetries of the game, which change no value."""

from __future__ import annotations

from itertools import chain
from typing import Optional

from . import _optional
from ._arguments import Names, Numbering, whole
from ._positions import Piece, Position, read, read_rules
from ._samples import Sample, parts_of, sample_of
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
    analyzed = data.move_outcomes is not None
    given = {"seed": whole("seed", seed), "analyze": int(analyzed)}
    return sample_of([
        part._replace(arrays=fetch("/python/augment", part.arrays, **given, **part.rules._asdict()))
        for part in parts_of(data, 6 if analyzed else 4, rules, traits, lines)], analyzed)
