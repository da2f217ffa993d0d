"""Positions and their values as arrays, with the rules under which the values hold."""

from __future__ import annotations

import dataclasses
import functools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Optional, Union

from . import _optional
from ._arguments import Names
from ._native import library, text_from
from ._packing import Part, sequence, small_numbers
from ._readers import blank_under
from ._solvers import Rules
from ._structures import LAYOUT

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

    def __getitem__(self, index: Any) -> Sample:
        """The rows of a slice, of some indices or of a boolean mask. A number gives one row."""
        rows = _rows_chosen(index, len(self))

        def chosen(name: str) -> Any:
            field = getattr(self, name)
            if isinstance(field, (list, tuple)):
                return type(field)(field[row] for row in rows)
            return field[rows] if getattr(field, "ndim", 0) > 0 else field

        return Sample(*(chosen(field.name) for field in dataclasses.fields(self)))


def _rows_chosen(index: Any, count: int) -> list[int]:
    rows = range(count)
    index = index.tolist() if hasattr(index, "tolist") else index
    if isinstance(index, slice):
        return list(rows[index])
    if isinstance(index, (str, tuple)):
        raise TypeError("a sample is indexed by its rows alone; its arrays are attributes")
    if not isinstance(index, Sequence):
        return [rows[index]]
    if not index or not isinstance(index[0], bool):
        return [rows[each] for each in index]
    if len(index) != count:
        raise IndexError(f"the mask has {len(index)} entries, but the sample {count} rows")
    return [row for row in rows if index[row]]


def sample_of(parts: list[Part]) -> Sample:
    columns, count = parts[0].arrays, sum(len(part.indices) for part in parts)
    widths = list(ARRAYS.values())[:len(columns)]
    if len(parts) > 1:
        columns = [bytearray(width * count) for width in widths]
        for part in parts:
            for column, own, width in zip(columns, part.arrays, widths):
                for row, index in enumerate(part.indices):
                    column[width * index:width * (index + 1)] = own[width * row:width * (row + 1)]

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
        under = blank_under(*named[0]).rules
        if under != blank_under(*named[-1]).rules:
            raise ValueError(f"the sample has {under}, unlike the keywords")
        whole = len(indices) == len(data)
        chunks = [column if whole
                  else bytearray().join(column[width * i:width * (i + 1)] for i in indices)
                  for column, width in columns]
        parts.append(Part(under, bool(lapsed), chunks, indices))
    return parts


def _rows_by_rules(data: Sample) -> dict[tuple[Any, ...], Sequence[int]]:
    given: list[Any] = [data.rules, data.traits, data.lines, data.lapsed]
    fields = [each.tolist() if hasattr(each, "tolist") else each for each in given]  # numpy.load's
    by_row = [each for each in fields if isinstance(each, (tuple, list))]
    if not by_row:
        return {tuple(fields): range(len(data))}
    if not len(data):
        return {("standard", None, None, False): []}
    if any(len(each) != len(data) for each in by_row):
        raise ValueError("a sample's rules, lines and traits are a string, or one for each row")
    rows = defaultdict(list)
    for index in range(len(data)):
        rows[tuple(each[index] if isinstance(each, (tuple, list)) else each
                   for each in fields)].append(index)
    return dict(rows)


@functools.lru_cache(maxsize=256)
def _layout_of(rules: Rules) -> str:
    blank = blank_under(lines=rules.lines, traits=rules.traits)
    return text_from(library.quarto_write_rules, blank.value, LAYOUT)
