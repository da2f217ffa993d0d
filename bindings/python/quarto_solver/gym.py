"""A Gymnasium environment for Quarto. Importing it registers "Quarto-v0"."""

from __future__ import annotations

from typing import Any, Literal, Optional

import gymnasium
import numpy
from numpy.typing import NDArray

from ._analysis import choose_move
from ._arguments import Names, Strength, flag
from ._bots import Bot, as_function, play_answer
from ._game import Game, Player
from ._moves import NAMES
from ._planes import PLANES
from ._positions import Position, reading_of
from ._readers import Keywords
from ._spaces import (Actions, Mask, Observation, as_bot, choice, legal_bits, mask_of, moves_in,
                      observe)
from ._values import evaluate

__all__ = ["QuartoEnv", "as_bot"]

Seen = NDArray[Any]
_REWARDS = {"win": 1, "draw": 0, "loss": -1}


class QuartoEnv(gymnasium.Env[Seen, Any]):
    """The agent against the solver at a `strength`, or against an `opponent`: a bot as for `grade`.

    Observation: the 16 squares and then the piece in hand, with -1 for none. With
    observation="planes", those of `quarto_solver.planes`.
    Action: with actions="half-move", 0 to 15 place on the square with that index, and 16 to 31 give
    piece 0 to 15. With "turn", a square and a gift; whichever the turn does not have is ignored.
    Reward: 1 for a win and -1 for a loss, at the end. An illegal action loses; with
    illegal="random", a legal move is played in its place.
    Info: `action_mask`, `position` and `illegal`; unless `values` is False, also `value` (1, 0 or
    -1) and `distance` (-1 for none), exact and as the agent sees them.

    The agent is the `player` "first" or "second". By default it is either at random, or after
    `reset(options={"position": ...})` the player to act there.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, strength: Strength = "perfect", player: Optional[Player] = None,
                 render_mode: Optional[str] = None, threads: int = 0, *,
                 opponent: Optional[Bot] = None, values: bool = True,
                 actions: Actions = "half-move", observation: Observation = "numbers",
                 illegal: Literal["lose", "random"] = "lose", rules: Optional[str] = None,
                 traits: Names = None, lines: Names = None) -> None:
        if player not in (None, "first", "second"):
            raise ValueError(f'player is "first", "second" or None, not {player!r}')
        self._whole_turns = choice("actions", actions, "half-move", "turn")
        self._as_planes = choice("observation", observation, "numbers", "planes")
        self._forgiving = choice("illegal", illegal, "lose", "random")
        self.observation_space = (
            gymnasium.spaces.Box(0, 1, (PLANES, 4, 4), numpy.float32) if self._as_planes
            else gymnasium.spaces.Box(-1, 15, (17,), numpy.int8))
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
              options: Optional[dict[str, Any]] = None) -> tuple[Seen, dict[str, Any]]:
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
        return observe(self.game, self._as_planes), self._info(False)

    def step(self, action: Any) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        moves = moves_in(action, self.game, self._whole_turns)
        if self._is_over():
            raise gymnasium.error.ResetNeeded("the game is over; call reset()")
        illegal = False
        for move in moves:
            if self._is_over():
                break
            if self._legal() >> move & 1:
                self.game.play(NAMES[move])
                continue
            illegal, self._forfeited = True, not self._forgiving
            if self._forgiving:
                legal = self.game.legal_moves()
                self.game.play(legal[self.np_random.integers(len(legal))])
        self._let_the_opponent_play()
        seen = observe(self.game, self._as_planes)
        return seen, self._reward(), self._is_over(), False, self._info(illegal)

    def action_masks(self) -> Mask:
        """True for each legal placement, and then for each legal gift, as MaskablePPO asks."""
        return mask_of(self.game, self._legal(), self._whole_turns)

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

    def _legal(self) -> int:
        return 0 if self._forfeited else legal_bits(self.game)

    def _is_over(self) -> bool:
        return self._forfeited or self.game.result != "unfinished"

    def _let_the_opponent_play(self) -> None:
        while not self._is_over() and self.game.player != self.agent:
            if self._choose is not None:
                play_answer(self.game, self._choose(self.game.copy()))
            else:
                seed = int(self.np_random.integers(2**63))
                self.game.play(choose_move(self.game, self._strength, seed, threads=self._threads))

    def _reward(self) -> float:
        if self._forfeited:
            return -1.0
        return {self.agent: 1.0, "draw": 0.0, "unfinished": 0.0}.get(self.game.result, -1.0)

    def _info(self, illegal: bool) -> dict[str, Any]:
        mask = self.action_masks().view(numpy.int8)  # as `action_space.sample` demands
        info: dict[str, Any] = {
            "action_mask": (mask[:16], mask[16:]) if self._whole_turns else mask,
            "position": self.game.position, "illegal": illegal}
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
