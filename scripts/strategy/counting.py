"""A board on which counting the safe pieces gives the wrong answer."""
import quarto_solver as quarto
from figures import Figures, in_words, table
from players import Careful, play

GAMES = 4000
FEWEST_PIECES = 6


def add_to(figures: Figures) -> None:
    """The emptiest board on which the last safe piece loses as fast as a safe piece can."""
    lost = [game.position
            for seed in range(GAMES) for game in play(Careful(), Careful(), "standard", seed)
            if len(game.safe_gifts()) == 1 and len(game.moves) >= 2 * FEWEST_PIECES
            and quarto.evaluate(game, threads=1) == ("loss", 3)]
    position = max(lost, key=lambda each: each.count("."))
    gift, block, returned = quarto.solve(position).pv[:3]
    figures.passages["count-fails"] = table(["you are to give", "why the count fails"], [[
        figures.board("count-fails", position, "standard"),
        f"Only the {in_words(gift)} piece is safe, so the count says that you win. But your "
        f"opponent puts it on {block}, and that makes the {in_words(returned)} piece safe. "
        "Wherever you put that one, you have no safe piece left to give."]], "---")
