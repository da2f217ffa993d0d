"""An example and three puzzles for each tactic, for the manual and for the page's Learn."""
import json
import re
from typing import NamedTuple, Optional

import quarto_solver as quarto
from figures import Figures, run, table


class Tactic(NamedTuple):
    pattern: str
    win: int  # the placements of a puzzle in which to play it
    meaning: str


TACTICS = [
    Tactic("own-goal", 0, "You place so that no safe piece is left to give."),
    Tactic("poisoned-block", 3, "You must block, but the block makes a new threat."),
    Tactic("squeeze", 3, "The piece that you get makes a threat on every square."),
    Tactic("fork", 3, "Every piece that you could give wins on two squares."),
    Tactic("forced-block", 5, "You must block, and then every safe gift loses."),
]
CANDIDATES = 60
PIECES = range(10, 12)  # few enough squares to try them all, and enough to make a choice


class Stage(NamedTuple):
    position: str
    goal: int
    moves: list[str]

    def as_script(self) -> str:
        side = quarto.Game(self.position).player
        return (f'      {{ position: "{self.position}", side: "{side}", goal: {self.goal}, '
                f"moves: {json.dumps(self.moves)} }},")


class Example(NamedTuple):
    stage: Stage
    text: str


def puzzles(pattern: str, *goal: str) -> list[str]:
    """Those that start with a placement and have few empty squares."""
    rows = run("puzzle", "--pattern", pattern, *goal, "--count", str(CANDIDATES), "--seed", "1",
               "--print").split()
    return [row for row in rows if ":" in row and 16 - row.count(".") in PIECES]


def lesson_after(position: str, moves: list[str]) -> Optional[quarto.Lesson]:
    game = quarto.Game(position)
    for move in moves:
        game.play(move)
    return quarto.review(game, threads=1).lesson


def turns(position: str) -> list[list[str]]:
    """Each placement with each safe gift, or alone if there is none."""
    found = []
    for square in quarto.Game(position).legal_moves():
        game = quarto.Game(position)
        game.play(square)
        found += [[square, gift] for gift in game.safe_gifts()] or [[square]]
    return found


def example(pattern: str, draws: list[str]) -> Example:
    """The mistake that takes the fewest words. The usual own goal leaves two threats."""
    return min((Example(Stage(position, 0, moves), lesson.text)
                for position in draws for moves in turns(position)
                if (lesson := lesson_after(position, moves)) and lesson.pattern == pattern
                and (pattern != "own-goal" or ", and any" in lesson.text)),
               key=lambda each: len(each.text))


def stages(tactic: Tactic) -> tuple[Example, list[Stage]]:
    """The puzzles ask to play the tactic twice, and then to avoid it."""
    draws = puzzles(tactic.pattern, "--draw")
    shown = example(tactic.pattern, draws)
    wins = puzzles(tactic.pattern, "--win", str(tactic.win)) if tactic.win else []
    to_play = [Stage(each, tactic.win, []) for each in wins]
    to_avoid = [Stage(each, 0, []) for each in draws if each != shown.stage.position]
    return shown, (to_play[:2] + to_avoid)[:3]


def passage(figures: Figures, pattern: str, shown: Example) -> str:
    """The board before the mistake, and the one on which the threats stand."""
    deed, name, *story, remedy = re.split(r"(?<=\.) ", shown.text)
    game = quarto.Game(shown.stage.position)
    for move in shown.stage.moves + re.findall("can place the piece on (..)", story[0]):
        game.play(move)
    return table(["the board", "what happens"], [
        [figures.board(f"{pattern}-1", shown.stage.position, "standard"),
         f"{deed} {name}<br><br>{remedy}"],
        [figures.board(f"{pattern}-2", game.position, "standard"), "<br><br>".join(story)]], "---")


def add_to(figures: Figures) -> None:
    script = ["// The stages of Learn. `win` is the goal of a puzzle in which to play the tactic.",
              "// Written by scripts/strategy.", "export const COURSE = ["]
    for tactic in TACTICS:
        shown, posed = stages(tactic)
        figures.passages[tactic.pattern] = passage(figures, tactic.pattern, shown)
        name = tactic.pattern.replace("-", " ")
        script += [f'  {{ pattern: "{tactic.pattern}", name: "{name}", win: {tactic.win},',
                   f'    meaning: "{tactic.meaning}", stages: [',
                   *(stage.as_script() for stage in [shown.stage, *posed]), "    ] },"]
    figures.files["web/page/course-list.js"] = "\n".join([*script, "];", ""])
