"""The constants and structures of quarto/quarto.h and bindings/c/package.h.

`Position` is quarto_position, and so on. A test compares each with the compiler's layout.
"""

from __future__ import annotations

from ctypes import (CFUNCTYPE, POINTER, Structure, c_byte, c_char, c_char_p, c_double, c_int,
                    c_size_t, c_ubyte, c_uint, c_uint64, c_void_p, sizeof)

OK, FAILED, BAD_INPUT, STOPPED = range(4)
WEAK, LAPSED = 1, 2
PLACE, GIVE, CALL, PASS = 0, 16, 32, 33
NAMED = 96  # plus a piece: a cell for which no numbering holds
FLAT, ROWS, OBSERVATION = range(3)  # how cells were held
LAYOUT, LINES, TRAITS = range(3)  # the parts of the rules
VALUE, LINE, MOVES = range(3)  # how much of a result is wanted
ABANDONED, MOVED, CRASHED, ILLEGAL, LATE = range(5)  # what a bot did


class Value(Structure):
    _fields_ = [("outcome", c_int), ("distance", c_int)]


class Move(Structure):
    _fields_ = [("move", c_char * 8), ("value", Value)]


class Result(Structure):
    _fields_ = [("position", c_char * 24), ("value", Value), ("lower", Value), ("upper", Value),
                ("best", c_char * 8), ("line", c_char * 96), ("move_count", c_int),
                ("moves", Move * 16)]


class Query(Structure):
    _fields_ = [("flags", c_uint), ("max_seconds", c_double)]


class Position(Structure):
    _fields_ = [("legal", c_uint64), ("board", c_byte * 16), ("piece", c_byte), ("player", c_byte),
                ("result", c_byte), ("lapsed", c_byte), ("hidden", c_uint64 * 24)]


class Bytes(Structure):
    _fields_ = [("data", c_void_p), ("size", c_size_t)]


class Input(Structure):
    _fields_ = [("rules", c_char_p), ("lines", c_char_p), ("traits", c_char_p), ("calls", c_char_p),
                ("numbering", c_char_p), ("usual_lines", c_char_p), ("usual_traits", c_char_p),
                ("fields", POINTER(c_char_p)), ("count_from", c_int), ("lapsed", c_int)]


class Game(Structure):
    _fields_ = [("start", Position), ("move_count", c_int), ("moves", c_ubyte * 36)]


class Reading(Structure):
    _fields_ = [("game", Game), ("manual_calls", c_int), ("own_rules", c_int),
                ("note", c_char * 512)]


class Answer(Structure):
    _fields_ = [("status", c_int), ("move", c_int), ("reason", c_char * 1024)]


class Player(Structure):
    _fields_ = [("name", c_char_p), ("strength", c_char_p), ("identity", c_char_p)]


AskBot = CFUNCTYPE(None, c_size_t, POINTER(Game), POINTER(Answer))
Progress = CFUNCTYPE(None, c_uint64, c_uint64)


class Contest(Structure):
    _fields_ = [("players", POINTER(Player)), ("player_count", c_size_t), ("rounds", c_uint64),
                ("seed", c_uint64), ("opening", c_int), ("records", c_char_p),
                ("move_time", c_char_p), ("ask", AskBot), ("progress", Progress)]


class Arrays(Structure):
    _fields_ = [("count", c_size_t), ("boards", c_void_p), ("pieces", c_void_p),
                ("outcomes", c_void_p), ("distances", c_void_p), ("move_outcomes", c_void_p),
                ("move_distances", c_void_p)]


class Sampling(Structure):
    _fields_ = [("action", c_char_p), ("players", c_char_p), ("count", c_uint64),
                ("seed", c_uint64), ("fewest_pieces", c_int), ("most_pieces", c_int),
                ("min_distance", c_int), ("balance", c_int)]


PlayoutCounts = c_uint64 * 3

# A position is kept as its bytes, which ctypes passes soonest and games can share. They start with
# `legal`, lowest byte first.
PositionBuffer = c_char * sizeof(Position)
PIECE, PLAYER = Position.piece.offset, Position.player.offset
RESULT, IS_LAPSED = Position.result.offset, Position.lapsed.offset
CELLS = slice(Position.board.offset, PIECE + 1)
NO_PIECE = 255
