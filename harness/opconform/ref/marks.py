"""How a decorator says what sort of reference a function is. The function stays callable by its neighbours."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


class Sort(StrEnum):
    SCALAR = auto()
    ARRAY = auto()
    SAMPLER = auto()
    PROPERTIES = auto()


@dataclass(frozen=True)
class Mark:
    sort: Sort
    edges: Callable[..., Any] | None = None
    max_bits: int = 0


def marked(function: F, mark: Mark) -> F:
    vars(function)["opconform"] = mark
    return function


def mark_of(function: object) -> Mark | None:
    mark = getattr(function, "opconform", None)
    return mark if isinstance(mark, Mark) else None
