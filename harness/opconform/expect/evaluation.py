"""What the two sorts of reference have in common: outputs first, then derivatives on request."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ..dtypes import Values

Place = tuple[str, int | None]


@dataclass(frozen=True, eq=False)
class Computed:
    """An array from a reference, with the bounds of `Expected` as keywords."""

    value: Values
    bounds: dict[str, Any]


class Evaluation(Protocol):
    outputs: list[Computed]

    def derivative(
        self,
        check: str,
        wrt: Sequence[Place],
        picks: Sequence[int],
        cotangents: Sequence[Values],
        tangents: Sequence[Values],
    ) -> list[Computed]: ...
