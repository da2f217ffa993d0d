"""What each rule of thumb scores against a player who is merely careful."""
from concurrent.futures import ProcessPoolExecutor
from math import ceil, sqrt
from statistics import mean, stdev

import quarto_solver as quarto
from figures import RULES, Figures, table
from players import Careful, Player, play, solver_at

GAMES = 4000
DIAGONALS = {"a1", "b2", "c3", "d4", "d1", "c2", "b3", "a4"}


def traits_in_common(game: quarto.Game, gift: str) -> int:
    placed = [piece for row in game.board for piece in row if piece >= 0]
    return sum(4 - bin(piece ^ int(gift, 16)).count("1") for piece in placed)


PLAYERS: dict[str, Player] = {
    "prefers the squares of the diagonals": Careful(lambda square, _: square in DIAGONALS),
    "gives the piece most like those on the board": Careful(rate_gift=traits_in_common),
    "gives the piece least like them":
        Careful(rate_gift=lambda game, gift: -traits_in_common(game, gift)),
    "places so that an even number of pieces is safe": Careful(lambda _, safe: safe % 2 == 0),
    "places so that an odd number is safe": Careful(lambda _, safe: safe % 2),
    "places so that the smallest odd number is safe":
        Careful(lambda _, safe: 16 * (safe % 2) - safe),
    "instead looks 3 placements ahead, as `casual` does": solver_at("casual"),
}


def points(player: Player, rules: str, seed: int) -> float:
    """Of one game. The player has each side in turn."""
    side = ("first", "second")[seed % 2]
    first, second = (player, Careful()) if side == "first" else (Careful(), player)
    *_, game = play(first, second, rules, seed)
    return 0.5 if game.result == "draw" else game.result == side


def score(name: str, rules: str) -> tuple[float, float]:
    """In percent, with its margin at 95%."""
    results = [100.0 * points(PLAYERS[name], rules, seed) for seed in range(GAMES)]
    return mean(results), 1.96 * stdev(results) / sqrt(GAMES)


def add_to(figures: Figures) -> None:
    with ProcessPoolExecutor() as pool:
        jobs = {name: [pool.submit(score, name, rules) for rules in RULES] for name in PLAYERS}
        scores = {name: [job.result() for job in row] for name, row in jobs.items()}
    rows = [[name, *(f"{percent:.0f}%" for percent, _ in row)] for name, row in scores.items()]
    margin = max(margin for row in scores.values() for _, margin in row)
    figures.passages["thumb"] = (
        table(["a player who", *RULES], rows)
        + f"\n\nEach score is from {GAMES:,} games, half on each side, and is good to "
        f"{ceil(margin)} points either way (95% interval).")
