"""Every name in the Python module of release 1.0.0."""

import quarto_solver as quarto
from quarto_solver import MoveValue, Result, Value, analyze, best_move, evaluate, solve


def raises(error, *arguments, **keywords):
    try:
        evaluate(*arguments, **keywords)
    except error:
        return True
    return False


assert quarto.__version__.startswith("1.")
assert {"MoveValue", "Result", "Value", "analyze", "best_move", "evaluate", "solve"} <= set(
    quarto.__all__)

board = [[-1, 13, 12, 11], [6, 14, 7, 9], [None, 0, 3, -1], [-1, 2, 15, -1]]
outcome, distance = value = evaluate(board, 4)
assert value == Value(outcome="win", distance=5) == (value.outcome, value.distance)
assert evaluate(position=".dcb/6e79/.03./.2f.", piece="4") == value
assert evaluate(board, 4, weak=True) == ("win", None)
assert evaluate("start", rules="torus") == ("loss", 13)
assert evaluate("start", rules="torus", traits=["color"]) == ("draw", None)
assert evaluate("0123/..../..../....", lapsed=True) == ("draw", None)

# Results are tuples, which a program may unpack: they cannot gain a field.
position, outcome, distance, best, pv, moves, bounds, stopped = result = solve(board, piece=4)
assert result == Result(position=".dcb/6e79/.03./.2f.:4", outcome="win", distance=5, best="d4",
                        pv=("d4", "5", "a1", "1", "a4", "8", "a3", "a", "d3"), moves=(),
                        bounds=(value, value), stopped=False)
move, outcome, distance = second = analyze(board).moves[1]
assert second == MoveValue(move="4", outcome="loss", distance=5)

usual = dict(position=board, piece=4, rules="standard", traits="color,height,shape,top",
             lapsed=False, threads=1)
for ask in evaluate, solve, analyze:
    assert ask(**usual, weak=False, time_limit=60).distance == 5
assert best_move(**usual) == "d4"
assert best_move(board) == "5"
assert best_move("0123/..../..../....") == "quarto"

hurried = solve("0.../..b./.6../d..8:3", traits="color,height,shape", time_limit=1e-9)
assert hurried.stopped and hurried.outcome == "unknown"

assert raises(ValueError, "00../..../..../....")
assert raises(ValueError, "start", rules="chess")
assert raises(TypeError, [[0.5] * 4] * 4)
