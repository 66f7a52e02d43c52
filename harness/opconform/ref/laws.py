"""References for samplers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from .marks import F, Mark, Sort, marked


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


def sampler(function: F) -> F:
    """Mark a function that gives the `Law` of a random operator."""
    return marked(function, Mark(Sort.SAMPLER))
