"""The symmetries of the game, which change no value."""

from __future__ import annotations

from typing import Optional

from . import _optional
from ._arguments import Fields, Names, Numbering, within
from ._native import checked, library, received, text_from
from ._positions import Piece, Position, read
from ._readers import blank_under, keywords
from ._samples import Sample, parts_of, sample_of
from ._solvers import solver_for


def canonical(position: Position, piece: Piece = None, *, rules: Optional[str] = None,
              traits: Names = None, lines: Names = None, numbering: Numbering = None,
              lapsed: bool = False, fields: Fields = None, count_from: Optional[int] = None) -> str:
    """The same string for two positions if, and only if, a symmetry turns one into the other."""
    given = keywords(rules, traits, lines, numbering, lapsed, fields, count_from)
    return text_from(library.quarto_write_canonical, read(position, piece, given).value)


def symmetries(rules: Optional[str] = None, traits: Names = None,
               lines: Names = None) -> tuple[_optional.Array, _optional.Array]:
    """The symmetries of the board and those of the pieces, a row for each, the identity first.

    Entry i of a row is the square that square i goes to, or the piece that piece i becomes.
    """
    blank = blank_under(rules, traits, lines)
    squares, pieces = received(library.quarto_symmetries, blank.value, count=2)
    return _optional.array_of(bytearray(squares), 16), _optional.array_of(bytearray(pieces), 16)


def augment(data: Sample, seed: int = 0, *, rules: Optional[str] = None, traits: Names = None,
            lines: Names = None) -> Sample:
    """Each row under a random symmetry, with its values and those of its moves.

    A sample knows its rules. One that was put together by hand needs them named.
    """
    if not isinstance(data, Sample):
        raise TypeError(f"augment takes a Sample, not {type(data).__name__}")
    analyzed = data.move_outcomes is not None
    seed = within("seed", seed, 0)
    parts = parts_of(data, 6 if analyzed else 4, rules, traits, lines)
    for part in parts:
        checked(library.quarto_augment(solver_for(part.rules, 1), seed, part.addresses()))
    return sample_of(parts)
