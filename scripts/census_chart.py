#!/usr/bin/env python3
"""Draw the census of the early layers as SVG, and print it as Markdown.

usage: scripts/census_chart.py PROGRAM OUT.svg
"""
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Census = dict[str, Any]

LAYOUTS = ("standard", "squares", "torus")
# Told apart by lightness as well as by hue.
COLOURS = {
    "complete": "#222222",
    "immediate": "#0b5394",
    "win": "#6fb3e8",
    "draw": "#e2e2e2",
    "loss": "#d9730d",
}
LEFT, BAR, WIDTH, ROW = 110, 520, 740, 19


def ask(program: str, *words: str) -> Any:
    command = [program, *words, "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def take_census(program: str, layout: str) -> list[Census]:
    """Every half-move that the built-in table holds."""
    deepest = ask(program, "table", "info", "--rules", layout)["pieces"]
    return [
        ask(program, "count", "--rules", layout, "--pieces", str(half_moves // 2),
            *["--hand"] * (half_moves % 2))
        for half_moves in range(2 * deepest + 1)
    ]


def label(census: Census) -> str:
    return f"{census['pieces']}{' + hand' if census['hand'] else ''}"


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}"{attributes}>{words}</text>'


def box(x: float, y: float, width: float, kind: str) -> str:
    return f'<rect x="{x:.2f}" y="{y}" width="{width:.2f}" height="14" fill="{COLOURS[kind]}"/>'


def bar(census: Census, y: int) -> list[str]:
    shapes = [
        text(LEFT - 10, y + 12, label(census), ' text-anchor="end"'),
        text(WIDTH - 20, y + 12, f"{census['classes']:,}", ' text-anchor="end"'),
    ]
    x = float(LEFT)
    for kind in COLOURS:
        width = BAR * census[kind] / census["classes"]
        if width > 0:
            shapes.append(box(x, y, width, kind))
        x += width
    return shapes


def chart(layers: dict[str, list[Census]]) -> str:
    title = "Symmetry classes by value for the player to act"
    shapes = [text(20, 28, title, ' font-size="16" font-weight="bold"')]
    for i, kind in enumerate(COLOURS):
        shapes += [box(LEFT + 110 * i, 44, 14, kind), text(LEFT + 110 * i + 20, 56, kind)]
    y = 76
    for layout, rows in layers.items():
        shapes += [
            text(LEFT - 10, y + 12, "pieces", ' text-anchor="end" fill="#555"'),
            text(LEFT, y + 12, f"{layout} rules", ' font-weight="bold"'),
            text(WIDTH - 20, y + 12, "classes", ' text-anchor="end" fill="#555"'),
        ]
        for census in rows:
            y += ROW
            shapes += bar(census, y)
        y += 2 * ROW
    for percent in range(0, 101, 25):
        shapes.append(text(LEFT + BAR * percent / 100, y - 6, f"{percent}%",
                           ' text-anchor="middle" fill="#555"'))
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + 10}" '
        f'viewBox="0 0 {WIDTH} {y + 10}" role="img" font-family="sans-serif" font-size="13">',
        f"<title>{title}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        *shapes,
        "</svg>\n",
    ])


def markdown(layout: str, rows: list[Census]) -> str:
    columns = ["classes", *COLOURS]
    cells = [["pieces", *columns], ["---"] + ["---:"] * len(columns)]
    cells += [[label(census), *(f"{census[name]:,}" for name in columns)] for census in rows]
    return f"### {layout.title()}\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in cells)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    layers = {layout: take_census(sys.argv[1], layout) for layout in LAYOUTS}
    Path(sys.argv[2]).write_text(chart(layers), encoding="utf-8")
    print("\n".join(markdown(layout, rows) for layout, rows in layers.items()), end="")


if __name__ == "__main__":
    main()
