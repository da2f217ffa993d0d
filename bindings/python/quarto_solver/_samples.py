"""Positions and their values as arrays, with the rules under which the values hold."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Optional, Union

from . import _optional
from ._arguments import Names
from ._packing import sequence, small_numbers
from ._positions import read_rules
from ._solvers import Rules, look_up

ARRAYS = {"boards": 16, "pieces": 1, "outcomes": 1, "distances": 1,
          "move_outcomes": 16, "move_distances": 16}
"""Those of a sample, with their widths. The last two are there if it is analyzed."""
_ABSENT: Any = None


@dataclass(frozen=True)
class Sample:
    """A row for each position. A move's column is its square's index, or else its piece.

    The last four fields mean what the keywords of those names do. Where the rows differ in one of
    them, it is a tuple with an entry for each row.
    """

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
    rules: Union[str, tuple[str, ...], None] = None
    """The name of a layout, or "custom"."""
    lines: Union[str, tuple[str, ...], None] = None
    traits: Union[str, tuple[str, ...], None] = None
    lapsed: Union[bool, tuple[bool, ...]] = False

    def __len__(self) -> int:
        return len(self.boards)


class Part(NamedTuple):
    """The rows of a sample that have the same rules: its arrays end to end, as bytes."""

    rules: Rules
    lapsed: bool
    arrays: bytes
    indices: Sequence[int]


def sample_of(parts: list[Part], analyzed: bool) -> Sample:
    widths = list(ARRAYS.values())[:6 if analyzed else 4]
    count = sum(len(part.indices) for part in parts)
    columns = [bytearray(width * count) for width in widths]
    for part in parts:
        rest = memoryview(part.arrays)
        for column, width in zip(columns, widths):
            if len(parts) == 1:
                column[:] = rest[:width * count]
            else:
                for row, index in enumerate(part.indices):
                    column[width * index:width * (index + 1)] = rest[width * row:width * (row + 1)]
            rest = rest[width * len(part.indices):]

    def field(values: list[Any]) -> Any:
        if len(set(values)) == 1:
            return values[0]
        rows = {index: value for part, value in zip(parts, values) for index in part.indices}
        return tuple(rows[index] for index in range(count))

    return Sample(**dict(zip(ARRAYS, map(_optional.array_of, columns, widths))),
                  rules=field([_layout_of(part.rules) for part in parts]),
                  lines=field([part.rules.lines for part in parts]),
                  traits=field([part.rules.traits for part in parts]),
                  lapsed=field([part.lapsed for part in parts]))


def parts_of(data: Sample, arrays: int, rules: Optional[str], traits: Names,
             lines: Names) -> list[Part]:
    """With that many of its arrays. The keywords are for a sample that does not name its rules."""
    columns = []
    for name, width in list(ARRAYS.items())[:arrays]:
        column = small_numbers(sequence(name, getattr(data, name)), (width,) if width > 1 else ())
        if column is None or len(column) != width * len(data):
            raise ValueError(f"{name} must have {len(data)} rows of {width} small numbers")
        columns.append((column, width))

    parts = []
    for (*own, lapsed), indices in _rows_by_rules(data).items():
        named = [each for each in (own, [rules, traits, lines]) if each != [None] * 3]
        if not named:
            raise TypeError('this sample does not know its rules; name them: rules="standard"')
        under = read_rules(*named[0])
        if under != read_rules(*named[-1]):
            raise ValueError(f"the sample has {under}, unlike the keywords")
        whole = len(indices) == len(data)
        chunks = [column if whole else b"".join(column[width * i:width * (i + 1)] for i in indices)
                  for column, width in columns]
        parts.append(Part(under, bool(lapsed), b"".join(chunks), indices))
    return parts


def _rows_by_rules(data: Sample) -> dict[tuple[Any, ...], Sequence[int]]:
    given: list[Any] = [data.rules, data.traits, data.lines, data.lapsed]
    fields = [each.tolist() if hasattr(each, "tolist") else each for each in given]  # numpy.load's
    by_row = [each for each in fields if isinstance(each, (tuple, list))]
    if not by_row:
        return {tuple(fields): range(len(data))}
    if any(len(each) != len(data) for each in by_row):
        raise ValueError("a sample's rules, lines and traits are a string, or one for each row")
    rows = defaultdict(list)
    for index in range(len(data)):
        rows[tuple(each[index] if isinstance(each, (tuple, list)) else each
                   for each in fields)].append(index)
    return dict(rows)


@functools.lru_cache(maxsize=256)
def _layout_of(rules: Rules) -> str:
    return str(look_up("/python/position", b"start", **rules._asdict())["start"]["rules"])
