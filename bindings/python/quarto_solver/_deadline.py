"""A time limit for a bot, which runs on the calling thread."""

from __future__ import annotations

import contextlib
import signal
import sys
import threading
from collections.abc import Iterator


class Late(BaseException):
    """Not an Exception, which a bot might catch."""


@contextlib.contextmanager
def deadline(seconds: float | None) -> Iterator[None]:
    """Raises Late in the block. That takes an alarm, and so Unix's main thread, with no other."""
    if (sys.platform == "win32" or seconds is None or signal.getitimer(signal.ITIMER_REAL)[0]
            or threading.current_thread() is not threading.main_thread()):
        yield
        return

    def ring(*_: object) -> None:
        raise Late

    before = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
