import contextlib
import functools
import io
import json
import pathlib
import sys
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

import quarto_solver as quarto
from known import program


def printed(*arguments):
    return json.loads(program(*arguments, "--json"))


def raises(game):
    raise KeyError("lost")


def hangs(game):
    while True:
        pass


def dawdles(game):
    try:
        time.sleep(0.05)
    except BaseException:
        pass
    return game.legal_moves()[0]


def nth_move(index, game):
    return game.legal_moves()[index]


class Unspeakable(BaseException):
    def __str__(self):
        raise RuntimeError

    __repr__ = __str__


class Exam(unittest.TestCase):
    def test_it_is_the_programs(self):
        result = quarto.exam("novice", 60, seed=3)
        expected = printed("exam", "5", "--count", "60", "--seed", "3")
        self.assertEqual((result.share, result.interval), (expected["share"], expected["interval"]))
        self.assertEqual([miss.position for miss in result.worst],
                         [miss["position"] for miss in expected["worst"]])

    def test_two_bots_get_the_same_positions_which_have_right_and_wrong_moves(self):
        seen, again = [], []
        result = quarto.exam(lambda game: seen.append(game.position) or quarto.best_move(game), 48)
        quarto.exam(lambda game: again.append(game.position) or game.legal_moves()[0], 48)
        self.assertEqual((result.share, len(seen), seen), (1, 48, again))
        for position in seen:
            self.assertGreater(len({move.outcome for move in quarto.analyze(position).moves}), 1)

    def test_a_fault_is_a_wrong_answer_with_its_cause(self):
        self.assert_fault(raises, "crash")
        self.assert_fault(lambda game: "z9", "illegal")

    @unittest.skipIf(sys.platform == "win32", "Windows has no timer that interrupts a bot")
    def test_so_is_a_bot_that_hangs(self):
        self.assert_fault(hangs, "timeout")

    def test_nothing_that_a_bot_raises_or_returns_ends_the_run(self):
        def raising(error, game):
            raise error

        self.assert_fault(lambda game: sys.exit(), "crash")
        self.assert_fault(lambda game: Unspeakable(), "crash")
        for error in GeneratorExit(), Unspeakable(), StopIteration(), ValueError("\udc80\0"):
            self.assert_fault(functools.partial(raising, error), "crash")

    def test_a_late_move_is_late_whatever_the_bot_catches_and_on_any_thread(self):
        self.assert_fault(dawdles, "timeout", 0.01)
        with ThreadPoolExecutor() as pool:
            pool.submit(self.assert_fault, dawdles, "timeout", 0.01).result()

    @unittest.skipIf(sys.platform == "win32", "Windows has no timer that interrupts a bot")
    def test_a_bot_that_swallows_the_alarm_and_then_hangs_is_stopped(self):
        self.assert_fault(lambda game: dawdles(game) and hangs(game), "timeout", 0.01)

    def assert_fault(self, bot, cause, move_time=0.3):
        result = quarto.exam(bot, 2, move_time=move_time)
        self.assertEqual((result.share, [fault.cause for fault in result.faults]), (0, [cause] * 2))


class Tournament(unittest.TestCase):
    def test_it_is_the_programs(self):
        table = quarto.tournament({"a": 3, "b": "novice"}, 20, seed=2)
        expected = printed("tournament", "a=3", "b=5", "--games", "20", "--seed", "2")
        self.assertEqual([(each.name, each.rating) for each in table.standings],
                         [(each["name"], each["rating"]) for each in expected["standings"]])

    def test_a_forfeit_loses_one_game(self):
        calls = []

        def fails_once(game):
            calls.append(game)
            return raises(game) if len(calls) == 1 else quarto.best_move(game)

        best = quarto.tournament({"mine": fails_once, "random": 0}, 10).standings[0]
        self.assertEqual((best.name, best.forfeits, best.losses), ("mine", 1, 1))

    def test_it_goes_on_from_its_records_and_a_new_entrant_plays_only_its_own_games(self):
        asked = []

        def mine(game):
            asked.append(game)
            if len(asked) == 30:
                raise KeyboardInterrupt
            return game.legal_moves()[0]

        with tempfile.TemporaryDirectory() as name:
            folder = pathlib.Path(name, "games")
            players = {"mine": mine, "random": 0}
            with contextlib.redirect_stderr(io.StringIO()) as said:
                self.assertRaises(KeyboardInterrupt, quarto.tournament, players, 20, records=folder)
            self.assertIn("Cut short", said.getvalue())
            resumed = quarto.tournament(players, 20, records=folder)
            self.assertEqual([each.rating for each in resumed.standings],
                             [each.rating for each in quarto.tournament(players, 20).standings])
            before = len(asked)
            table = quarto.tournament({"broken": raises, **players}, 20, records=name + "/games")
            self.assertEqual((table.games, table.stopped), (60, False))
            self.assertLessEqual(len(asked) - before, 20)  # the two halves of one turn a pair
            self.assertEqual(table.standings[-1].forfeits_by_cause["crash"], 40)
            review = quarto.review(folder / "game-000001.broken.mine.txt")
            self.assertEqual(review.result, "second")
            self.assertIn("first, crash, raised KeyError", review.forfeit)

    def test_another_bot_under_an_old_name_is_refused(self):
        def made(n):
            return lambda game: nth_move(n, game)

        def decorated(bot):
            return functools.wraps(bot)(lambda game: bot(game))

        pairs = [(made(0), made(-1)), (decorated(made(0)), decorated(raises)),
                 (lambda game, n=0: nth_move(n, game), lambda game, n=-1: nth_move(n, game)),
                 (lambda game: game.legal_moves()[0], lambda game: game.legal_moves()[-1]),
                 (functools.partial(nth_move, 0), functools.partial(nth_move, -1)), (raises, 5)]
        for old, new in pairs:
            with tempfile.TemporaryDirectory() as folder:
                for _ in range(2):
                    quarto.tournament({"a": old, "b": 0}, 2, records=folder)
                with self.assertRaisesRegex(ValueError, "another name"):
                    quarto.tournament({"a": new, "b": 0}, 2, records=folder)

    def test_a_late_bot_that_swallows_the_alarm_and_starts_anew_forfeits(self):
        def stubborn(game):
            while True:
                with contextlib.suppress(BaseException):
                    time.sleep(0.1)
                    return game.legal_moves()[0]

        report = quarto.tournament({"a": stubborn, "b": 0}, 2, move_time=0.02)
        self.assertEqual([each.forfeits for each in report.standings], [0, 2])

    def test_a_strength_is_a_name_or_a_number(self):
        position = ".dcb/6e79/.03./.2f.:4"
        for seed in range(10):
            self.assertEqual(quarto.choose_move(position, 10, seed),
                             quarto.choose_move(position, "casual", seed))
        for strength in 21, -1, "grand":
            self.assertRaises(ValueError, quarto.choose_move, position, strength)
