"""A user's bot, in either of the shapes that `grade` and the environment take."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Callable, Union

from ._game import Game
from ._moves import Move
from ._torino import TorinoPlayer, torino_move

Bot = Union[Callable[[Game], Move], TorinoPlayer]


def as_function(bot: Bot) -> Callable[[Game], Move]:
    if not isinstance(bot, type):
        if isinstance(bot, TorinoPlayer):
            return functools.partial(torino_move, bot)
        if callable(bot):
            return bot
        if hasattr(bot, "choose_piece"):
            raise TypeError(f"{bot!r} has no get_game(), so it cannot be shown the game")
    raise TypeError(f"a bot is a function or an instance of a Torino Player, not {bot!r}")


def play_answer(game: Game, answer: Move) -> None:
    """As `Game.play`, but ECAM's answer must be a whole turn, as that course's runner demands."""
    game.play(answer)
    if isinstance(answer, Mapping) and game.piece is None and game.result == "unfinished":
        game.undo()
        raise ValueError('the game goes on, so an ECAM move must give a "piece"')
