"""Opens pickles-2/, which the second release wrote. Those files are not to be made again."""

import pickle
from pathlib import Path

from quarto_solver import (Blunder, Forfeit, Game, PlayedGame, Report, Side, Tally, Value, evaluate,
                           review)

FOLDER = Path(__file__).resolve().parent / "pickles-2"


def state(game):
    return game.position, game.piece, game.player, game.result, " ".join(game.legal_moves())


def refused(function, *arguments):
    try:
        function(*arguments)
    except ValueError:
        return True
    return False


def same(game, other):
    assert game == other and game.record == other.record and state(game) == state(other)
    assert game.board == other.board and game.ecam_state() == other.ecam_state()


def same_as(game, fresh, moves):
    """It is the game that these moves make today, and stays so through every undo and play."""
    for move in moves.split():
        fresh.play(move)
    game = game.copy()
    assert type(game) is Game and game.moves == moves.split()
    same(game, fresh)
    while fresh.moves:
        game.undo()
        fresh.undo()
        same(game, fresh)
    for move in moves.split():
        game.play(move)
        fresh.play(move)
        same(game, fresh)


def start(game):
    same_as(game, Game(), "")
    assert state(game) == (
        "..../..../..../....", None, "first", "unfinished", "0 1 2 3 4 5 6 7 8 9 a b c d e f")
    assert game.board == [[-1] * 4] * 4 and refused(game.undo)
    game.play(11)
    game.play("b1:5")
    assert (game.position, game.player) == (".b../..../..../....:5", "first")


def moves(game):
    same_as(game, Game(rules="squares"), "b b1 5 c1 1 d2 e c3 f b4 8 c4 3")
    assert state(game) == (
        ".b5./...1/..e./.f8.:3", 3, "second", "unfinished", "a1 d1 a2 b2 c2 a3 b3 d3 a4 d4")
    assert game.board == [[-1, 11, 5, -1], [-1, -1, -1, 1], [-1, -1, 14, -1], [-1, 15, 8, -1]]
    assert evaluate(game) == ("win", 9)
    assert refused(game.play, "b1")
    game.play("a2:2")
    game.play("a3")
    assert (game.position, evaluate(game)) == (".b5./3..1/2.e./.f8.", ("loss", 5))


def options(game):
    """Row 1 was void at the start, and both players have missed column a."""
    fresh = Game("0123/4.9./.e../....", traits="color,height,top", lines="rows,columns,corners",
                 calls="manual", numbering="bga", lapsed=True)
    same_as(game, fresh, "8 a3 c a4 7 d2 f b2 5")
    assert state(game) == ("0123/4f97/8e../c...:5", 5, "first", "unfinished", "c3 d3 b4 c4 d4")
    assert game.record == (
        "# rules: custom\n# lines: rows,columns,corners\n# traits: color,height,top\n"
        "# calls: manual\n# start: 0123/4.9./.e../....\n# lapsed: yes\n"
        "8 a3 c a4 7 d2 f b2 5\n")
    assert evaluate(game) == ("win", 3)
    assert review(game).lapsed and refused(game.play, "quarto")
    game.play("d3")
    game.play(1)  # in Board Game Arena's numbers
    assert game.piece == 6
    game.play("d4")
    assert state(game) == ("0123/4f97/8e.5/c..6", None, "second", "unfinished", "quarto")
    while game.moves[-1] != "7":
        game.undo()
    game.play("quarto")
    assert game.result == "first"


def uncalled(game):
    """The first player has missed row 1, which the second may still call."""
    same_as(game, Game(calls="manual"), "0 a1 1 b1 2 c1 3 d1 4")
    assert state(game) == ("0123/..../..../....:4", 4, "second", "unfinished", "quarto")
    game.play("quarto")
    assert game.result == "second"
    game.undo()
    game.play("a2")
    assert game.result == "unfinished" and refused(game.play, "quarto")


def finished(game):
    same_as(game, Game(), "0 a1 1 b1 2 c1 3 d1")
    assert state(game) == ("0123/..../..../....", None, "first", "first", "")
    assert refused(game.play, "4")
    game.undo()
    game.play("d2")
    assert (game.position, game.result) == ("012./...3/..../....", "unfinished")


def report(report):
    assert type(report) is Report
    assert (report.rules, report.traits, report.seed) == (
        "custom", ["color", "height", "shape", "top"], 1)
    assert report.lines == [
        "a1b1c1d1", "a2b2c2d2", "a3b3c3d3", "a1a2a3a4", "b1b2b3b4", "c1c2c3c4", "d1d2d3d4",
        "a1d1a4d4", "a4b4c4d4"]
    assert (report.score, report.blunders, report.forfeits) == (0.0, 1, 1)
    assert str(report) == report.text.rstrip() and "Bot: bot" in report.text

    sides = report.bot, report.opponent
    assert [(side.name, side.score, side.wins, side.draws, side.losses, side.forfeits, side.turns)
            for side in sides] == [
        ("bot", 0.0, 0, 0, 2, 1, 1), ("quarto-solver (casual)", 2.0, 2, 0, 0, 0, 2)]
    for side in sides:
        assert type(side) is Side and 0 <= side.mean_seconds <= side.longest_seconds
        assert all(type(tally) is Tally for tally in side.phases.values())
    assert {name: (tally.decisions, tally.inaccuracies, tally.blunders, tally.blunder_rate)
            for name, tally in report.bot.phases.items()} == {
        "early": (0, 0, 0, None), "middle": (2, 0, 1, 0.5), "late": (0, 0, 0, None),
        "all": (2, 0, 1, 0.5)}
    assert report.bot.phases["all"].interval == [0.09453120463920085, 0.9054687953607992]

    worst = report.bot.worst[0]
    assert type(worst) is Blunder and {type(worst.value), type(worst.best_value)} == {Value}
    assert (worst.game, worst.position, worst.move, worst.best) == (
        1, "f.e./.c0d/b2../..9.", "1", ["3", "6", "7", "a"])
    assert (worst.value, worst.best_value) == (("loss", 1), ("draw", None))
    assert worst.record == "9 c4 2 b3 c b2 e c1 d d2 0 c2 b a3 f a1 1"

    assert all(type(game) is PlayedGame for game in report.games)
    assert [(game.first, game.winner, game.opening_moves) for game in report.games] == [
        ("bot", "opponent", 15), ("opponent", "opponent", 15)]
    assert [game.record for game in report.games] == [
        "9 c4 2 b3 c b2 e c1 d d2 0 c2 b a3 f a1 1 a2", "9 c4 2 b3 c b2 e c1 d d2 0 c2 b a3 f a1 a"]
    none, forfeit = (game.forfeit for game in report.games)
    assert none is None and type(forfeit) is Forfeit
    assert forfeit.cause == "illegal" and "nonsense" in forfeit.reason


for check in start, moves, options, uncalled, finished, report:
    for protocol in 2, 4:
        data = (FOLDER / f"{check.__name__}-protocol-{protocol}.pickle").read_bytes()
        opened = pickle.loads(data)
        again = pickle.loads(pickle.dumps(opened, protocol))
        assert again == opened
        check(opened)
        check(again)
