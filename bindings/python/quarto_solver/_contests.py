"""What `grade`, `exam` and `tournament` share: bots that answer the library's referee."""

from __future__ import annotations

import contextlib
import json
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Union

from . import _structures
from ._arguments import Strength, strength_word, within
from ._bots import Bot, as_function, play_answer
from ._deadline import Late, in_time
from ._game import Game
from ._identity import identity_of
from ._moves import NAMES, Move
from ._native import c_string, received
from ._solvers import Job, solver_for
from ._torino import IllegalMove

Entrant = Union[Bot, Strength]


def name_of(bot: Entrant) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


def hold(contest: Callable[..., int], players: Sequence[tuple[str, Entrant]], blank: Game, *,
         rounds: int, seed: int, opening: int, threads: int, move_time: float | None,
         records: str | None = None) -> tuple[dict[str, Any], str]:
    """The report, as JSON and as text. Ctrl-C prints it as far as it goes, and then raises."""
    if move_time is not None and not 0 < move_time < 1e8:
        raise ValueError(f"move_time takes a positive number of seconds, not {move_time}")
    entries = (_structures.Player * len(players))()
    bots = {}
    read_as = "".join(f", {name}={value}" for name, value in (
        ("numbering", blank._numbering), ("count_from", blank._count_from)) if value is not None)
    for index, (name, player) in enumerate(players):
        entries[index].name = c_string(name)
        if isinstance(player, (str, int)) or hasattr(player, "__index__"):
            entries[index].strength = c_string(strength_word(player))
        else:
            bots[index] = _Contestant(player, blank, move_time)
            entries[index].identity = c_string(identity_of(player) + read_as)
    job = Job(solver_for(blank._rules, threads))

    def ask(index: int, game: Any, answer: Any) -> None:
        moves = [NAMES[move] for move in game[0].moves[:game[0].move_count]]
        reply = job.send_home(lambda: bots[index].answer(moves))
        answer[0].status, text = reply or (_structures.ABANDONED, "")
        if answer[0].status == _structures.MOVED:
            answer[0].move = NAMES.index(text)
        else:
            shortened = text.encode(errors="replace")[:_structures.Answer.reason.size - 1]
            answer[0].reason = shortened.decode(errors="ignore").encode()

    def report_so_far(report: list[bytes]) -> None:
        progress.erase()
        print(report[1].decode(errors="replace"), file=sys.stderr)

    progress = _Progress()
    terms = _structures.Contest(entries, len(players), rounds, within("seed", seed, 0),
                                within("opening", opening, 0, 16),
                                None if records is None else c_string(records),
                                c_string("none" if move_time is None else f"{move_time:g}"),
                                _structures.AskBot(ask), _structures.Progress(progress.show))
    try:
        report, text = job.run(lambda solver: received(contest, solver, terms, count=2),
                               report_so_far)
    finally:
        progress.erase()
    return json.loads(report), text.decode(errors="replace")


class _Progress:
    """A line on a terminal or in a notebook, once a second has passed."""

    def __init__(self) -> None:
        watched = (sys.stderr is not None and sys.stderr.isatty()) or "ipykernel" in sys.modules
        self._due = time.monotonic() + (1 if watched else float("inf"))
        self._line = ""

    def show(self, done: int, planned: int) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.2
            self._line = f"{done} of {planned}. Ctrl-C reports on those finished."
            print(f"\r{self._line}", end="", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)
        self._line = ""


class _Contestant:
    """Hands the referee one half-move at a time, though the bot may choose a whole turn."""

    def __init__(self, bot: Bot, blank: Game, move_time: float | None) -> None:
        self._choose = as_function(bot)
        self._blank, self._move_time = blank, move_time
        self._planned: tuple[list[str], str] | None = None  # a gift, and the moves before it

    def answer(self, moves: list[str]) -> tuple[int, str]:
        planned, self._planned = self._planned, None
        if planned and planned[0] == moves:
            return _structures.MOVED, planned[1]
        game = self._blank.copy()
        for made in moves:
            game.play(made)
        try:
            self._play(game, in_time(self._move_time, lambda: self._choose(game.copy())))
        except Late:
            return _structures.LATE, f"did not answer within {self._move_time:g} s"
        except IllegalMove as error:
            return _structures.ILLEGAL, str(error)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # sys.exit() too
            return _structures.CRASHED, _described(error)
        first, *gift = game.moves[len(moves):]
        if gift:
            self._planned = moves + [first], gift[0]
        return _structures.MOVED, first

    @staticmethod
    def _play(game: Game, move: Move) -> None:
        try:
            play_answer(game, move)
        except (TypeError, ValueError) as error:
            raise IllegalMove(f"played {move!r}: {error}") from None


def _described(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    text = f"raised {type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
    with contextlib.suppress(Exception, SystemExit):  # its __str__ is the bot's code too
        text += f": {error}" if str(error) else ""
    return text
