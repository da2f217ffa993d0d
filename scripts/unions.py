#!/usr/bin/env python3
"""Solve the empty board under each union of the families of lines, and draw the minimal losses.

usage: scripts/unions.py PROGRAM [--check]

It solves the unions that data/unions.tsv lacks, so a run that was stopped goes on, and prints the
seconds of each. Then it writes docs/unions.svg. With --check it writes nothing: it solves only the
minimal losses again, and fails if a value or the drawing is stale.
"""
import json
import subprocess
import sys
from itertools import combinations
from math import atan2
from pathlib import Path
from typing import Any

Union = tuple[str, ...]

ROOT = Path(__file__).resolve().parents[1]
VALUES, DRAWING = ROOT / "data/unions.tsv", ROOT / "docs/unions.svg"
HEADER = "lines\tcount\toutcome\tdistance\n"
FAMILIES = ("rows", "columns", "diagonals", "blocks", "large-blocks", "corners", "diamonds",
            "tilted")
COLOURS = ("#0b5394", "#d9730d", "#17703a", "#a82a22")
LEFT, CELL, PITCH, ROW = 76, 20, 92, 116


def unions() -> list[Union]:
    """One with columns and no rows is the mirror image of one with rows, and is left out."""
    return [union for size in range(len(FAMILIES)) for union in combinations(FAMILIES, size + 1)
            if "rows" in union or "columns" not in union]


def is_lopsided(union: Union) -> bool:
    return "rows" in union and "columns" not in union


def ask(program: str, union: Union, position: str) -> Any:
    command = [program, "batch", "--json", "--no-table", "--threads", "1", "--lines",
               ",".join(union)]
    return json.loads(subprocess.run(command, input=position, text=True, check=True,
                                     stdout=subprocess.PIPE).stdout)


def lines_of(program: str, family: str) -> list[str]:
    lines: list[str] = ask(program, (family,), "0123/4567/89ab/cde.")["lines"]
    return lines


def solved_row(program: str, union: Union) -> list[str]:
    found = ask(program, union, "start")
    print(f"{found['seconds']:6.1f} s  {','.join(union)}", flush=True)
    count = sum(len(lines_of(program, family)) for family in union)
    return [",".join(union), str(count), found["outcome"], str(found["distance"] or "-")]


def known_rows() -> dict[Union, list[str]]:
    rows = [row.split("\t") for row in VALUES.read_text(encoding="utf-8").splitlines()[1:]]
    return {tuple(row[0].split(",")): row for row in rows}


def solve_missing(program: str) -> None:
    if not VALUES.exists():
        VALUES.write_text(HEADER, encoding="utf-8")
    known = known_rows()
    for union in unions():
        if union not in known:
            row = solved_row(program, union)
            with VALUES.open("a", encoding="utf-8") as file:
                file.write("\t".join(row) + "\n")


def minimal_losses(rows: dict[Union, list[str]]) -> list[Union]:
    """Those that contain no other loss, the fewest lines first."""
    lost = [union for union, row in rows.items() if row[2] == "loss"]
    return sorted((union for union in lost if not any(set(part) < set(union) for part in lost)),
                  key=lambda union: int(rows[union][1]))


def outline(line: str, index: int) -> str:
    """Around its middle, and drawn in a little, so that neighbours do not touch."""
    points = [("abcd".index(line[i]) + 0.5, int(line[i + 1]) - 0.5) for i in range(0, 8, 2)]
    x, y = (sum(axis) / 4 for axis in zip(*points))
    points.sort(key=lambda point: atan2(point[1] - y, point[0] - x))
    corners = " ".join(f"{CELL * (x + 0.88 * (a - x)):.1f},{CELL * (y + 0.88 * (b - y)):.1f}"
                       for a, b in points)
    return f'<polygon points="{corners}" stroke="{COLOURS[index % len(COLOURS)]}"/>'


def board(family: str, lines: list[str]) -> str:
    grid = "".join(f"M0 {i}H{4 * CELL}M{i} 0V{4 * CELL}" for i in range(0, 5 * CELL, CELL))
    return (f'<g id="{family}"><path d="{grid}" stroke="#ccc"/>'
            f'<g fill="none" stroke-width="2" stroke-linejoin="round">'
            + "".join(outline(line, i) for i, line in enumerate(lines))
            + f'</g><text x="{2 * CELL}" y="{4 * CELL + 15}" text-anchor="middle">{family}</text>'
            "</g>")


def drawing(program: str, rows: dict[Union, list[str]]) -> str:
    """A row for each minimal loss, with a board for each of its families."""
    losses = minimal_losses(rows)
    width, height = LEFT + PITCH * max(map(len, losses)), ROW * len(losses) + 8
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
             f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" role="img">',
             "<title>The minimal sets of lines under which the first player loses</title>",
             f'<rect width="{width}" height="{height}" fill="#fff"/>', "<defs>",
             *(board(family, lines_of(program, family)) for family in FAMILIES), "</defs>"]
    for down, union in enumerate(losses):
        top = 12 + ROW * down
        parts.append(f'<text x="12" y="{top + 2 * CELL + 4}">{rows[union][1]} lines</text>')
        parts += [f'<use href="#{family}" x="{LEFT + PITCH * right}" y="{top}"/>'
                  for right, family in enumerate(union)]
    return "\n".join([*parts, "</svg>\n"])


def check(program: str, rows: dict[Union, list[str]]) -> None:
    if list(rows) != unions():
        sys.exit(f"{VALUES} does not list every union once.")
    for union in minimal_losses(rows):
        if solved_row(program, union) != rows[union]:
            sys.exit(f"{VALUES} is wrong about {','.join(union)}.")
    if DRAWING.read_text(encoding="utf-8") != drawing(program, rows):
        sys.exit(f"{DRAWING} is out of date.")


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--check"]):
        sys.exit(__doc__)
    program = sys.argv[1]
    if sys.argv[2:]:
        check(program, known_rows())
    else:
        solve_missing(program)
        DRAWING.write_text(drawing(program, known_rows()), encoding="utf-8")
    rows = known_rows()
    for value in sorted({(outcome, distance) for _, _, outcome, distance in rows.values()}):
        count = sum(1 + is_lopsided(union) for union in rows if tuple(rows[union][2:]) == value)
        print(f"{count} unions: {' '.join(value).removesuffix(' -')}")


if __name__ == "__main__":
    main()
