"""The known answers, the program, and what else the tests of the package share."""

import csv
import subprocess
import sys
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
POSITION = ".b5./...1/..e./.f83:2"
BOARD = [[-1, 11, 5, -1], [-1, -1, -1, 1], [-1, -1, 14, -1], [-1, 15, 8, 3]]
FLAT = sum(BOARD, [])
TORINO = "8c049d15ae26bf37"
BGA = "680a2c4e791b3d5f"


def cases(name):
    with open(ROOT / "data" / "cases" / f"{name}.tsv", newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [row for row in rows if row["position"].count(".") <= 10]


def value_of(row):
    return row["outcome"], None if row["distance"] == "-" else int(row["distance"])


def numbers_of(position):
    """The 16 squares and the piece in hand of a plain position."""
    cells = [-1 if c == "." else int(c, 16) for c in position if c not in "/:"]
    return cells[:16], cells[16] if cells[16:] else -1


def program(*arguments):
    if sys.platform == "win32":
        raise unittest.SkipTest("the program is not built for Windows")
    return subprocess.run([ROOT / "build/release/quarto-solver", *map(str, arguments)], check=True,
                          capture_output=True, text=True).stdout


def script(code):
    """The output of code that must succeed, quietly, in a Python of its own."""
    done = subprocess.run([sys.executable, "-B", "-c", textwrap.dedent(code)], capture_output=True,
                          text=True, timeout=240)
    assert (done.returncode, done.stderr) == (0, ""), (done.returncode, done.stdout, done.stderr)
    return done.stdout.split()
