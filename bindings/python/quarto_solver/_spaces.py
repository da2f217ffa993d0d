"""A game as a learner sees it: observations, masks and actions."""

from __future__ import annotations

from typing import Any, Callable, Literal

import numpy
from numpy.typing import NDArray

from ._game import Game
from ._moves import NAMES
from ._planes import planes_of
from ._structures import CELLS, GIVE, PLACE

Actions = Literal["half-move", "turn"]
Observation = Literal["numbers", "planes"]
Mask = NDArray[numpy.bool_]

_BITS = bytes.maketrans(b"01", b"\0\1")
_ALL_SQUARES, _ALL_GIFTS = 0xffff << PLACE, 0xffff << GIVE


def choice(name: str, value: object, *choices: str) -> bool:
    """Whether it is the second of two."""
    if value not in choices:
        raise ValueError(f'{name} is "{choices[0]}" or "{choices[1]}", not {value!r}')
    return value == choices[1]


def observe(game: Game, as_planes: bool) -> NDArray[Any]:
    cells = numpy.frombuffer(bytearray(game._step[0][CELLS]), numpy.int8)
    seen: NDArray[Any] = planes_of(cells[None])[0] if as_planes else cells
    return seen


def legal_bits(game: Game) -> int:
    return int.from_bytes(game._step[0][:4], "little")


def mask_of(game: Game, legal: int, whole_turns: bool) -> Mask:
    if whole_turns and legal:  # where a half of the action is ignored, any will do
        if game.piece is None:
            legal |= _ALL_SQUARES
        else:
            used = sum(1 << cell for cell in game._step[0][CELLS] if cell < 16)
            legal |= _ALL_GIFTS & ~(used << GIVE) or _ALL_GIFTS
    return numpy.frombuffer(bytearray(f"{legal:032b}"[::-1], "ascii").translate(_BITS), numpy.bool_)


def moves_in(action: Any, game: Game, whole_turns: bool) -> list[int]:
    """By their numbers in quarto.h, which are those of the half-move actions."""
    numbers: Any = action if isinstance(action, int) else numpy.asarray(action).tolist()
    if not whole_turns:
        if not isinstance(numbers, int) or not 0 <= numbers < 32:
            raise ValueError(f"{action!r} is not an action (0 to 31)")
        return [numbers]
    is_pair = isinstance(numbers, list) and len(numbers) == 2
    if not is_pair or not all(isinstance(each, int) and 0 <= each < 16 for each in numbers):
        raise ValueError(f"{action!r} is not an action (a square and a piece, each 0 to 15)")
    square, gift = numbers
    return [GIVE + gift] if game.piece is None else [PLACE + square, GIVE + gift]


def as_bot(policy: Callable[[NDArray[Any], Mask], Any], actions: Actions = "half-move",
           observation: Observation = "numbers") -> Callable[[Game], str]:
    """A bot for `exam`, `grade`, `tournament` or an environment's `opponent`.

    The policy gets the observation and `action_masks()` of an environment with these options, and
    returns an action.
    """
    whole_turns = choice("actions", actions, "half-move", "turn")
    as_planes = choice("observation", observation, "numbers", "planes")

    def bot(game: Game) -> str:
        action = policy(observe(game, as_planes), mask_of(game, legal_bits(game), whole_turns))
        return ":".join(NAMES[move] for move in moves_in(action, game, whole_turns))

    bot.__name__ = getattr(policy, "__name__", type(policy).__name__)
    return bot
