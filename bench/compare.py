"""compare.py OTHER_PROGRAM [WORK...]: how much faster build/release is than another build.

The two run each command in turn, and must print the same. A ratio is the other's processor time
over ours, as the median of those pairs. WORK picks the commands whose names contain it.
"""

from __future__ import annotations

import resource
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

OURS = str(Path(__file__).resolve().parents[1] / "build/release/quarto-solver")


class Work(NamedTuple):
    name: str
    arguments: str
    pairs: int
    sample: str = ""  # the arguments of the command that makes its input


def search(rules: str, count: int) -> Work:
    return Work(f"search, {rules}", f"batch --no-table --threads 1 --rules {rules}", 9,
                f"sample --rules {rules} --pieces 5-15 --count {count} --seed 2026")


WORKS = [
    Work("a late solve", "solve .dcb/6e79/.03./.2f.:4", 301),
    Work("casual players", "sample --players casual --pieces 8-12 --count 5000 --seed 1", 3),
    search("standard", 5_000),
    search("squares", 10_000),
    search("torus", 30_000),
]


def run(program: str, arguments: str, given: bytes = b"") -> tuple[float, bytes]:
    """The processor time that it took, and its output."""
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    done = subprocess.run([program, *arguments.split()], input=given, stdout=subprocess.PIPE,
                          check=True)
    return spent() - before, done.stdout


def compare(work: Work, other: str) -> None:
    given = run(OURS, work.sample)[1] if work.sample else b""
    pairs = []
    for _ in range(work.pairs):
        theirs, expected = run(other, work.arguments, given)
        ours, printed = run(OURS, work.arguments, given)
        if printed != expected:
            sys.exit(f"the two builds print different things for: {work.arguments}")
        pairs.append((theirs / ours, ours))
    ratio, seconds = (statistics.median(column) for column in zip(*pairs))
    print(f"{work.name:24} {seconds:9.4f} s {ratio:7.2f} times as fast", flush=True)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for work in WORKS:
        if any(word in work.name for word in sys.argv[2:] or [""]):
            compare(work, sys.argv[1])


if __name__ == "__main__":
    main()
