import json
import pickle
import random
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import quarto_solver as quarto
from known import TORINO, program
from quarto_solver.gym import QuartoEnv

QUICK = {"games": 4, "opening": 7}

FIRST_MOVE_OVER_UGI = """
import sys
import quarto_solver as quarto
for line in sys.stdin:
    words = line.split()
    if words[0] == "position":
        game = quarto.Game.from_record(" ".join(words[3:]))
    if words[0] == "go":
        made = len(game.moves)
        while game.result == "unfinished" and (len(game.moves) == made or game.piece is None):
            game.play(game.legal_moves()[0])
        print("bestmove", ":".join(game.moves[made:]), flush=True)
    if words[0] in ("ugi", "isready"):
        print("ugiok" if words[0] == "ugi" else "readyok", flush=True)
"""


def first_move(game):
    return game.legal_moves()[0]


def records(report):
    return [game.record for game in report.games]


class Grades(unittest.TestCase):
    def test_the_report_is_that_of_match(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "bot.py").write_text(FIRST_MOVE_OVER_UGI)
            expected = json.loads(program(
                "match", f"'{sys.executable}' -B '{folder}/bot.py'", "--games", 4, "--opening", 7,
                "--seed", 3, "--strength", "strong", "--move-time", 60, "--start-time", 60,
                "--json"))
        report = quarto.grade(first_move, strength="strong", seed=3, **QUICK)
        self.assertEqual([vars(game) for game in report.games], expected["games"])
        self.assertEqual({name: vars(tally) for name, tally in report.bot.phases.items()},
                         expected["bot"]["phases"])
        self.assertEqual([blunder.record for blunder in report.bot.worst],
                         [blunder["record"] for blunder in expected["bot"]["worst"]])
        self.assertEqual(report.blunders, expected["bot"]["phases"]["all"]["blunders"])
        self.assertGreater(report.blunders, 0)
        self.assertIn("Bot: first_move", str(report))
        self.assertEqual(pickle.loads(pickle.dumps(report)), report)

    def test_perfect_play_has_no_blunder_under_any_rules(self):
        for options in ({}, {"rules": "torus"}, {"lines": "rows,columns,corners"}):
            report = quarto.grade(quarto.best_move, **QUICK, **options)
            self.assertEqual((report.blunders, report.forfeits, report.score), (0, 0, 2))
        self.assertEqual(report.rules, "custom")

    def test_a_bot_may_answer_in_its_own_terms_and_change_its_game(self):
        def numbers(game):
            self.assertIs(threading.current_thread(), threading.main_thread())
            move = first_move(game)
            return quarto.to_number(move, "bga") if game.piece is None else quarto.to_xy(move)

        def whole_turns(game):
            game.play(square := first_move(game))
            return quarto.to_ecam(square, *(game.legal_moves() or ["0"])[:1])

        expected = records(quarto.grade(first_move, **QUICK))
        self.assertEqual(records(quarto.grade(numbers, numbering="bga", **QUICK)), expected)
        self.assertEqual(records(quarto.grade(whole_turns, **QUICK)), expected)

    def test_forfeits(self):
        def raises(game):
            raise KeyError("é" * 2000)

        for bot, cause, reason in [(raises, "crash", r"KeyError at grade_test.py:\d+: 'éé"),
                                   (lambda game: game.moves[1], "illegal", "occupied"),
                                   (lambda game: None, "illegal", "played None"),
                                   (lambda game: "\0\ud800", "illegal", "played")]:
            report = quarto.grade(bot, 2, "random", opening=2)
            self.assertEqual((report.forfeits, report.score), (2, 0))
            self.assertEqual(report.games[0].forfeit.cause, cause)
            self.assertRegex(report.games[0].forfeit.reason, reason)

    def test_two_bots(self):
        report = quarto.grade(first_move, opponent=quarto.best_move, **QUICK)
        self.assertEqual((report.opponent.name, report.opponent.phases["all"].blunders),
                         ("best_move", 0))
        swapped = quarto.grade(quarto.best_move, opponent=first_move, **QUICK)
        self.assertEqual(swapped.opponent.phases, report.bot.phases)
        self.assertGreater(report.blunders, 0)
        self.assertEqual(quarto.grade(first_move, 2, opponent=lambda _: None).opponent.forfeits, 2)
        self.assertRaises(TypeError, quarto.grade, first_move, 2, "novice", opponent=first_move)

    def test_refusals(self):
        self.assertEqual(quarto.grade(sys.exit, 2, "random").forfeits, 2)
        self.assertRaises(TypeError, quarto.grade, "bot.py")
        self.assertRaisesRegex(ValueError, "games", quarto.grade, first_move, 0)
        self.assertRaisesRegex(ValueError, "wizard", quarto.grade, first_move, 2, "wizard")


class TorinoTable:
    """The calls that the Torino framework's game object takes."""

    def reset(self):
        self.board, self.selected = [[-1] * 4 for _ in range(4)], -1

    def select(self, piece):
        self.selected = piece

    def place(self, x, y):
        self.board[y][x] = self.selected


class Quarto:
    """The same before 2023, with no `reset` and a private player."""

    def __init__(self):
        self.board, self.selected = [[-1] * 4 for _ in range(4)], -1
        self.__current_player = 0

    select, place = TorinoTable.select, TorinoTable.place

    def get_current_player(self):
        return self.__current_player


class TorinoPlayer:
    def __init__(self, choose_piece, place_piece, table=TorinoTable):
        self.table = table()
        self.choose_piece = lambda: choose_piece(self.table)
        self.place_piece = lambda: place_piece(self.table)

    def get_game(self):
        return self.table


class Torino(unittest.TestCase):
    def test_a_player_sees_the_game_in_its_own_numbers(self):
        player = TorinoPlayer(
            lambda table: TORINO.index(quarto.best_move(table.board, numbering="torino")),
            lambda table: quarto.to_xy(
                quarto.best_move(table.board, table.selected, numbering="torino")))
        self.assertEqual(records(quarto.grade(player, **QUICK)),
                         records(quarto.grade(quarto.best_move, **QUICK)))

    def test_the_revisions_before_2023(self):
        def game_on(table, *piece):
            game = quarto.Game(table.board, piece=piece[0] if piece else None, numbering="torino")
            self.assertEqual(table.get_current_player(), game.player == "second")
            return game

        player = TorinoPlayer(
            lambda table: TORINO.index(first_move(game_on(table))),
            lambda table: quarto.to_xy(first_move(game_on(table, table.selected))), Quarto)
        self.assertEqual(records(quarto.grade(player, **QUICK)),
                         records(quarto.grade(first_move, **QUICK)))

    def test_it_is_asked_again_after_an_illegal_answer_but_not_for_ever(self):
        pick = random.Random(1).randrange
        guesser = TorinoPlayer(lambda _: pick(16), lambda _: (pick(4), pick(4)))
        self.assertEqual(quarto.grade(guesser, **QUICK).forfeits, 0)
        stuck = TorinoPlayer(lambda _: 0, lambda _: (4, 4))
        forfeit = quarto.grade(stuck, 1, "random").games[0].forfeit
        self.assertEqual(forfeit.cause, "illegal")
        self.assertIn("(4, 4)", forfeit.reason)

    def test_an_opponent_sees_the_position_that_an_environment_starts_from(self):
        seen = []

        def look(table):
            seen.append(quarto.Game(table.board, piece=table.selected, numbering="torino").position)
            return quarto.to_xy("a1")

        player = TorinoPlayer(lambda _: TORINO.index("1"), look)
        env = QuartoEnv(opponent=player)
        env.reset(options={"position": ".dcb/6e79/.03./.2f."})
        env.step(16 + 4)
        self.assertEqual(seen, [".dcb/6e79/.03./.2f.:4"])


class Ecam(unittest.TestCase):
    def test_a_turn_without_its_gift_is_illegal_unless_it_ends_the_game(self):
        def forgetful(game):
            return quarto.to_ecam(first_move(game))

        def careful(game):
            game.play(square := first_move(game))
            return quarto.to_ecam(square, *game.legal_moves()[:1])

        for game in quarto.grade(forgetful, **QUICK).games:
            self.assertEqual(game.forfeit.cause, "illegal")
            self.assertIn('must give a "piece"', game.forfeit.reason)
        self.assertEqual(quarto.grade(careful, strength="random", **QUICK).forfeits, 0)
