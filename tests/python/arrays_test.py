import dataclasses
import unittest

import numpy
import quarto_solver as quarto
from known import BGA, BOARD, FLAT, POSITION, cases, numbers_of, program, script, value_of

OUTCOMES = {"win": 1, "draw": 0, "loss": -1}


def as_numbers(values):
    return ([OUTCOMES[outcome] for outcome, _ in values],
            [-1 if distance is None else distance for _, distance in values])


def many(*arguments, **options):
    return tuple(column.tolist() for column in quarto.evaluate_many(*arguments, **options))


class EvaluateMany(unittest.TestCase):
    def test_known_values_in_every_form(self):
        for rules in ("standard", "torus"):
            rows = cases(rules)
            expected = as_numbers([value_of(row) for row in rows])
            texts = [row["position"] for row in rows]
            boards, pieces = map(numpy.array, zip(*map(numbers_of, texts)))
            for arguments in (
                [texts], [numpy.array(texts)], [(text.replace("/", " ") for text in texts)],
                [[text[:19] for text in texts], pieces], [boards, pieces],
                [boards.tolist(), pieces.tolist()], [list(boards), list(pieces)],
                [numpy.asfortranarray(boards.reshape(-1, 4, 4)), pieces.astype(float)],
                [numpy.where(boards < 0, numpy.nan, boards), pieces],
                [[quarto.Game(text, rules) for text in texts]],
            ):
                self.assertEqual(many(*arguments, rules=rules), expected)
            bga = numpy.array([BGA.index(f"{piece:x}") + 1 for piece in range(16)] + [0], "uint8")
            self.assertEqual(many(bga[boards], bga[pieces], rules=rules, numbering="bga"), expected)

    def test_more_rows_than_one_thread_takes(self):
        rows = [row for row in cases("standard") if row["position"].count(".") <= 5] * 50
        self.assertGreater(len(rows), 10_000)
        texts = [row["position"] for row in rows]
        self.assertEqual(many(texts, threads=3), as_numbers([value_of(row) for row in rows]))
        self.assertRaisesRegex(ValueError, "row 5000: ", many, texts[:5000] + ["x"], threads=3)

    def test_each_row_keeps_its_own_rules(self):
        block = "01../2.../..../....:3"
        rows = [block, quarto.Game(block, "squares"), {"position": block, "rules": "squares"},
                quarto.Game("0123/4567/89ab/cdef", lapsed=True), "0123/4567/89ab/cdef"]
        self.assertEqual(many(rows), ([0, 1, 1, 0, 1], [-1, 1, 1, -1, 0]))
        self.assertEqual(many([block], lines=iter(["rows", "a1b1a2b2"])), ([1], [1]))

    def test_edges(self):
        self.assertEqual(many([]), ([], []))
        self.assertEqual(many(["start"], rules="torus"), ([-1], [13]))
        self.assertEqual(many(numpy.empty((0, 16)), []), ([], []))
        self.assertEqual(many(numpy.arange(16).reshape(1, 4, 4)), ([1], [0]))
        self.assertEqual(many([range(16), [-1] * 16], lapsed=True), ([0, 0], [-1, -1]))
        self.assertEqual(many(["012./..../..../....:3"], weak=True), ([1], [-1]))

    def test_a_row_is_read_as_evaluate_reads_it(self):
        def outcome_of(function):
            try:
                return function()
            except (TypeError, ValueError) as error:
                return type(error), str(error).removeprefix("row 0: ")

        random = numpy.random.default_rng(1)
        for _ in range(400):
            first, gaps = random.integers(2), random.choice([0, 0, 1, 2, 5])
            board = random.permutation(16) + first
            piece = int(board[0]) if gaps else -1
            board[:gaps] = random.choice([first - 1, first - 1, -1, 0, 16])
            board = board.reshape(random.choice([1, 4]), -1).squeeze()
            count_from = (None, None, 0, 1)[random.integers(4)]
            for form in (board, board.tolist(), board > 7,
                         numpy.ma.array(board.astype("uint8"), mask=board < first)):
                rows = [form] if isinstance(form, list) else form[None]
                self.assertEqual(
                    outcome_of(lambda: many(rows, [piece], count_from=count_from)),
                    outcome_of(lambda: as_numbers([quarto.evaluate(form, piece,
                                                                   count_from=count_from)])))

    def test_observations_and_the_values_of_moves(self):
        data = quarto.sample((9, 12), 50, analyze=True, rules="squares")
        texts = [quarto.Game(*row[:1], "squares", piece=row[1])
                 for row in zip(data.boards, data.pieces)]
        for arguments in ([data.boards, data.pieces], [texts],
                          [numpy.column_stack([data.boards, data.pieces])]):
            again = quarto.evaluate_many(*arguments, analyze=True, rules="squares")
            numpy.testing.assert_equal(dataclasses.astuple(again), dataclasses.astuple(data))
        mixed = quarto.evaluate_many([texts[0], "0123/..../..../....", texts[1]], analyze=True)
        first, second = data.move_outcomes[:2].tolist()
        self.assertEqual(mixed.move_outcomes.tolist(), [first, [-2] * 16, second])

    def test_pieces_that_run_from_1_need_a_keyword(self):
        boards = numpy.array([FLAT] * 3) + 1
        self.assertRaisesRegex(ValueError, "row 0: .*count_from=1", many, boards, [3] * 3)
        self.assertEqual(many(boards, [3] * 3, count_from=1), many([POSITION] * 3))
        self.assertEqual(boards.min(), 0)

    def test_an_error_names_its_row(self):
        for error, cause, *arguments in [
            (ValueError, "row 1: .*piece b", [POSITION, ".b5./..../..e./.fb."]),
            (ValueError, "row 1: ", [POSITION, f"{POSITION}\n{POSITION[:19]}:3", ""]),
            (ValueError, "row 0: ", [f"{POSITION}\n{POSITION[:19]}:3", ""]),
            (ValueError, "row 2: .*b1", numpy.array([FLAT] * 3), [2, 2, 11]),
            (ValueError, "row 1: .*258", numpy.array([FLAT] * 3), numpy.array([2, 258, 2])),
            (ValueError, "row 1: .*both -1 and 16", [FLAT, [16] + FLAT[1:]]),
            (ValueError, "row 1: .*15", [FLAT, FLAT[1:]]),
            (ValueError, "2 boards, but 1 pieces", [BOARD, BOARD], [2]),
            (TypeError, "row 1: 0.5", numpy.array([FLAT, [0.5] * 16])),
            (TypeError, "row 1: .*NoneType", [POSITION, None]),
            (TypeError, "not str", POSITION),
            (TypeError, "not int", [BOARD], 2),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(error, cause):
                quarto.evaluate_many(*arguments)
        self.assertRaisesRegex(TypeError, "rule", quarto.evaluate_many, [POSITION], rule="torus")


class Samples(unittest.TestCase):
    def test_a_sample_is_that_of_the_program(self):
        for options, flags in [
            ({}, []),
            ({"balance": True, "min_distance": 2, "action": "give", "rules": "squares"},
             ["--balance", "--min-distance", 2, "--action", "give", "--rules", "squares"]),
            ({"players": ("casual", "strong"), "lines": "rows,columns,corners"},
             ["--players", "casual,strong", "--lines", "rows,columns,corners"]),
        ]:
            data = quarto.sample((9, 12), 60, 5, analyze=True, **options)
            rows = program("sample", "--pieces", "9-12", "--count", 60, "--seed", 5, "--analyze",
                           *flags).splitlines()[1:]
            self.assertEqual((len(data), len(rows), data.boards.dtype), (60, 60, numpy.int8))
            for i, row in enumerate(rows):
                position, outcome, distance, moves = row.split("\t")[:4]
                self.assertEqual((data.boards[i].tolist(), data.pieces[i]), numbers_of(position))
                self.assertEqual((data.outcomes[i], data.distances[i]),
                                 (OUTCOMES[outcome], -1 if distance == "-" else int(distance)))
                expected = [(-2, -1)] * 16
                for move, outcome, distance in (each.split(":") for each in moves.split()):
                    index = quarto.to_index(move) if ":" in position else quarto.to_number(move)
                    expected[index] = OUTCOMES[outcome], -1 if distance == "-" else int(distance)
                self.assertEqual(list(zip(data.move_outcomes[i], data.move_distances[i])), expected)

    def test_refusals(self):
        self.assertIsNone(quarto.sample(12, 1).move_outcomes)
        self.assertRaisesRegex(ValueError, "at most 200", quarto.sample, (0, 2), 201)
        self.assertRaisesRegex(ValueError, "smaller number first", quarto.sample, (9, 8))
        self.assertRaisesRegex(ValueError, "count", quarto.sample, count=0)
        self.assertRaisesRegex(TypeError, "count", quarto.sample, count=1e3)

    def test_without_numpy_arrays_are_lists(self):
        self.assertEqual(script("""
            import sys
            sys.modules["numpy"] = sys.modules["gymnasium"] = None
            import quarto_solver as quarto
            data = quarto.sample(count=5, analyze=True)
            assert quarto.evaluate_many(data.boards, data.pieces) == (data.outcomes, data.distances)
            assert quarto.augment(data).outcomes == data.outcomes
            assert quarto.evaluate_many([]) == ([], [])
            print(type(data.boards[0]).__name__, len(data.move_outcomes[4]))"""), ["list", "16"])
