"""Positions and moves as Python programs hold them."""

import contextlib
import json
import unittest

import numpy
import quarto_solver as quarto
from known import BGA, BOARD, FLAT, POSITION, ROOT, TORINO

FROM_1 = [cell + 1 for cell in FLAT]


def read(*arguments, **options):
    return quarto.solve(*arguments, **options).position


class Positions(unittest.TestCase):
    def test_lists_and_arrays(self):
        with_nan = numpy.where(numpy.array(BOARD) < 0, numpy.nan, BOARD)
        for board in (FLAT, tuple(FLAT), iter(FLAT), [float(cell) for cell in FLAT],
                      numpy.array(FLAT), numpy.array(BOARD, numpy.int8), with_nan,
                      numpy.array(BOARD, numpy.float32), list(numpy.array(BOARD)),
                      list(numpy.array(FLAT)), [list(row) for row in POSITION[:19].split("/")],
                      POSITION[:19].split("/")):
            with self.subTest(board):
                self.assertEqual(read(board, 2), POSITION)
        for piece in (2.0, numpy.int8(2), numpy.float32(2), numpy.array(2), "BLFC"):
            self.assertEqual(read(FLAT, piece), POSITION)

    def test_the_spellings_that_the_program_reads(self):
        rows = (ROOT / "data/cases/inputs.tsv").read_text("utf-8").splitlines()[1:]
        self.assertGreater(len(rows), 20)
        for text, expected, *_ in (row.split("\t") for row in rows):
            text = text.replace("\\n", "\n").replace("\\r", "\r")
            forms = [text]
            with contextlib.suppress(ValueError):
                forms += [each for each in [json.loads(text)] if isinstance(each, (list, dict))]
            for form in forms:
                with self.subTest(form):
                    if expected == "error":
                        self.assertRaises(ValueError, read, form)
                    else:
                        self.assertEqual(read(form), expected)

    def test_a_full_board_in_rows(self):
        rows = numpy.arange(16).reshape(4, 4)
        self.assertEqual(read(rows, lapsed=True), "0123/4567/89ab/cdef")

    def test_an_observation(self):
        self.assertEqual(read(numpy.array([*FLAT, 2], numpy.int8)), POSITION)
        self.assertEqual(read([*range(16), -1], lapsed=True), "0123/4567/89ab/cdef")
        self.assertRaisesRegex(ValueError, "piece in hand", read, [*FLAT, 2], 4)

    def test_a_remedy_is_a_keyword(self):
        self.assertRaisesRegex(ValueError, 'count_from=1 or numbering="bga"', read, FROM_1)
        self.assertRaisesRegex(ValueError, 'contradicts rules="torus"', quarto.Game.from_record,
                               "# rules: squares\nb b1", rules="torus")

    def test_dictionaries(self):
        ecam = quarto.Game(POSITION).ecam_state()
        self.assertEqual(ecam["board"][:3], [None, "BDEC", "SDFP"])
        for state in ({"board": numpy.array(BOARD, float), "piece": numpy.int64(2)},
                      {"position": POSITION}, {"board": FLAT, "selectedPiece": 2}):
            self.assertEqual(read(state), POSITION)
        self.assertEqual(read(ecam), POSITION)
        self.assertEqual(read({"request": "play", "lives": 3, "state": ecam}), POSITION)

    def test_the_rules_that_a_position_names_hold_unless_others_are_asked_for(self):
        state = {"position": "01../2.../..../....:3", "rules": "squares"}
        for position in (state, json.dumps(state), quarto.Game(state)):
            self.assertEqual(quarto.evaluate(position), ("win", 1))
        self.assertEqual(quarto.evaluate(quarto.Game(state), rules="standard"), ("draw", None))
        with self.assertWarnsRegex(quarto.InputWarning, "names squares") as caught:
            self.assertEqual(quarto.evaluate(state, rules="standard"), ("draw", None))
        self.assertEqual(caught.filename, __file__)
        self.assertEqual(quarto.evaluate({"position": "0..1/..../..../2...:3",
                                          "lines": ["corners", "rows"]}), ("win", 1))

    def test_an_unknown_field_is_refused_or_changes_nothing(self):
        state = {"board": FLAT, "turn": {"offered": 2}, "agent": object(), "elo": 1850}
        self.assertRaisesRegex(ValueError, 'fields={"turn.offered": "piece"}', read, state)
        self.assertEqual(read(state, fields={"offered": "piece"}), POSITION)
        self.assertEqual(read(state, fields={"turn": "ignore"}), POSITION[:19])
        self.assertEqual(quarto.Game(state, fields={"offered": "piece"}).position, POSITION)
        self.assertEqual(quarto.Game.from_record("token,square\nb,b1", fields={"token": "piece"}),
                         quarto.Game.from_record("b b1"))
        state["self"] = state
        self.assertRaisesRegex(ValueError, "holds itself", read, state)

    def test_the_piece_in_hand_is_numbered_as_the_board_is(self):
        for number, piece in ((1, "0"), (10, "9"), (11, "a"), (13, "c")):
            for board in (FROM_1, str(FROM_1), {"board": FROM_1}, numpy.reshape(FROM_1, (4, 4))):
                self.assertEqual(read(board, number, count_from=1), f"{POSITION[:19]}:{piece}")
        self.assertEqual(read(FROM_1, 0, count_from=1), POSITION[:19])
        self.assertEqual(read([0] * 16, 16, count_from=1), "..../..../..../....:f")
        for board in (FLAT, str(FLAT), POSITION[:19], quarto.Game(FLAT)):
            self.assertEqual(read(board, 10), f"{POSITION[:19]}:a")

    def test_moves_count_as_the_board_does(self):
        game = quarto.Game(FROM_1, count_from=1)
        for move in (1, 1, 8, (1, 3)):
            game.play(move)
        self.assertEqual(game.moves, ["0", "a1", "7", "a3"])
        self.assertRaises(ValueError, game.play, 0)

    def test_numberings(self):
        for numbering, ours, first in (("torino", TORINO, 0), ("bga", BGA, 1), (TORINO, TORINO, 0),
                                       ([int(digit, 16) for digit in TORINO], TORINO, 1)):
            board = [first + (-1 if cell < 0 else ours.index(f"{cell:x}")) for cell in FLAT]
            piece = first + ours.index("2")
            self.assertEqual(read(board, piece, numbering=numbering), POSITION)
            self.assertEqual(read({"board": board, "piece": piece}, numbering=numbering), POSITION)
            self.assertEqual(read(POSITION[:19], quarto.to_number(2, numbering),
                                  numbering=numbering), POSITION)
        self.assertEqual(read("start", 1, numbering="torino"), "..../..../..../....:c")
        self.assertEqual(read("start", 1, numbering="bga"), "..../..../..../....:6")

    def test_a_move_that_is_given_back_beside_numbers_is_not_taken_for_one(self):
        board = [-1 if cell < 0 else TORINO.index(f"{cell:x}") for cell in FLAT]
        self.assertEqual(read(board, "2", numbering="torino"), POSITION)
        self.assertEqual(read(FROM_1, "2", count_from=1), POSITION)


class Moves(unittest.TestCase):
    def test_pieces(self):
        self.assertEqual("".join(quarto.from_number(n, "torino") for n in range(16)), TORINO)
        self.assertEqual("".join(quarto.from_number(n, "bga") for n in range(1, 17)), BGA)
        self.assertEqual([quarto.to_number(piece, "bga") for piece in BGA], list(range(1, 17)))
        self.assertEqual([quarto.to_number(piece) for piece in ("b", 11, "BDEC")], [11] * 3)
        self.assertEqual(quarto.to_number("b", first=1), 12)
        self.assertEqual(quarto.from_number(12, first=1), "b")

    def test_squares(self):
        self.assertEqual((quarto.to_index("c2"), quarto.to_xy("c2")), (6, (2, 1)))
        self.assertEqual((quarto.from_index(6), quarto.from_xy(2, 1)), ("c2", "c2"))

    def test_ecam(self):
        self.assertEqual(quarto.to_ecam("a3", "a"), {"pos": 8, "piece": "BLEC"})
        self.assertEqual(quarto.from_ecam({"pos": 8, "piece": "CELB"}), ["a3", "a"])
        self.assertEqual(quarto.to_ecam("a1"), {"pos": 0, "piece": None})
        self.assertEqual(quarto.from_ecam({"pos": "8", "piece": "CELB", "note": 1}), ["a3", "a"])
        for piece in "0123456789abcdef":
            self.assertEqual(quarto.from_ecam(quarto.to_ecam(piece)), [piece])

    def test_refusals(self):
        for error, function, *arguments in [
            (ValueError, quarto.from_number, 16), (ValueError, quarto.from_number, 0, "bga"),
            (ValueError, quarto.to_number, "a1"), (ValueError, quarto.from_index, -1),
            (ValueError, quarto.to_index, "e1"), (ValueError, quarto.from_xy, 4, 0),
            (ValueError, quarto.from_ecam, {"position": 1}), (ValueError, quarto.to_ecam, "1", "2"),
            (TypeError, quarto.from_number, "1"), (TypeError, quarto.to_xy, 3),
            (TypeError, quarto.from_xy, 0.5, 1), (TypeError, quarto.from_ecam, "a1"),
        ]:
            with self.subTest(function.__name__, arguments=arguments), self.assertRaises(error):
                function(*arguments)
