"""quarto/quarto.h, declared for ctypes."""

import ctypes
from ctypes import POINTER, Structure, c_char, c_char_p, c_double, c_int, c_uint, c_void_p
from pathlib import Path

OK, FAILED, BAD_INPUT, STOPPED = range(4)
WEAK, LAPSED = 1, 2


class Value(Structure):
    _fields_ = [("outcome", c_int), ("distance", c_int)]


class Move(Structure):
    _fields_ = [("move", c_char * 8), ("value", Value)]


class Result(Structure):
    _fields_ = [
        ("position", c_char * 24),
        ("value", Value),
        ("lower", Value),
        ("upper", Value),
        ("best", c_char * 8),
        ("line", c_char * 96),
        ("move_count", c_int),
        ("moves", Move * 16),
    ]


class Query(Structure):
    _fields_ = [("flags", c_uint), ("max_seconds", c_double)]


def _load() -> ctypes.CDLL:
    name = "libquarto-solver.so.1"
    beside = Path(__file__).with_name(name)
    loaded = ctypes.CDLL(str(beside) if beside.exists() else name)
    loaded.quarto_solver_new.argtypes = [
        c_char_p, c_char_p, c_uint, ctypes.c_size_t, POINTER(c_void_p)]
    for question in (loaded.quarto_evaluate, loaded.quarto_solve, loaded.quarto_analyze):
        question.argtypes = [c_void_p, c_char_p, POINTER(Query), POINTER(Result)]
    loaded.quarto_last_error.restype = c_char_p
    loaded.quarto_version.restype = c_char_p
    return loaded


library = _load()
