"""What players ask beyond a value: an opponent's move, traps and a review."""

from __future__ import annotations

import ctypes
import json
import os
from dataclasses import dataclass, field
from typing import Literal, Optional, Union

from ._arguments import Fields, Names, Numbering, Strength, seed_or_random, strength_word
from ._fields import build
from ._game import Game, GameResult, Player, record_bytes
from ._moves import NAMES
from ._native import c_string, checked, library, text_from
from ._positions import Piece, Position, read
from ._readers import NO_KEYWORDS, keywords, reader_for
from ._solvers import Solver, patiently, search, solver_for
from ._structures import STOPPED
from ._values import Outcome, Value

Pattern = Literal["own-goal", "poisoned-block", "squeeze", "fork", "forced-block"]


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
    explanation: Optional[str] = None
    """Of a blunder: what went wrong, in sentences."""
    pattern: Optional[Pattern] = None
    """Of a blunder: the tactic that it fell for or missed, if there is one."""


@dataclass(frozen=True)
class Lesson:
    """The one thing to learn from a game. `move` numbers its half-move, from 1."""

    move: int
    pattern: Optional[Pattern]
    text: str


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
    overview: str = ""
    """Who won, and at which move the game turned."""
    first: Optional[str] = None
    second: Optional[str] = None
    """The players' names, where the record has them."""
    forfeit: Optional[str] = None
    """As the record states it: the loser, the cause and the reason."""
    lesson: Optional[Lesson] = None
    """None if nobody blundered."""


def choose_move(position: Position, strength: Strength = "perfect", seed: Optional[int] = None, *,
                piece: Piece = None, threads: int = 0, rules: Optional[str] = None,
                traits: Names = None, lines: Names = None, numbering: Numbering = None,
                lapsed: bool = False, fields: Fields = None,
                count_from: Optional[int] = None) -> str:
    """The solver's half-move as a "random", "novice", "casual", "strong" or "perfect" player.

    Chance decides among equal moves, repeatably for a seed. A full board raises ValueError.
    """
    given = keywords(rules, traits, lines, numbering, lapsed, fields, count_from)
    if type(position) is Game and piece is None and given is NO_KEYWORDS:  # a bot's loop
        value, under = position._step[0], position._rules
    else:
        value, under = read(position, piece, given)
    player = value, c_string(strength_word(strength)), seed_or_random(seed)
    move = ctypes.c_int()

    def stops(solver: Solver, seconds: float) -> bool:
        return checked(library.quarto_choose(solver, *player, seconds, move)) == STOPPED

    patiently(solver_for(under, threads), stops)
    name: str = NAMES[move.value]
    return name


def traps(position: Position, piece: Piece = None, *, threads: int = 0, rules: Optional[str] = None,
          traits: Names = None, lines: Names = None, numbering: Numbering = None,
          lapsed: bool = False, fields: Fields = None,
          count_from: Optional[int] = None) -> list[Trap]:
    """The best moves, by the share of the opponent's replies that lose, highest first."""
    value, under = read(position, piece,
                        keywords(rules, traits, lines, numbering, lapsed, fields, count_from))
    reply = search(under, threads, lambda solver: text_from(library.quarto_traps, solver, value))
    return [build(Trap, trap) for trap in json.loads(reply)]


def review(game_or_record: Union[Game, str, os.PathLike[str]], *, calls: Optional[str] = None,
           numbering: Numbering = None, threads: int = 0, rules: Optional[str] = None,
           traits: Names = None, lines: Names = None, fields: Fields = None,
           count_from: Optional[int] = None) -> Review:
    """Every move of a game, or of a record as `Game.from_record` takes it, against perfect play."""
    given = keywords(rules, traits, lines, numbering, False, fields, count_from, calls)
    if isinstance(game_or_record, Game):
        if given != NO_KEYWORDS:
            raise TypeError("a Game is reviewed under its own rules; the keywords are for a record")
        under, ask = game_or_record._rules, library.quarto_review
        played: tuple[object, ...] = (game_or_record._packed(),)
    else:
        reader, text = reader_for(given), record_bytes(game_or_record)
        under = reader.start(reader.read(library.quarto_read_record, text, len(text))).rules
        ask, played = library.quarto_review_record, (reader, text, len(text))
    reply = json.loads(search(under, threads, lambda solver: text_from(ask, solver, *played)))
    lesson = reply["lesson"] and build(Lesson, reply["lesson"])
    return build(Review, reply, lesson=lesson, moves=[
        build(ReviewedMove, move, best_value=Value(**move["best_value"]))
        for move in reply["moves"]])
