"""The value of one position."""

from __future__ import annotations

import math
from typing import Callable, Literal, NamedTuple, Optional

from . import _native
from ._arguments import Names, Numbering, flag
from ._native import checked, library
from ._positions import Piece, Position, Stated, read
from ._solvers import Solver, patiently, solver_for

Outcome = Literal["win", "draw", "loss", "unknown"]


class Value(NamedTuple):
    """The result of perfect play for the player to act. The distance counts placements."""

    outcome: Outcome
    distance: Optional[int]


class MoveValue(NamedTuple):
    """Seen by the player who makes the move, and counted from the position before it."""

    move: str
    outcome: Outcome
    distance: Optional[int]


class Result(NamedTuple):
    """If `stopped`, the time limit cut the value, the variation or the moves short."""

    position: str
    outcome: Outcome
    distance: Optional[int]
    best: Optional[str]
    pv: tuple[str, ...]
    moves: tuple[MoveValue, ...]
    bounds: tuple[Value, Value]
    stopped: bool


def evaluate(position: Position, piece: Piece = None, *, weak: bool = False,
             time_limit: Optional[float] = None, threads: int = 0, rules: Optional[str] = None,
             traits: Names = None, lines: Names = None, numbering: Numbering = None,
             lapsed: bool = False) -> Value:
    """The value alone, which is quickest. `weak` leaves out the distance."""
    stated = read(position, piece, rules, traits, lines, numbering, lapsed)
    return _value(_ask(library.quarto_evaluate, stated, weak, time_limit, threads)[0].value)


def solve(position: Position, piece: Piece = None, *, weak: bool = False,
          time_limit: Optional[float] = None, threads: int = 0, rules: Optional[str] = None,
          traits: Names = None, lines: Names = None, numbering: Numbering = None,
          lapsed: bool = False) -> Result:
    """The value, the best move and the best variation."""
    stated = read(position, piece, rules, traits, lines, numbering, lapsed)
    return _result(*_ask(library.quarto_solve, stated, weak, time_limit, threads))


def analyze(position: Position, piece: Piece = None, *, weak: bool = False,
            time_limit: Optional[float] = None, threads: int = 0, rules: Optional[str] = None,
            traits: Names = None, lines: Names = None, numbering: Numbering = None,
            lapsed: bool = False) -> Result:
    """What `solve` gives, and the value of every legal move, best first."""
    stated = read(position, piece, rules, traits, lines, numbering, lapsed)
    return _result(*_ask(library.quarto_analyze, stated, weak, time_limit, threads))


def best_move(position: Position, piece: Piece = None, *, weak: bool = False,
              time_limit: Optional[float] = None, threads: int = 0, rules: Optional[str] = None,
              traits: Names = None, lines: Names = None, numbering: Numbering = None,
              lapsed: bool = False) -> Optional[str]:
    """The square for the piece in hand, or else the piece to give. None on a drawn full board."""
    stated = read(position, piece, rules, traits, lines, numbering, lapsed)
    return _result(*_ask(library.quarto_solve, stated, weak, time_limit, threads)).best


_OUTCOMES: tuple[Outcome, ...] = ("loss", "draw", "win", "unknown")


def _ask(question: Callable[..., int], stated: Stated, weak: bool, time_limit: float | None,
         threads: int) -> tuple[_native.Result, bool]:
    """The answer, and whether it was cut short."""
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"time_limit takes a positive number of seconds, not {time_limit}")
    flags = _native.WEAK * flag("weak", weak) | _native.LAPSED * stated.lapsed
    raw = _native.Result()

    def stops(solver: Solver, seconds: float) -> bool:
        status = question(solver, stated.position.encode(), _native.Query(flags, seconds), raw)
        return checked(status) == _native.STOPPED

    return raw, patiently(solver_for(stated.rules, threads), stops, time_limit or math.inf)


def _value(raw: _native.Value) -> Value:
    distance = raw.distance
    return Value(_OUTCOMES[raw.outcome + 1], None if distance < 0 else distance)


def _result(raw: _native.Result, stopped: bool) -> Result:
    moves = (MoveValue(entry.move.decode(), *_value(entry.value))
             for entry in raw.moves[:raw.move_count])
    return Result(raw.position.decode(), *_value(raw.value), raw.best.decode() or None,
                  tuple(raw.line.decode().split()), tuple(moves),
                  (_value(raw.lower), _value(raw.upper)), stopped)
