"""A sample knows the rules of its values."""

import dataclasses
import pickle
import unittest

import quarto_solver as quarto

RULES = [{}, {"rules": "squares"}, {"rules": "torus", "traits": "color,top"},
         {"lines": "rows,corners", "traits": "top"}]


def values(data):
    return [array.tolist() for array in (data.outcomes, data.distances, data.move_outcomes)]


class Samples(unittest.TestCase):
    def check_reads_back(self, data):
        for same in (data, quarto.augment(data, seed=1), pickle.loads(pickle.dumps(data)),
                     quarto.Sample(**dataclasses.asdict(data))):
            self.assertEqual(values(quarto.evaluate_many(same, analyze=True)), values(same))

    def test_under_any_rules(self):
        for rules in RULES:
            self.check_reads_back(quarto.sample((9, 11), 50, analyze=True, **rules))
        data = quarto.sample(9, 5, rules="squares", traits=["top"])
        self.assertEqual((data.rules, data.traits, data.lapsed), ("squares", "top", False))
        self.assertRaisesRegex(ValueError, "unlike", quarto.evaluate_many, data, rules="torus")

    def test_with_void_lines_and_rows_that_differ(self):
        position = "0123/.5.9/a..e/..c."
        void = quarto.evaluate_many([position], analyze=True, lapsed=True)
        self.assertNotEqual(void.distances.tolist(), [0])
        self.check_reads_back(void)
        games = [quarto.Game(position, lapsed=lapsed, **rules)
                 for lapsed in (False, True) for rules in RULES] * 2
        mixed = quarto.evaluate_many(games, analyze=True)
        self.assertEqual(mixed.rules, ("standard", "squares", "torus", "custom") * 4)
        self.check_reads_back(mixed)

    def test_one_made_by_hand_must_be_told(self):
        data = quarto.sample(9, 20, rules="torus")
        bare = quarto.Sample(data.boards, data.pieces, data.outcomes, data.distances)
        self.assertRaisesRegex(TypeError, "its rules", quarto.evaluate_many, bare)
        self.assertEqual(quarto.evaluate_many(bare, rules="torus")[0].tolist(),
                         data.outcomes.tolist())
