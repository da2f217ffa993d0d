"""The value of one position."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple, Optional

from . import _structures
from ._arguments import Fields, Names, Numbering, flag
from ._native import checked, library
from ._positions import Piece, Position, read
from ._readers import Held, keywords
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
             lapsed: bool = False, fields: Fields = None,
             count_from: Optional[int] = None) -> Value:
    """The value alone, which is quickest. `weak` leaves out the distance."""
    held = read(position, piece,
                keywords(rules, traits, lines, numbering, lapsed, fields, count_from))
    return _value(_ask(_structures.VALUE, held, weak, time_limit, threads)[0].value)


def solve(position: Position, piece: Piece = None, *, weak: bool = False,
          time_limit: Optional[float] = None, threads: int = 0, rules: Optional[str] = None,
          traits: Names = None, lines: Names = None, numbering: Numbering = None,
          lapsed: bool = False, fields: Fields = None,
          count_from: Optional[int] = None) -> Result:
    """The value, the best move and the best variation."""
    held = read(position, piece,
                keywords(rules, traits, lines, numbering, lapsed, fields, count_from))
    return _result(*_ask(_structures.LINE, held, weak, time_limit, threads))


def analyze(position: Position, piece: Piece = None, *, weak: bool = False,
            time_limit: Optional[float] = None, threads: int = 0, rules: Optional[str] = None,
            traits: Names = None, lines: Names = None, numbering: Numbering = None,
            lapsed: bool = False, fields: Fields = None,
            count_from: Optional[int] = None) -> Result:
    """What `solve` gives, and the value of every legal move, best first."""
    held = read(position, piece,
                keywords(rules, traits, lines, numbering, lapsed, fields, count_from))
    return _result(*_ask(_structures.MOVES, held, weak, time_limit, threads))


def best_move(position: Position, piece: Piece = None, *, weak: bool = False,
              time_limit: Optional[float] = None, threads: int = 0, rules: Optional[str] = None,
              traits: Names = None, lines: Names = None, numbering: Numbering = None,
              lapsed: bool = False, fields: Fields = None,
              count_from: Optional[int] = None) -> Optional[str]:
    """The square for the piece in hand, or else the piece to give. None on a drawn full board."""
    held = read(position, piece,
                keywords(rules, traits, lines, numbering, lapsed, fields, count_from))
    return _result(*_ask(_structures.LINE, held, weak, time_limit, threads)).best


_OUTCOMES: tuple[Outcome, ...] = ("loss", "draw", "win", "unknown")


def _ask(detail: int, held: Held, weak: bool, time_limit: float | None,
         threads: int) -> tuple[_structures.Result, bool]:
    """The answer, and whether it was cut short."""
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"time_limit takes a positive number of seconds, not {time_limit}")
    flags = _structures.WEAK * flag("weak", weak)
    raw = _structures.Result()

    def stops(solver: Solver, seconds: float) -> bool:
        query = _structures.Query(flags, seconds)
        status = library.quarto_ask(solver, held.value, detail, query, raw)
        return checked(status) == _structures.STOPPED

    return raw, patiently(solver_for(held.rules, threads), stops, time_limit or math.inf)


def _value(raw: _structures.Value) -> Value:
    distance = raw.distance
    return Value(_OUTCOMES[raw.outcome + 1], None if distance < 0 else distance)


def _result(raw: _structures.Result, stopped: bool) -> Result:
    moves = (MoveValue(entry.move.decode(), *_value(entry.value))
             for entry in raw.moves[:raw.move_count])
    return Result(raw.position.decode(), *_value(raw.value), raw.best.decode() or None,
                  tuple(raw.line.decode().split()), tuple(moves),
                  (_value(raw.lower), _value(raw.upper)), stopped)
