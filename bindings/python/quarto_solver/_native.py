"""quarto/quarto.h and bindings/c/python.cpp, declared for ctypes."""

from __future__ import annotations

import ctypes
import sys
from ctypes import (POINTER, Structure, c_char, c_char_p, c_double, c_int, c_size_t, c_uint,
                    c_uint64, c_void_p)
from pathlib import Path
from typing import Any

OK, FAILED, BAD_INPUT, STOPPED = range(4)
WEAK, LAPSED, MANUAL_CALLS = 1, 2, 4
PLACE, GIVE, CALL, PASS = 0, 16, 32, 33
ABANDONED, MOVED, CRASHED, ILLEGAL = range(4)  # what a bot did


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


# A quarto_position is kept as bytes, which ctypes passes soonest and games can share. These are the
# offsets of its members. It starts with `legal`, lowest byte first.
PositionBuffer = c_char * 224
CELLS, PIECE, PLAYER, RESULT, IS_LAPSED = slice(8, 25), 24, 25, 26, 27
NO_PIECE = 255

PlayoutCounts = c_uint64 * 3
AskBot = ctypes.CFUNCTYPE(c_int, c_size_t, c_char_p, c_void_p, c_size_t)


def _library_file() -> Path:
    """It lies beside the modules, or where they would be if the install were not editable."""
    for folder in [Path(__file__).parent, *(Path(entry, "quarto_solver") for entry in sys.path)]:
        for file in folder.glob("libquarto-solver.*"):
            return file
    raise ImportError(f"the solver's library is not in {Path(__file__).parent}; "
                      "install the package with pip, which builds it")


def _load() -> ctypes.CDLL:
    loaded = ctypes.CDLL(str(_library_file()))
    question = [c_void_p, c_char_p, POINTER(Query), POINTER(Result)]
    player = [c_void_p, c_char_p, c_char_p, c_uint64, c_double]
    signatures: dict[str, tuple[Any, list[Any]]] = {
        "solver_new_with_lines": (c_int, [c_char_p, c_char_p, c_uint, c_size_t, POINTER(c_void_p)]),
        "solver_share": (c_int, [c_void_p, POINTER(c_void_p)]),
        "solver_free": (None, [c_void_p]),
        "cancel": (None, [c_void_p]),
        "evaluate": (c_int, question),
        "solve": (c_int, question),
        "analyze": (c_int, question),
        "position_read": (c_int, [c_void_p, c_char_p, c_uint, c_char_p]),
        "python_choose": (c_int, [*player, POINTER(c_int)]),
        "python_playouts": (c_int, [*player, c_uint64, POINTER(PlayoutCounts)]),
        "python_request": (c_int, [c_void_p, c_char_p, POINTER(c_char_p), c_char_p, c_size_t,
                                   AskBot, POINTER(c_void_p), POINTER(c_size_t)]),
        "python_free": (None, [c_void_p]),
        "last_error": (c_char_p, []),
        "version": (c_char_p, []),
    }
    for name, signature in signatures.items():
        function = getattr(loaded, f"quarto_{name}")
        function.restype, function.argtypes = signature
    return loaded


library = _load()

# The functions on a position take less time than to release the interpreter lock, or than ctypes
# takes to check their arguments.
_quick = ctypes.PyDLL(str(_library_file()))
play = _quick.quarto_play
replay = _quick.quarto_replay
safe_gifts = _quick.quarto_safe_gifts
winning_squares = _quick.quarto_winning_squares
key = _quick.quarto_key
key.restype = c_uint64


def checked(status: int) -> int:
    """Raises the failure that a status stands for. It belongs to the thread that made the call."""
    if status in (OK, STOPPED):
        return status
    message = library.quarto_last_error().decode(errors="replace")
    raise ValueError(message) if status == BAD_INPUT else RuntimeError(message)


def c_string(text: str) -> bytes:
    if "\0" in text:
        raise ValueError(f"{text[:40]!r} holds a null character")
    return text.encode()
