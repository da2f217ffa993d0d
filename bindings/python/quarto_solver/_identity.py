"""What tells one bot from another, so that kept games are not taken for a new bot's."""

from __future__ import annotations

import functools
import hashlib
from types import CodeType
from typing import Any


def identity_of(bot: Any) -> str:
    """Its name or its class's, and a digest of a function's own code.

    So two lambdas differ, and so does a function that a notebook has defined anew.
    """
    if isinstance(bot, functools.partial):
        plain = [each for each in (*bot.args, *sorted(bot.keywords.items())) if _is_plain(each)]
        return f"{identity_of(bot.func)} with {plain}"
    code = getattr(bot, "__code__", None)
    if not isinstance(code, CodeType):
        return type(bot).__qualname__
    return f"{code.co_name} {hashlib.sha256(_spelt(code).encode()).hexdigest()[:8]}"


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
