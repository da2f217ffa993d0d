"""Missed calls and passes, and the manual's records in every front end."""

import json
import pickle
import re
import unittest

import quarto_solver as quarto
from known import ROOT, program

FILLED = "1 d4 8 d2 d a3 4 d1 c b1 2 b4 b a4 a c1 e d3 6 b2 7 a2 0 c3 5 c2 f c4 9 b3 3 a1"


class Calling(unittest.TestCase):
    def test_the_records_of_the_manual(self):
        manual = (ROOT / "docs/notation.md").read_text(encoding="utf-8")
        rows = re.findall(r"(?m)^\| `(0 a1 [^`]*)` \| (?:the )?(first|second|unfinished)", manual)
        self.assertEqual([result for _, result in rows], ["first", "second", "unfinished"])
        for record, result in rows:
            game = quarto.Game.from_record(record)
            self.assertEqual((game.moves, game.result), (record.split(), result))
            self.assertEqual(quarto.review(record).result, result)
            self.assertEqual(pickle.loads(pickle.dumps(game)).result, result)
            self.assertEqual(quarto.Game.from_record(game.record), game)
        for record, result in rows:
            self.assertEqual(json.loads(program("review", "--json", "--moves", record))["result"],
                             result)

    def test_each_player_calls_or_passes(self):
        for ending, result in (("quarto", "first"), ("pass", "unfinished"),
                               ("pass quarto", "second"), ("pass pass", "draw")):
            game = quarto.Game.from_record(FILLED, calls="manual")
            for move in ending.split():
                self.assertEqual(game.legal_moves(), ["quarto", "pass"])
                game.play(move)
            for same in (game, quarto.Game(game), quarto.Game.from_record(game.record),
                         pickle.loads(pickle.dumps(game)), quarto.review(game)):
                self.assertEqual(same.result, result)
        self.assertRaisesRegex(ValueError, "over", game.play, "pass")
        self.assertRaisesRegex(ValueError, "manual", quarto.Game.from_record(FILLED).play, "pass")

    def test_a_game_made_from_another_keeps_its_calls_unless_told(self):
        game = quarto.Game("012./..../..../....:3", calls="manual", numbering="torino")
        state = {"board": game.position, "calls": "manual"}
        for made, result in ((quarto.Game(game), "unfinished"), (quarto.Game(state), "unfinished"),
                             (quarto.Game(game, calls="auto"), "first"),
                             (quarto.Game(state, calls="auto"), "first")):
            made.play("d1")
            self.assertEqual(made.result, result)
        made = quarto.Game(game)
        made.play("a2")
        made.play(0)
        self.assertEqual(made.moves, ["a2", "8"])
