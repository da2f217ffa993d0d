"""The same late positions in each form that batch files commonly have."""

from __future__ import annotations

import json
from typing import Callable

Form = Callable[[list[str]], str]


def plain(positions: list[str]) -> str:
    return "".join(f"{position}\n" for position in positions)


def under(first_row: str) -> Form:
    return lambda positions: f"{first_row}\n{plain(positions)}"


def table(positions: list[str]) -> str:
    return "id,position,elo\n" + "".join(f"{number},{position},{1200 + number % 900}\n"
                                         for number, position in enumerate(positions, 1))


def lists(positions: list[str]) -> str:
    def row(position: str) -> str:
        board, _, hand = position.replace("/", "").partition(":")
        return json.dumps({"board": [-1 if sign == "." else int(sign, 16) for sign in board],
                           "piece": int(hand, 16) if hand else None})

    return plain([*map(row, positions)])
