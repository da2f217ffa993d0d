"""A Monte Carlo tree search on `Game`. Run it to see how it fares against the novice."""

from __future__ import annotations

import math
from dataclasses import dataclass

import quarto_solver as quarto

ROUNDS = 300  # for each move
PLAYOUTS = 4  # for each round


@dataclass
class Node:
    visits: int = 0
    score: float = 0  # summed, for the player to act: 1 for a win, -1 for a loss


def sensible_moves(game: quarto.Game) -> list[str]:
    """Take a win, and give none away."""
    return game.winning_squares() or game.safe_gifts() or game.legal_moves()


def child(game: quarto.Game, move: str, tree: dict[int, Node]) -> tuple[Node, float]:
    """The node after a move, and its mean score for the player who makes that move."""
    player = game.player
    game.play(move)
    node = tree.setdefault(game.key, Node())
    mean = node.score / max(node.visits, 1) * (1 if game.player == player else -1)
    game.undo()
    return node, mean


def explore(game: quarto.Game, tree: dict[int, Node]) -> float:
    """One round: down the tree, playouts at its edge, and their score back up."""
    node = tree.setdefault(game.key, Node())

    def promise(move: str) -> float:
        after, mean = child(game, move, tree)
        return mean + math.sqrt(math.log(node.visits + 1) / (after.visits + 1e-6))

    if node.visits == 0 or game.result != "unfinished":
        wins, _, losses = game.playouts(PLAYOUTS, seed=len(tree), strength="novice")
        score = (wins - losses) / PLAYOUTS
    else:
        player = game.player
        game.play(max(sensible_moves(game), key=promise))
        score = explore(game, tree) * (1 if game.player == player else -1)
        game.undo()
    node.visits += 1
    node.score += score
    return score


def tree_search(game: quarto.Game) -> str:
    tree: dict[int, Node] = {}
    for _ in range(ROUNDS):
        explore(game, tree)
    return max(sensible_moves(game), key=lambda move: child(game, move, tree)[0].visits)


if __name__ == "__main__":
    print(quarto.grade(tree_search, games=20, strength="novice"))
