"""One set of inputs to an operator."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np

from ..dtypes import Values, name_of
from ..spec.expressions import DType, Shaped


def stable_hash(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256("\0".join(map(str, parts)).encode()).digest()[:8], "little")


def generator(*parts: object) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(stable_hash(*parts)))


def spell(value: Any) -> str:
    """A value as part of an id, which has no space, comma or slash and needs no quoting in a shell or a URL."""
    if isinstance(value, (list, tuple)):
        nested = any(isinstance(item, (list, tuple)) for item in value)
        return ("_" if nested else "x").join(map(spell, value)) + ("x" if len(value) < 2 else "")
    if isinstance(value, str):
        return re.sub(r"[^A-Za-z0-9_.-]", ".", value.replace("->", "-to-"))
    return str(value).lower().replace("e+", "e").strip("()")


def spell_shape(shaped: Shaped | list[Shaped]) -> str:
    if isinstance(shaped, list):
        return "_".join(map(spell_shape, shaped))
    return "x".join(map(str, shaped.shape)) or "0d"


def case_id(op: str, dtype: str, strategy: str, shapes: Mapping[str, Any], params: Mapping[str, Any]) -> str:
    shape = "+".join(spell_shape(shaped) if shaped is not None else "none" for shaped in shapes.values()) or "none"
    spelled = "+".join(f"{name}={spell(value)}" for name, value in params.items())
    return "/".join(filter(None, (op, dtype, strategy, shape, spelled)))


@dataclass(frozen=True, eq=False)
class Case:
    id: str
    dtype: str  # as the id has it: "float32", or "complex64+float32" where tensors differ
    promoted: str  # the dtype that the tensors have in common
    strategy: str
    seed: int
    args: Mapping[str, Any]  # arrays, lists of arrays, None for a tensor left out, and Python values
    omitted: frozenset[str] = frozenset()
    scalars: frozenset[str] = frozenset()  # tensors that are passed as Python numbers
    layouts: Mapping[str, str] = field(default_factory=dict)
    validity: Literal["valid", "refusable", "outside", "invalid"] = "valid"
    derivatives: tuple[str, ...] = ()  # the derivative checks that it is meant for
    central: bool = False  # on the ordinary shape and parameters
    expect: tuple[Any, int] | None = None  # what an example says that the reference gives, and which example it is

    @property
    def op(self) -> str:
        return self.id.partition("/")[0]

    @property
    def graph(self) -> str:
        """What a compiled graph depends on: cases that share this can share one."""
        op, dtype, _, rest = self.id.split("/", 3)
        return "/".join([op, dtype, *self.layouts.values(), *(self.id for _ in self.scalars), rest])

    @cached_property
    def outline(self) -> str:
        """The arguments, but for the tensors' shapes, dtypes and values."""
        return re.sub(r"Shaped\(shape=\([^)]*\), dtype=\w+\)", "tensor", repr((self.scope, sorted(self.omitted))))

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

        def seen(value: Any) -> Any:
            if isinstance(value, np.ndarray):
                return Shaped(value.shape, DType(name_of(value.dtype)))
            return [seen(item) for item in value] if isinstance(value, list) else value

        return {name: seen(value) for name, value in self.args.items()}

    @cached_property
    def digest(self) -> str:
        facts = (self.scope, sorted(self.omitted), sorted(self.scalars), self.layouts, self.promoted)
        digest = hashlib.sha256(repr(facts).encode())
        for _, array in self.arrays():
            digest.update((array if any(array.strides) else array.flat[:1]).tobytes())
        return digest.hexdigest()[:20]
