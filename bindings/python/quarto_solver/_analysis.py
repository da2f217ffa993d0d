"""What players ask beyond a value: an opponent's move, traps, a review and symmetry."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ._fields import build
from ._game import Game, GameResult, Player
from ._positions import Numbering, Options, Piece, Position, RuleOptions, read
from ._solvers import look_up, search, whole, word
from ._values import Outcome, Value

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Trap:
    """A best move, the gift to follow a placement with, and how many of the replies lose."""

    move: str
    gift: str | None
    losing: int
    replies: int
    share: float


@dataclass(frozen=True)
class ReviewedMove:
    """Values are seen by the player who moves, and counted from the position before the move."""

    move: str
    player: Player
    outcome: Outcome
    distance: int | None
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
    turning_point: int | None
    summary: dict[Player, dict[str, int]]
    lines: list[str] | None = None
    lapsed: bool = False


def canonical(position: Position, piece: Piece = None, **options: Unpack[Options]) -> str:
    """The same string for two positions if, and only if, a symmetry turns one into the other."""
    stated = read(position, piece, **options)
    return str(look_up("canonical", stated.rules, **stated.parameters()))


def choose_move(position: Position, strength: str = "perfect", seed: int | None = None, *,
                piece: Piece = None, threads: int = 0, **options: Unpack[Options]) -> str:
    """The solver's half-move as a "random", "novice", "casual", "strong" or "perfect" player.

    Chance decides among equal moves, repeatably for a seed. A full board raises ValueError.
    """
    stated = read(position, piece, **options)
    seed = int.from_bytes(os.urandom(8), "little") if seed is None else whole("seed", seed)
    return search("move", stated.rules, threads, strength=word("strength", strength), seed=seed,
                  **stated.parameters()).decode()


def traps(position: Position, piece: Piece = None, *, threads: int = 0,
          **options: Unpack[Options]) -> list[Trap]:
    """The best moves, by the share of the opponent's replies that lose, highest first."""
    stated = read(position, piece, **options)
    reply = search("traps", stated.rules, threads, **stated.parameters())
    return [build(Trap, trap) for trap in json.loads(reply)]


def review(game_or_record: Game | str | os.PathLike[str], *, calls: str | None = None,
           numbering: Numbering = None, threads: int = 0,
           **options: Unpack[RuleOptions]) -> Review:
    """Every move of a game, or of a record as `Game.from_record` takes it, against perfect play."""
    game = game_or_record
    if not isinstance(game, Game):
        game = Game.from_record(game, calls=calls, numbering=numbering, **options)
    elif any(given is not None for given in (calls, numbering, *options.values())):
        raise TypeError("a Game is reviewed under its own rules; the keywords are for a record")
    reply = json.loads(search("review", game._stated.rules, threads, **game._parameters()))
    return build(Review, reply, moves=[
        build(ReviewedMove, move, best_value=Value(**move["best_value"]))
        for move in reply["moves"]])
