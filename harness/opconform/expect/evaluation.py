"""What the sorts of reference have in common: outputs first, then derivatives on request."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from ..dtypes import Values
from ..ref.traced import Bound

#: An argument's name, and the position in it if it is a list.
Place = tuple[str, int | None]


def argument_at(args: Mapping[str, Any], place: Place) -> Any:
    name, position = place
    return args[name] if position is None else args[name][position]


@dataclass(frozen=True, eq=False)
class ReferenceArray:
    """An output or a derivative as the reference gives it, before it has a name and a dtype. See `Expected`."""

    value: Values
    bounds: Mapping[Bound, Values]
    undecided: Values | None = None
    pole: Values | None = None
    terms: int = 1
    overflowed: bool = False


class DerivativeRequest(NamedTuple):
    """The inputs and the outputs that derivatives are taken between, and the weights of each."""

    inputs: list[Place]
    outputs: list[int]
    cotangents: list[Values]
    tangents: list[Values]


class Evaluation(Protocol):
    outputs: list[ReferenceArray]

    def derivatives(self, checks: list[str], request: DerivativeRequest) -> dict[str, list[ReferenceArray]]: ...
