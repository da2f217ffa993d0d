"""A game in progress. The library replays its moves, so no rule is known here."""

from __future__ import annotations

import copy
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ._moves import Move, half_moves, table
from ._positions import (Names, Numbering, Piece, Position, RuleOptions, Stated, ecam_letters,
                         is_plain, numbering_word, read, rule_words, stated)
from ._solvers import look_up, word

if TYPE_CHECKING:
    from typing_extensions import Unpack

Player = Literal["first", "second"]
GameResult = Literal["first", "second", "draw", "unfinished"]


class _View(NamedTuple):
    position: str
    lapsed: bool
    board: list[int]
    piece: int | None
    player: Player
    result: GameResult
    moves: list[str]
    legal: list[str]


class Game:
    """A start and the half-moves since. It is accepted wherever a position is, with its rules.

    With calls="auto" a complete line ends the game. With "manual" it must be called with the move
    "quarto", and a player may miss it by playing on. `numbering` is for the numbers in the position
    and in `play`; those of `board` and `piece` are always the plain ones.
    """

    def __init__(self, position: Position = "start", rules: str | None = None,
                 traits: Names = None, lines: Names = None, calls: str = "auto", *,
                 piece: Piece = None, numbering: Numbering = None, lapsed: bool = False) -> None:
        self._numbering = numbering_word(numbering)
        table(self._numbering)  # refuses a bad one now
        plain = isinstance(position, Game) or is_plain(position) or str(position) == "start"
        self._start = read(position, piece, rules=rules, traits=traits, lines=lines, lapsed=lapsed,
                           numbering=None if plain and piece is None else self._numbering)
        self._calls = word("calls", calls)
        self._view = self._after([])

    @classmethod
    def from_record(cls, record: str | os.PathLike[str], *, calls: str | None = None,
                    numbering: Numbering = None, **options: Unpack[RuleOptions]) -> Game:
        """The game in a record's text, such as "b b1 8 c4", or in the file at a `pathlib.Path`."""
        if not isinstance(record, (str, os.PathLike)):
            raise TypeError(f"a record is a string or a path, not {type(record).__name__}")
        body = record.encode() if isinstance(record, str) else Path(record).read_bytes()
        game = cls.__new__(cls)
        game._numbering = numbering_word(numbering)
        reply = look_up("read-record", body=body, numbering=game._numbering,
                        calls=None if calls is None else word("calls", calls),
                        **rule_words(**options))
        game._start, game._calls = stated(reply), reply["calls"]
        game._view = game._after(reply["moves"])
        return game

    @property
    def position(self) -> str:
        """In the plain notation, such as ".b5./..../..e./.f8.:1"."""
        return self._view.position

    @property
    def board(self) -> list[list[int]]:
        """Four rows of four pieces, with -1 for an empty square."""
        return [self._view.board[first:first + 4] for first in range(0, 16, 4)]

    @property
    def piece(self) -> int | None:
        """The piece in hand, or None if the player is to give one."""
        return self._view.piece

    @property
    def player(self) -> Player:
        """Who is to act. The first player gives the first piece."""
        return self._view.player

    @property
    def result(self) -> GameResult:
        """The winner, "draw" or "unfinished"."""
        return self._view.result

    @property
    def moves(self) -> list[str]:
        """The half-moves since the start."""
        return list(self._view.moves)

    @property
    def record(self) -> str:
        """The text that `from_record` and the command `review` read."""
        return str(look_up("record", self._start.rules, **self._parameters()))

    def legal_moves(self) -> list[str]:
        """In ascending order. A line to call leaves only "quarto", and a finished game nothing."""
        return list(self._view.legal)

    def play(self, move: Move) -> None:
        """Makes a half-move, or a whole turn. An illegal one raises ValueError and changes nothing.

        A half-move is a string, a piece's number, a square's index or (x, y). A turn is "b3:7" or
        ECAM's {"pos", "piece"}; its gift is ignored if its placement ends the game.
        """
        first, *gift = self._half_moves(move)
        view = self._after(self._view.moves, first)
        if gift and view.piece is not None:
            raise ValueError(f"a turn is a square and then a piece, unlike {move!r}")
        if gift and view.result == "unfinished":
            view = self._after(view.moves, *gift)
        self._view = view

    def undo(self) -> None:
        """Takes back the last half-move. Raises ValueError if there is none."""
        if not self._view.moves:
            raise ValueError("there is no move to take back")
        self._view = self._after(self._view.moves[:-1])

    def copy(self) -> Game:
        """A game that goes on apart from this one."""
        return copy.copy(self)

    def ecam_state(self) -> dict[str, Any]:
        """The dictionary that ECAM's championship runner sends to a bot."""
        players = ["first", "second"]
        return {"players": players, "current": players.index(self.player),
                "board": [None if cell < 0 else ecam_letters(cell) for cell in self._view.board],
                "piece": None if self.piece is None else ecam_letters(self.piece)}

    def __eq__(self, other: object) -> bool:
        return self.record == other.record if isinstance(other, Game) else NotImplemented

    def __repr__(self) -> str:
        return f"<Game {self.position}, {self.result}>"

    def __str__(self) -> str:
        rows = (f"{number}  {' '.join(row)}"
                for number, row in enumerate(self.position[:19].split("/"), 1))
        action = "give" if self.piece is None else f"place {self.piece:x}"
        status = {"unfinished": f"The {self.player} player is to {action}.", "draw": "Drawn."}.get(
            self.result, f"The {self.result} player has won.")
        return "\n".join(["   a b c d", *rows, status])

    def _repr_svg_(self) -> str:
        return str(look_up("svg", self._start.rules, **self._parameters()))

    @property
    def _stated(self) -> Stated:
        return Stated(self.position, self._view.lapsed, self._start.rules)

    def _half_moves(self, move: Move) -> list[str]:
        return half_moves(move, self.piece is not None, self._numbering)

    def _parameters(self, moves: list[str] | None = None) -> dict[str, Any]:
        return {**self._start.parameters(), "calls": self._calls,
                "moves": " ".join(self._view.moves if moves is None else moves)}

    def _after(self, moves: list[str], new: str | None = None) -> _View:
        return _View(**look_up("game", self._start.rules, play=new, **self._parameters(moves)))
