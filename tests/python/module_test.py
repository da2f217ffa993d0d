import graphlib
import inspect
import json
import re
import typing
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import quarto_solver as quarto
from known import BOARD, POSITION, cases, program, value_of
from numpy.typing import NDArray
from quarto_solver._native import library
from quarto_solver._solvers import STANDARD, solver_for
from quarto_solver.gym import QuartoEnv


class Answers(unittest.TestCase):
    def test_known_values_from_several_threads(self):
        for rules in ("standard", "squares", "torus"):
            rows = cases(rules)
            self.assertGreater(len(rows), 500)
            with ThreadPoolExecutor(4) as pool:
                results = pool.map(lambda row: quarto.solve(row["position"], rules=rules), rows)
                self.assertEqual([(result.outcome, result.distance) for result in results],
                                 [value_of(row) for row in rows])

    def test_the_search_runs_a_vector_kernel(self):
        self.assertIn(library.quarto_kernel(solver_for(STANDARD)).decode(),
                      ("avx512", "avx2", "ssse3", "neon"))

    def test_beginner_games_and_lapsed_lines(self):
        for row in cases("variants"):
            value = quarto.evaluate(row["position"], rules=row["rules"],
                                    traits=row["traits"].split(","), lapsed=row["lapsed"] == "yes")
            self.assertEqual(value, value_of(row), row)

    def test_the_module_agrees_with_the_program(self):
        expected = json.loads(program("analyze", POSITION, "--json", "--rules", "squares"))
        result = quarto.analyze(POSITION, rules="squares")
        self.assertEqual(result.position, POSITION)
        self.assertEqual((result.best, list(result.pv)), (expected["best"], expected["pv"]))
        self.assertEqual([move._asdict() for move in result.moves], expected["moves"])
        self.assertEqual(quarto.best_move(POSITION, rules="squares"), expected["best"])
        self.assertEqual(program("--version").split()[1], quarto.__version__)

    def test_nested_lists(self):
        expected = quarto.solve(POSITION)
        self.assertEqual(quarto.solve(BOARD, 2), expected)
        with_none = tuple(tuple(None if cell < 0 else cell for cell in row) for row in BOARD)
        self.assertEqual(quarto.solve(with_none, "2"), expected)
        self.assertEqual(quarto.solve(BOARD, 0).position, ".b5./...1/..e./.f83:0")
        self.assertEqual(quarto.solve(BOARD, -1).position, ".b5./...1/..e./.f83")

    def test_a_line_to_call_and_a_weak_answer(self):
        self.assertEqual(quarto.best_move("0123/..../..../...."), "quarto")
        self.assertEqual(quarto.evaluate("012./..../..../....:3"), ("win", 1))
        self.assertEqual(quarto.evaluate("012./..../..../....:3", weak=True), ("win", None))
        self.assertIsNone(quarto.best_move("0123/4567/89ab/cdef", lapsed=True))

    def test_other_lines(self):
        corners = "0..1/..../..../2...:3"
        self.assertEqual(quarto.solve(corners, lines="rows,corners").pv, ("d4",))
        self.assertEqual(quarto.evaluate(corners, lines=["rows", "a1d1a4d4"]), ("win", 1))
        for row in cases("squares")[::10]:
            value = quarto.evaluate(row["position"], lines="rows,columns,diagonals,blocks")
            self.assertEqual(value, value_of(row))

    def test_a_time_limit_gives_bounds_and_no_guess(self):
        result = quarto.solve(POSITION, time_limit=1e-12)
        self.assertEqual((result.outcome, result.best, result.stopped), ("unknown", None, True))
        self.assertEqual([bound.outcome for bound in result.bounds], ["loss", "win"])

    def test_a_flag_counts_by_what_it_says(self):
        won = "0123/4567/89ab/cdef"
        self.assertEqual([quarto.evaluate(won, lapsed=said).outcome for said in ("no", "Yes", 0)],
                         ["win", "draw", "win"])
        self.assertEqual(quarto.evaluate(won, weak="false").distance, 0)
        self.assertRaisesRegex(ValueError, "lapsed", quarto.evaluate, won, lapsed="perhaps")


def public_functions():
    """With the classes, and their methods and properties."""
    for thing in [*(getattr(quarto, name) for name in quarto.__all__), QuartoEnv]:
        if thing is not QuartoEnv:  # the hints of Gymnasium's own base class do not resolve
            yield thing
        for name, member in vars(thing).items() if isinstance(thing, type) else ():
            member = getattr(member, "fget", getattr(member, "__func__", member))
            if inspect.isfunction(member) and (name == "__init__" or name[0] != "_"):
                yield member


class Types(unittest.TestCase):
    def test_every_public_name_has_hints_that_resolve(self):
        hints = [typing.get_type_hints(each) for each in public_functions()]
        self.assertGreater(sum(map(bool, hints)), 60)
        self.assertEqual(typing.get_type_hints(quarto.Sample)["boards"], NDArray[numpy.int8])

    def test_an_unknown_keyword_names_the_function_that_was_called(self):
        for function in filter(inspect.isfunction, public_functions()):
            with self.assertRaisesRegex(TypeError, rf"{function.__name__}\(\) got .*'rule'"):
                function(rule="torus")

    def test_no_module_imports_one_that_imports_it(self):
        imports = {file.stem: re.findall(r"from \.(\w+) import", file.read_text("utf-8"))
                   for file in Path(quarto.__file__).parent.glob("*.py")}
        self.assertEqual(list(graphlib.TopologicalSorter(imports).static_order()).count("_game"), 1)


class BadInput(unittest.TestCase):
    def test_the_message_names_the_cause(self):
        for arguments, options, cause in [
            ([".b5./..../..e./.fb."], {}, "piece b"),
            ([POSITION + "\0"], {}, "null character"),
            ([BOARD[:3]], {}, "4 rows of 4"),
            ([[[17, -1, -1, -1]] + BOARD[1:]], {}, "17.* on a1"),
            ([[[0, 0, -1, -1]] + BOARD[1:]], {}, "piece 0 stands on a1 and on b1"),
            ([list(range(16))], {}, "could be a piece"),
            ([[]], {}, "."),
            ([{"players": 2}], {}, "no position"),
            ([BOARD, 11], {}, "b1"),
            ([BOARD, 16], {}, "count_from=1"),
            ([POSITION], {"rules": "hexagons"}, "unknown rules"),
            ([POSITION], {"lines": "circles"}, "circles"),
            ([POSITION], {"lines": "rows", "rules": "torus"}, "torus"),
            ([POSITION], {"numbering": "roman"}, "roman"),
            ([POSITION], {"traits": []}, "no trait"),
            ([POSITION], {"threads": -1}, "threads"),
            ([POSITION], {"time_limit": 0}, "positive"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                quarto.solve(*arguments, **options)

    def test_wrong_types(self):
        for position in (7, None, b"start", set(range(16)), [0.5] * 16, [[0.5] * 4] * 4,
                         [[object()] * 4] * 4, [False] * 16):
            with self.subTest(position), self.assertRaises(TypeError):
                quarto.solve(position)
        for options in ({"piece": 2.5}, {"piece": [2]}, {"rules": 1}, {"traits": 3}, {"lines": [1]},
                        {"numbering": 1}, {"threads": "2"}, {"time_limit": "1"}, {"rule": "torus"}):
            with self.subTest(options), self.assertRaises(TypeError):
                quarto.solve(BOARD, **options)
