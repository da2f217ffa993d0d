"""Many positions as the library takes them: arrays of bytes, with 16 for each board."""

from __future__ import annotations

import contextlib
import ctypes
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import chain
from typing import Any, NamedTuple

from . import _structures
from ._native import checked, library
from ._positions import OBSERVATION, read
from ._readers import Keywords, Reader, reader_for
from ._solvers import Rules, solver_for
from ._structures import CELLS, IS_LAPSED, NO_PIECE


class Part(NamedTuple):
    """Rows that are solved under the same rules."""

    rules: Rules
    lapsed: bool
    arrays: list[bytearray]
    """Those of a `Sample`, in its order, as far as they are known."""
    indices: Sequence[int]

    def addresses(self) -> _structures.Arrays:
        """They hold as long as the arrays do."""
        starts = (ctypes.addressof((ctypes.c_char * 0).from_buffer(each)) for each in self.arrays)
        return _structures.Arrays(len(self.indices), *starts)


def sequence(name: str, items: Any) -> Any:
    """A list, or an array of numbers. What a mask hides is None, or -1, as it is for `evaluate`."""
    if hasattr(items, "__array__"):
        import numpy
        if numpy.ma.isMaskedArray(items) and items.dtype.kind in "iuf":
            items = numpy.ma.filled(items.astype(float), -1)
        items = items if numpy.ma.isMaskedArray(items) else numpy.asarray(items)
        if items.ndim > 0:
            return items if items.dtype.kind in "iuf" else items.tolist()
    elif isinstance(items, Iterable) and not isinstance(items, (str, bytes, Mapping, Set)):
        return items if isinstance(items, list) else list(items)
    raise TypeError(f"{name} is a sequence or an array, not {type(items).__name__}")


def pack(rows: Any, hands: Any, threads: int, given: Keywords) -> list[Part]:
    """Arrays, lists of numbers and plain strings go whole. Other forms are read one by one."""
    reader = reader_for(given)
    whole = Part(reader.blank.rules, given.lapsed, [], range(len(rows)))
    part = _pack_plain(rows, whole, threads) if hands is None else None
    if part := part or _pack_numbers(rows, hands, whole, reader):
        return [part]

    groups: dict[tuple[Rules, bool], dict[int, bytes]] = defaultdict(dict)
    for index, row in enumerate(rows):
        try:
            value, rules = read(row, None if hands is None else hands[index], given)
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"row {index}: {error}") from None
        groups[rules, given.lapsed or bool(value[IS_LAPSED])][index] = value[CELLS]
    return [Part(*key, _apart(bytearray().join(group.values())), list(group))
            for key, group in groups.items()]


def small_numbers(rows: Any, shape: tuple[int, ...]) -> bytearray | None:
    """None unless each row has this shape, and holds numbers that fit in a byte."""
    if not isinstance(rows, list):
        import numpy
        if rows.shape[1:] != shape:
            return None
        with numpy.errstate(invalid="ignore"):
            if rows.dtype.kind == "f":
                rows = numpy.where(numpy.isnan(rows), -1, rows)
            small = rows.astype(numpy.int8, copy=False)
        return bytearray(numpy.ascontiguousarray(small).data) if (small == rows).all() else None
    try:
        for length in shape:
            kinds = set(map(type, rows))
            if any(issubclass(kind, (Mapping, Set, bytes)) for kind in kinds):
                return None
            if set(map(len, rows)) - {length}:
                return None
            rows = list(chain.from_iterable(rows))
        if bool in set(map(type, rows)):
            return None
        return bytearray(array("b", [-1 if cell is None else cell for cell in rows]))
    except (TypeError, OverflowError):
        return None


def _apart(observations: bytearray) -> list[bytearray]:
    """The boards and the pieces."""
    pieces = observations[16::OBSERVATION]
    del observations[16::OBSERVATION]
    return [observations, pieces]


def _pack_plain(rows: Any, whole: Part, threads: int) -> Part | None:
    """None unless all are strings in the plain notation."""
    if isinstance(rows, list):
        with contextlib.suppress(TypeError, ValueError):
            text = "\n".join([*rows, ""]).encode()
            part = whole._replace(arrays=[bytearray(16 * len(rows)), bytearray(len(rows))])
            checked(library.quarto_read_lines(solver_for(part.rules, threads), text, len(text),
                                              part.addresses()))
            return part
    return None


def _pack_numbers(rows: Any, hands: Any, whole: Part, reader: Reader) -> Part | None:
    """None unless all are boards of small numbers."""
    pieces = bytearray([NO_PIECE]) * len(rows) if hands is None else small_numbers(hands, ())
    shape, boards = _structures.FLAT, small_numbers(rows, (16,))
    if boards is None:
        shape, boards = _structures.ROWS, small_numbers(rows, (4, 4))
    if boards is None and hands is None and (both := small_numbers(rows, (OBSERVATION,))):
        shape, (boards, pieces) = _structures.OBSERVATION, _apart(both)
    if boards is None or pieces is None:
        return None
    part = whole._replace(arrays=[boards, pieces])
    checked(library.quarto_renumber(reader, shape, part.addresses()))
    return part
