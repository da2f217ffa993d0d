"""What the number of safe pieces says about the true value, for the player who is to give one."""
from collections import Counter
from typing import NamedTuple

import quarto_solver as quarto
from figures import RULES, Figures, in_words, table
from players import Careful, play

GAMES = 4000
FEWEST_PIECES = 6
COUNTS = range(1, 7)
OUTCOMES = ("win", "draw", "loss")


class Moment(NamedTuple):
    position: str
    safe: int
    value: quarto.Value


def moments(rules: str) -> list[Moment]:
    """Every moment, from the sixth piece on, at which a careful player has few safe gifts."""
    return [
        Moment(game.position, safe, quarto.evaluate(game, threads=1))
        for seed in range(GAMES) for game in play(Careful(), Careful(), rules, seed)
        if (safe := len(game.safe_gifts())) in COUNTS and len(game.moves) >= 2 * FEWEST_PIECES
    ]


def shares(found: list[Moment], safe: int) -> list[str]:
    outcomes = Counter[str](moment.value.outcome for moment in found if moment.safe == safe)
    return [f"{outcomes[outcome] / sum(outcomes.values()):.0%}" for outcome in OUTCOMES]


def failure(figures: Figures, found: list[Moment]) -> str:
    """The emptiest board on which the last safe piece loses as fast as a safe piece can."""
    lost = [each.position for each in found if each.safe == 1 and each.value == ("loss", 3)]
    position = max(lost, key=lambda each: each.count("."))
    gift, block, returned = quarto.solve(position).pv[:3]
    return table(["you are to give", "why the count fails"], [[
        figures.board("count-fails", position, "standard"),
        f"Only the {in_words(gift)} piece is safe, so the count says that you win. But your "
        f"opponent puts it on {block}, and that makes the {in_words(returned)} piece safe. "
        "Wherever you put that one, you have no safe piece left to give."]], "---")


def add_to(figures: Figures) -> None:
    found = {rules: moments(rules) for rules in RULES}
    header = ["safe pieces", *(f"{rules}: {outcome}" if outcome == "win" else outcome
                               for rules in RULES for outcome in OUTCOMES)]
    rows = [[str(safe), *(share for rules in RULES for share in shares(found[rules], safe))]
            for safe in COUNTS]
    fewest = min(Counter((rules, each.safe) for rules in RULES for each in found[rules]).values())
    figures.passages["counting"] = (
        table(header, rows)
        + f"\n\nThe boards have {FEWEST_PIECES} pieces or more, and come from {GAMES:,} games "
        "between [careful players](#what-rules-of-thumb-are-worth). "
        f"Each share is of at least {fewest:,} boards.")
    figures.passages["count-fails"] = failure(figures, found["standard"])
