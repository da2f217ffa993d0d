#!/usr/bin/env python3
"""Draw every layer's share of each value as SVG, and print the exact figures as Markdown.

usage: scripts/census_chart.py PROGRAM OUT.svg
"""
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Layer = dict[str, Any]  # what count --pieces prints, with or without --estimate

LAYOUTS = ("standard", "squares", "torus")
SAMPLES = 100_000
# Told apart by lightness as well as by hue.
COLOURS = {
    "complete": "#222222",
    "immediate": "#0b5394",
    "win": "#6fb3e8",
    "draw": "#e2e2e2",
    "loss": "#d9730d",
}
HATCHED = "url(#estimate)"
LEFT, TOP, BAR, GAP, ROW = 100, 116, 220, 26, 17


def ask(program: str, *words: str) -> Any:
    command = [program, *words, "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def count_layers(program: str, layout: str) -> list[Layer]:
    """One for each half-move: exact while the built-in table holds it, and then estimated."""
    deepest = ask(program, "table", "info", "--rules", layout)["pieces"]
    return [
        ask(program, "count", "--rules", layout, "--pieces", str(half_moves // 2),
            *["--hand"] * (half_moves % 2),
            *["--estimate", str(SAMPLES)] * (half_moves > 2 * deepest))
        for half_moves in range(33)
    ]


def is_exact(layer: Layer) -> bool:
    return "classes" in layer


def label(layer: Layer) -> str:
    return f"{layer['pieces']}{' + hand' if layer['hand'] else ''}"


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}"{attributes}>{words}</text>'


def box(x: float, y: float, width: float, fill: str) -> str:
    return f'<rect x="{x:.2f}" y="{y}" width="{width:.2f}" height="14" fill="{fill}"/>'


def bar(layer: Layer, left: float, y: int) -> list[str]:
    total = sum(layer[kind] for kind in COLOURS)
    shapes, x = [], left
    for kind, colour in COLOURS.items():
        width = BAR * layer[kind] / total
        if width > 0:
            shapes.append(box(x, y, width, colour))
        x += width
    return shapes if is_exact(layer) else [*shapes, box(left, y, BAR, HATCHED)]


def legend() -> list[str]:
    shapes = []
    for i, (kind, colour) in enumerate(COLOURS.items()):
        shapes += [box(LEFT + 110 * i, 42, 14, colour), text(LEFT + 110 * i + 20, 54, kind)]
    return [
        *shapes, box(LEFT, 66, 14, "#777"), box(LEFT, 66, 14, HATCHED),
        text(LEFT + 20, 78, f"hatched: estimated from {SAMPLES:,} arrangements; "
                            "plain: every symmetry class, counted exactly"),
    ]


def panel(layout: str, layers: list[Layer], left: float) -> list[str]:
    shapes = [text(left, TOP - 8, f"{layout} rules", ' font-weight="bold"')]
    for row, layer in enumerate(layers):
        shapes += bar(layer, left, TOP + ROW * row)
    for percent, anchor in (0, "start"), (50, "middle"), (100, "end"):
        shapes.append(text(left + BAR * percent / 100, TOP + ROW * len(layers) + 12, f"{percent}%",
                           f' text-anchor="{anchor}" fill="#555"'))
    return shapes


def chart(games: dict[str, list[Layer]]) -> str:
    title = "Positions by their value for the player to act"
    rows = games[LAYOUTS[0]]
    width, height = LEFT + len(games) * (BAR + GAP), TOP + ROW * len(rows) + 26
    shapes = [text(20, 28, title, ' font-size="16" font-weight="bold"'), *legend(),
              text(LEFT - 10, TOP - 8, "pieces", ' text-anchor="end" fill="#555"')]
    for row, layer in enumerate(rows):
        shapes.append(text(LEFT - 10, TOP + ROW * row + 12, label(layer), ' text-anchor="end"'))
    for column, (layout, layers) in enumerate(games.items()):
        shapes += panel(layout, layers, LEFT + column * (BAR + GAP))
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13">',
        f"<title>{title}</title>",
        '<pattern id="estimate" width="7" height="7" patternUnits="userSpaceOnUse" '
        'patternTransform="rotate(45)"><rect width="1.2" height="7" fill="#fff"/></pattern>',
        '<rect width="100%" height="100%" fill="#fff"/>',
        *shapes,
        "</svg>\n",
    ])


def longest_win(layers: list[Layer]) -> str:
    wins = [value for layer in layers for value in layer["values"] if value["outcome"] == "win"]
    longest = max(wins, key=lambda value: value["distance"])
    return f"Longest win: {longest['distance']} placements, from `{longest['example']}`.\n"


def markdown(layout: str, layers: list[Layer]) -> str:
    exact = list(filter(is_exact, layers))
    columns = ["classes", *COLOURS]
    cells = [["pieces", *columns], ["---"] + ["---:"] * len(columns)]
    cells += [[label(layer), *(f"{layer[name]:,}" for name in columns)] for layer in exact]
    table = "".join(f"| {' | '.join(row)} |\n" for row in cells)
    return f"### Exact counts: {layout} rules\n\n{table}\n{longest_win(exact)}"


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    games = {layout: count_layers(sys.argv[1], layout) for layout in LAYOUTS}
    Path(sys.argv[2]).write_text(chart(games), encoding="utf-8")
    print("\n".join(markdown(layout, layers) for layout, layers in games.items()), end="")


if __name__ == "__main__":
    main()
