"""Many positions as the library takes them: all the boards, 16 bytes each, then all the pieces."""

from __future__ import annotations

import contextlib
import json
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import chain
from typing import Any, NamedTuple

from ._positions import OBSERVATION, read, warn_of
from ._solvers import Rules, fetch, solver_for

NO_PIECE = b"\xff"


class Group(NamedTuple):
    """Rows that are solved under the same rules."""

    rules: Rules
    lapsed: bool
    packed: bytes
    indices: Sequence[int]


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


def pack(rows: Any, hands: Any, threads: int, options: dict[str, Any]) -> list[Group]:
    """Arrays, lists of numbers and plain strings go whole. Other forms are read one by one."""
    rules = read("..../..../..../....", **{**options, "numbering": None}).rules
    bare = hands is None and options["numbering"] is None
    packed = _pack_plain(rows, rules, threads) if bare else None
    if packed := packed or _pack_numbers(rows, hands, rules, options["numbering"]):
        return [Group(rules, options["lapsed"], packed, range(len(rows)))]

    texts: dict[tuple[Rules, bool], dict[int, str]] = defaultdict(dict)
    for index, row in enumerate(rows):
        try:
            stated = read(row, None if hands is None else hands[index], **options)
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"row {index}: {error}") from None
        texts[stated.rules, stated.lapsed][index] = stated.position
    return [Group(rules, lapsed, _pack_text(group.values(), rules, threads), list(group))
            for (rules, lapsed), group in texts.items()] or [Group(rules, False, b"", [])]


def small_numbers(rows: Any, shape: tuple[int, ...]) -> bytes | None:
    """None unless each row has this shape, and holds numbers that fit in a byte."""
    if not isinstance(rows, list):
        import numpy
        if rows.shape[1:] != shape:
            return None
        with numpy.errstate(invalid="ignore"):
            if rows.dtype.kind == "f":
                rows = numpy.where(numpy.isnan(rows), -1, rows)
            small = rows.astype(numpy.int8, copy=False)
        return bytes(small.tobytes()) if (small == rows).all() else None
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
        return array("b", [-1 if cell is None else cell for cell in rows]).tobytes()
    except (TypeError, OverflowError):
        return None


def _pack_text(texts: Iterable[str], rules: Rules, threads: int) -> bytes:
    return solver_for(rules, threads).request(
        "/python/pack-text", "\n".join([*texts, ""]).encode(), **rules._asdict())


def _pack_plain(rows: Any, rules: Rules, threads: int) -> bytes | None:
    """None unless all are strings in the plain notation."""
    if isinstance(rows, list):
        with contextlib.suppress(TypeError, ValueError):
            if len(packed := _pack_text(rows, rules, threads)) == OBSERVATION * len(rows):
                return packed
    return None


def _pack_numbers(rows: Any, hands: Any, rules: Rules, numbering: str | None) -> bytes | None:
    """None unless all are boards of small numbers."""
    pieces = NO_PIECE * len(rows) if hands is None else small_numbers(hands, ())
    flat = small_numbers(rows, (16,))
    boards = flat or small_numbers(rows, (4, 4))
    if boards is None and hands is None and (whole := small_numbers(rows, (OBSERVATION,))):
        squares, pieces = bytearray(whole), whole[16::OBSERVATION]
        del squares[16::OBSERVATION]
        boards = bytes(squares)
    if boards is None or pieces is None:
        return None
    notes, packed = fetch("/python/pack-numbers", boards + pieces, numbering=numbering,
                          full_from_0=int(flat is None), **rules._asdict()).split(b"\n", 1)
    warn_of(json.loads(notes))
    return packed
