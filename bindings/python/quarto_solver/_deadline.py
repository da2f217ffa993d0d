"""A time limit for a bot, which runs on the calling thread."""

from __future__ import annotations

import contextlib
import functools
import itertools
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from types import FrameType
from typing import Callable, TypeVar

T = TypeVar("T")

# Seconds. A bot with a bare `except:` swallows an alarm, so it rings again. It may also start its
# work anew, so each gap is twice the last.
_RING_AGAIN = 0.01


class Late(BaseException):
    """Not an Exception, which a bot might catch."""


def in_time(seconds: float | None, call: Callable[[], T]) -> T:
    """Raises Late in place of whatever comes too late, be it an answer or another exception."""
    if seconds is None:
        return call()
    deadline = time.monotonic() + seconds
    try:
        with _alarm(seconds):
            return _interruptible(call)
    finally:
        if time.monotonic() > deadline and not isinstance(sys.exc_info()[1], KeyboardInterrupt):
            raise Late


def _interruptible(call: Callable[[], T]) -> T:
    """The alarm raises only below this frame, and so never while it is being turned off."""
    return call()


def _ring(gaps: Iterator[float], _: int, frame: FrameType | None) -> None:
    if any(each.f_code is _interruptible.__code__ for each, _line in traceback.walk_stack(frame)):
        signal.setitimer(signal.ITIMER_REAL, next(gaps))
        raise Late


@contextlib.contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Saves waiting for a late bot. Only Unix's main thread has an alarm, and only one."""
    if (sys.platform == "win32" or signal.getitimer(signal.ITIMER_REAL)[0]
            or threading.current_thread() is not threading.main_thread()):
        yield
        return
    gaps = (_RING_AGAIN * 2**rings for rings in itertools.count())
    before = signal.signal(signal.SIGALRM, functools.partial(_ring, gaps))
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds, _RING_AGAIN)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
