"""A million late positions through `evaluate_many`, beside the program's `batch`.

    PYTHONPATH=build/release/python python3 bench/many_positions.py build/release/quarto-solver

It needs NumPy. Each figure is the median of five runs, taken in turn.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Callable

import quarto_solver as quarto

COUNT = 1_000_000


def seconds(work: Callable[[], object]) -> tuple[float, float]:
    """On the clock, and of processor time."""
    start, used = time.perf_counter(), sum(os.times()[:4])
    work()
    return time.perf_counter() - start, sum(os.times()[:4]) - used


def main(program: str) -> None:
    with tempfile.NamedTemporaryFile("w") as file:
        rows = subprocess.check_output(
            [program, "sample", "--pieces", "10-14", "--count", str(COUNT)], text=True)
        texts = [row.split("\t")[0] for row in rows.splitlines()[1:]]
        print(*texts, sep="\n", file=file, flush=True)
        data = quarto.sample((10, 14), COUNT)  # the same positions
        ways: dict[str, Callable[[], object]] = {
            "batch": lambda: subprocess.check_call([program, "batch", file.name],
                                                   stdout=subprocess.DEVNULL),
            "evaluate_many, an array": lambda: quarto.evaluate_many(data.boards, data.pieces),
            "evaluate_many, strings": lambda: quarto.evaluate_many(texts),
        }
        runs = [[seconds(work) for work in ways.values()] for _ in range(5)]
    for name, times in zip(ways, zip(*runs)):
        clock, processor = map(statistics.median, zip(*times))
        print(f"{name:24} {clock:6.2f} s, {processor:6.2f} s of processor time")


if __name__ == "__main__":
    main(*sys.argv[1:])
