import runpy
import unittest

import quarto_solver as quarto
from known import ROOT


def example(name):
    return runpy.run_path(str(ROOT / "examples" / f"{name}.py"))


class Examples(unittest.TestCase):
    def test_the_tree_search_beats_the_novice(self):
        report = quarto.grade(example("tree_search")["tree_search"], 10, "novice")
        self.assertEqual(report.forfeits, 0)
        self.assertGreaterEqual(report.score, 8)

    def test_the_learner_rises_from_random_play_to_above_the_novice(self):
        history = example("learn")["main"](20_000, 100)
        (first_share, first), (last_share, last) = history[0], history[-1]
        self.assertLess(first["learner"], first["novice"] / 2)
        self.assertGreater(last["learner"], last["novice"])
        self.assertGreater(last_share, max(first_share, quarto.exam("novice", 500).share))

    def test_a_konkuk_class_sees_the_game_and_is_understood(self):
        konkuk = example("konkuk")
        pieces = konkuk["PIECES"]

        class Perfect(konkuk["P1"]):
            def best(self, *piece):
                return quarto.best_move(self.board - 1, *piece, rules="squares")

            def select_piece(self):
                return pieces[quarto.to_number(self.best())]

            def place_piece(self, piece):
                assert piece in self.available_pieces
                return divmod(quarto.to_index(self.best(pieces.index(piece))), 4)

        reports = [quarto.grade(konkuk["adapter"](player), 4, opening=5, rules="squares")
                   for player in (Perfect, konkuk["P1"])]
        self.assertEqual([(each.forfeits, each.blunders > 0) for each in reports],
                         [(0, False), (0, True)])
