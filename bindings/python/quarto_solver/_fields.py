"""The library's JSON, as objects with attributes."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def build(kind: type[T], members: Mapping[str, Any], **converted: object) -> T:
    """A dataclass from the members that it has fields for, and from those already converted."""
    names = {field.name for field in dataclasses.fields(kind)}  # type: ignore[arg-type]
    given = {**members, **converted}
    return kind(**{name: given[name] for name in names & given.keys()})
