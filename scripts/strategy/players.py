"""Players who follow a rule of thumb, and their games."""
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

import quarto_solver as quarto

Player = Callable[[quarto.Game, Random], str]


def safe_after(game: quarto.Game, square: str) -> int:
    game.play(square)
    count = len(game.safe_gifts())
    game.undo()
    return count


@dataclass
class Careful:
    """Takes a win, places so that a safe piece is left, and gives a safe piece.

    Of such moves it takes one that its preferences rate highest, at random.
    """

    rate_square: Callable[[str, int], float] = lambda square, safe: 0
    rate_gift: Callable[[quarto.Game, str], float] = lambda game, gift: 0

    def __call__(self, game: quarto.Game, random: Random) -> str:
        if game.piece is None:
            gifts = game.safe_gifts() or game.legal_moves()
            return max(gifts, key=lambda gift: (self.rate_gift(game, gift), random.random()))
        if wins := game.winning_squares():
            return wins[0]

        def rating(square: str) -> tuple[bool, float, float]:
            safe = safe_after(game, square)
            return safe > 0, self.rate_square(square, safe), random.random()

        return max(game.legal_moves(), key=rating)


def solver_at(strength: str) -> Player:
    return lambda game, random: quarto.choose_move(
        game, strength, seed=random.getrandbits(32), threads=1)


def play(first: Player, second: Player, rules: str, seed: int) -> Iterator[quarto.Game]:
    """The game after each half-move."""
    game, random = quarto.Game(rules=rules), Random(seed)
    while game.result == "unfinished":
        game.play((first if game.player == "first" else second)(game, random))
        yield game
