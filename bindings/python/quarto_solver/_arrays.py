"""Many positions at once, as arrays."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Optional, Union, overload

from . import _optional
from ._arguments import Names, Numbering, flag, joined, numbering_word, rule_words, whole, word
from ._packing import pack, sequence
from ._positions import Piece, Position, read_rules
from ._solvers import Rules, search

WIDTHS = (16, 1, 1, 1, 16, 16)
"""Of a sample's arrays. The last two are there if it is analyzed."""


_ABSENT: Any = None


@dataclass(frozen=True)
class Sample:
    """A row for each position. A move's column is its square's index, or else its piece."""

    boards: _optional.Array
    """(N, 16): pieces, and -1 for an empty square."""
    pieces: _optional.Array
    """(N,): the piece in hand, or -1."""
    outcomes: _optional.Array
    """(N,): 1, 0 or -1, for the player to act."""
    distances: _optional.Array
    """(N,): placements to the end, or -1 for a draw."""
    move_outcomes: _optional.Array = _ABSENT
    """(N, 16), if analyzed: for the player who moves, and -2 for a move that is not legal."""
    move_distances: _optional.Array = _ABSENT
    """(N, 16), if analyzed: -1 for a draw, and for a move that is not legal."""

    def __len__(self) -> int:
        return len(self.boards)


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
    return sample_of(columns_in(reply, analyze), under)


@overload
def evaluate_many(boards: Iterable[Position], pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: Literal[False] = False, weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None,
                  lapsed: bool = False) -> tuple[_optional.Array, _optional.Array]:
    ...


@overload
def evaluate_many(boards: Iterable[Position], pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: Literal[True], weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None, lapsed: bool = False) -> Sample:
    ...


def evaluate_many(boards: Iterable[Position], pieces: Optional[Iterable[Piece]] = None, *,
                  analyze: bool = False, weak: bool = False, threads: int = 0,
                  rules: Optional[str] = None, traits: Names = None, lines: Names = None,
                  numbering: Numbering = None,
                  lapsed: bool = False
                  ) -> Union[tuple[_optional.Array, _optional.Array], Sample]:
    """The outcomes (1, 0 or -1) and distances (-1 for none) of many positions, on all cores.

    `boards` is a sequence of positions, or an array of shape (N, 16) or (N, 4, 4) with -1 for an
    empty square. `pieces` has the N pieces in hand, with -1 for none. An error names its row.
    With `analyze` the result is a `Sample`, which has the value of every move too.
    """
    options = {**rule_words(rules, traits, lines), "numbering": numbering_word(numbering),
               "lapsed": flag("lapsed", lapsed)}
    analyze = flag("analyze", analyze)
    rows = sequence("boards", boards)
    hands = None if pieces is None else sequence("pieces", pieces)
    if hands is not None and len(hands) != len(rows):
        raise ValueError(f"there are {len(rows)} boards, but {len(hands)} pieces")

    groups = pack(rows, hands, threads, options)
    parts = [columns_in(search("/python/values", group.rules, threads, group.packed,
                               lapsed=int(group.lapsed), weak=int(flag("weak", weak)),
                               analyze=int(analyze)), analyze)
             for group in groups]
    columns = parts[0] if len(parts) == 1 else _merged(parts, [each.indices for each in groups])
    under = {group.rules for group in groups}
    values = sample_of(columns, under.pop() if len(under) == 1 else None)
    return values if analyze else (values.outcomes, values.distances)


def columns_in(reply: bytes, analyzed: bool) -> list[bytearray]:
    widths = WIDTHS if analyzed else WIDTHS[:-2]
    rest, count, columns = memoryview(reply), len(reply) // sum(widths), []
    for width in widths:
        columns.append(bytearray(rest[:width * count]))
        rest = rest[width * count:]
    return columns


def sample_of(columns: list[bytearray], rules: Rules | None) -> Sample:
    """It keeps its rules for `augment`, but not as a field: programs unpack those."""
    data = Sample(*map(_optional.array_of, columns, WIDTHS))
    object.__setattr__(data, "_rules", rules)
    return data


def _merged(parts: list[list[bytearray]], indices: list[Any]) -> list[bytearray]:
    """The columns of all the parts, with each row at its index."""
    count = sum(map(len, indices))
    columns = [bytearray(width * count) for width in WIDTHS[:len(parts[0])]]
    for part, rows in zip(parts, indices):
        for whole_column, column, width in zip(columns, part, WIDTHS):
            for row, index in enumerate(rows):
                cells = column[width * row:width * (row + 1)]
                whole_column[width * index:width * (index + 1)] = cells
    return columns
