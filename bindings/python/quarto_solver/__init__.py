"""Exact values and best moves for the board game Quarto.

A position is a string such as ".b5./..../..e./.f8.:1", or four rows of four pieces (0 to 15, with
-1 or None for an empty square). `piece` is the piece in hand. A move is a square such as "b3", the
hex digit of a piece to give, or "quarto". The keywords mean what the program's options do.

Bad input raises ValueError, and a request that cannot be met RuntimeError. Any number of threads
may call at once, and calls release the interpreter lock.
"""

from __future__ import annotations

import ctypes
import functools
import threading
from typing import Callable, Iterable, Literal, NamedTuple

from . import _native
from ._native import library as _library
from ._positions import Piece, Position, position_text

__all__ = ["MoveValue", "Result", "Value", "analyze", "best_move", "evaluate", "solve"]
__version__: str = _library.quarto_version().decode()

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


def evaluate(position: Position, piece: Piece = None, *, rules: str = "standard",
             traits: Iterable[str] | None = None, lapsed: bool = False, weak: bool = False,
             time_limit: float | None = None, threads: int = 0) -> Value:
    """The value alone, which is quickest."""
    solver = _solver(rules, traits, threads)
    raw, _ = _ask(_library.quarto_evaluate, solver, position, piece, lapsed, weak, time_limit)
    return _value(raw.value)


def solve(position: Position, piece: Piece = None, *, rules: str = "standard",
          traits: Iterable[str] | None = None, lapsed: bool = False, weak: bool = False,
          time_limit: float | None = None, threads: int = 0) -> Result:
    """The value, the best move and a line of perfect play."""
    solver = _solver(rules, traits, threads)
    return _result(*_ask(_library.quarto_solve, solver, position, piece, lapsed, weak, time_limit))


def analyze(position: Position, piece: Piece = None, *, rules: str = "standard",
            traits: Iterable[str] | None = None, lapsed: bool = False, weak: bool = False,
            time_limit: float | None = None, threads: int = 0) -> Result:
    """What `solve` gives, and the value of every legal move, best first."""
    solver = _solver(rules, traits, threads)
    return _result(
        *_ask(_library.quarto_analyze, solver, position, piece, lapsed, weak, time_limit))


def best_move(position: Position, piece: Piece = None, *, rules: str = "standard",
              traits: Iterable[str] | None = None, lapsed: bool = False,
              threads: int = 0) -> str | None:
    """The square for the piece in hand, or else the piece to give. None on a drawn full board."""
    return solve(position, piece, rules=rules, traits=traits, lapsed=lapsed, threads=threads).best


_OUTCOMES: tuple[Outcome, ...] = ("loss", "draw", "win", "unknown")
_making_solver = threading.Lock()


def _checked(status: int) -> int:
    if status in (_native.OK, _native.STOPPED):
        return status
    message = _library.quarto_last_error().decode(errors="replace")
    raise ValueError(message) if status == _native.BAD_INPUT else RuntimeError(message)


def _c_string(text: str) -> bytes:
    if "\0" in text:
        raise ValueError(f"{text[:40]!r} holds a null character")
    return text.encode()


def _solver(rules: str, traits: Iterable[str] | None, threads: int) -> ctypes.c_void_p:
    names = traits if traits is None or isinstance(traits, str) else ",".join(traits)
    with _making_solver:
        return _kept_solver(rules, names, threads)


@functools.lru_cache(maxsize=None)
def _kept_solver(rules: str, traits: str | None, threads: int) -> ctypes.c_void_p:
    """A solver remembers what it proves, so each is kept for the life of the process."""
    if not 0 <= threads < 2**32:
        raise ValueError(f"{threads} is not a number of threads")
    solver = ctypes.c_void_p()
    _checked(_library.quarto_solver_new(
        _c_string(rules), None if traits is None else _c_string(traits), threads, 0, solver))
    return solver


def _ask(question: Callable[..., int], solver: ctypes.c_void_p, position: Position, piece: Piece,
         lapsed: bool, weak: bool, time_limit: float | None) -> tuple[_native.Result, bool]:
    """The answer, and whether it was cut short."""
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"time_limit takes a positive number of seconds, not {time_limit}")
    text = _c_string(position_text(position, piece))
    flags = (_native.WEAK if weak else 0) | (_native.LAPSED if lapsed else 0)
    raw = _native.Result()
    status = _checked(question(solver, text, _native.Query(flags, time_limit or 0), raw))
    return raw, status == _native.STOPPED


def _value(raw: _native.Value) -> Value:
    distance = raw.distance
    return Value(_OUTCOMES[raw.outcome + 1], None if distance < 0 else distance)


def _result(raw: _native.Result, stopped: bool) -> Result:
    moves = (MoveValue(entry.move.decode(), *_value(entry.value))
             for entry in raw.moves[:raw.move_count])
    return Result(raw.position.decode(), *_value(raw.value), raw.best.decode() or None,
                  tuple(raw.line.decode().split()), tuple(moves),
                  (_value(raw.lower), _value(raw.upper)), stopped)
