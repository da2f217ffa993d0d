"""Bots for the Politecnico di Torino framework (squillero/computational-intelligence, 2022-23)."""

from __future__ import annotations

from typing import Any, Protocol, runtime_checkable

from ._game import Game, plain_text
from ._moves import from_index, from_number, from_xy, to_number, to_xy

# That framework asks again after an illegal answer, for ever, and its bots count on it.
_TRIES = 10_000


@runtime_checkable
class TorinoPlayer(Protocol):
    def get_game(self) -> Any: ...
    def choose_piece(self) -> Any: ...
    def place_piece(self) -> Any: ...


class IllegalMove(ValueError):
    """The player's answer is at fault, where any other exception is a crash."""


def torino_move(player: TorinoPlayer, game: Game) -> str:
    """Replays the game on the player's own `Quarto` object, and asks for the next half-move."""
    theirs = player.get_game()
    if hasattr(theirs, "reset"):
        theirs.reset()
    else:  # until late December 2022, only the framework's own constructor cleared the board
        framework: Any = type(theirs).__mro__[-2]
        framework.__init__(theirs)
    for move in _moves_to(plain_text(game._origin)) + game.moves:
        if len(move) == 1:
            theirs.select(to_number(move, "torino"))
        else:
            theirs.place(*to_xy(move))
    # It has no setter, and changed its name in January 2023.
    theirs._current_player = theirs._Quarto__current_player = int(game.player == "second")

    legal = game.legal_moves()
    for _ in range(_TRIES):
        answer = player.choose_piece() if game.piece is None else player.place_piece()
        try:
            move = from_number(answer, "torino") if game.piece is None else from_xy(*answer)
        except (TypeError, ValueError):
            continue
        if move in legal:
            return move
    raise IllegalMove(f"gave no legal answer in {_TRIES} tries; the last was {answer!r}")


def _moves_to(position: str) -> list[str]:
    """Gifts and placements that set a plain position up."""
    board, _, hand = position.replace("/", "").partition(":")
    placed = [(piece, from_index(index)) for index, piece in enumerate(board) if piece != "."]
    return [move for turn in placed for move in turn] + list(hand)
