"""What knowing each tactic is worth, on the ladder of docs/bots.md."""
import subprocess
from math import ceil, log, log10, sqrt
from typing import NamedTuple

from figures import Figures, table

GAMES = 10000
CASUAL = 930  # its rating there
PLAYERS = {
    "none": "takes a win and gives a safe piece, but scores own goals",
    "own-goal": "avoids the [own goal](#own-goal): a *careful* player",
    "poisoned-block": "also knows the [poisoned block](#poisoned-block)",
    "squeeze": "and the [squeeze](#squeeze)",
    "fork": "and the [fork](#fork)",
    "forced-block": "and the [forced block](#forced-block)",
    "never-avoids": "plays those four, but never checks whether a gift allows them",
}


class Rating(NamedTuple):
    score: float
    elo: float
    margin: float  # at 95%


def rating(wins: int, draws: int, losses: int) -> Rating:
    games = wins + draws + losses
    score = (wins + draws / 2) / games
    deviation = sqrt(((wins + draws / 4) / games - score**2) / games)
    slope = 400 / log(10) / (score * (1 - score))
    return Rating(score, CASUAL + 400 * log10(score / (1 - score)), 1.96 * deviation * slope)


def add_to(figures: Figures) -> None:
    rows = subprocess.run(["quarto-tactics-worth", str(GAMES)], stdout=subprocess.PIPE, text=True,
                          check=True).stdout.splitlines()
    ratings = {name: rating(*map(int, counts)) for name, *counts in map(str.split, rows)}
    margin = ceil(max(each.margin for each in ratings.values()))
    cells = [[words, f"{ratings[name].score:.0%}", f"{round(ratings[name].elo, -1):,.0f}"]
             for name, words in PLAYERS.items()]
    figures.passages["worth"] = (
        table(["a player who", "score against `casual`", "rating"], cells)
        + f"\n\nEach row is from {GAMES:,} standard games against `casual`, whose rating is "
        f"{CASUAL}. Its lead is good to {margin} either way (95% interval).")
    names = list(PLAYERS)
    for before, name in zip(names, names[1:-1]):
        gain = round(ratings[name].elo, -1) - round(ratings[before].elo, -1)
        figures.passages[f"{name}-worth"] = f"Knowing it adds {gain:.0f} to a rating."
