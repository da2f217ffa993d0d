"""The opening traps: of all boards with three pieces, the gifts after which most replies lose."""
import json
from typing import NamedTuple

import quarto_solver as quarto
from figures import RULES, Figures, either, in_words, run, table

SHOWN = 5


class Trap(NamedTuple):
    rules: str
    board: str
    gift: str
    losing: list[str]  # turns, such as "b3:7"
    replies: int

    @property
    def share(self) -> float:
        return len(self.losing) / self.replies


def best_traps(rules: str) -> list[Trap]:
    """One for each board, since the gifts on one board tend to be the same idea."""
    boards = run("table", "export", "--rules", rules, "--pieces", "3")
    rows = run("batch", "--rules", rules, "--traps", "--json", given=boards).splitlines()
    traps = [Trap(rules, row["position"], best["move"], best["losing_replies"], best["replies"])
             for row in map(json.loads, rows) for best in row["traps"][:1]]
    return sorted(traps, key=lambda trap: -trap.share)


def escapes(trap: Trap) -> str:
    """The squares on which nothing can go wrong, or if there are none, every reply that holds."""
    game = quarto.Game(f"{trap.board}:{trap.gift}", rules=trap.rules)
    sure, narrow = [], []
    for square in game.legal_moves():
        game.play(square)
        safe = game.safe_gifts()
        game.undo()
        holding = [gift for gift in safe if f"{square}:{gift}" not in trap.losing]
        if holding and holding == safe:
            sure.append(square)
        elif holding:
            narrow.append(f"**{square}**, and give {either([in_words(each) for each in holding])}")
    if sure:
        return f"Place it on **{either(sure)}**. Any safe piece may follow."
    return "Place it on<br>" + ";<br>".join(narrow) + "."


def page_list(traps: list[Trap]) -> str:
    entries = "".join(
        f'  {{ rules: "{trap.rules}", board: "{trap.board}", gift: "{trap.gift}", '
        f"losing: {len(trap.losing)}, replies: {trap.replies} }},\n" for trap in traps)
    return ("// The opening traps of docs/strategy.md. Written by scripts/strategy.\n"
            f"export const OPENING_TRAPS = [\n{entries}];\n")


def add_to(figures: Figures) -> None:
    everything = []
    for rules in RULES:
        traps = best_traps(rules)[:SHOWN]
        everything += traps
        figures.passages[f"{rules}-traps"] = table(["the trap", "the way out"], [
            [figures.board(f"{rules}-{rank}", f"{trap.board}:{trap.gift}", rules),
             f"**{rank}.** The gift is {in_words(trap.gift)}, and {len(trap.losing)} of "
             f"{trap.replies} replies lose ({trap.share:.0%}).<br><br>{escapes(trap)}"]
            for rank, trap in enumerate(traps, 1)], "---")
    figures.files["web/page/opening-list.js"] = page_list(everything)
