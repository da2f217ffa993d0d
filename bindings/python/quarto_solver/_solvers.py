"""The library's solvers: kept between calls, safe across a fork, and stopped by Ctrl-C."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import math
import operator
import os
import sys
import threading
import weakref
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, Callable, NamedTuple, TypeVar

from ._arguments import whole
from ._native import c_string, checked, library

T = TypeVar("T")


class Rules(NamedTuple):
    """In the library's own spelling, so that equal rules compare equal."""

    lines: str
    traits: str

    def __str__(self) -> str:
        return f"the lines {self.lines} and the traits {self.traits}"


STANDARD = Rules("rows,columns,diagonals", "color,height,shape,top")
_MOMENT = 0.1  # seconds for which Ctrl-C may go unseen


class Solver:
    """A handle, which is freed with this object."""

    def __init__(self, make: Callable[..., int], *arguments: object) -> None:
        self._as_parameter_ = ctypes.c_void_p()
        checked(make(*arguments, self._as_parameter_))
        freeing: Any = weakref.finalize(self, _free, self._as_parameter_, os.getpid())
        freeing.atexit = False  # a daemon thread may be searching still


class Job:
    """Work on a thread of its own, since Python sees Ctrl-C only while it is not in the library."""

    def __init__(self, solver: Solver) -> None:
        self._handle = Solver(library.quarto_solver_share, solver)
        self._errands: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self._replies: SimpleQueue[Any] = SimpleQueue()

    def run(self, work: Callable[[Solver], T],
            interrupted: Callable[[T], object] | None = None) -> T:
        """At Ctrl-C, `interrupted` gets what the work returns once it is cancelled."""
        result: Future[T] = Future()

        def attempt() -> None:
            try:
                result.set_result(work(self._handle))
            except BaseException as error:
                result.set_exception(error)
            self._errands.put(None)

        try:
            threading.Thread(target=attempt, name="quarto_solver").start()
            for errand in iter(self._next_errand, None):
                self._replies.put(errand())
        except KeyboardInterrupt:
            self._stop()
            if interrupted:
                interrupted(result.result())
            raise
        finally:
            self._stop()
        return result.result()

    def _stop(self) -> None:
        library.quarto_cancel(self._handle)
        self._replies.put(None)

    def send_home(self, errand: Callable[[], T]) -> T | None:
        """For the work: has the thread that waits for it call the errand. None if that has left."""
        self._errands.put(errand)
        reply: T | None = self._replies.get()
        return reply

    def _next_errand(self) -> Callable[[], Any] | None:
        while True:  # in short waits, since on Windows Ctrl-C does not end one
            with contextlib.suppress(Empty):
                return self._errands.get(timeout=0.1)


def solver_for(rules: Rules, threads: int = 0) -> Solver:
    if not 0 <= whole("threads", threads) < 2**32:
        raise ValueError(f"{threads} is not a number of threads")
    return _kept(rules, 1 if _Process.orphaned else operator.index(threads))


def search(under: Rules, threads: int, work: Callable[[Solver], T]) -> T:
    """For work that may take long."""
    return Job(solver_for(under, threads)).run(work)


def patiently(solver: Solver, stops: Callable[[Solver, float], bool],
              limit: float = math.inf) -> bool:
    """Calls work that takes a number of seconds, and returns whether it stopped at the limit.

    Most answers take less time than starting a thread. The rest resume from what was proven.
    """
    if limit < 10 * _MOMENT:
        return stops(solver, limit)
    return stops(solver, _MOMENT) and Job(solver).run(lambda own: stops(own, limit - _MOMENT))


# A forked child has none of its parent's threads, but every lock that they held: in a solver, or
# in oneTBB. So this package takes no lock of its own, and a child neither uses nor frees the
# solvers that it inherits. If the parent may have started oneTBB, the child keeps to one thread.
class _Process:
    threaded = False
    orphaned = False


@functools.lru_cache(maxsize=64)
def _kept(rules: Rules, threads: int) -> Solver:
    """A solver remembers what it proves, so the latest are kept."""
    _Process.threaded |= threads != 1
    return Solver(library.quarto_solver_new_with_lines, *map(c_string, rules), threads, 0)


def _free(handle: ctypes.c_void_p, process: int) -> None:
    if os.getpid() == process:
        library.quarto_solver_free(handle)


def _start_afresh() -> None:
    _Process.orphaned = _Process.threaded
    _kept.cache_clear()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_start_afresh)
