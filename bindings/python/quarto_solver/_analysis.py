"""What players ask beyond a value: an opponent's move, traps and a review."""

from __future__ import annotations

import ctypes
import json
import os
from dataclasses import dataclass, field
from typing import Literal, Optional, Union

from . import _native
from ._arguments import Names, Numbering, seed_or_random, word
from ._fields import build
from ._game import Game, GameResult, Player
from ._moves import NAMES
from ._native import c_string, checked, library
from ._positions import Piece, Position, native, read
from ._solvers import Solver, patiently, search, solver_for
from ._values import Outcome, Value


@dataclass(frozen=True)
class Trap:
    """A best move, the gift to follow a placement with, and how many of the replies lose.

    `losing_replies` names those replies, as turns such as "b3:7".
    """

    move: str
    gift: Optional[str]
    losing: int
    replies: int
    share: float
    losing_replies: list[str] = field(default_factory=list, hash=False)


@dataclass(frozen=True)
class ReviewedMove:
    """Values are seen by the player who moves, and counted from the position before the move."""

    move: str
    player: Player
    outcome: Outcome
    distance: Optional[int]
    best: list[str]
    best_value: Value
    verdict: Literal["best", "inaccuracy", "blunder"]


@dataclass(frozen=True)
class Review:
    """The fields of `review --json`. `turning_point` numbers the last blunder, from 1."""

    position: str
    rules: str
    traits: list[str]
    result: GameResult
    moves: list[ReviewedMove]
    turning_point: Optional[int]
    summary: dict[Player, dict[str, int]]
    lines: Optional[list[str]] = None
    lapsed: bool = False
    calls: str = "auto"


def choose_move(position: Position, strength: str = "perfect", seed: Optional[int] = None, *,
                piece: Piece = None, threads: int = 0, rules: Optional[str] = None,
                traits: Names = None, lines: Names = None, numbering: Numbering = None,
                lapsed: bool = False) -> str:
    """The solver's half-move as a "random", "novice", "casual", "strong" or "perfect" player.

    Chance decides among equal moves, repeatably for a seed. A full board raises ValueError.
    """
    no_keywords = piece is rules is traits is lines is numbering is None and lapsed is False
    if isinstance(position, Game) and no_keywords:
        value, under = position._step[0], position._start.rules
    else:
        stated = read(position, piece, rules, traits, lines, numbering, lapsed)
        value, under = native(stated), stated.rules
    player = value, c_string(word("strength", strength)), seed_or_random(seed)
    move = ctypes.c_int()

    def stops(solver: Solver, seconds: float) -> bool:
        status = library.quarto_python_choose(solver, *player, seconds, move)
        return checked(status) == _native.STOPPED

    patiently(solver_for(under, threads), stops)
    name: str = NAMES[move.value]
    return name


def traps(position: Position, piece: Piece = None, *, threads: int = 0, rules: Optional[str] = None,
          traits: Names = None, lines: Names = None, numbering: Numbering = None,
          lapsed: bool = False) -> list[Trap]:
    """The best moves, by the share of the opponent's replies that lose, highest first."""
    stated = read(position, piece, rules, traits, lines, numbering, lapsed)
    reply = search("/page/traps", stated.rules, threads, **stated.parameters())
    return [build(Trap, trap) for trap in json.loads(reply)["traps"]]


def review(game_or_record: Union[Game, str, os.PathLike[str]], *, calls: Optional[str] = None,
           numbering: Numbering = None, threads: int = 0, rules: Optional[str] = None,
           traits: Names = None, lines: Names = None) -> Review:
    """Every move of a game, or of a record as `Game.from_record` takes it, against perfect play."""
    game = game_or_record
    if not isinstance(game, Game):
        game = Game.from_record(game, calls=calls, numbering=numbering, rules=rules, traits=traits,
                                lines=lines)
    elif any(given is not None for given in (calls, numbering, rules, traits, lines)):
        raise TypeError("a Game is reviewed under its own rules; the keywords are for a record")
    reply = json.loads(search("/api/review", game._start.rules, threads, **game._parameters()))
    return build(Review, reply, moves=[
        build(ReviewedMove, move, best_value=Value(**move["best_value"]))
        for move in reply["moves"]])
