"""The decorators that say what sort of reference a function is, and the records that some sorts give.

A marked function stays callable by its neighbours.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, TypeVar, overload

from numpy.typing import NDArray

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


def _marked(function: F, mark: Mark) -> F:
    vars(function)["opconform"] = mark
    return function


def mark_of(function: object) -> Mark | None:
    mark = getattr(function, "opconform", None)
    return mark if isinstance(mark, Mark) else None


@overload
def scalar(function: F, /) -> F: ...
@overload
def scalar(*, edges: Callable[..., Any] | None = None, max_bits: int = 6000) -> Callable[[F], F]: ...
def scalar(function: Any = None, /, *, edges: Callable[..., Any] | None = None, max_bits: int = 6000) -> Any:
    """Mark a function of balls as the reference of an elementwise operator.

    Balls know no infinity, NaN or signed zero. `edges` takes the same arguments as Python numbers, and gives the value
    at those points and at poles, or None where there is no one right answer. `max_bits` bounds the precision.
    """
    mark = Mark(Sort.SCALAR, edges, max_bits)
    return _marked(function, mark) if function else lambda inner: _marked(inner, mark)


def array(function: F) -> F:
    """Mark a numpy function as a reference. Floats arrive in a wider type; derivatives follow by themselves."""
    return _marked(function, Mark(Sort.ARRAY))


def sampler(function: F) -> F:
    """Mark a function that gives the `Law` of a random operator."""
    return _marked(function, Mark(Sort.SAMPLER))


def properties(function: F) -> F:
    """Mark a generator of `Equal` and `Holds`. It takes a list of the outputs, then the spec's arguments."""
    return _marked(function, Mark(Sort.PROPERTIES))


@dataclass(frozen=True)
class Law:
    """A result of this `shape` whose elements are independent draws from a frozen scipy.stats `distribution`.

    Where the elements are not the draws (a permutation, dropout), `view` takes the result to an array that is.
    `holds` names what must be true of every result, each as a function of it.
    """

    distribution: Any
    shape: tuple[int, ...]
    view: Callable[[NDArray[Any]], NDArray[Any]] | None = None
    holds: Mapping[str, Callable[[NDArray[Any]], Any]] = field(default_factory=dict)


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
