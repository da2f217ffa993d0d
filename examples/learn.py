#!/usr/bin/env python3
"""Learns Quarto from exact values, with NumPy alone, and measures how much it has learnt.

    python3 learn.py [POSITIONS]

A small network scores each move by what it would do to the lines. It is taught to prefer the moves
that keep the outcome. Nobody tells it what wins or what is safe.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

import numpy
import quarto_solver as quarto

Array = Any

GRID = numpy.arange(16).reshape(4, 4)
LINES = numpy.array([numpy.isin(GRID.flat, line) for line in
                     [*GRID, *GRID.T, GRID.diagonal(), GRID[::-1].diagonal()]], numpy.float32).T
VALUES = quarto.planes([[-1] * 16] * 16, range(16))[:, 8:16, 0, 0]  # of each piece
HIDDEN = 32


def features(planes: Array) -> Array:
    """For each position and each of 16 moves: the board after it, summed over its lines."""
    flat = planes.reshape(len(planes), -1, 16)
    board, hand, empty, left = flat[:, :8], flat[:, 8:16, 0], flat[:, 16], flat[:, 17]
    placing = hand.max(1)[:, None, None]
    sharing = (board @ LINES)[:, None] + hand[:, None, :, None] * LINES[:, None]
    filled = (((1 - empty) @ LINES)[:, None] + placing * LINES)[:, :, None]
    # By move and trait value: the lines with 1, 2, 3 or 4 pieces, all of which have it.
    runs = numpy.stack([((sharing == n) & (filled == n)).sum(3) for n in (1, 2, 3, 4)], 3)
    given = (VALUES * (1 - placing))[..., None]
    misfits = ((runs[..., 2] @ VALUES.T == 0) * left[:, None]).sum(2)  # pieces that fit no three
    return numpy.concatenate([
        numpy.minimum(runs.sum(2), 4) / 2, numpy.minimum((runs * given).sum(2), 4) / 2,
        numpy.minimum(misfits, 4)[..., None] == numpy.arange(5),
        numpy.broadcast_to(placing, (len(planes), 16, 1))], 2, dtype=numpy.float32)


class Network:
    def __init__(self, inputs: int, random: numpy.random.Generator) -> None:
        self.first = random.normal(0, 0.3, (inputs, HIDDEN))
        self.second = numpy.zeros(HIDDEN)  # so that all moves start equal

    def scores(self, seen: Array) -> Array:
        return numpy.tanh(seen @ self.first) @ self.second

    def learn(self, seen: Array, legal: Array, right: Array, rate: float = 0.3) -> None:
        """One step towards a softmax that gives the right moves all of the probability."""
        hidden = numpy.tanh(seen @ self.first)
        scores = hidden @ self.second
        odds = numpy.exp(scores - scores.max(1, keepdims=True)) * legal
        error = (odds / odds.sum(1, keepdims=True)
                 - odds * right / (odds * right).sum(1, keepdims=True))[..., None] / len(seen)
        self.first -= rate * numpy.tensordot(seen, error * self.second * (1 - hidden**2),
                                             ((0, 1), (0, 1)))
        self.second -= rate * (error * hidden).sum((0, 1))


def as_bot(network: Network, random: numpy.random.Generator) -> Callable[[quarto.Game], str]:
    def learner(game: quarto.Game) -> str:
        scores = network.scores(features(quarto.planes([game])))[0] + 1e-6 * random.random(16)
        index = quarto.to_number if game.piece is None else quarto.to_index
        return max(game.legal_moves(), key=lambda move: scores[index(move)])
    return learner


def measure(bot: Callable[[quarto.Game], str], games: int) -> tuple[float, dict[str, float]]:
    """The exam's share, and the ratings above that of `random`."""
    table = quarto.tournament({"learner": bot, "random": "random", "novice": "novice"}, games)
    ratings = {each.name: each.rating for each in table.standings}
    return (quarto.exam(bot, count=5 * games).share,
            {name: rating - ratings["random"] for name, rating in ratings.items()})


def main(positions: int = 60_000, games: int = 200) -> list[tuple[float, dict[str, float]]]:
    data = quarto.sample((6, 13), positions, seed=1, analyze=True)
    legal = data.move_outcomes != -2
    right = data.move_outcomes == data.outcomes[:, None]
    random = numpy.random.default_rng(1)
    network = Network(features(quarto.planes(data[:1])).shape[2], random)

    print(f"novice's exam: {quarto.exam('novice', count=5 * games).share:.0%}")
    print("positions seen  exam  rating  novice's")
    history, start = [], 0
    for end in 0, positions // 100, positions // 10, positions:
        for first in range(start, end, 50):
            rows = slice(first, first + 50)
            network.learn(features(quarto.planes(data[rows])), legal[rows], right[rows])
        start = end
        share, ratings = measure(as_bot(network, random), games)
        print(f"{end:14}{share:6.0%}{ratings['learner']:8.0f}{ratings['novice']:10.0f}", flush=True)
        history.append((share, ratings))
    return history


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
