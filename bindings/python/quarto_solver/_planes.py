"""Positions as planes of 4 by 4, for a network."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import Any, Optional

from ._arguments import Fields, Numbering
from ._arrays import Boards, rows_in
from ._positions import Piece
from ._readers import keywords

PLANES = 18


def planes(boards: Boards, pieces: Optional[Iterable[Piece]] = None, *, numbering: Numbering = None,
           fields: Fields = None, count_from: Optional[int] = None) -> Any:
    """An array of float32, of shape (N, 18, 4, 4), for positions as `evaluate_many` takes them.

    Planes 0 to 7 have a 1 on each square whose piece is dark, tall, square, hollow, light, short,
    round and solid. Planes 8 to 15 say the same of the piece in hand, on every square. Plane 16 has
    the empty squares, and plane 17 the pieces left to give, each in the cell with its number.
    """
    import numpy
    given = keywords(numbering=numbering, fields=fields, count_from=count_from)
    parts = rows_in(boards, pieces, 0, given)
    cells = numpy.empty((sum(len(part.indices) for part in parts), 17), numpy.int8)
    for part in parts:
        squares, hands = (numpy.frombuffer(each, numpy.int8) for each in part.arrays)
        cells[part.indices] = numpy.column_stack([squares.reshape(-1, 16), hands])
    return planes_of(cells)


def planes_of(cells: Any) -> Any:
    """From rows of 16 squares and a piece in hand."""
    import numpy
    count = len(cells)
    values = _values()[cells]
    out = numpy.empty((count, PLANES, 16), numpy.float32)
    out[:, :8] = values[:, :16].transpose(0, 2, 1)
    out[:, 8:16] = values[:, 16, :, None]
    out[:, 16] = cells[:, :16] < 0
    left = numpy.ones((count, 17), numpy.float32)
    left[numpy.arange(count)[:, None], cells] = 0
    out[:, 17] = left[:, :16]
    return out.reshape(count, PLANES, 4, 4)


@functools.lru_cache(maxsize=1)
def _values() -> Any:
    """Each piece's eight, and in the last row, which -1 picks, none."""
    import numpy
    has = numpy.arange(16)[:, None] >> numpy.arange(4) & 1
    return numpy.vstack([numpy.hstack([has, 1 - has]), numpy.zeros(8)]).astype(numpy.float32)
