import dataclasses
import pickle
import unittest

import numpy
import quarto_solver as quarto
from known import FLAT

RULE_SETS = [{}, {"rules": "squares"}, {"rules": "torus", "traits": "color,top"},
             {"lines": "rows,corners"}]


class Symmetries(unittest.TestCase):
    def test_each_keeps_a_position_in_its_class(self):
        sizes = []
        for options in RULE_SETS[:3]:
            squares, pieces = quarto.symmetries(**options)
            sizes.append((squares.shape, pieces.shape))
            self.assertEqual([squares[0].tolist(), pieces[0].tolist()], [list(range(16))] * 2)
            self.assertEqual(len(numpy.unique(pieces, axis=0)), len(pieces))
            for i, kinds in enumerate(pieces):
                board = numpy.empty(16, int)
                board[squares[i % len(squares)]] = [cell if cell < 0 else kinds[cell]
                                                    for cell in FLAT]
                self.assertEqual(quarto.canonical(board, kinds[2], numbering="binary", **options),
                                 quarto.canonical(FLAT, 2, numbering="binary", **options))
        self.assertEqual(sizes, [((32, 16), (384, 16)), ((8, 16), (384, 16)),
                                 ((128, 16), (64, 16))])

    def test_augmented_rows_have_the_values_that_a_search_finds(self):
        for options in RULE_SETS:
            data = quarto.sample((9, 12), 80, analyze=True, **options)
            more = quarto.augment(pickle.loads(pickle.dumps(data)), seed=1)
            solved = quarto.evaluate_many(more.boards, more.pieces, analyze=True,
                                          numbering="binary", **options)
            numpy.testing.assert_equal(dataclasses.astuple(more), dataclasses.astuple(solved))
            self.assertGreater((more.boards != data.boards).any(axis=1).sum(), 70)
            numpy.testing.assert_equal(quarto.augment(data, seed=1).boards, more.boards)

    def test_the_rules_are_never_guessed(self):
        data = quarto.sample(12, 5, rules="squares")
        by_hand = quarto.Sample(data.boards, data.pieces, data.outcomes, data.distances)
        self.assertRaisesRegex(TypeError, "rules", quarto.augment, by_hand)
        self.assertRaisesRegex(ValueError, "blocks", quarto.augment, data, rules="standard")
        self.assertIsNone(quarto.augment(by_hand, rules="squares").move_outcomes)
        short = dataclasses.replace(data, pieces=data.pieces[1:])
        self.assertRaisesRegex(ValueError, "pieces", quarto.augment, short, rules="squares")
