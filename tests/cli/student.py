"""A student's solver for bench_student_test.cpp, with the fault that its arguments name."""
import os
import resource
import signal
import sys
import time

sys.path.insert(0, os.path.join(os.path.dirname(__file__), "../../examples"))
import alpha_beta  # noqa: E402

FAULT, *CULPRITS = sys.argv[1:]
alpha_beta.USED[:] = alpha_beta.TECHNIQUES
known = {}
seen = set()


class BoundsAsValues(dict):
    """A table that is never cleared, and takes any bound for the value."""

    def clear(self):
        pass

    def __setitem__(self, key, bounds):
        value = min(bounds, key=abs)
        super().__setitem__(key, (value, value))


def key(position):
    rows, _, hand = position.partition(":")
    if FAULT == "rows":
        return tuple(sorted(rows.split("/"))), hand
    if FAULT == "columns":
        return tuple(sorted(zip(*rows.split("/")))), hand
    if FAULT == "zero":
        return position.replace(".", "0")
    return rows if FAULT == "hand" else position


def answer(position):
    cells, _, hand = position.replace("/", "").partition(":")
    board = {square: int(cell, 16) for square, cell in enumerate(cells) if cell != "."}
    value = alpha_beta.solve(board, int(hand, 16) if hand else None)
    distance = cells.count(".") - abs(value) + 1
    return f"win {distance}" if value > 0 else f"loss {distance}" if value < 0 else "draw"


def break_down():
    if FAULT == "hang":
        time.sleep(600)
    if FAULT == "raise":
        raise KeyError
    if FAULT == "half-row":
        print("0123/45", end="", flush=True)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.kill(os.getpid(), signal.SIGABRT if FAULT == "abort" else signal.SIGSEGV)


if FAULT == "bounds":
    alpha_beta.table = BoundsAsValues()
for position in sys.stdin.read().split():
    seen.add(position)
    if CULPRITS and seen >= set(CULPRITS):
        break_down()
    print(position, known.setdefault(key(position), answer(position)))  # not flushed
if FAULT == "at-exit":
    sys.stdout.flush()
    break_down()
