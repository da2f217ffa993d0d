"""A Gymnasium environment for Quarto. Importing it registers "Quarto-v0"."""

from __future__ import annotations

from typing import Any, Literal, Optional

import gymnasium
import numpy
from numpy.typing import NDArray

from . import _structures
from ._analysis import choose_move
from ._arguments import Names, flag
from ._bots import Bot, as_function, play_answer
from ._game import Game, Player
from ._moves import NAMES
from ._positions import Position, reading_of
from ._readers import Keywords
from ._values import evaluate

__all__ = ["QuartoEnv"]

Bytes = NDArray[numpy.int8]
_INT8 = numpy.dtype(numpy.int8)
_BITS = bytes.maketrans(b"01", b"\0\1")
_REWARDS = {"win": 1, "draw": 0, "loss": -1}
_ALL_SQUARES, _ALL_GIFTS = 0xffff << _structures.PLACE, 0xffff << _structures.GIVE


class QuartoEnv(gymnasium.Env[Bytes, Any]):
    """The agent against the solver at a `strength`, or against an `opponent`: a bot as for `grade`.

    Observation: the 16 squares and then the piece in hand, with -1 for none.
    Action: with actions="half-move", 0 to 15 place on the square with that index, and 16 to 31 give
    piece 0 to 15. With "turn", a square and a gift; whichever the turn does not have is ignored.
    Reward: 1 for a win and -1 for a loss, at the end. An illegal action loses.
    Info: `action_mask`, `position` and `illegal`; unless `values` is False, also `value` (1, 0 or
    -1) and `distance` (-1 for none), exact and as the agent sees them.

    The agent is the `player` "first" or "second". By default it is either at random, or after
    `reset(options={"position": ...})` the player to act there.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, strength: str = "perfect", player: Optional[Player] = None,
                 render_mode: Optional[str] = None, threads: int = 0, *,
                 opponent: Optional[Bot] = None, values: bool = True,
                 actions: Literal["half-move", "turn"] = "half-move", rules: Optional[str] = None,
                 traits: Names = None, lines: Names = None) -> None:
        if player not in (None, "first", "second"):
            raise ValueError(f'player is "first", "second" or None, not {player!r}')
        if actions not in ("half-move", "turn"):
            raise ValueError(f'actions is "half-move" or "turn", not {actions!r}')
        self._whole_turns = actions == "turn"
        self.observation_space = gymnasium.spaces.Box(-1, 15, (17,), numpy.int8)
        self.action_space = (gymnasium.spaces.MultiDiscrete([16, 16]) if self._whole_turns
                             else gymnasium.spaces.Discrete(32))
        self.render_mode = render_mode
        self._blank = Game(rules=rules, traits=traits, lines=lines)
        self._strength, self._player, self._threads = strength, player, threads
        self._values = flag("values", values)
        choose_move("0123/..../..../....", strength, threads=threads)  # refuses bad ones now
        self.opponent = opponent
        self.game = self._blank.copy()
        self.agent: Player = "first"
        self._forfeited = False

    @property
    def opponent(self) -> Optional[Bot]:
        """It may be changed between games. None is the solver."""
        return self._opponent

    @opponent.setter
    def opponent(self, bot: Optional[Bot]) -> None:
        self._choose = None if bot is None else as_function(bot)
        self._opponent = bot

    def reset(self, *, seed: Optional[int] = None,
              options: Optional[dict[str, Any]] = None) -> tuple[Bytes, dict[str, Any]]:
        """The one option is "position"."""
        if unknown := set(options or ()) - {"position"}:
            raise ValueError(f'the one option of reset is "position", not {unknown.pop()!r}')
        super().reset(seed=seed)
        position = options.get("position") if options else None
        self._forfeited = False
        if position is None:
            self.game = self._blank.copy()
            self.agent = self._player or ("first" if self.np_random.integers(2) else "second")
        else:
            self.game = self._game_from(position)
            self.agent = self._player or self.game.player
        self._let_the_opponent_play()
        if self._is_over():
            raise ValueError(f"the game is over before the agent can act: {self.game.position}")
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        moves = self._moves_in(action)
        if self._is_over():
            raise gymnasium.error.ResetNeeded("the game is over; call reset()")
        for move in moves:
            if self._is_over():
                break
            self._forfeited = not self._legal() >> move & 1
            if not self._forfeited:
                self.game.play(NAMES[move])
        self._let_the_opponent_play()
        return self._observation(), self._reward(), self._is_over(), False, self._info()

    def action_masks(self) -> Bytes:
        """1 for each legal placement, and then for each legal gift, as MaskablePPO asks for it."""
        legal = self._legal()
        if self._whole_turns and legal:  # where a half of the action is ignored, any will do
            if self.game.piece is None:
                legal |= _ALL_SQUARES
            else:
                used = sum(1 << cell for cell in self.game._step[0][_structures.CELLS] if cell < 16)
                legal |= _ALL_GIFTS & ~(used << _structures.GIVE) or _ALL_GIFTS
        return numpy.frombuffer(bytearray(f"{legal:032b}"[::-1], "ascii").translate(_BITS), _INT8)

    def render(self) -> Any:
        """The board as text, if `render_mode` is "ansi"."""
        return str(self.game) if self.render_mode == "ansi" else None

    def _game_from(self, position: Position) -> Game:
        game, rules = self._blank.copy(), self._blank._rules
        given = Keywords(usual=rules, calls="auto")
        game._set_up(given, *reading_of(position, None, given))
        if game._rules != rules:
            raise ValueError(f"the position has {game._rules}, but the environment has {rules}")
        if "quarto" in game.legal_moves():
            raise ValueError(f"the game is over, but for a line to call: {game.position}")
        return game

    def _moves_in(self, action: Any) -> list[int]:
        """By their numbers in quarto.h, which are those of the half-move actions."""
        if not self._whole_turns:
            usual = isinstance(action, (int, numpy.integer)) and 0 <= action < 32  # told sooner
            if not usual and not self.action_space.contains(action):
                raise ValueError(f"{action!r} is not an action (0 to 31)")
            return [int(action)]
        if not self.action_space.contains(numpy.asarray(action)):
            raise ValueError(f"{action!r} is not an action (a square and a piece, each 0 to 15)")
        square, gift = _structures.PLACE + int(action[0]), _structures.GIVE + int(action[1])
        return [gift] if self.game.piece is None else [square, gift]

    def _legal(self) -> int:
        return 0 if self._forfeited else int.from_bytes(self.game._step[0][:4], "little")

    def _is_over(self) -> bool:
        return self._forfeited or self.game.result != "unfinished"

    def _let_the_opponent_play(self) -> None:
        while not self._is_over() and self.game.player != self.agent:
            if self._choose is not None:
                play_answer(self.game, self._choose(self.game.copy()))
            else:
                seed = int(self.np_random.integers(2**63))
                self.game.play(choose_move(self.game, self._strength, seed, threads=self._threads))

    def _observation(self) -> Bytes:
        return numpy.frombuffer(bytearray(self.game._step[0][_structures.CELLS]), _INT8)

    def _reward(self) -> float:
        if self._forfeited:
            return -1.0
        return {self.agent: 1.0, "draw": 0.0, "unfinished": 0.0}.get(self.game.result, -1.0)

    def _info(self) -> dict[str, Any]:
        mask = self.action_masks()
        info: dict[str, Any] = {
            "action_mask": (mask[:16], mask[16:]) if self._whole_turns else mask,
            "position": self.game.position, "illegal": self._forfeited}
        if self._values:
            info["value"], info["distance"] = self._value()
        return info

    def _value(self) -> tuple[int, int]:
        if self._forfeited:
            return -1, 0
        outcome, distance = evaluate(self.game, threads=self._threads)
        sign = 1 if self.game.player == self.agent else -1
        return sign * _REWARDS[outcome], -1 if distance is None else distance


gymnasium.register("Quarto-v0", f"{__name__}:QuartoEnv")
