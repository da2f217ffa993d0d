"""Exact values, best moves, games, grades and training data for the board game Quarto.

A position is a `Game`, a string such as ".b5./..../..e./.f8.:1", a list or array of 16 squares or
of four rows of four, the environment's observation, or a dictionary with a board in it. `piece` is
the piece in hand. A move is a square such as "b3", the hex digit of a piece to give, or "quarto".
The keywords `rules`, `traits`, `lines`, `numbering`, `count_from` and `lapsed` are the program's
options, and `fields` is its --field.

A wrong type raises TypeError, a wrong value ValueError, and a request that cannot be met
RuntimeError. Any number of threads may call at once. Calls release the interpreter lock, and
Ctrl-C stops them. The Gymnasium environment is in `quarto_solver.gym`.
"""

import importlib as _importlib
from types import ModuleType as _ModuleType

from ._analysis import Lesson, Review, ReviewedMove, Trap, choose_move, review, traps
from ._arrays import evaluate_many, sample
from ._exam import ExamResult, Fault, Marks, Miss, exam
from ._game import Game
from ._grade import Blunder, PlayedGame, Report, Side, Tally, grade
from ._moves import (from_ecam, from_index, from_number, from_xy, to_ecam, to_index, to_number,
                     to_xy)
from ._native import library as _library
from ._planes import planes
from ._readers import InputWarning
from ._reports import Forfeit
from ._samples import Sample
from ._symmetry import augment, canonical, symmetries
from ._tournament import ForfeitedGame, Standing, TournamentResult, tournament
from ._values import MoveValue, Result, Value, analyze, best_move, evaluate, solve

__all__ = [
    "Blunder", "ExamResult", "Fault", "Forfeit", "ForfeitedGame", "Game", "InputWarning", "Lesson",
    "Marks", "Miss", "MoveValue", "PlayedGame", "Report", "Result", "Review", "ReviewedMove",
    "Sample", "Side", "Standing", "Tally", "TournamentResult", "Trap", "Value",
    "analyze", "augment", "best_move", "canonical", "choose_move", "evaluate", "evaluate_many",
    "exam", "from_ecam", "from_index", "from_number", "from_xy", "grade", "planes", "review",
    "sample", "solve", "symmetries", "to_ecam", "to_index", "to_number", "to_xy", "tournament",
    "traps",
]
__version__: str = _library.quarto_version().decode()


def __getattr__(name: str) -> _ModuleType:
    """`gym` needs Gymnasium, and so is imported only once it is asked for."""
    if name != "gym":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _importlib.import_module(".gym", __name__)
