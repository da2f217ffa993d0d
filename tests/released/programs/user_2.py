"""Every name in the Python package of the second release. It needs only the standard library."""

import copy
import dataclasses
import hashlib
import importlib.util
import pickle
import warnings
from pathlib import Path

import quarto_solver as quarto
from quarto_solver import (Blunder, Forfeit, Game, InputWarning, PlayedGame, Report, Review,
                           ReviewedMove, Sample, Side, Tally, Trap, Value, analyze, best_move,
                           canonical, choose_move, evaluate, evaluate_many, from_ecam, from_index,
                           from_number, from_xy, grade, review, sample, solve, to_ecam, to_index,
                           to_number, to_xy, traps)

RECORD = Path(__file__).resolve().parents[1] / "transcripts" / "record-2.txt"
LATE = ".dcb/6e79/.03./.2f."
ROWS = [[-1, 13, 12, 11], [6, 14, 7, 9], [-1, 0, 3, -1], [-1, 2, 15, -1]]
FLAT = sum(ROWS, [])
CORNERS = "0..2/.9e./.7b./4..."
WITH_LINE = "0123/4.9./.e../...7"
TRAITS = ["color", "height", "shape", "top"]
STRENGTHS = ["random", "novice", "casual", "strong", "perfect"]
# Between them, these two use the keywords of every function that reads a position.
USUAL = dict(rules="standard", traits=TRAITS, numbering="binary", lapsed=False)
OTHER = dict(lines=["rows", "corners"], traits="color,top")


def raises(error, function, *arguments, **keywords):
    try:
        function(*arguments, **keywords)
    except error:
        return True
    return False


def fields(item, kind, names):
    """The values of these fields, which come first. A dataclass may gain others after them."""
    names = names.split()
    assert isinstance(item, kind)
    assert [field.name for field in dataclasses.fields(kind)][:len(names)] == names
    assert raises(dataclasses.FrozenInstanceError, setattr, item, names[0], None)
    return [getattr(item, name) for name in names]


def listed(array):
    if importlib.util.find_spec("numpy") is None:
        assert isinstance(array, list)
        return array
    assert array.dtype == "int8"
    return array.tolist()


def digest(*arrays):
    return hashlib.sha256(repr([listed(array) for array in arrays]).encode()).hexdigest()[:16]


def names():
    assert set(quarto.__all__) >= {
        "Blunder", "Forfeit", "Game", "InputWarning", "MoveValue", "PlayedGame", "Report", "Result",
        "Review", "ReviewedMove", "Sample", "Side", "Tally", "Trap", "Value", "analyze",
        "best_move", "canonical", "choose_move", "evaluate", "evaluate_many", "from_ecam",
        "from_index", "from_number", "from_xy", "grade", "review", "sample", "solve", "to_ecam",
        "to_index", "to_number", "to_xy", "traps"}
    assert all(hasattr(quarto, name) for name in quarto.__all__)


def positions():
    for ask in evaluate, solve, analyze:
        assert ask(FLAT, 4, **USUAL).distance == 5
        assert ask(CORNERS, "6", **OTHER).distance == 1
    assert best_move(FLAT, 4, **USUAL) == "d4" and best_move(CORNERS, "6", **OTHER) == "d4"

    floats = [float("nan") if cell < 0 else float(cell) for cell in FLAT]
    digits = [None if cell < 0 else f"{cell:x}" for cell in FLAT]
    for form in floats, digits, tuple(FLAT), {"board": ROWS}, Game(LATE):
        assert solve(form).position == LATE
    assert solve([cell + 1 for cell in FLAT], 5, numbering="binary").position == (
        ".dcb/6e79/.03./.2f.:4")
    assert solve(FLAT, 4, numbering="torino").position == ".fb6/135e/.84./.07.:9"
    assert solve(FLAT, 4, numbering=range(15, -1, -1)).position == ".234/9186/.fc./.d0.:b"
    assert solve([cell + 1 for cell in FLAT], 5, numbering="bga").position == (
        ".d3b/45e9/.6a./.0f.:2")
    assert solve(FLAT, "5", numbering="binary").position == LATE + ":5"
    assert solve([[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]).best == "quarto"
    state = {"board": [None, "BDEC", "SDFP"] + [None] * 13, "piece": "SDFC"}
    assert solve(state).position == ".b5./..../..../....:1"

    # A Game or a dictionary brings its own rules, unless a keyword names others.
    position = ".b5./3..1/2.e./.f8."
    for stated in Game(position, "squares"), {"position": position, "rules": "squares"}:
        assert evaluate(stated) == ("loss", 5)
        assert evaluate(stated, rules="standard") == ("draw", None)

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert evaluate({"position": LATE, "weather": "fine"}) == ("draw", None)
    assert [each.category for each in caught] == [InputWarning]
    assert issubclass(InputWarning, UserWarning)
    assert raises(TypeError, evaluate, 7) and raises(ValueError, evaluate, LATE, lines="a1b1")
    assert raises(ValueError, evaluate, FLAT, numbering="0123")


def moves():
    assert [from_number(11), from_number(12, "torino"), from_number(16, "bga")] == ["b", "b", "f"]
    assert [to_number("b"), to_number("b", "torino"), to_number(15, "bga")] == [11, 12, 16]
    assert from_number(number=12, numbering="binary", first=1) == "b"
    assert to_number(piece="b", numbering="bga", first=0) == 11
    assert from_index(index=6) == "c2" and to_index(square="c2") == 6
    assert from_xy(2, 1) == from_xy(x=2, y=1) == "c2" and to_xy(square="c2") == (2, 1)
    assert from_ecam(turn={"pos": 6, "piece": "BDEC"}) == ["c2", "b"]
    assert from_ecam({"pos": None, "piece": "BDEC"}) == ["b"]
    assert to_ecam("c2", "b") == {"pos": 6, "piece": "BDEC"}
    assert [to_ecam("c2"), to_ecam("b")] == [
        {"pos": 6, "piece": None}, {"pos": None, "piece": "BDEC"}]
    assert raises(ValueError, from_number, 16) and raises(ValueError, from_index, 16)
    assert raises(ValueError, to_index, "e1") and raises(ValueError, from_xy, 4, 0)


def games():
    game = Game()
    assert (game.position, game.piece, game.player) == ("..../..../..../....", None, "first")
    assert (game.board, game.moves, game.result) == ([[-1] * 4] * 4, [], "unfinished")
    assert game.legal_moves() == list("0123456789abcdef") and raises(ValueError, game.undo)

    game = Game(rules="squares")
    for move in "b", "b1", 5, (2, 0), "1", 7, 14, "c3:f", {"pos": 13, "piece": "SLEC"}:
        game.play(move)
    assert game.moves == ["b", "b1", "5", "c1", "1", "d2", "e", "c3", "f", "b4", "8"]
    assert (game.position, game.piece, game.player) == (".b5./...1/..e./.f..:8", 8, "first")
    assert game.board == [[-1, 11, 5, -1], [-1, -1, -1, 1], [-1, -1, 14, -1], [-1, 15, -1, -1]]
    assert game.legal_moves() == ["a1", "d1", "a2", "b2", "c2", "a3", "b3", "d3", "a4", "c4", "d4"]
    assert game.record == (
        "# rules: squares\n# traits: color,height,shape,top\n# calls: auto\n"
        "b b1 5 c1 1 d2 e c3 f b4 8\n")
    assert game.ecam_state() == {
        "players": ["first", "second"], "current": 0,
        "board": [None, "BDEC", "SDFP", None, None, None, None, "SDFC",
                  None, None, "BLEP", None, None, "BDEP", None, None],
        "piece": "SLEC"}
    assert ". b 5 ." in str(game) and "<svg" in game._repr_svg_()

    # Neither an illegal move nor anything done to a copy changes the game.
    before = game.moves
    for illegal in "b1", "3", "a1:b", "quarto", 16:
        assert raises(ValueError, game.play, illegal)
    assert raises(TypeError, game.play, None)
    for other in (game.copy(), copy.copy(game), copy.deepcopy(game),
                  pickle.loads(pickle.dumps(game)), Game.from_record(game.record)):
        assert other == game
        other.play(move="a1")
        assert other != game and other.moves == before + ["a1"]
        other.undo()
        assert other == game
    game.board[0][0] = 3
    game.moves.clear()
    game.legal_moves().clear()
    assert game.moves == before and game.board[0][0] == -1 and game.legal_moves()

    game = Game(position=FLAT, rules=None, traits=None, lines=None, calls="auto", piece=4,
                numbering="torino", lapsed=False)
    game.play(0)
    game.play(5)
    assert (game.position, game.piece, game.moves) == ("9fb6/135e/.84./.07.:d", 13, ["a1", "d"])
    assert Game(WITH_LINE, lapsed=True).result == "unfinished"

    # The gift of a winning turn is ignored.
    game = Game(CORNERS + ":6", None, "color", "rows,corners", "auto")
    game.play("d4:1")
    assert (game.result, game.moves, game.legal_moves()) == ("first", ["d4"], [])
    game = Game(LATE)
    for move in "5 a1 1 a4 8 a3 4 d3 a d4".split():
        game.play(move)
    assert (game.result, game.legal_moves(), best_move(game)) == ("draw", [], None)


def records():
    row = "0 a1 1 b1 2 c1 3 d1"
    assert Game.from_record(row).result == "first"
    game = Game.from_record(row, calls="manual")
    assert (game.result, game.legal_moves()) == ("unfinished", ["quarto"])
    for played, result in ("quarto", "first"), ("4 quarto", "second"), ("4 a2", "unfinished"):
        other = game.copy()
        for move in played.split():
            other.play(move)
        assert other.result == result and Game.from_record(other.record) == other

    game = Game.from_record(record="16 a1 1", numbering="bga", rules="torus", traits=["top"])
    assert game.record == "# rules: torus\n# traits: top\n# calls: auto\nf a1 6\n"
    assert Game.from_record("0 a1", lines="rows,corners").record == (
        "# rules: custom\n# lines: rows,corners\n# traits: color,height,shape,top\n"
        "# calls: auto\n0 a1\n")
    game = Game.from_record(RECORD)
    assert (game.position, game.result) == ("05.2/.9e./.7b./4..6", "second")
    assert raises(ValueError, Game.from_record, "0 a1 0") and raises(TypeError, Game.from_record, 7)


def analysis():
    assert canonical("..../.7../..../....:6") == "0.../..../..../....:1"
    assert canonical(position=FLAT, piece=4, **USUAL) == "01../7a82/36dc/.e..:f"
    assert canonical(CORNERS, "6", **OTHER) == "0..2/19../8b../4...:6"

    trap_fields = "move gift losing replies share"
    assert [fields(trap, Trap, trap_fields) for trap in traps(LATE)] == [
        ["5", None, 6, 7, 0.8571428571428571]]
    trap, = traps(position=FLAT, piece=4, threads=1, **USUAL)
    assert fields(trap, Trap, trap_fields) == ["d4", "5", 4, 4, 1.0]
    assert traps(CORNERS, "6", **OTHER)[0].move == "d4"

    review_fields = "position rules traits result moves turning_point summary lines lapsed"
    *start, played, turning_point, summary, lines, lapsed = fields(
        review(RECORD), Review, review_fields)
    assert start == ["0..2/.9e./.7b./4...", "custom", ["color", "height", "top"], "second"]
    assert (turning_point, lapsed) == (2, False)
    assert summary == {
        "first": {"best": 1, "inaccuracy": 0, "blunder": 1},
        "second": {"best": 1, "inaccuracy": 0, "blunder": 1}}
    assert lines == [
        "a1b1c1d1", "a2b2c2d2", "a3b3c3d3", "a1a2a3a4", "b1b2b3b4", "c1c2c3c4", "d1d2d3d4",
        "a1d1a4d4", "a4b4c4d4"]
    move_fields = "move player outcome distance best best_value verdict"
    assert fields(played[2], ReviewedMove, move_fields) == [
        "6", "first", "loss", 1, ["1", "3", "6", "8", "a", "c", "d", "f"], ("loss", 1), "best"]
    assert isinstance(played[2].best_value, Value)
    assert [move.verdict for move in played] == ["blunder", "blunder", "best", "best"]
    assert review(game_or_record=Game.from_record(RECORD), threads=1).moves == played

    reviewed = review("0 a1 15", calls="manual", numbering="torino", rules="torus", traits=TRAITS)
    assert (reviewed.rules, reviewed.lines, reviewed.moves[2].move) == ("torus", None, "7")
    assert review(f"# start: {CORNERS}\n6 d4", **OTHER).result == "first"
    assert review(Game(WITH_LINE, lapsed=True)).lapsed is True


def opponents():
    def choices(position, strength):
        return " ".join(choose_move(position, strength, seed) for seed in range(6))

    to_give, to_place = ".b5./3..1/2.e./.f8.", ".b5./3..1/2.e./.f8.:7"
    assert [choices(to_give, strength) for strength in STRENGTHS] == [
        "d 4 c 4 c d", "d 4 c 4 c d", "d 4 c 4 c d", "6 a a 0 4 0", "d d d d d d"]
    assert [choices(to_place, strength) for strength in STRENGTHS] == [
        "d4 d1 a4 d1 a4 d4", "d4 d1 a4 d1 a4 d4", "d4 d1 a4 d1 a4 d4", "b2 b2 b2 b2 b2 b2",
        "b2 b2 b2 b2 b2 b2"]
    assert choices("start", "casual") == "f 9 e 9 e f"
    assert choose_move(position=FLAT, strength="perfect", seed=1, piece=4, threads=1,
                       **USUAL) == "d4"
    assert choose_move(CORNERS, piece="6", **OTHER) == "d4"
    assert choose_move(WITH_LINE) == "quarto"
    assert raises(ValueError, choose_move, LATE, "clever")


def arrays():
    def values(*arguments, **keywords):
        outcomes, distances = evaluate_many(*arguments, **keywords)
        return listed(outcomes), listed(distances)

    assert values([ROWS, ROWS], [4, -1]) == ([1, 0], [5, -1])
    assert values([LATE + ":4", LATE]) == ([1, 0], [5, -1])
    assert values([Game(LATE, piece=4), {"board": FLAT}]) == ([1, 0], [5, -1])
    assert values(boards=[FLAT], pieces=[4], weak=True, threads=1, **USUAL) == ([1], [-1])
    assert values([CORNERS + ":6"], **OTHER) == ([1], [1])
    assert [values([WITH_LINE]), values([WITH_LINE], lapsed=True)] == [([1], [0]), ([0], [-1])]
    assert values([]) == ([], [])
    assert raises(ValueError, evaluate_many, [FLAT], [13])

    sample_fields = "boards pieces outcomes distances move_outcomes move_distances"
    data = sample(12, 1, 0, True, action="place")
    assert [listed(array)[0] for array in fields(data, Sample, sample_fields)] == [
        [-1, 14, -1, 8, 10, 4, 3, 9, 5, 0, 15, -1, 6, 1, 7, -1], 11, 1, 1,
        [-1, -2, 1, -2, -2, -2, -2, -2, -2, -2, -2, -1, -2, -2, -2, -1],
        [2, -1, 1, -1, -1, -1, -1, -1, -1, -1, -1, 2, -1, -1, -1, 2]]

    data = sample()
    assert len(data) == 1000 and data.move_outcomes is None and data.move_distances is None
    assert digest(data.boards, data.pieces, data.outcomes, data.distances) == "5b5fa9d53d83fc87"
    assert values(data.boards, data.pieces) == (listed(data.outcomes), listed(data.distances))
    data = sample(pieces=(8, 11), count=30, seed=1, analyze=True, players="casual", action="both",
                  balance=True, min_distance=2, threads=1, rules="squares", traits=TRAITS)
    assert digest(*fields(data, Sample, sample_fields)) == "9252810a73410d1d"
    data = sample((9, 12), 20, 2, True, players=["random", "novice"], action="give", **OTHER)
    assert digest(*fields(data, Sample, sample_fields)) == "f9e9eb39d440a2b7"


def lowest(game):
    return game.legal_moves()[0]


def grades():
    report = grade(lowest, 4, "casual", 1)
    rules, traits, seed, bot, opponent, played, text, lines = fields(
        report, Report, "rules traits seed bot opponent games text lines")
    assert (rules, traits, seed, lines) == ("standard", TRAITS, 1, None)
    assert (report.score, report.blunders, report.forfeits) == (0.0, 4, 0)
    assert "lowest" in text and str(report) == text.rstrip()

    side_fields = ("name score wins draws losses forfeits turns mean_seconds longest_seconds "
                   "phases worst")
    *counts, mean, longest, phases, worst = fields(bot, Side, side_fields)
    assert counts == ["lowest", 0.0, 0, 0, 4, 0, 12]
    assert fields(opponent, Side, side_fields)[1:7] == [4.0, 4, 0, 0, 0, 14]
    assert 0 <= mean <= longest
    tally_fields = "decisions inaccuracies blunders blunder_rate interval"
    tallies = {name: fields(tally, Tally, tally_fields) for name, tally in phases.items()}
    assert {name: tally[:3] for name, tally in tallies.items()} == {
        "early": [14, 0, 0], "middle": [10, 1, 4], "late": [0, 0, 0], "all": [24, 1, 4]}
    rate, interval = tallies["all"][3:]
    assert [round(share, 4) for share in [rate, *interval]] == [0.1667, 0.0668, 0.3585]
    *blunder, record = fields(worst[0], Blunder, "game position move value best best_value record")
    assert blunder == [4, "efa5/20../.1.9/....:3", "c2", ("loss", 4), ["c4"], ("win", 7)]
    assert isinstance(worst[0].value, Value) and isinstance(worst[0].best_value, Value)
    assert record == "f b1 9 d3 e a1 0 b2 a c1 1 b3 5 d1 2 a2 3 c2"

    first, winner, record, opening_moves, forfeit = fields(
        played[0], PlayedGame, "first winner record opening_moves forfeit")
    assert (first, winner, opening_moves, forfeit) == ("bot", "opponent", 5, None)
    assert [game.record for game in played] == [
        "9 c4 2 b3 c d4 a a1 0 a4 7 b1 1 b4", "9 c4 2 b3 c a1 0 a3 5 b1 1 d3 f c1 3 c3",
        "f b1 9 d3 e c1 a a1 0 b3 4 d1 1 c3 7 a2 2 a3",
        "f b1 9 d3 e a1 0 b2 a c1 1 b3 5 d1 2 a2 3 c2 4 d2"]

    def numbers(game):
        move = lowest(game)
        return to_number(move, "bga") if game.piece is None else to_index(move)

    report = grade(bot=numbers, games=2, strength="strong", seed=2, opening=8, numbering="bga",
                   threads=1, **OTHER)
    assert (report.rules, report.traits, report.lines) == (
        "custom", ["color", "top"], ["a1b1c1d1", "a2b2c2d2", "a3b3c3d3", "a1d1a4d4", "a4b4c4d4"])
    assert [game.record for game in report.games] == [
        "e c2 c c1 4 a1 a a2 2 d4 5 b2 1 d3 8 d2 b d1 d b1 0 b4 9 a3 3 c3 6 b3 7 a4 f c4",
        "e c2 c c1 4 a1 a a2 2 d4 5 b2 1 d3 8 d2 b b1 0 a3 9 d1 3 b4 6 b3 7 c3"]

    # By default there are 20 games against perfect play.
    report = grade(lambda game: "nonsense", rules="torus")
    assert (len(report.games), report.seed, report.forfeits) == (20, 0, 20)
    cause, reason = fields(report.games[0].forfeit, Forfeit, "cause reason")
    assert cause == "illegal" and "nonsense" in reason
    assert grade(lambda game: 1 / 0, 1, "random").games[0].forfeit.cause == "crash"
    assert raises(TypeError, grade, "bot")


class TorinoPlayer:
    """Plays as `lowest` does. It is its own game object, as far as `grade` uses one."""

    def get_game(self):
        return self

    def reset(self):
        self.pieces, self.squares = [], []

    def select(self, number):
        self.pieces.append(number)

    def place(self, x, y):
        self.squares.append((x, y))

    def choose_piece(self):
        numbers = (to_number(piece, "torino") for piece in range(16))
        return next(number for number in numbers if number not in self.pieces)

    def place_piece(self):
        return next((x, y) for y in range(4) for x in range(4) if (x, y) not in self.squares)


def frameworks():
    def ecam(game):
        move = lowest(game)
        if game.piece is None:
            return to_ecam(move)
        game.play(move)
        return to_ecam(move, *game.legal_moves()[:1])

    def games_of(bot):
        return [game.record for game in grade(bot, 2, "novice", 3).games]

    assert games_of(TorinoPlayer()) == games_of(ecam) == games_of(lowest)


warnings.simplefilter("ignore", InputWarning)
for part in (names, positions, moves, games, records, analysis, opponents, arrays, grades,
             frameworks):
    part()
