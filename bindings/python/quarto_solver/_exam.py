"""A bot's share of right answers on fixed positions, as the command `exam` gives it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Optional

from ._arguments import Names, Numbering, within
from ._contests import Entrant, hold, name_of
from ._fields import build
from ._game import Game
from ._native import library
from ._reports import Forfeit, Mistake, mistakes


@dataclass(frozen=True)
class Marks:
    """The interval is the share's, at 95%. Both are None where nothing was asked."""

    count: int
    right: int
    share: Optional[float]
    interval: Optional[list[float]]


@dataclass(frozen=True)
class Miss(Mistake):
    """`command` shows why it is one."""

    command: str


@dataclass(frozen=True)
class Fault(Forfeit):
    """A position in which the bot gave no legal move."""

    position: str


@dataclass(frozen=True, repr=False)
class ExamResult:
    """The fields of `exam --json`. It prints as `exam` does."""

    name: str
    rules: str
    traits: list[str]
    seed: int
    count: int
    right: int
    share: float
    interval: list[float]
    phases: dict[str, Marks]
    depths: dict[str, Marks]
    actions: dict[str, Marks]
    worst: list[Miss]
    faults: list[Fault]
    text: str = field(compare=False)
    lines: Optional[list[str]] = None

    def __repr__(self) -> str:
        return self.text.rstrip()


def exam(bot: Entrant, count: int = 1000, seed: int = 0, *, move_time: Optional[float] = 10,
         numbering: Numbering = None, count_from: Optional[int] = None, threads: int = 0,
         rules: Optional[str] = None, traits: Names = None, lines: Names = None) -> ExamResult:
    """Asks a bot for a half-move in positions where some moves keep the outcome and some do not.

    The bot is as for `grade`, or a strength. One seed gives every bot the same positions. To raise,
    to move illegally or to take over `move_time` seconds is to answer wrongly.
    """
    blank = Game(numbering=numbering, count_from=count_from, rules=rules, traits=traits,
                 lines=lines)
    report, text = hold(library.quarto_exam, [(name_of(bot), bot)], blank,
                        rounds=within("count", count, 1, 100_000), seed=seed, opening=0,
                        threads=threads, move_time=move_time)
    groups = {group: {name: build(Marks, marks) for name, marks in report[group].items()}
              for group in ("phases", "depths", "actions")}
    return build(ExamResult, report, **groups, worst=mistakes(Miss, report["worst"]), text=text,
                 faults=[build(Fault, each) for each in report["faults"]])
