"""python_speed.py [OTHER_BUILD]: how fast a bot can search and learn with the package.

Each kind of work runs in turn with build/release and with the other build, if one is named, in a
Python of its own. It needs Gymnasium. The figures are medians of five such pairs.
"""

from __future__ import annotations

import itertools
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SECONDS = 1


def playouts_in_python(quarto: Any) -> Iterator[int]:
    start = quarto.Game()
    while True:
        game = start.copy()
        while game.result == "unfinished":
            game.play(random.choice(game.legal_moves()))
        yield 1


def playouts_in_the_library(quarto: Any) -> Iterator[int]:
    if not hasattr(quarto.Game, "playouts"):
        yield from playouts_in_python(quarto)
    for seed in itertools.count():
        yield sum(quarto.Game().playouts(1000, seed))


def games_of_the_novice(quarto: Any) -> Iterator[int]:
    while True:
        game = quarto.Game()
        while game.result == "unfinished":
            game.play(quarto.choose_move(game, "novice", random.getrandbits(60)))
        yield 1


def steps_with_values(quarto: Any, **options: Any) -> Iterator[int]:
    import gymnasium
    env = gymnasium.make("quarto_solver.gym:Quarto-v0", strength="random", **options)
    for seed in itertools.count():
        (_, info), over = env.reset(seed=None if seed else 0), False
        while not over:
            _, _, over, _, info = env.step(random.choice(info["action_mask"].nonzero()[0]))
            yield 1


def steps_without_values(quarto: Any) -> Iterator[int]:
    can_do_without = hasattr(quarto.Game, "playouts")
    return steps_with_values(quarto, **{"values": False} if can_do_without else {})


WORK: dict[str, Any] = {work.__name__: work for work in (
    playouts_in_python, playouts_in_the_library, games_of_the_novice, steps_with_values,
    steps_without_values)}


def measure(name: str) -> float:
    """How many a second, after the first few."""
    import quarto_solver
    random.seed(0)
    work = WORK[name](quarto_solver)
    sum(itertools.islice(work, 30))
    start, done = time.perf_counter(), 0
    while (seconds := time.perf_counter() - start) < SECONDS:
        done += next(work)
    return done / seconds


def rate(build: Path, name: str) -> float:
    return float(subprocess.check_output([sys.executable, "-B", __file__, "--measure", name],
                                         env={**os.environ, "PYTHONPATH": str(build / "python")}))


def main(others: list[str]) -> None:
    builds = [Path(__file__).resolve().parents[1] / "build/release", *map(Path, others)]
    for name in WORK:
        runs = [[rate(build, name) for build in builds] for _ in range(5)]
        line = f"{name.replace('_', ' '):26}{statistics.median(run[0] for run in runs):12,.0f} /s"
        if others:
            line += f"{statistics.median(run[0] / run[1] for run in runs):9.1f} times the other"
        print(line, flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        print(measure(sys.argv[2]))
    else:
        main(sys.argv[1:2])
