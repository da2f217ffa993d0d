"""compare.py OTHER_PROGRAM [WORK...]: how much faster build/release is than another build.

The two run each command in turn, and must print the same. A ratio is the other's processor time
over ours, as the median of those pairs. The targets are over version 2.0.0, and the status is 1 if
one is missed. WORK picks the commands whose names contain it. The last few compare our build with
itself.
"""

from __future__ import annotations

import functools
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, NamedTuple

import forms

ROOT = Path(__file__).resolve().parents[1]
OURS = str(ROOT / "build/release/quarto-solver")
SEARCH = "batch --no-table --threads 1"
BATCH = "batch --threads 1"
NO_SLOWER = 0.95  # as near to 1 as the medians repeat


class Run(NamedTuple):
    processor: float  # seconds
    wall: float
    output: bytes


def run(program: str, arguments: str, given: bytes = b"") -> Run:
    """Through files, since feeding a pipe would take a core."""
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as sink:
        source.write(given)
        source.seek(0)
        before, start = spent(), time.perf_counter()
        subprocess.run([program, *arguments.split()], stdin=source, stdout=sink, check=True)
        processor, wall = spent() - before, time.perf_counter() - start
        sink.seek(0)
        return Run(processor, wall, sink.read())


@functools.cache
def sample(arguments: str) -> bytes:
    return run(OURS, f"sample {arguments}").output


def late(form: forms.Form = forms.plain) -> bytes:
    rows = sample("--pieces 10-14 --count 500000 --seed 1").decode().splitlines()[1:]
    return form([row.split("\t")[0] for row in rows]).encode()


class Work(NamedTuple):
    name: str
    arguments: str
    pairs: int
    given: Callable[[], bytes] = bytes
    target: float = NO_SLOWER
    avx512_target: float = 0
    our_options: str = ""
    their_options: str = ""
    own_yardstick: Callable[[], bytes] | None = None  # for our build, in place of the other
    by_the_wall: bool = False


def search(rules: str, count: int) -> Work:
    return Work(f"search, {rules}", f"{SEARCH} --rules {rules}", 5,
                lambda: sample(f"--rules {rules} --pieces 5-15 --count {count} --seed 2026"))


def beginners(name: str, traits: str, target: float) -> Work:
    positions = f"--traits {traits} --pieces 5-12 --count 3000 --min-distance 3 --seed 1"
    return Work(name, f"{SEARCH} --traits {traits}", 9, lambda: sample(positions), target)


def cases(rules: str, pairs: int, avx512_target: float = 0) -> Work:
    return Work(f"{rules}.tsv", f"{SEARCH} --rules {rules}", pairs,
                (ROOT / f"data/cases/{rules}.tsv").read_bytes, avx512_target=avx512_target)


def empty_board(lines: str, pairs: int = 1) -> Work:
    return Work(f"empty, {lines}", f"{SEARCH} --lines {lines}", pairs, lambda: b"start\n", 0.9)


def beside_plain_rows(first_row: str, options: str = "") -> Work:
    return Work(f"under {first_row}", BATCH, 7, lambda: late(forms.under(first_row)),
                1 / 1.2, their_options=options, own_yardstick=late)


WORKS = [
    Work("rows, plain", BATCH, 5, late, 2),
    Work("rows, own output", BATCH, 5, lambda: run(OURS, "batch", late()).output, 2),
    Work("rows, CSV", BATCH, 3, lambda: late(forms.table), 3),
    Work("rows, own JSON", BATCH, 3, lambda: run(OURS, "batch --json", late()).output, 1.8),
    Work("rows, JSON lists", BATCH, 3, lambda: late(forms.lists), 1.8),
    beginners("one trait", "color", 1.6),
    beginners("two traits", "color,height", 1.2),
    Work("a late solve", "solve .dcb/6e79/.03./.2f.:4", 301, target=1),
    cases("standard", 9),
    cases("squares", 21, avx512_target=1.1),
    cases("torus", 41),
    cases("squares", 3)._replace(name="portable", our_options="--kernel portable", target=1 / 8),
    empty_board("standard", 3),
    *map(empty_board, ["standard,tilted", "rows", "large-blocks", "diamonds"]),
    Work("casual players", "sample --players casual --pieces 8-12 --count 5000 --seed 1", 3),
    search("standard", 5_000),
    search("squares", 10_000),
    search("torus", 30_000),
    beside_plain_rows("position"),
    beside_plain_rows("# rules: squares", "--rules squares"),
    Work("two threads", "batch", 7, late, 1.8, our_options="--threads 2",
         their_options="--threads 1", own_yardstick=late, by_the_wall=True),
]


def values_in(output: bytes) -> list[list[bytes]]:
    return [row.split(b"\t")[:3] for row in output.splitlines()]


def compare(work: Work, other: str, kernel: str) -> bool:
    """Whether the target is met."""
    given = work.given()
    yardstick = (other, work.arguments, given)
    if work.own_yardstick:
        yardstick = (OURS, f"{work.arguments} {work.their_options}", work.own_yardstick())
    pairs = []
    for _ in range(work.pairs):
        theirs, ours = run(*yardstick), run(OURS, f"{work.arguments} {work.our_options}", given)
        if ours.output != theirs.output and values_in(ours.output) != values_in(theirs.output):
            sys.exit(f"the two runs print different things for: {work.name}")
        pairs.append((theirs.wall / ours.wall, ours.wall) if work.by_the_wall
                     else (theirs.processor / ours.processor, ours.processor))
    ratio, seconds = (statistics.median(column) for column in zip(*pairs))
    target = max(work.target, work.avx512_target if kernel == "avx512" else 0)
    print(f"{work.name:24} {seconds:9.4f} s {ratio:7.2f} times as fast; target {target:.2f}",
          flush=True)
    return bool(ratio >= target)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    kernel = json.loads(run(OURS, "bench --json --scale 1").output)["kernel"]
    met = [compare(work, sys.argv[1], kernel) for work in WORKS
           if any(word in work.name for word in sys.argv[2:] or [""])]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
