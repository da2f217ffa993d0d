"""Work out the figures and boards of docs/strategy.md, and the page's Learn and opening traps.

usage: python3 scripts/strategy [--check]

It needs the Python package, and quarto-solver and quarto-tactics-worth on PATH. It rewrites what
stands between the marks <!-- NAME --> and <!-- /NAME -->. With --check it writes nothing, and fails
if a file is stale.
"""
import re
import sys
from pathlib import Path

import counting
import earliest
import openings
import tactics
import thumb
import worth
from figures import Figures

ROOT = Path(__file__).resolve().parents[2]
MANUAL_PAGE = "docs/strategy.md"


def filled(page: str, passages: dict[str, str]) -> str:
    for name, passage in passages.items():
        start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
        page, found = re.subn(f"(?s){start}.*{end}", f"{start}\n{passage}\n{end}", page)
        if found != 1:
            sys.exit(f"{MANUAL_PAGE} has no place for {name}")
    return page


def holds(path: Path, text: str) -> bool:
    return path.exists() and path.read_text(encoding="utf-8") == text


def main() -> None:
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    figures = Figures()
    for topic in tactics, worth, earliest, counting, thumb, openings:
        topic.add_to(figures)
    page = filled((ROOT / MANUAL_PAGE).read_text(encoding="utf-8"), figures.passages)
    files = {MANUAL_PAGE: page, **figures.files}
    stale = [name for name, text in files.items() if not holds(ROOT / name, text)]
    if stale and sys.argv[1:]:
        sys.exit(f"Out of date: {', '.join(stale)}. Run python3 scripts/strategy, "
                 "and check that the prose still fits the figures.")
    for name in stale:
        (ROOT / name).write_text(files[name], encoding="utf-8")
    print(f"{len(files)} files are up to date.")


if __name__ == "__main__":
    main()
