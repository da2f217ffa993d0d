"""Many positions at once, as arrays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, Optional, Union, overload

from . import _optional
from ._arguments import Names, Numbering, flag, joined, numbering_word, rule_words, whole, word
from ._packing import pack, sequence
from ._positions import Piece, Position, read_rules
from ._samples import Part, Sample, parts_of, sample_of
from ._solvers import search

Boards = Union[Sample, Iterable[Position]]


def sample(pieces: Union[int, tuple[int, int]] = (8, 12), count: int = 1000, seed: int = 0,
           analyze: bool = False, *, players: Names = None, action: str = "both",
           balance: bool = False, min_distance: Optional[int] = None, threads: int = 0,
           rules: Optional[str] = None, traits: Names = None, lines: Names = None) -> Sample:
    """Positions with exact values, no two alike under symmetry: those of the command `sample`.

    `pieces` is how many stand on the board, or the fewest and the most. They are put down at
    random, unless `players` names one strength or two, whose games they are then taken from.
    """
    ends = pieces if isinstance(pieces, (tuple, list)) else [pieces]
    under, analyze = read_rules(rules, traits, lines), flag("analyze", analyze)
    reply = search(
        "/python/sample", under, threads,
        pieces="-".join(str(whole("pieces", end)) for end in ends),
        count=whole("count", count), seed=whole("seed", seed), analyze=int(analyze),
        players=joined("players", players), action=word("action", action),
        balance=int(flag("balance", balance)),
        min_distance=None if min_distance is None else whole("min_distance", min_distance))
    return sample_of([Part(under, False, reply, range(count))], analyze)


@overload
def evaluate_many(boards: Boards, pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: Literal[False] = False, weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None,
                  lapsed: bool = False) -> tuple[_optional.Array, _optional.Array]:
    ...


@overload
def evaluate_many(boards: Boards, pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: Literal[True], weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None, lapsed: bool = False) -> Sample:
    ...


def evaluate_many(boards: Boards, pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: bool = False, weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None,
                  lapsed: bool = False
                  ) -> Union[tuple[_optional.Array, _optional.Array], Sample]:
    """The outcomes (1, 0 or -1) and distances (-1 for none) of many positions, on all cores.

    `boards` is a sequence of positions, or an array of shape (N, 16) or (N, 4, 4) with -1 for an
    empty square. `pieces` has the N pieces in hand, with -1 for none. An error names its row.
    A `Sample` brings its pieces and its rules. With `analyze` the result is a `Sample`, which has
    the value of every move too.
    """
    options = {**rule_words(rules, traits, lines), "numbering": numbering_word(numbering),
               "lapsed": flag("lapsed", lapsed)}
    analyze = flag("analyze", analyze)
    if isinstance(boards, Sample):
        if pieces is not None or numbering is not None:
            raise TypeError("a Sample has its own pieces, in the plain numbers")
        parts = parts_of(boards, 2, rules, traits, lines)
    else:
        rows = sequence("boards", boards)
        hands = None if pieces is None else sequence("pieces", pieces)
        if hands is not None and len(hands) != len(rows):
            raise ValueError(f"there are {len(rows)} boards, but {len(hands)} pieces")
        parts = [Part(*group) for group in pack(rows, hands, threads, options)]

    def solved(part: Part) -> Part:
        void = part.lapsed or flag("lapsed", lapsed)
        reply = search("/python/values", part.rules, threads, part.arrays, lapsed=int(void),
                       weak=int(flag("weak", weak)), analyze=int(analyze))
        return Part(part.rules, void, reply, part.indices)

    values = sample_of([solved(part) for part in parts], analyze)
    return values if analyze else (values.outcomes, values.distances)
