import json
import sys
import unittest

import quarto_solver as quarto
from known import program


def printed(*arguments):
    return json.loads(program(*arguments, "--json"))


def raises(game):
    raise KeyError("lost")


def hangs(game):
    while True:
        pass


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

    def assert_fault(self, bot, cause):
        result = quarto.exam(bot, 2, move_time=0.3)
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

    def test_a_strength_is_a_name_or_a_number(self):
        position = ".dcb/6e79/.03./.2f.:4"
        for seed in range(10):
            self.assertEqual(quarto.choose_move(position, 10, seed),
                             quarto.choose_move(position, "casual", seed))
        for strength in 21, -1, "grand":
            self.assertRaises(ValueError, quarto.choose_move, position, strength)
