"""The value of one position."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Callable, Literal, NamedTuple

from . import _native
from ._native import checked, library
from ._positions import Options, Piece, Position, Stated, read
from ._solvers import Job, Solver, solver_for

if TYPE_CHECKING:
    from typing_extensions import Unpack

Outcome = Literal["win", "draw", "loss", "unknown"]


class Value(NamedTuple):
    """The result of perfect play for the player to act. The distance counts placements."""

    outcome: Outcome
    distance: int | None


class MoveValue(NamedTuple):
    """Seen by the player who makes the move, and counted from the position before it."""

    move: str
    outcome: Outcome
    distance: int | None


class Result(NamedTuple):
    """If `stopped`, the time limit cut the value, the line or the moves short."""

    position: str
    outcome: Outcome
    distance: int | None
    best: str | None
    pv: tuple[str, ...]
    moves: tuple[MoveValue, ...]
    bounds: tuple[Value, Value]
    stopped: bool


def evaluate(position: Position, piece: Piece = None, *, weak: bool = False,
             time_limit: float | None = None, threads: int = 0,
             **options: Unpack[Options]) -> Value:
    """The value alone, which is quickest. `weak` leaves out the distance."""
    stated = read(position, piece, **options)
    return _value(_ask(library.quarto_evaluate, stated, weak, time_limit, threads)[0].value)


def solve(position: Position, piece: Piece = None, *, weak: bool = False,
          time_limit: float | None = None, threads: int = 0, **options: Unpack[Options]) -> Result:
    """The value, the best move and a line of perfect play."""
    stated = read(position, piece, **options)
    return _result(*_ask(library.quarto_solve, stated, weak, time_limit, threads))


def analyze(position: Position, piece: Piece = None, *, weak: bool = False,
            time_limit: float | None = None, threads: int = 0,
            **options: Unpack[Options]) -> Result:
    """What `solve` gives, and the value of every legal move, best first."""
    stated = read(position, piece, **options)
    return _result(*_ask(library.quarto_analyze, stated, weak, time_limit, threads))


def best_move(position: Position, piece: Piece = None, *, threads: int = 0,
              **options: Unpack[Options]) -> str | None:
    """The square for the piece in hand, or else the piece to give. None on a drawn full board."""
    return solve(position, piece, threads=threads, **options).best


def query(weak: bool, lapsed: bool, seconds: float = 0) -> _native.Query:
    return _native.Query((_native.WEAK if weak else 0) | (_native.LAPSED if lapsed else 0), seconds)


_OUTCOMES: tuple[Outcome, ...] = ("loss", "draw", "win", "unknown")
_MOMENT = 0.1  # seconds for which Ctrl-C may go unseen


def _ask(question: Callable[..., int], stated: Stated, weak: bool, time_limit: float | None,
         threads: int) -> tuple[_native.Result, bool]:
    """The answer, and whether it was cut short."""
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"time_limit takes a positive number of seconds, not {time_limit}")
    limit = time_limit or math.inf
    raw = _native.Result()

    def stops(solver: Solver, seconds: float) -> bool:
        asked = query(weak, stated.lapsed, seconds)
        return checked(question(solver, stated.position.encode(), asked, raw)) == _native.STOPPED

    # Most answers take less time than starting a thread. The rest resume from what was proven.
    solver = solver_for(stated.rules, threads)
    if limit < 10 * _MOMENT:
        return raw, stops(solver, limit)
    stopped = stops(solver, _MOMENT)
    return raw, stopped and Job(solver).run(lambda handle: stops(handle, limit - _MOMENT))


def _value(raw: _native.Value) -> Value:
    distance = raw.distance
    return Value(_OUTCOMES[raw.outcome + 1], None if distance < 0 else distance)


def _result(raw: _native.Result, stopped: bool) -> Result:
    moves = (MoveValue(entry.move.decode(), *_value(entry.value))
             for entry in raw.moves[:raw.move_count])
    return Result(raw.position.decode(), *_value(raw.value), raw.best.decode() or None,
                  tuple(raw.line.decode().split()), tuple(moves),
                  (_value(raw.lower), _value(raw.upper)), stopped)
