"""A Gymnasium environment: the agent against the solver. Importing it registers "Quarto-v0"."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium
import numpy
from numpy.typing import NDArray

from ._analysis import choose_move
from ._game import Game, Player
from ._moves import to_index, to_number
from ._positions import RuleOptions
from ._values import evaluate

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["QuartoEnv"]

Bytes = NDArray[numpy.int8]
_REWARDS = {"win": 1, "draw": 0, "loss": -1}


class QuartoEnv(gymnasium.Env[Bytes, numpy.int64]):
    """A step is one half-move of the agent; after its gift the solver takes a whole turn.

    Observation: the 16 squares and then the piece in hand, with -1 for none.
    Action: 0 to 15 place on the square with that index, and 16 to 31 give piece 0 to 15.
    Reward: 1 for a win and -1 for a loss, at the end. An illegal action loses.
    Info: `action_mask`; `value` (1, 0 or -1) and `distance` (-1 for none), exact and as the agent
    sees them; `position`; and `illegal`.

    The agent is the `player` "first" or "second", or by default either, at random.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, strength: str = "perfect", player: Player | None = None,
                 render_mode: str | None = None, threads: int = 0,
                 **options: Unpack[RuleOptions]) -> None:
        if player not in (None, "first", "second"):
            raise ValueError(f'player is "first", "second" or None, not {player!r}')
        self.observation_space = gymnasium.spaces.Box(-1, 15, (17,), numpy.int8)
        self.action_space = gymnasium.spaces.Discrete(32)
        self.render_mode = render_mode
        self._blank = Game(**options)
        self._strength, self._player, self._threads = strength, player, threads
        choose_move("0123/..../..../....", strength, threads=threads)  # refuses bad ones now
        self.game = self._blank.copy()
        self.agent: Player = "first"
        self._forfeited = False

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Bytes, dict[str, Any]]:
        super().reset(seed=seed)
        self.game, self._forfeited = self._blank.copy(), False
        self.agent = self._player or ("first" if self.np_random.integers(2) else "second")
        self._let_the_solver_play()
        return self._observation(), self._info()

    def step(self, action: numpy.int64 | int) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise ValueError(f"{action!r} is not an action (0 to 31)")
        if self._is_over():
            raise gymnasium.error.ResetNeeded("the game is over; call reset()")
        if self.action_masks()[action]:
            self.game.play(int(action) % 16)
            self._let_the_solver_play()
        else:
            self._forfeited = True
        info, over = self._info(), self._is_over()
        return self._observation(), float(info["value"] if over else 0), over, False, info

    def action_masks(self) -> Bytes:
        """1 for each legal action. The name is the one that MaskablePPO looks for."""
        mask = numpy.zeros(32, numpy.int8)
        for move in [] if self._forfeited else self.game.legal_moves():
            mask[16 + to_number(move) if self.game.piece is None else to_index(move)] = 1
        return mask

    def render(self) -> Any:
        return str(self.game) if self.render_mode == "ansi" else None

    def _is_over(self) -> bool:
        return self._forfeited or self.game.result != "unfinished"

    def _let_the_solver_play(self) -> None:
        while not self._is_over() and self.game.player != self.agent:
            seed = int(self.np_random.integers(2**63))
            self.game.play(choose_move(self.game, self._strength, seed, threads=self._threads))

    def _observation(self) -> Bytes:
        hand = -1 if self.game.piece is None else self.game.piece
        return numpy.array([*sum(self.game.board, []), hand], numpy.int8)

    def _info(self) -> dict[str, Any]:
        outcome, distance = evaluate(self.game, threads=self._threads)
        value = _REWARDS[outcome] * (1 if self.game.player == self.agent else -1)
        if self._forfeited:
            value, distance = -1, 0
        return {"action_mask": self.action_masks(), "value": value,
                "distance": -1 if distance is None else distance,
                "position": self.game.position, "illegal": self._forfeited}


gymnasium.register("Quarto-v0", f"{__name__}:QuartoEnv")
