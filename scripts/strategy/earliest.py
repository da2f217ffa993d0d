"""The first move that can lose, other than by handing over a piece that wins at once."""
import json

import quarto_solver as quarto
from figures import RULES, Figures, in_words, run, table


def row(figures: Figures, rules: str) -> list[str]:
    loss = json.loads(run("count", "--earliest-loss", "--rules", rules, "--json"))["delayed"]
    *moves, mistake = loss["moves"]
    game = quarto.Game.from_record(" ".join(moves), rules=rules)
    number = len(moves) // 2 + 1
    if game.piece is None:
        when, error = f"giving the {number}th piece", f"Give the {in_words(mistake)} piece"
    else:
        when, error = f"placing the {number}th piece", f"Put the piece in hand on {mistake}"
    return [figures.board(f"earliest-{rules}", game.position, rules),
            f"**{rules.title()} rules: in {when}.** This game is still a draw. {error}, and a "
            f"perfect opponent wins, with the {number - 1 + loss['after']['distance']}th piece at "
            "the latest."]


def add_to(figures: Figures) -> None:
    figures.passages["earliest"] = table(
        ["an example", "the first hidden mistake"], [row(figures, rules) for rules in RULES], "---")
