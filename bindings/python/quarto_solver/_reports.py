"""What the results of `grade`, `exam` and `tournament` have in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from ._fields import build
from ._values import Value

Cause = Literal["crash", "illegal", "timeout"]


@dataclass(frozen=True)
class Performance:
    """The score is the wins and half the draws. Forfeits are among the losses."""

    name: str
    score: float
    wins: int
    draws: int
    losses: int
    forfeits: int
    forfeits_by_cause: dict[str, int]
    turns: int
    mean_seconds: float
    longest_seconds: float


@dataclass(frozen=True)
class Forfeit:
    """Why a bot lost a game, or an answer, by default."""

    cause: Cause
    reason: str


@dataclass(frozen=True)
class Mistake:
    """A legal move that worsened the outcome."""

    position: str
    move: str
    value: Value
    best: list[str]
    best_value: Value


M = TypeVar("M", bound=Mistake)


def mistakes(kind: type[M], worst: list[Mapping[str, Any]]) -> list[M]:
    return [build(kind, each, value=Value(**each["value"]), best_value=Value(**each["best_value"]))
            for each in worst]
