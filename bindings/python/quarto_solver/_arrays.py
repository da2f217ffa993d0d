"""Many positions at once, as arrays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, Optional, Union, overload

from . import _optional, _structures
from ._arguments import Fields, Names, Numbering, Strength, flag, strength_word, within, word
from ._native import c_string, checked, library, received
from ._packing import Part, pack, sequence
from ._positions import Piece, Position
from ._readers import Keywords, blank_under, keywords
from ._samples import ARRAYS, Sample, parts_of, sample_of
from ._solvers import search

Boards = Union[Sample, Iterable[Position]]


def sample(pieces: Union[int, tuple[int, int]] = (8, 12), count: int = 1000, seed: int = 0,
           analyze: bool = False, *,
           players: Union[Strength, Iterable[Strength], None] = None, action: str = "both",
           balance: bool = False, min_distance: Optional[int] = None, threads: int = 0,
           rules: Optional[str] = None, traits: Names = None, lines: Names = None) -> Sample:
    """Positions with exact values, no two alike under symmetry: those of the command `sample`.

    `pieces` is how many stand on the board, or the fewest and the most. They are put down at
    random, unless `players` names one strength or two, whose games they are then taken from.
    """
    ends = pieces if isinstance(pieces, (tuple, list)) else [pieces]
    if len(ends) not in (1, 2):
        raise ValueError(f"pieces is a number, or the fewest and the most, not {pieces!r}")
    named = players if isinstance(players, Iterable) and not isinstance(players, str) else [players]
    strengths = None if players is None else ",".join(map(strength_word, named))
    wanted = _structures.Sampling(
        c_string(word("action", action)), None if strengths is None else c_string(strengths),
        within("count", count, 1, 10**12), within("seed", seed, 0),
        within("pieces", ends[0], 0, 16), within("pieces", ends[-1], 0, 16),
        0 if min_distance is None else within("min_distance", min_distance, 1, 16),
        flag("balance", balance))
    under, analyze = blank_under(rules, traits, lines).rules, flag("analyze", analyze)
    found = search(under, threads,
                   lambda solver: received(library.quarto_sample, solver, wanted, count=2))
    part = Part(under, False, list(map(bytearray, found)), range(count))
    return sample_of([_solved(part, False, analyze, threads)])


@overload
def evaluate_many(boards: Boards, pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: Literal[False] = False, weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None, lapsed: bool = False, fields: Fields = None,
                  count_from: Optional[int] = None) -> tuple[_optional.Array, _optional.Array]:
    ...


@overload
def evaluate_many(boards: Boards, pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: Literal[True], weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None, lapsed: bool = False, fields: Fields = None,
                  count_from: Optional[int] = None) -> Sample:
    ...


def evaluate_many(boards: Boards, pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: bool = False, weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None, lapsed: bool = False, fields: Fields = None,
                  count_from: Optional[int] = None
                  ) -> Union[tuple[_optional.Array, _optional.Array], Sample]:
    """The outcomes (1, 0 or -1) and distances (-1 for none) of many positions, on all cores.

    `boards` is a sequence of positions, or an array of shape (N, 16) or (N, 4, 4) with -1 for an
    empty square. `pieces` has the N pieces in hand, with -1 for none. An error names its row.
    A `Sample` brings its pieces and its rules. With `analyze` the result is a `Sample`, which has
    the value of every move too.
    """
    given = keywords(rules, traits, lines, numbering, lapsed, fields, count_from)
    weak, analyze = flag("weak", weak), flag("analyze", analyze)
    parts = rows_in(boards, pieces, threads, given)
    values = sample_of([_solved(part, weak, analyze, threads) for part in parts])
    return values if analyze else (values.outcomes, values.distances)


def rows_in(boards: Boards, pieces: Optional[Iterable[Piece]], threads: int,
            given: Keywords) -> list[Part]:
    """Their boards and pieces, in the plain numbers."""
    if isinstance(boards, Sample):
        if pieces is not None or given.numbering is not None or given.count_from:
            raise TypeError("a Sample has its own pieces, in the plain numbers")
        return [part._replace(lapsed=part.lapsed or given.lapsed)
                for part in parts_of(boards, 2, given.rules, given.traits, given.lines)]
    rows = sequence("boards", boards)
    hands = None if pieces is None else sequence("pieces", pieces)
    if hands is not None and len(hands) != len(rows):
        raise ValueError(f"there are {len(rows)} boards, but {len(hands)} pieces")
    return pack(rows, hands, threads, given) if len(rows) else pack([], None, threads, given)


def _solved(part: Part, weak: bool, analyze: bool, threads: int) -> Part:
    widths = list(ARRAYS.values())[2:6 if analyze else 4]
    solved = part._replace(
        arrays=part.arrays + [bytearray(width * len(part.indices)) for width in widths])
    flags = _structures.WEAK * weak | _structures.LAPSED * part.lapsed
    search(part.rules, threads, lambda solver: checked(
        library.quarto_evaluate_arrays(solver, flags, solved.addresses())))
    return solved
