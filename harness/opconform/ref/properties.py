"""Judging by what defines an answer, where more than one is right."""

from dataclasses import dataclass
from typing import Any

from .marks import F, Mark, Sort, marked


@dataclass(frozen=True)
class Equal:
    """Two arrays agree within the budget. `size` is what rounding errors scale with; by default, each element."""

    name: str
    actual: Any
    expected: Any
    size: Any = None


@dataclass(frozen=True)
class Holds:
    """Every element of `truth` is true."""

    name: str
    truth: Any


def properties(function: F) -> F:
    """Mark a generator of `Equal` and `Holds`. It takes a list of the outputs, then the spec's arguments."""
    return marked(function, Mark(Sort.PROPERTIES))
