"""A Python function against the solver, with the referee and the report of `match`."""

from __future__ import annotations

import json
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Optional

from . import _structures
from ._arguments import Names, Numbering, within, word
from ._bots import Bot, as_function, play_answer
from ._fields import build
from ._game import Game
from ._moves import NAMES
from ._native import c_string, library, received
from ._solvers import Job, solver_for
from ._torino import IllegalMove
from ._values import Value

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
class Blunder:
    """`game` counts from 1, and `record` ends with the move."""

    game: int
    position: str
    move: str
    value: Value
    best: list[str]
    best_value: Value
    record: str


@dataclass(frozen=True)
class Side:
    """How one side played. The phases are "early", "middle", "late" and "all"."""

    name: str
    score: float
    wins: int
    draws: int
    losses: int
    forfeits: int
    turns: int
    mean_seconds: float
    longest_seconds: float
    phases: dict[str, Tally]
    worst: list[Blunder]


@dataclass(frozen=True)
class Forfeit:
    """Why a bot lost a game by default."""

    cause: Literal["crash", "illegal"]
    reason: str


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
    def blunders(self) -> int:
        """How many of the bot's decisions worsened the outcome."""
        return self.bot.phases["all"].blunders

    @property
    def forfeits(self) -> int:
        """How many games the bot lost by raising or by an illegal move."""
        return self.bot.forfeits

    def __repr__(self) -> str:
        return self.text.rstrip()


def grade(bot: Bot, games: int = 20, strength: str = "perfect", seed: int = 0, *,
          opponent: Optional[Bot] = None, opening: int = 2, numbering: Numbering = None,
          threads: int = 0, rules: Optional[str] = None, traits: Names = None,
          lines: Names = None, count_from: Optional[int] = None) -> Report:
    """Plays a bot against the solver, with the sides alternating, and grades every decision.

    The bot is a function from a `Game`, its own to change, to anything that `Game.play` takes; or
    a `Player` of the Politecnico di Torino framework. It runs on the calling thread, with no time
    limit. If it raises or moves illegally it forfeits that game, and the report has the reason.
    `opening` pieces are placed at random first. The seed decides those and the solver's play.
    An `opponent` is another bot, which plays in place of the solver and is graded too.
    """
    if opponent is not None and strength != "perfect":
        raise TypeError("strength is the solver's, which does not play if there is an opponent")
    blank = Game(numbering=numbering, rules=rules, traits=traits, lines=lines,
                 count_from=count_from)
    sides = [_Contestant(each, blank) for each in ([bot] if opponent is None else [bot, opponent])]
    job = Job(solver_for(blank._rules, threads))

    def ask(side: int, game: Any, answer: Any) -> None:
        moves = [NAMES[move] for move in game[0].moves[:game[0].move_count]]
        reply = job.send_home(lambda: sides[side].answer(moves))
        answer[0].status, text = reply or (_structures.ABANDONED, "")
        if answer[0].status == _structures.MOVED:
            answer[0].move = NAMES.index(text)
        else:
            whole_letters = text.encode(errors="replace")[:_structures.Answer.reason.size - 1]
            answer[0].reason = whole_letters.decode(errors="ignore").encode()

    terms = _structures.Match(
        c_string(sides[0].name), None if opponent is None else c_string(sides[1].name),
        c_string(word("strength", strength)), within("games", games, 1, 1_000_000),
        within("seed", seed, 0), within("opening", opening, 0, 16))
    asking = _structures.AskBot(ask)
    report, text = job.run(
        lambda solver: received(library.quarto_grade, solver, terms, asking, count=2))
    return _report(json.loads(report), text.decode())


class _Contestant:
    """Hands the referee one half-move at a time, though the bot may choose a whole turn."""

    def __init__(self, bot: Bot, blank: Game) -> None:
        self.name = getattr(bot, "__name__", type(bot).__name__)
        self._choose = as_function(bot)
        self._blank = blank
        self._planned: tuple[list[str], str] | None = None  # a gift, and the moves before it

    def answer(self, moves: list[str]) -> tuple[int, str]:
        planned, self._planned = self._planned, None
        if planned and planned[0] == moves:
            return _structures.MOVED, planned[1]
        game = self._blank.copy()
        for made in moves:
            game.play(made)
        try:
            move = self._choose(game.copy())
        except IllegalMove as error:
            return _structures.ILLEGAL, str(error)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(place.filename).name}:{place.lineno}"
            return _structures.CRASHED, f"raised {type(error).__name__} at {where}: {error}"
        try:
            play_answer(game, move)
        except (TypeError, ValueError) as error:
            return _structures.ILLEGAL, f"played {move!r}: {error}"
        first, *gift = game.moves[len(moves):]
        if gift:
            self._planned = moves + [first], gift[0]
        return _structures.MOVED, first


def _report(report: Mapping[str, Any], text: str) -> Report:
    games = [build(PlayedGame, game, forfeit=game["forfeit"] and build(Forfeit, game["forfeit"]))
             for game in report["games"]]
    return build(Report, report, bot=_side(report["bot"]), opponent=_side(report["opponent"]),
                 games=games, text=text)


def _side(side: Mapping[str, Any]) -> Side:
    worst = [build(Blunder, each, value=Value(**each["value"]),
                   best_value=Value(**each["best_value"])) for each in side["worst"]]
    phases = {name: build(Tally, tally) for name, tally in side["phases"].items()}
    return build(Side, side, phases=phases, worst=worst)
