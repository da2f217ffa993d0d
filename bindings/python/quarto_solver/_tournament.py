"""Bots and strengths, all against all, as the command `tournament` plays them."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Optional, Union

from ._arguments import Names, Numbering, within, word
from ._contests import Entrant, hold
from ._fields import build
from ._game import Game
from ._native import library
from ._reports import Forfeit, Performance


@dataclass(frozen=True)
class Standing(Performance):
    """The rating is in Elo, with a mean of 0, and the interval is the rating's, at 95%.

    `against` has the score by opponent.
    """

    rating: float
    interval: list[float]
    games: int
    against: dict[str, float]


@dataclass(frozen=True)
class ForfeitedGame(Forfeit):
    """Who lost a game by default, and to whom."""

    name: str
    opponent: str
    record: str


@dataclass(frozen=True, repr=False)
class TournamentResult:
    """The fields of `tournament --json`, with the best player first. It prints as that does."""

    rules: str
    traits: list[str]
    seed: int
    games: int
    standings: list[Standing]
    forfeits: list[ForfeitedGame]
    """Each player's first five of each cause."""
    text: str = field(compare=False)
    lines: Optional[list[str]] = None
    stopped: bool = False

    def __repr__(self) -> str:
        return self.text.rstrip()


def tournament(players: Mapping[str, Entrant], games: int = 100, seed: int = 0, *, opening: int = 2,
               move_time: Optional[float] = 10, numbering: Numbering = None,
               count_from: Optional[int] = None, threads: int = 0, rules: Optional[str] = None,
               traits: Names = None, lines: Names = None,
               records: Union[str, os.PathLike[str], None] = None) -> TournamentResult:
    """Each two players meet in so many games, in pairs that share an opening.

    A player is a bot as for `grade`, or a strength. A bot that raises, moves illegally or takes
    over `move_time` seconds forfeits that one game. The folder `records` keeps each game as it
    ends, and a later call plays only those that it lacks.
    """
    if not isinstance(players, Mapping):
        raise TypeError('players is a dictionary, such as {"mine": bot, "casual": 10}')
    blank = Game(numbering=numbering, count_from=count_from, rules=rules, traits=traits,
                 lines=lines)
    named = [(word("a player's name", name), player) for name, player in players.items()]
    report, text = hold(library.quarto_tournament, named, blank,
                        rounds=within("games", games, 2, 100_000), seed=seed, opening=opening,
                        threads=threads, move_time=move_time,
                        records=None if records is None else os.fsdecode(records))
    return build(TournamentResult, report, text=text,
                 standings=[build(Standing, each) for each in report["standings"]],
                 forfeits=[build(ForfeitedGame, each) for each in report["forfeits"]])
