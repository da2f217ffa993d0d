"""The library's readers: the keywords that say how to read, parsed once."""

from __future__ import annotations

import ctypes
import functools
import sys
import warnings
import weakref
from typing import Any, Callable, NamedTuple

from . import _structures
from ._arguments import (Fields, Names, Numbering, assignments, flag, joined, numbering_word,
                         within, word)
from ._native import c_string, checked, library, text_from
from ._solvers import Rules


class InputWarning(UserWarning):
    """A keyword has overruled what the input says."""


class Held(NamedTuple):
    """The bytes of a quarto_position, and the rules in it."""

    value: bytes
    rules: Rules


class Keywords(NamedTuple):
    """In the library's spelling."""

    rules: str | None = None
    lines: str | None = None
    traits: str | None = None
    calls: str | None = None
    numbering: str | None = None
    usual: Rules | None = None
    """These hold where neither the input nor a keyword names any."""
    fields: tuple[str, ...] = ()
    count_from: int | None = None
    lapsed: bool = False


NO_KEYWORDS = Keywords()


def keywords(rules: str | None = None, traits: Names = None, lines: Names = None,
             numbering: Numbering = None, lapsed: bool = False, fields: Fields = None,
             count_from: int | None = None, calls: str | None = None) -> Keywords:
    if rules is None and traits is None and lines is None and numbering is None:
        if lapsed is False and fields is None and count_from is None and calls is None:
            return NO_KEYWORDS  # the usual case, quickly
    return Keywords(None if rules is None else word("rules", rules), joined("lines", lines),
                    joined("traits", traits), None if calls is None else word("calls", calls),
                    numbering_word(numbering), None, assignments(fields),
                    None if count_from is None else within("count_from", count_from, 0, 1),
                    flag("lapsed", lapsed))


class Reader:
    """A handle, which is freed with this object."""

    def __init__(self, given: Keywords) -> None:
        texts = [given.rules, given.lines, given.traits, given.calls, given.numbering,
                 *(given.usual or (None, None))]
        fields = (ctypes.c_char_p * (len(given.fields) + 1))(*map(c_string, given.fields))
        spelt = _structures.Input(*(None if text is None else c_string(text) for text in texts),
                                  fields, -1 if given.count_from is None else given.count_from,
                                  given.lapsed)
        self._as_parameter_ = ctypes.c_void_p()
        checked(library.quarto_reader_new(spelt, self._as_parameter_))
        freeing: Any = weakref.finalize(self, library.quarto_reader_free, self._as_parameter_)
        freeing.atexit = False  # a daemon thread may be reading still

        no_cells = bytes([_structures.NO_PIECE] * 17)
        empty = bytes(self.read(library.quarto_read_cells, no_cells, _structures.FLAT).game.start)
        self.blank = Held(empty, _rules_in(empty))

    def read(self, function: Callable[..., int], *arguments: object) -> _structures.Reading:
        reading = _structures.Reading()
        checked(function(self, *arguments, reading))
        if reading.note:
            _warn(reading.note.decode(errors="replace"))
        return reading

    def start(self, reading: _structures.Reading) -> Held:
        value = bytes(reading.game.start)
        return Held(value, _rules_in(value) if reading.own_rules else self.blank.rules)


@functools.lru_cache(maxsize=256)
def reader_for(given: Keywords) -> Reader:
    return Reader(given)


def blank_under(rules: str | None = None, traits: Names = None, lines: Names = None) -> Held:
    """The empty board."""
    return reader_for(keywords(rules, traits, lines)).blank


def _rules_in(position: bytes) -> Rules:
    return Rules(text_from(library.quarto_write_rules, position, _structures.LINES),
                 text_from(library.quarto_write_rules, position, _structures.TRAITS))


def _warn(note: str) -> None:
    """At the line that called the package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(note, InputWarning, stacklevel=level)


# The library makes its table of names at first use, under a lock that a fork must not inherit.
reader_for(Keywords(fields=("board=board",)))
