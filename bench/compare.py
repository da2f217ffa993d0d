"""compare.py OTHER_PROGRAM [WORK...]: how much faster build/release is than another build.

The two run each command in turn, and must print the same. A ratio is the other's processor time
over ours, as the median of those pairs. The targets are over version 1, and the status is 1 if one
is missed. WORK picks the commands whose names contain it.
"""

from __future__ import annotations

import json
import resource
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
OURS = str(ROOT / "build/release/quarto-solver")
SEARCH = "batch --no-table --threads 1"
NO_SLOWER = 0.95  # as near to 1 as the medians repeat


class Work(NamedTuple):
    name: str
    arguments: str
    pairs: int
    sample: str = ""  # the arguments of the command that makes its input
    given: bytes = b""
    target: float = NO_SLOWER
    avx512_target: float = 0
    our_options: str = ""


def search(rules: str, count: int) -> Work:
    return Work(f"search, {rules}", f"{SEARCH} --rules {rules}", 9,
                f"sample --rules {rules} --pieces 5-15 --count {count} --seed 2026")


def cases(rules: str, pairs: int, avx512_target: float = 0) -> Work:
    return Work(f"{rules}.tsv", f"{SEARCH} --rules {rules}", pairs, avx512_target=avx512_target,
                given=(ROOT / f"data/cases/{rules}.tsv").read_bytes())


def empty_board(lines: str, pairs: int, target: float, avx512_target: float = 0) -> Work:
    return Work(f"empty, {lines}", f"{SEARCH} --lines {lines}", pairs, "", b"start\n", target,
                avx512_target)


WORKS = [
    cases("standard", 15, avx512_target=1.15),
    cases("squares", 31),
    cases("torus", 61),
    cases("squares", 5)._replace(name="portable", our_options="--kernel portable", target=1 / 8),
    empty_board("standard", 3, NO_SLOWER, avx512_target=1.1),
    empty_board("standard,tilted", 1, 6),
    empty_board("rows", 1, 5),
    empty_board("large-blocks", 1, 5),
    empty_board("diamonds", 1, 3),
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


def values_in(output: bytes) -> list[list[bytes]]:
    return [row.split(b"\t")[:3] for row in output.splitlines()]


def compare(work: Work, other: str, kernel: str) -> bool:
    """Whether the target is met."""
    given = run(OURS, work.sample)[1] if work.sample else work.given
    pairs = []
    for _ in range(work.pairs):
        theirs, expected = run(other, work.arguments, given)
        ours, printed = run(OURS, f"{work.arguments} {work.our_options}", given)
        if values_in(printed) != values_in(expected):
            sys.exit(f"the two builds print different things for: {work.arguments}")
        pairs.append((theirs / ours, ours))
    ratio, seconds = (statistics.median(column) for column in zip(*pairs))
    target = max(work.target, work.avx512_target if kernel == "avx512" else 0)
    print(f"{work.name:24} {seconds:9.4f} s {ratio:7.2f} times as fast; target {target}",
          flush=True)
    return bool(ratio >= target)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    kernel = json.loads(run(OURS, "bench --json --scale 1")[1])["kernel"]
    met = [compare(work, sys.argv[1], kernel) for work in WORKS
           if any(word in work.name for word in sys.argv[2:] or [""])]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
