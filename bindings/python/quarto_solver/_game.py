"""A game in progress, over the library's plain position. No rule is known here."""

from __future__ import annotations

import json
import os
from array import array
from ctypes import byref
from pathlib import Path
from typing import Any, Literal, NamedTuple, Optional, Union

from . import _native, _structures
from ._arguments import Fields, Names, Numbering, Strength, seed_or_random, strength_word, whole
from ._moves import NAMES, Move, ecam_letters, half_moves
from ._native import c_string, checked, library, text_from
from ._positions import HasPosition, Piece, Position, Stated, reading_of
from ._readers import Held, Keywords, Reader, keywords, reader_for
from ._solvers import Solver, patiently, solver_for
from ._structures import CALL, CELLS, GIVE, IS_LAPSED, NO_PIECE, OK, PASS, PIECE, PLAYER, RESULT

Player = Literal["first", "second"]
GameResult = Literal["first", "second", "draw", "unfinished"]

_PLAYERS: tuple[Player, ...] = ("first", "second")
_RESULTS: tuple[GameResult, ...] = (*_PLAYERS, "draw", "unfinished")
_NUMBERS = {name: number for number, name in enumerate(NAMES)}
_DIGITS = b"0123456789abcdef".ljust(256, b".")
# For each byte of a set of moves, the names of its bits.
_A, _B, _C, _D = ([[NAMES[first + bit] for bit in range(8) if byte >> bit & 1]
                   for byte in range(256)] for first in range(0, CALL, 8))

# A position, the move that led to it and the step before. Steps never change, so copies share them.
_Step = tuple[bytes, str, Any]


class _View(NamedTuple):
    """What pickles of format 1 hold in place of a list of moves."""

    position: str
    lapsed: bool
    board: list[int]
    piece: int | None
    player: Player
    result: GameResult
    moves: list[str]
    legal: list[str]


class Game(HasPosition):
    """A start and the half-moves since. It is accepted wherever a position is, with its rules.

    With calls="auto" a complete line ends the game. With "manual" it must be called with the move
    "quarto", and a player may miss it by playing on or, on the full board, with "pass". `numbering`
    and `count_from` are for the numbers in the position and in `play`; those of `board` and `piece`
    are always the plain ones. A keyword that is left out is that of the position, if it has one.
    """

    _step: _Step

    def __init__(self, position: Position = "start", rules: Optional[str] = None,
                 traits: Names = None, lines: Names = None, calls: Optional[str] = None, *,
                 piece: Piece = None, numbering: Numbering = None, lapsed: bool = False,
                 fields: Fields = None, count_from: Optional[int] = None) -> None:
        if isinstance(position, Game):
            calls = position._calls if calls is None else calls
            numbering = position._numbering if numbering is None else numbering
            count_from = position._count_from if count_from is None else count_from
        given = keywords(rules, traits, lines, numbering, lapsed, fields, count_from, calls)
        self._set_up(given, *reading_of(position, piece, given))
        if isinstance(position, Game) and not self._step[0][IS_LAPSED]:
            # No position shows a call or a pass. After two passes, its void lines do.
            if all(getattr(self, each) == getattr(position, each)
                   for each in ("position", "_rules", "_calls")):
                self._replay([move for move in position.moves if move in ("quarto", "pass")])

    @classmethod
    def from_record(cls, record: Union[str, os.PathLike[str]], *, calls: Optional[str] = None,
                    numbering: Numbering = None, rules: Optional[str] = None, traits: Names = None,
                    lines: Names = None, fields: Fields = None,
                    count_from: Optional[int] = None) -> Game:
        """The game in a record's text, such as "b b1 8 c4", or in the file at a `pathlib.Path`."""
        text = record_bytes(record)
        given = keywords(rules, traits, lines, numbering, False, fields, count_from, calls)
        reader = reader_for(given)
        game = cls.__new__(cls)
        game._set_up(given, reader, reader.read(library.quarto_read_record, text, len(text)))
        return game

    @property
    def position(self) -> str:
        """In the plain notation, such as ".b5./..../..e./.f8.:1"."""
        return plain_text(self._step[0])

    @property
    def board(self) -> list[list[int]]:
        """Four rows of four pieces, with -1 for an empty square."""
        cells = array("b", self._step[0][CELLS]).tolist()
        return [cells[:4], cells[4:8], cells[8:12], cells[12:16]]

    @property
    def piece(self) -> Optional[int]:
        """The piece in hand, or None if the player is to give one."""
        piece = self._step[0][PIECE]
        return None if piece == NO_PIECE else piece

    @property
    def player(self) -> Player:
        """Who is to act. The first player gives the first piece."""
        return _PLAYERS[self._step[0][PLAYER]]

    @property
    def result(self) -> GameResult:
        """The winner, "draw" or "unfinished"."""
        return _RESULTS[self._step[0][RESULT]]

    @property
    def key(self) -> int:
        """For a table of positions: equal for equal ones, however they were reached, and else not.

        It says nothing of the rules.
        """
        key: int = _native.key(self._step[0])
        return key

    @property
    def moves(self) -> list[str]:
        """The half-moves since the start."""
        moves, step = [], self._step
        while step[2] is not None:
            moves.append(step[1])
            step = step[2]
        return moves[::-1]

    @property
    def record(self) -> str:
        """The text that `from_record` and the command `review` read."""
        return text_from(library.quarto_write_record, self._packed())

    def legal_moves(self) -> list[str]:
        """In ascending order. A line to call leaves only "quarto", and a finished game nothing.

        Under manual calls, a full board with a line to call also has "pass".
        """
        now = self._step[0]
        if now[4]:
            return ["quarto", "pass"] if now[4] >> PASS % 8 else ["quarto"]
        return _C[now[2]] + _D[now[3]] if now[PIECE] == NO_PIECE else _A[now[0]] + _B[now[1]]

    def safe_gifts(self) -> list[str]:
        """The legal gifts with which the opponent cannot win at once."""
        high, low = divmod(int(_native.safe_gifts(self._step[0])), 256)
        return _C[low] + _D[high]

    def winning_squares(self) -> list[str]:
        """The legal placements that complete a line."""
        high, low = divmod(int(_native.winning_squares(self._step[0])), 256)
        return _A[low] + _B[high]

    def play(self, move: Move) -> None:
        """Makes a half-move, or a whole turn. An illegal one raises ValueError and changes nothing.

        A half-move is a string, a piece's number, a square's index or (x, y). A turn is "b3:7" or
        ECAM's {"pos", "piece"}; its gift is ignored if its placement ends the game.
        """
        if type(move) is str and move in _NUMBERS:  # the usual case, with no further call
            if _native.play(self._step[0], _NUMBERS[move], self._into) == OK:
                self._step = self._buffer.raw, move, self._step
                return
        names = half_moves(move, self.piece is not None, self._numbering, self._count_from)
        step = self._after(self._step, next(names))
        if _RESULTS[step[0][RESULT]] == "unfinished" and (gift := next(names, None)):
            if _NUMBERS[step[1]] >= GIVE:
                raise ValueError(f"a turn is a square and then a piece, unlike {move!r}")
            step = self._after(step, gift)
        self._step = step

    def undo(self) -> None:
        """Takes back the last half-move. Raises ValueError if there is none."""
        if self._step[2] is None:
            raise ValueError("there is no move to take back")
        self._step = self._step[2]

    def copy(self) -> Game:
        """A game that goes on apart from this one."""
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        other._make_buffer()
        return other

    __copy__ = copy

    def playouts(self, count: int, seed: Optional[int] = None,
                 strength: Strength = "random") -> tuple[int, int, int]:
        """The wins, draws and losses of the player to act, in so many games from here.

        Both sides play at the strength, repeatably for a seed, and call every line.
        """
        if not 0 <= (count := whole("count", count)) < 2**64:
            raise ValueError(f"{count} is not a number of games")
        player = self._step[0], c_string(strength_word(strength)), seed_or_random(seed)
        counts = _structures.PlayoutCounts()

        def stops(solver: Solver, seconds: float) -> bool:
            status = library.quarto_playouts(solver, *player, seconds, count, counts)
            return checked(status) == _structures.STOPPED

        patiently(solver_for(self._rules, 1), stops)
        return counts[0], counts[1], counts[2]

    def ecam_state(self) -> dict[str, Any]:
        """The dictionary that ECAM's championship runner sends to a bot."""
        *board, piece = (None if cell == NO_PIECE else ecam_letters(cell)
                         for cell in self._step[0][CELLS])
        return {"players": list(_PLAYERS), "current": _PLAYERS.index(self.player), "board": board,
                "piece": piece}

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

    def __getstate__(self) -> dict[str, Any]:
        """Format 3: the start and the moves, and nothing that depends on the library's build."""
        start = Stated(plain_text(self._origin), bool(self._origin[IS_LAPSED]), self._rules)
        state = {**self.__dict__, "_start": start, "_moves": self.moves}
        for name in "_origin", "_rules", "_step", "_buffer", "_into":
            del state[name]
        return state

    def __setstate__(self, pickled: dict[str, Any]) -> None:
        state = {"_count_from": None, **pickled}  # formats 1 and 2 have none
        moves = state.pop("_view").moves if "_view" in state else state.pop("_moves")
        position, lapsed, rules = state.pop("_start")
        given = Keywords(usual=rules, lapsed=lapsed, calls=state.pop("_calls"),
                         numbering=state["_numbering"], count_from=state["_count_from"])
        self.__dict__.update(state)
        self._set_up(given, *reading_of(position, None, given))
        self._replay(moves)

    def _repr_svg_(self) -> str:
        return text_from(library.quarto_write_svg, self._step[0])

    def _set_up(self, given: Keywords, reader: Reader, reading: _structures.Reading) -> None:
        self._origin, self._rules = reader.start(reading)
        self._calls: str = "manual" if reading.manual_calls else "auto"
        self._numbering: str | None = given.numbering
        self._count_from: int | None = given.count_from
        self._step = self._origin, "", None
        self._make_buffer()
        if count := reading.game.move_count:
            self._replay([NAMES[move] for move in reading.game.moves[:count]])

    def _replay(self, moves: list[str]) -> None:
        for move in moves:
            checked(_native.replay(self._step[0], _NUMBERS[move], self._into))
            self._step = self._buffer.raw, move, self._step

    def _make_buffer(self) -> None:
        """Where the library writes the next position."""
        self._buffer = _structures.PositionBuffer()
        self._into = byref(self._buffer)

    def _after(self, step: _Step, move: str) -> _Step:
        checked(_native.play(step[0], _NUMBERS[move], self._into))
        return self._buffer.raw, move, step

    @property
    def _held(self) -> Held:
        return Held(self._step[0], self._rules)

    def _packed(self) -> _structures.Game:
        moves = [_NUMBERS[move] for move in self.moves]
        game = _structures.Game(_structures.Position.from_buffer_copy(self._origin), len(moves))
        game.moves[:len(moves)] = moves
        return game


def plain_text(position: bytes) -> str:
    text = position[CELLS].translate(_DIGITS).decode()
    board = f"{text[:4]}/{text[4:8]}/{text[8:12]}/{text[12:16]}"
    return board if text[16] == "." else f"{board}:{text[16]}"


def record_bytes(record: Union[str, os.PathLike[str]]) -> bytes:
    """A record's text, or that of the file at a path, as UTF-8."""
    if not isinstance(record, (str, os.PathLike)):
        raise TypeError(f"a record is a string or a path, not {type(record).__name__}")
    return record.encode() if isinstance(record, str) else _as_utf8(Path(record).read_bytes())


def _as_utf8(data: bytes) -> bytes:
    """Bytes that are no text, as in a comment of an older code page, go on as they are."""
    text = data.decode(json.detect_encoding(data), "surrogateescape")
    return text.encode(errors="surrogateescape")
