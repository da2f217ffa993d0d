import copy
import dataclasses
import json
import pickle
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import numpy
import quarto_solver as quarto
from known import BOARD, POSITION, program

WON = "0 a1 1 b1 2 c1 3 d1"
LATE = ".dcb/6e79/.03./.2f."


def played(moves, **options):
    game = quarto.Game(**options)
    for move in moves.split():
        game.play(move)
    return game


class Games(unittest.TestCase):
    def test_what_a_game_shows(self):
        game = quarto.Game(POSITION)
        self.assertEqual((game.position, game.board, game.piece, game.player, game.result),
                         (POSITION, BOARD, 2, "first", "unfinished"))
        self.assertEqual(game.legal_moves(), "a1 d1 a2 b2 c2 a3 b3 d3 a4".split())
        game.play("a1")
        self.assertEqual((game.piece, game.moves, game.legal_moves()),
                         (None, ["a1"], list("04679acd")))
        self.assertEqual(str(game).splitlines()[:2], ["   a b c d", "1  2 b 5 ."])
        self.assertTrue(ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg"))

    def test_moves_in_every_form(self):
        game = quarto.Game(numbering="torino")
        for move in (0, (1, 0), "BDEC", numpy.int64(4), "1", "c1:2", {"pos": 15, "piece": "SLFC"},
                     numpy.array([0, 3])):
            game.play(move)
        self.assertEqual(game.moves, "8 b1 b a2 1 c1 2 d4 0 a4".split())

    def test_a_bad_move_changes_nothing(self):
        game = played("0 a1 1")
        for move in ("a1", "2", "quarto", "b1:0", "b1 2", "", 16, (4, 0), {"pos": 1, "piece": "X"}):
            with self.subTest(move), self.assertRaises(ValueError):
                game.play(move)
        for move in (None, 1.5, True, (1, 2, 3)):
            with self.subTest(move), self.assertRaises(TypeError):
                game.play(move)
        self.assertEqual(game.moves, ["0", "a1", "1"])
        self.assertRaises(ValueError, quarto.Game().undo)
        self.assertRaises(ValueError, quarto.Game().play, "0:a1")

    def test_the_end(self):
        game = played(WON)
        self.assertEqual((game.result, game.legal_moves()), ("first", []))
        self.assertRaisesRegex(ValueError, "over", game.play, "4")
        game.undo()
        self.assertEqual(game.result, "unfinished")
        game.play({"pos": 3, "piece": "BDEC"})
        self.assertEqual(game.moves, WON.split())
        self.assertEqual(played("0 a1 1 b1 2 a2 3 b2", rules="squares").result, "first")
        self.assertEqual(played("0 a1 1 d1 2 a4 3 d4", lines="rows,corners").result, "first")

    def test_a_missed_call(self):
        game = played(WON, calls="manual")
        self.assertEqual((game.result, game.legal_moves()), ("unfinished", ["quarto"]))
        self.assertEqual(played(f"{WON} 4 quarto", calls="manual").result, "second")
        lapsed = played(f"{WON} 4 a2", calls="manual")
        self.assertEqual(quarto.evaluate(lapsed), quarto.evaluate(lapsed.position, lapsed=True))
        self.assertNotEqual(quarto.evaluate(lapsed), ("win", 0))
        self.assertEqual(quarto.Game(lapsed).legal_moves(), lapsed.legal_moves())

    def test_copies_and_records(self):
        game = played("a1 8", position=LATE + ":4", lines="rows,corners", traits="color,top",
                      calls="manual")
        for other in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game)),
                      quarto.Game.from_record(game.record)):
            self.assertEqual(other, game)
            self.assertEqual(quarto.analyze(other), quarto.analyze(game))
            other.undo()
            other.board[0][0] = 7
            self.assertEqual((other.moves, game.moves), (["a1"], ["a1", "8"]))

    def test_ecam_turns_count_as_they_do_for_its_runner(self):
        game = quarto.Game()
        game.play({"pos": 5, "piece": "SLFC"})
        game.play({"pos": "0", "piece": "SDFC", "message": "good luck"})
        self.assertEqual(game.moves, ["0", "a1", "1"])
        game = played(WON[:-3])
        game.play({"pos": 3, "piece": "none"})
        self.assertEqual(game.result, "first")

    def test_a_review_reads_back_with_its_calls(self):
        text = program("review", "--moves", WON, "--calls", "manual", "--rules", "torus", "--json")
        game = played(WON, calls="manual", rules="torus")
        self.assertEqual(quarto.Game.from_record(text), game)
        self.assertEqual(quarto.Game(text).legal_moves(), ["quarto"])

    def test_a_pickle_of_format_1(self):
        game = pickle.loads(Path(__file__).with_name("game-1.pickle").read_bytes())
        self.assertEqual(game, played(
            "8 a3 c a4 7 d2 f b2 5", position="0123/4.9./.e../....", traits="color,height,top",
            lines="rows,columns,corners", calls="manual", lapsed=True))
        game.play("d3")
        game.play(1)  # in Board Game Arena's numbers, as it was pickled
        self.assertEqual(game.position, "0123/4f97/8e.5/c...:6")

    def test_a_pickle_of_format_2(self):
        game = pickle.loads(Path(__file__).with_name("game-2.pickle").read_bytes())
        self.assertEqual(game, played("a1 8", position=LATE + ":4", lines="rows,corners",
                                      traits="color,top", calls="manual"))

    def test_a_pickle_of_format_3(self):
        game = pickle.loads(Path(__file__).with_name("game-3.pickle").read_bytes())
        self.assertEqual(game, played("b b1", rules="torus"))
        game.play(16)  # counted from 1, as it was pickled
        self.assertEqual(game.moves, ["b", "b1", "f"])


class Search(unittest.TestCase):
    def test_a_key_is_the_position_however_it_was_reached(self):
        game = played("0 a1 1 b2 2")
        self.assertEqual({game.key, played("1 b2 0 a1 2").key, quarto.Game(game.position).key},
                         {game.key})
        others = ["0 a1 1 b2", "0 a1 1 b2 3", "1 a1 0 b2 2", "0 a1 1 b3 2"]
        self.assertEqual(len({game.key, *(played(moves).key for moves in others)}), 5)

    def test_safe_gifts_and_winning_squares_are_what_play_finds(self):
        def after(game, move):
            game = game.copy()
            game.play(move)
            return game

        def wins(game):
            return [move for move in game.legal_moves() if after(game, move).result == game.player]

        for seed in range(20):
            game = quarto.Game(rules=["standard", "torus"][seed % 2])
            while game.result == "unfinished":
                gifts = game.legal_moves() if game.piece is None else []
                self.assertEqual(game.winning_squares(), wins(game))
                self.assertEqual(game.safe_gifts(), [x for x in gifts if not wins(after(game, x))])
                game.play(quarto.choose_move(game, "random", seed))

    def test_random_playouts_have_the_exact_chances(self):
        def chances(game, player):
            if game.result != "unfinished":
                return numpy.array([game.result == player, game.result == "draw",
                                    game.result not in (player, "draw")], float)
            total = numpy.zeros(3)
            for move in game.legal_moves():
                game.play(move)
                total += chances(game, player)
                game.undo()
            return total / len(game.legal_moves())

        for game in played("4 a1", position=LATE), played("4 a1 1", position=LATE, lines="rows"):
            counts = game.playouts(100_000, seed=1)
            self.assertEqual((sum(counts), game.playouts(100_000, seed=1)), (100_000, counts))
            numpy.testing.assert_allclose(numpy.array(counts) / 100_000,
                                          chances(game, game.player), atol=0.006)

    def test_playouts_at_a_strength_and_at_the_end(self):
        self.assertEqual(quarto.Game(LATE, piece=4).playouts(20, strength="perfect"), (20, 0, 0))
        self.assertEqual(played(WON).playouts(3), (3, 0, 0))
        self.assertEqual(quarto.Game().playouts(0), (0, 0, 0))
        self.assertEqual(sum(quarto.Game().playouts(5000, strength="novice")), 5000)
        self.assertRaisesRegex(ValueError, "wizard", quarto.Game().playouts, 1, 0, "wizard")
        self.assertRaises(ValueError, quarto.Game().playouts, -1)


class Analysis(unittest.TestCase):
    def test_canonical(self):
        for rules in ("standard", "torus"):
            self.assertEqual(quarto.canonical(BOARD, 2, rules=rules),
                             program("canon", POSITION, "--rules", rules).strip())
        self.assertEqual(quarto.canonical(numpy.rot90(BOARD)), quarto.canonical(BOARD))

    def test_choose_move(self):
        self.assertEqual(quarto.choose_move(LATE, piece=4), "d4")
        self.assertEqual(quarto.choose_move(played(WON[:-3]), "novice"), "d1")
        seeded = [quarto.choose_move("start", "random", seed) for seed in range(20)]
        self.assertEqual([quarto.choose_move("start", "random", n) for n in range(20)], seeded)
        self.assertGreater(len(set(seeded)), 5)
        self.assertGreater(len({quarto.choose_move("start", "random") for _ in range(50)}), 1)
        self.assertRaisesRegex(ValueError, "wizard", quarto.choose_move, "start", "wizard")

    def test_traps(self):
        expected = json.loads(program("analyze", POSITION, "--traps", "--json"))["traps"]
        self.assertEqual([dataclasses.asdict(trap) for trap in quarto.traps(POSITION)], expected)
        trap, = quarto.traps(".dcb/6e79/.03./.2f.:4")
        self.assertEqual(trap.losing_replies, ["a1:1", "a1:8", "a1:a", "a4:1"])
        self.assertIn(trap, {trap})

    def test_review(self):
        expected = json.loads(program("review", "--moves", WON, "--json"))
        review = quarto.review(WON)
        for name in expected.keys() - {"moves", "lesson"}:
            self.assertEqual(getattr(review, name), expected[name])
        self.assertEqual(vars(review.lesson), expected["lesson"])
        self.assertEqual([{**vars(move), "best_value": move.best_value._asdict()}
                          for move in review.moves],
                         [{"explanation": None, "pattern": None, **move}
                          for move in expected["moves"]])
        self.assertEqual(quarto.review(played(WON)), review)

    def test_a_review_has_its_lesson(self):
        review = quarto.review("# start: b.f./205c/.a8./1d7.:e\nd1 4")
        self.assertEqual(review.lesson, quarto.Lesson(1, "fork", review.moves[0].explanation))
        self.assertEqual([move.pattern for move in review.moves], ["fork", None])
        self.assertIsNone(quarto.review("0 a1").lesson)

    def test_review_of_a_file(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "partie jouée 対局.txt")
            path.write_text(f"# rules: squares\n# Zoë \U0001f3b2\n{WON}\n", encoding="utf-16")
            self.assertEqual(quarto.review(path), quarto.review(WON, rules="squares"))
            self.assertRaisesRegex(ValueError, "rules", quarto.review, path, rules="torus")
        self.assertEqual(quarto.review("0 a1", numbering="torino").moves[0].move, "8")
