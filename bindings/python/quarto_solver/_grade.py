"""A Python function against the solver, with the referee and the report of `match`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Optional

from ._arguments import Names, Numbering, Strength, strength_word, within
from ._bots import Bot, as_function
from ._contests import Entrant, hold, name_of
from ._fields import build
from ._game import Game
from ._native import library
from ._reports import Forfeit, Mistake, Performance, mistakes

SideName = Literal["bot", "opponent"]


@dataclass(frozen=True)
class Tally:
    """Each placement and each gift is a decision. The interval is the blunder rate's, at 95%."""

    decisions: int
    inaccuracies: int
    blunders: int
    blunder_rate: Optional[float]
    interval: Optional[list[float]]


@dataclass(frozen=True)
class Blunder(Mistake):
    """`game` counts from 1, and `record` ends with the move."""

    game: int
    record: str


@dataclass(frozen=True)
class Side(Performance):
    """How one side played. The phases are "early", "middle", "late" and "all"."""

    phases: dict[str, Tally]
    worst: list[Blunder]
    interval: Optional[list[float]] = None
    """Of the score, at 95%."""


@dataclass(frozen=True)
class PlayedGame:
    """`first` is the side that gave the first piece. The opening's moves are not graded."""

    first: SideName
    winner: Optional[SideName]
    record: str
    opening_moves: int
    forfeit: Optional[Forfeit]


@dataclass(frozen=True, repr=False)
class Report:
    """The fields of `match --json`. It prints as `match` does."""

    rules: str
    traits: list[str]
    seed: int
    bot: Side
    opponent: Side
    games: list[PlayedGame]
    text: str = field(compare=False)
    lines: Optional[list[str]] = None

    @property
    def score(self) -> float:
        """The bot's wins, and half its draws."""
        return self.bot.score

    @property
    def interval(self) -> Optional[list[float]]:
        """Of that score, at 95%."""
        return self.bot.interval

    @property
    def blunders(self) -> int:
        """How many of the bot's decisions worsened the outcome."""
        return self.bot.phases["all"].blunders

    @property
    def forfeits(self) -> int:
        """How many games the bot lost by default."""
        return self.bot.forfeits

    def __repr__(self) -> str:
        return self.text.rstrip()


def grade(bot: Bot, games: int = 20, strength: Strength = "perfect", seed: int = 0, *,
          opponent: Optional[Bot] = None, opening: int = 2, numbering: Numbering = None,
          threads: int = 0, rules: Optional[str] = None, traits: Names = None,
          lines: Names = None, count_from: Optional[int] = None,
          move_time: Optional[float] = None) -> Report:
    """Plays a bot against the solver, with the sides alternating, and grades every decision.

    The bot is a function from a `Game`, its own to change, to anything that `Game.play` takes; or
    a `Player` of the Politecnico di Torino framework. It runs on the calling thread. If it raises,
    moves illegally or takes over `move_time` seconds, it forfeits that game, with the reason.
    `opening` pieces are placed at random first. The seed decides those and the solver's play.
    An `opponent` is another bot, which plays in place of the solver and is graded too.
    """
    if opponent is not None and strength != "perfect":
        raise TypeError("strength is the solver's, which does not play if there is an opponent")
    blank = Game(numbering=numbering, rules=rules, traits=traits, lines=lines,
                 count_from=count_from)
    for each in [bot] if opponent is None else [bot, opponent]:
        as_function(each)  # refuses a strength
    other: Entrant = strength_word(strength) if opponent is None else opponent
    return _report(*hold(library.quarto_match, [(name_of(bot), bot), (name_of(other), other)],
                         blank, rounds=within("games", games, 1, 1_000_000), seed=seed,
                         opening=opening, threads=threads, move_time=move_time))


def _report(report: Mapping[str, Any], text: str) -> Report:
    games = [build(PlayedGame, game, forfeit=game["forfeit"] and build(Forfeit, game["forfeit"]))
             for game in report["games"]]
    return build(Report, report, bot=_side(report["bot"]), opponent=_side(report["opponent"]),
                 games=games, text=text)


def _side(side: Mapping[str, Any]) -> Side:
    phases = {name: build(Tally, tally) for name, tally in side["phases"].items()}
    return build(Side, side, phases=phases, worst=mistakes(Blunder, side["worst"]))
