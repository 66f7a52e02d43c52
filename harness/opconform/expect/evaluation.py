"""What the two sorts of reference have in common: outputs first, then derivatives on request."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from ..dtypes import Values

Place = tuple[str, int | None]


@dataclass(frozen=True, eq=False)
class Computed:
    """An array from a reference, with the bounds of `Expected` as keywords."""

    value: Values
    bounds: dict[str, Any]


class Probing(NamedTuple):
    """Which inputs and outputs a derivative is taken between, and the weights of each."""

    wrt: list[Place]
    picks: list[int]
    cotangents: list[Values]
    tangents: list[Values]


class Evaluation(Protocol):
    outputs: list[Computed]

    def derivative(self, check: str, probing: Probing) -> list[Computed]: ...
