"""How the player who gives first avoids the opening traps: where to place, and what to give."""
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import quarto_solver as quarto
from figures import either, table

FIRST = 0  # any piece would do
WHERE = {"standard": {"a1": "on a diagonal", "b1": "off the diagonals"},
         "squares": {"a1": "in a corner", "b1": "on an edge", "b2": "in the centre"}}


class Advice(NamedTuple):
    rules: str
    first: str  # the square of the first piece
    second: int
    squares: list[str]  # for the second piece
    gift: int
    best: float  # the share of replies that the opponent's best trap then catches
    worst: float  # the same after the worst move

    def board(self) -> str:
        return played(self.rules, FIRST, self.first, self.second, self.squares[0]).position


def shared(one: int, other: int) -> int:
    return 4 - bin(one ^ other).count("1")


def traits(count: int) -> str:
    return ("no trait", "one trait", "two traits", "three traits")[count]


def played(rules: str, *moves: int | str) -> quarto.Game:
    game = quarto.Game(rules=rules)
    for move in moves:
        game.play(move)
    return game


def after_each_move(game: quarto.Game) -> Iterator[str]:
    for move in game.legal_moves():
        game.play(move)
        yield move
        game.undo()


def advice_for(rules: str, shares: Mapping[str, float]) -> Iterator[Advice]:
    """`shares` has the best trap on each canonical board of three pieces."""
    for first in WHERE[rules]:
        for second in 15, 7, 3, 1:
            game = played(rules, FIRST, first, second)
            allowed = {(int(gift, 16), square): max(shares[quarto.canonical(game)]
                                                    for _ in after_each_move(game))
                       for square in after_each_move(game) for gift in after_each_move(game)}
            best = min(allowed.values())
            gift = min(gift for (gift, _), share in allowed.items() if share == best)
            squares = [square for (each, square), share in allowed.items()
                       if each == gift and share == best]
            yield Advice(rules, first, second, squares, gift, best, max(allowed.values()))


def passage(rows: list[Advice]) -> str:
    return table(
        ["the first piece is on", "yours shares with it", "place yours on",
         "give one that shares", "the best trap then", "after your worst move"],
        [[row.first, traits(shared(FIRST, row.second)), either(row.squares),
          f"{traits(shared(row.gift, FIRST))} with the first, and "
          f"{traits(shared(row.gift, row.second))} with yours",
          f"{row.best:.0%}", f"{row.worst:.0%}"] for row in rows], "---")


def page_list(rows: list[Advice]) -> str:
    entries = "".join(
        f'  {{ rules: "{row.rules}", board: "{row.board()}", square: "{row.squares[0]}", '
        f'gift: "{row.gift:x}", best: {100 * row.best:.0f}, worst: {100 * row.worst:.0f},\n'
        f'    when: "The first piece is {WHERE[row.rules][row.first]}, and yours shares '
        f'{traits(shared(FIRST, row.second))} with it" }},\n' for row in rows)
    return f"export const OPENING_ADVICE = [\n{entries}];\n"
