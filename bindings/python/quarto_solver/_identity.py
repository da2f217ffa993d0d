"""What tells one bot from another, so that kept games are not taken for a new bot's."""

from __future__ import annotations

import contextlib
import dis
import functools
import hashlib
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

_DEEPEST = 4  # functions within functions; one may hold itself


def identity_of(bot: Any, depth: int = 0) -> str:
    """Its name or its class's, and a digest of a function's own code and of what it was made with.

    So two lambdas differ, and so does a function that a notebook has defined anew.
    """
    if isinstance(bot, functools.partial):
        plain = [each for each in (*bot.args, *sorted(bot.keywords.items())) if _is_plain(each)]
        return f"{identity_of(bot.func, depth)} with {plain}"
    code = getattr(bot, "__code__", None)
    if not isinstance(code, CodeType):
        return type(bot).__qualname__
    parts = [repr(each) if _is_plain(each) else identity_of(each, depth + 1)
             for each in (_made_with(bot, code) if depth < _DEEPEST else ())
             if _is_plain(each) or isinstance(each, (FunctionType, functools.partial))]
    digest = hashlib.sha256("".join([_spelt(code), *parts]).encode()).hexdigest()
    return f"{code.co_name} {digest[:8]}"


def _made_with(function: Any, code: CodeType) -> Iterator[object]:
    """Its defaults and its closure, less the variables that it sets itself, such as a counter."""
    yield from function.__defaults__ or ()
    yield from (function.__kwdefaults__ or {}).values()
    own = {each.argval for each in dis.get_instructions(code) if each.opname == "STORE_DEREF"}
    for name, cell in zip(code.co_freevars, function.__closure__ or ()):
        with contextlib.suppress(ValueError):  # a cell may be empty
            if name not in own:
                yield cell.cell_contents


def _is_plain(value: object) -> bool:
    """Whether it is spelt alike in every run, with no address."""
    if isinstance(value, tuple):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, (str, int, float))


def _spelt(constant: object) -> str:
    """Without the file and the line, which say nothing of how it plays."""
    if isinstance(constant, CodeType):
        return repr((constant.co_code, constant.co_names, [*map(_spelt, constant.co_consts)]))
    if isinstance(constant, frozenset):
        return repr(sorted(map(repr, constant)))
    return repr(constant)
