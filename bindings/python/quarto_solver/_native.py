"""The functions of quarto/quarto.h and bindings/c/package.h, declared for ctypes."""

from __future__ import annotations

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_double, c_int, c_size_t, c_uint, c_uint64, c_void_p
from pathlib import Path
from typing import Any, Callable

from ._structures import (BAD_INPUT, OK, STOPPED, Arrays, Bytes, Contest, Game, Input,
                          PlayoutCounts, Query, Reading, Result, Sampling)


def _library_file() -> Path:
    """It lies beside the modules, or where they would be if the install were not editable."""
    for folder in [Path(__file__).parent, *(Path(entry, "quarto_solver") for entry in sys.path)]:
        for file in folder.glob("libquarto-solver.*"):
            return file
    raise ImportError(f"the solver's library is not in {Path(__file__).parent}; "
                      "install the package with pip, which builds it")


def _load() -> ctypes.CDLL:
    loaded = ctypes.CDLL(str(_library_file()))
    solver = reader = c_void_p
    text = position = c_char_p
    handle, number, out = POINTER(c_void_p), POINTER(c_int), POINTER(Bytes)
    game, reading, arrays = POINTER(Game), POINTER(Reading), POINTER(Arrays)
    with_status: dict[str, list[Any]] = {
        "solver_new_with_lines": [text, text, c_uint, c_size_t, handle],
        "solver_share": [solver, handle],
        "reader_new": [POINTER(Input), handle],
        "reader_numbers": [reader, c_char_p, number],
        "read_text": [reader, text, c_size_t, c_int, reading],
        "read_record": [reader, text, c_size_t, reading],
        "read_cells": [reader, c_char_p, c_int, reading],
        "read_again": [reader, position, c_int, reading],
        "cell_named": [text, text, number],
        "piece_named": [text, number],
        "move_named": [text, number],
        "write_rules": [position, c_int, out],
        "write_record": [game, out],
        "write_svg": [position, out],
        "write_canonical": [position, out],
        "symmetries": [position, out, out],
        "ask": [solver, position, c_int, POINTER(Query), POINTER(Result)],
        "choose": [solver, position, text, c_uint64, c_double, number],
        "playouts": [solver, position, text, c_uint64, c_double, c_uint64, POINTER(PlayoutCounts)],
        "traps": [solver, position, out],
        "review": [solver, game, out],
        "review_record": [solver, reader, text, c_size_t, out],
        "match": [solver, POINTER(Contest), out, out],
        "exam": [solver, POINTER(Contest), out, out],
        "tournament": [solver, POINTER(Contest), out, out],
        "read_lines": [solver, text, c_size_t, arrays],
        "renumber": [reader, c_int, arrays],
        "evaluate_arrays": [solver, c_uint, arrays],
        "sample": [solver, POINTER(Sampling), out, out],
        "augment": [solver, c_uint64, arrays],
    }
    with_nothing: dict[str, list[Any]] = {
        "solver_free": [solver], "cancel": [solver], "reader_free": [reader], "bytes_free": [out]}
    with_text: dict[str, list[Any]] = {"kernel": [solver], "last_error": [], "version": []}
    for returned, signatures in (c_int, with_status), (None, with_nothing), (c_char_p, with_text):
        for name, arguments in signatures.items():
            function = getattr(loaded, f"quarto_{name}")
            function.restype, function.argtypes = returned, arguments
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


def received(function: Callable[..., int], *arguments: object, count: int = 1) -> list[bytes]:
    """What the function hands over in its last arguments, which are quarto_bytes."""
    outs = [Bytes() for _ in range(count)]
    try:
        checked(function(*arguments, *outs))
        return [ctypes.string_at(out.data, out.size) if out.size else b"" for out in outs]
    finally:
        for out in outs:
            library.quarto_bytes_free(out)


def text_from(function: Callable[..., int], *arguments: object) -> str:
    return received(function, *arguments)[0].decode()


def number_from(function: Callable[..., int], *arguments: object) -> int:
    number = c_int()
    checked(function(*arguments, number))
    return number.value
