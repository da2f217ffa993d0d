"""Passages and boards for a reader who knows pieces by their looks."""
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

RULES = ("standard", "squares")
TRAITS = (("light", "dark"), ("short", "tall"), ("round", "square"), ("solid", "hollow"))


def run(*words: str, given: str = "") -> str:
    return subprocess.run(["quarto-solver", *words], input=given, stdout=subprocess.PIPE,
                          text=True, check=True).stdout


def in_words(piece: str) -> str:
    return " ".join(pair[int(piece, 16) >> bit & 1] for bit, pair in enumerate(TRAITS))


def either(items: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def table(header: Sequence[str], rows: Iterable[Sequence[str]], align: str = "---:") -> str:
    rule = ["---"] + [align] * (len(header) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *rows])


@dataclass
class Figures:
    passages: dict[str, str] = field(default_factory=dict)  # by their marks in the page
    files: dict[str, str] = field(default_factory=dict)  # by their paths in the repository

    def board(self, name: str, position: str, rules: str) -> str:
        """Has the program draw a position, and returns the markup that shows it."""
        drawing = run("solve", position, "--rules", rules, "--json", "--svg", "/dev/stdout")
        self.files[f"docs/strategy/{name}.svg"] = drawing[
            drawing.index("<svg"):drawing.index("</svg>")] + "</svg>\n"
        return f'<img src="strategy/{name}.svg" width="220" alt="The position {position}">'
