"""The checks of plain arguments, and their spelling for the library."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any, Optional, Union

Names = Union[str, Iterable[str], None]
Numbering = Union[str, Iterable[int], None]
Strength = Union[str, int]
Fields = Optional[Mapping[str, str]]

_ANSWERS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


def whole(name: str, number: Any) -> int:
    try:
        return operator.index(number)
    except TypeError:
        raise TypeError(f"{name} is a whole number, not {number!r}") from None


def within(name: str, number: Any, least: int, most: int = 2**64 - 1) -> int:
    if not least <= (value := whole(name, number)) <= most:
        raise ValueError(f"{name} takes a whole number from {least} to {most}, not {value}")
    return value


def word(name: str, text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{name} is a string, not {text!r}")
    return text


def strength_word(strength: object) -> str:
    if isinstance(strength, str):
        return strength
    if isinstance(strength, bool) or not hasattr(strength, "__index__"):
        raise TypeError(f"strength is a name or a number from 0 to 20, not {strength!r}")
    return str(whole("strength", strength))


def flag(name: str, value: Any) -> bool:
    """A string counts by what it says, as in the library's own input."""
    if not isinstance(value, str):
        return bool(value)
    if value.lower() not in _ANSWERS:
        raise ValueError(f"{name} is True or False, not {value!r}")
    return _ANSWERS[value.lower()]


def seed_or_random(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else within("seed", seed, 0)


def assignments(fields: Fields) -> tuple[str, ...]:
    """Each as NAME=MEANING."""
    if fields is None:
        return ()
    if not isinstance(fields, Mapping):
        raise TypeError(f'fields is a dictionary such as {{"offered": "piece"}}, not {fields!r}')
    return tuple(f"{name}={word('a meaning in fields', meaning)}"
                 for name, meaning in fields.items())


def joined(name: str, names: Names) -> str | None:
    if names is None or isinstance(names, str):
        return names
    if not isinstance(names, Iterable):
        raise TypeError(f"{name} is a string or a list of strings, not {names!r}")
    return ",".join(word(f"an item of {name}", item) for item in names)


def numbering_word(numbering: Numbering) -> str | None:
    if numbering is None or isinstance(numbering, str):
        return numbering
    try:
        return "".join(f"{operator.index(piece):x}" for piece in numbering)
    except TypeError:
        raise TypeError(f"numbering is a name or sixteen pieces, not {numbering!r}") from None
