"""One set of inputs to an operator."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np

from ..dtypes import Values, name_of
from ..spec.expressions import DType, Shaped
from ..spec.strategies import REAL_SIZE


def stable_hash(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256("\0".join(map(str, parts)).encode()).digest()[:8], "little")


def generator(*parts: object) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(stable_hash(*parts)))


class Validity(StrEnum):
    VALID = "valid"
    REFUSABLE = "refusable"  # a bounded argument is not finite, so an exception is as good as the right answer
    OUTSIDE = "outside"  # of the domain, where only a crash counts
    INVALID = "invalid"  # it must be refused


class Through(StrEnum):
    """Which of the differentiable outputs get a cotangent. The others get none, which is not the same as zeros."""

    ALL = "all"
    FIRST = "first"
    LAST = "last"
    ALTERNATE = "alternate"

    def among(self, positions: list[int]) -> list[int]:
        return {"all": positions, "first": positions[:1], "last": positions[-1:], "alternate": positions[::2]}[self]


class Directions(StrEnum):
    """The values of a case's cotangents and tangents. Shrinking tries those that a reader can work with by hand."""

    RANDOM = "random"
    ONES = "ones"
    COUNTING = "counting"  # 1 to 5, over and over; plus 1j if they are complex


def shaped(value: Any) -> Any:
    """An argument as a spec's expressions see it: a tensor by its shape and dtype."""
    if isinstance(value, np.ndarray):
        return Shaped(value.shape, DType(name_of(value.dtype)))
    return [shaped(item) for item in value] if isinstance(value, list) else value


def _without_tensors(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return ...
    return [_without_tensors(item) for item in value] if isinstance(value, list) else value


@dataclass(frozen=True, eq=False)
class Case:
    """It holds its inputs and every fact about them; the id only names it. given.py makes one from arrays."""

    id: str
    op: str
    dtype: str  # as the id has it: "float32", or "complex64+float32" where tensors differ
    promoted: str  # the dtype that the tensors have in common
    strategy: str  # a name in spec/strategies.py
    signature: str  # the shapes and parameters, as the id has them
    seed: int
    args: Mapping[str, Any]  # arrays, lists of arrays, None for a tensor left out, and Python values
    omitted: frozenset[str] = frozenset()
    scalars: frozenset[str] = frozenset()  # tensors that are passed as Python numbers
    layouts: Mapping[str, str] = field(default_factory=dict)
    matrices: Mapping[str, str] = field(default_factory=dict)  # the kind of matrix that a tensor was drawn as
    validity: Validity = Validity.VALID
    derivatives: tuple[str, ...] = ()  # the derivative checks that it is meant for
    through: str = Through.ALL.value  # a value of `Through`; the cache holds plain words
    directions: str = Directions.RANDOM.value
    central: bool = False  # on the ordinary shape and parameters
    staged: bool = False  # it is one of those that staged.py adds for graph modes
    dynamic: bool = False  # its graph is built for any sizes
    without_gradient: frozenset[str] = frozenset()  # tensors that could have one, and that no derivative is taken by

    def layout(self, name: str, item: int | None) -> str:
        """A list's tensors have its layout, unless they have their own, as under `tensors.1`."""
        return self.layouts.get(f"{name}.{item}") or self.layouts.get(name, "")

    @property
    def real_size_variant(self) -> str:
        """`nan` for `real_size.nan`, and empty at other sizes."""
        return self.id.split("/")[2].partition(".")[2] if self.strategy == REAL_SIZE else ""

    expect: tuple[Any, int] | None = None  # what an example says that the reference gives, and which example it is

    def __getstate__(self) -> dict[str, Any]:
        """For the cache: with what every run asks of a case, and without the scope, which few do."""
        derived = {"digest": self.digest, "outline": self.outline, "empty": self.empty}
        return {name: value for name, value in vars(self).items() if name != "scope"} | derived

    @property
    def mix(self) -> tuple[str, ...]:
        """The dtype, or the dtypes of the tensors where they differ."""
        return tuple(self.dtype.split("+"))

    @property
    def graph(self) -> str:
        """What a compiled graph depends on: cases that share this can share one."""
        words = [*self.layouts.values(), *(self.id for _ in self.scalars), *["dynamic"] * self.dynamic]
        return "/".join([self.op, self.dtype, *words, self.signature])

    @cached_property
    def outline(self) -> str:
        """The arguments, but for the tensors' shapes, dtypes and values."""
        return repr(({name: _without_tensors(value) for name, value in self.args.items()}, sorted(self.omitted)))

    def arrays(self) -> Iterator[tuple[str, Values]]:
        for name, value in self.args.items():
            for item in value if isinstance(value, list) else [value]:
                if isinstance(item, np.ndarray):
                    yield name, item

    @cached_property
    def size(self) -> int:
        return sum(values.size for _, values in self.arrays())

    @cached_property
    def empty(self) -> bool:
        """Whether a tensor has no elements."""
        return any(not values.size for _, values in self.arrays())

    @cached_property
    def scope(self) -> dict[str, Any]:
        """The arguments as a spec's expressions see them."""
        return {name: shaped(value) for name, value in self.args.items()}

    @cached_property
    def digest(self) -> str:
        """Stored runs have it, to tell whether a regenerated case is the one that ran."""
        facts = (self.scope, sorted(self.omitted), sorted(self.scalars), self.layouts, self.promoted)
        unusual = [word for word in (self.through, self.directions) if word not in (Through.ALL, Directions.RANDOM)]
        digest = hashlib.sha256(repr((*facts, *unusual)).encode())
        for _, array in self.arrays():
            digest.update((array.ravel() if any(array.strides) else array.flat[:1]).view(np.uint8).data)
        return digest.hexdigest()[:20]
