"""Many positions at once. They cross to the library as arrays of bytes, 16 to a board."""

from __future__ import annotations

import contextlib
import ctypes
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any

from ._moves import table
from ._native import checked, library
from ._positions import (Names, Options, Piece, Position, RuleOptions, Stated, joined,
                         numbering_word, read, read_rules)
from ._solvers import Job, Rules, Solver, search, solver_for, whole, word
from ._values import query

if TYPE_CHECKING:
    from typing_extensions import Unpack

Array = Any
"""A NumPy array of int8; where NumPy is not installed, a list."""

_EMPTY = b"\xff"


@dataclass(frozen=True)
class Sample:
    """A row for each position. A move's column is its square's index, or else its piece."""

    boards: Array
    """(N, 16): pieces, and -1 for an empty square."""
    pieces: Array
    """(N,): the piece in hand, or -1."""
    outcomes: Array
    """(N,): 1, 0 or -1, for the player to act."""
    distances: Array
    """(N,): placements to the end, or -1 for a draw."""
    move_outcomes: Array = None
    """(N, 16), if analyzed: for the player who moves, and -2 for a move that is not legal."""
    move_distances: Array = None
    """(N, 16), if analyzed: -1 for a draw, and for a move that is not legal."""

    def __len__(self) -> int:
        return len(self.boards)


def sample(pieces: int | tuple[int, int] = (8, 12), count: int = 1000, seed: int = 0,
           analyze: bool = False, *, players: Names = None, action: str = "both",
           balance: bool = False, min_distance: int | None = None, threads: int = 0,
           **options: Unpack[RuleOptions]) -> Sample:
    """Positions with exact values, no two alike under symmetry: those of the command `sample`.

    `pieces` is how many stand on the board, or the fewest and the most. They are put down at
    random, unless `players` names one strength or two, whose games they are then taken from.
    """
    ends = pieces if isinstance(pieces, (tuple, list)) else [pieces]
    reply = search(
        "sample", read_rules(**options), threads,
        pieces="-".join(str(whole("pieces", end)) for end in ends),
        count=whole("count", count), seed=whole("seed", seed), analyze=int(bool(analyze)),
        players=joined("players", players), action=word("action", action),
        balance=int(bool(balance)),
        min_distance=None if min_distance is None else whole("min_distance", min_distance))
    rest, columns = memoryview(reply), []
    for width in (16, 1, 1, 1, 16, 16)[:6 if analyze else 4]:
        columns.append(_array(bytearray(rest[:width * int(count)]), width))
        rest = rest[width * int(count):]
    return Sample(*columns)


def evaluate_many(boards: Iterable[Position], pieces: Iterable[Piece] | None = None, *,
                  weak: bool = False, threads: int = 0,
                  **options: Unpack[Options]) -> tuple[Array, Array]:
    """The outcomes (1, 0 or -1) and distances (-1 for none) of many positions, on all cores.

    `boards` is a sequence of positions, or an array of shape (N, 16) or (N, 4, 4) with -1 for an
    empty square. `pieces` has the N pieces in hand, with -1 for none. An error names its row.
    """
    options = _reusable(options)
    _, lapsed, rules = read("..../..../..../....", **options | {"numbering": None})
    rows = _sequence("boards", boards)
    hands = None if pieces is None else _sequence("pieces", pieces)
    if hands is not None and len(hands) != len(rows):
        raise ValueError(f"there are {len(rows)} boards, but {len(hands)} pieces")

    bare = hands is None and options["numbering"] is None
    plain = _pack_plain(rows, solver_for(rules, threads)) if bare else None
    if packed := plain or _pack_numbers(rows, hands, options):
        outcomes, distances = _evaluate(*packed, rules, lapsed, weak, threads)
        return _array(outcomes), _array(distances)

    # Mixed forms are read one by one, and each may have rules of its own.
    groups: dict[tuple[Rules, bool], dict[int, str]] = defaultdict(dict)
    for index, row in enumerate(rows):
        stated = _read_row(index, row, None if hands is None else hands[index], options)
        groups[stated.rules, stated.lapsed][index] = stated.position
    outcomes, distances = bytearray(len(rows)), bytearray(len(rows))
    for (rules, lapsed), group in groups.items():
        packed = _pack(group.values(), solver_for(rules, threads))
        values = _evaluate(*packed, rules, lapsed, weak, threads)
        for index, outcome, distance in zip(group, *values):
            outcomes[index], distances[index] = outcome, distance
    return _array(outcomes), _array(distances)


def _reusable(options: Options) -> Options:
    """An iterator among them would serve the first row only."""
    return {**options, "traits": joined("traits", options.get("traits")),
            "lines": joined("lines", options.get("lines")),
            "numbering": numbering_word(options.get("numbering"))}


def _sequence(name: str, items: Any) -> Any:
    if hasattr(items, "__array__"):
        import numpy
        items = numpy.asarray(items)
        if items.ndim > 0:
            return items.tolist() if items.dtype.kind in "OU" else items
    elif isinstance(items, Iterable) and not isinstance(items, (str, bytes, Mapping, Set)):
        return items if isinstance(items, list) else list(items)
    raise TypeError(f"{name} is a sequence or an array, not {type(items).__name__}")


def _read_row(index: int, row: Position, piece: Piece, options: Options) -> Stated:
    try:
        return read(row, piece, **options)
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"row {index}: {error}") from None


def _pack(texts: Iterable[str], solver: Solver) -> tuple[bytes, bytes]:
    reply = solver.request("pack", "\n".join([*texts, ""]).encode())
    count = len(reply) // 17
    return reply[:16 * count], reply[16 * count:]


def _pack_plain(rows: Any, solver: Solver) -> tuple[bytes, bytes] | None:
    """None unless all are strings in the plain notation."""
    with contextlib.suppress(TypeError, ValueError):
        if isinstance(rows, list) and len((packed := _pack(rows, solver))[1]) == len(rows):
            return packed
    return None


def _pack_numbers(rows: Any, hands: Any, options: Options) -> tuple[bytes, bytes | None] | None:
    """None unless all are boards of small numbers. They share one numbering."""
    boards = _bytes(rows, (16,)) or _bytes(rows, (4, 4))
    pieces = None if hands is None else _bytes(hands, ())
    if boards is None or (hands is not None and pieces is None):
        return None
    full = boards.count(0) == len(rows) and 16 not in boards and 16 not in (pieces or b"")
    first = 0 if _EMPTY in boards or full else 1
    with contextlib.suppress(ValueError):  # for its warnings; errors come with their row, below
        read(rows[0], None if hands is None else hands[0], **options)
    ours = bytes(int(digit, 16) for digit in table(options.get("numbering")).pieces)
    translation = _EMPTY * first + ours + bytes(range(first + 16, 256))
    return boards.translate(translation), pieces and pieces.translate(translation)


def _bytes(rows: Any, shape: tuple[int, ...]) -> bytes | None:
    """None unless each row has this shape, and holds numbers that fit in a byte."""
    if not isinstance(rows, list):
        import numpy
        if rows.shape[1:] != shape or rows.dtype.kind not in "iuf":
            return None
        with numpy.errstate(invalid="ignore"):
            if rows.dtype.kind == "f":
                rows = numpy.where(numpy.isnan(rows), -1, rows)
            small = rows.astype(numpy.int8, copy=False)
        return bytes(small.tobytes()) if (small == rows).all() else None
    try:
        for length in shape:
            if set(map(len, rows)) != {length} or {dict, set, bytes} & set(map(type, rows)):
                return None
            rows = list(chain.from_iterable(rows))
        return array("b", [-1 if cell is None else cell for cell in rows]).tobytes()
    except (TypeError, OverflowError):
        return None


def _evaluate(boards: bytes, pieces: bytes | None, rules: Rules, lapsed: bool, weak: bool,
              threads: int) -> tuple[bytearray, bytearray]:
    count = len(boards) // 16
    values = bytearray(count), bytearray(count)
    Job(solver_for(rules, threads)).run(lambda solver: checked(library.quarto_evaluate_many(
        solver, count, boards, pieces, query(weak, lapsed),
        *map((ctypes.c_byte * count).from_buffer, values))))
    return values


def _array(data: bytearray, width: int = 1) -> Array:
    shape = [len(data) // width, width] if width > 1 else [len(data)]
    try:
        import numpy
    except ImportError:
        return memoryview(data).cast("b", shape).tolist() if data else []
    return numpy.frombuffer(data, numpy.int8).reshape(shape)
