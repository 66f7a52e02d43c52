"""A kernel, its definition and their inputs, as the framework-independent code sees them."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Protocol

import numpy as np

from ..dtypes import Values, numpy_dtype
from .arithmetic import Arithmetic, ArrayOps

Function = Callable[..., Any]


@dataclass(frozen=True)
class Input:
    """An array among the caller's arguments."""

    name: str
    values: Values
    requires_grad: bool = False

    @property
    def dtype(self) -> str:
        return self.values.dtype.name


class ArrayRole(Enum):
    OUTPUT = auto()
    WRITTEN_INPUT = auto()
    GRADIENT = auto()


@dataclass(frozen=True)
class ArrayName:
    role: ArrayRole
    path: str  # such as `output[1]` or `weight`

    def __str__(self) -> str:
        return {ArrayRole.WRITTEN_INPUT: "{} after the call", ArrayRole.GRADIENT: "gradient of {}"}.get(
            self.role, "{}"
        ).format(self.path)


@dataclass(frozen=True)
class Returned:
    """An array that a call gave. From an evaluation, floating-point values are in float64 whatever the dtype."""

    values: Values
    dtype: str
    device: str = ""


@dataclass
class CallResults:
    arrays: dict[ArrayName, Returned] = field(default_factory=dict)
    overwritten: list[str] = field(default_factory=list)  # inputs that were to stay as they were
    written_outside: list[str] = field(default_factory=list)  # inputs whose neighbouring memory was changed
    without_gradient: list[str] = field(default_factory=list)  # outputs through which one was asked for


@dataclass(frozen=True)
class Signature:
    """What one call of the definition shows."""

    output_dtypes: Mapping[str, str]
    differentiable: Sequence[str]  # outputs
    written: Sequence[str]  # inputs, and a module's parameters and buffers


@dataclass(frozen=True)
class Gradients:
    of: Sequence[str]  # outputs
    wrt: Sequence[str]  # inputs and parameters


@dataclass(frozen=True)
class Layout:
    """Where a call's arrays lie in memory. By default, as the caller's do."""

    inputs: str = "given"  # or "transposed", "stepped" or "padded"
    cotangents: str = "contiguous"


@dataclass(frozen=True)
class MatchTrial:
    """One set of values for the inputs."""

    name: str
    values: Mapping[str, Values]
    seed: int
    is_required: bool = True  # the user asked for it; otherwise it is dropped if the definition cannot take it
    with_gradients: bool = True
    slack: float = 1  # its limits are this many times the usual ones
    is_extreme: bool = False  # right kernels differ widely on it, so only a gross error counts
    cotangents: dict[str, Values] = field(default_factory=dict)  # those drawn so far

    def cotangent(self, path: str, shape: Sequence[int], dtype: str) -> Values:
        """The same in every call. A scalar's is neither 1 nor small, since kernels forget to apply it."""
        if path not in self.cotangents or self.cotangents[path].shape != tuple(shape):
            generator = np.random.default_rng([self.seed, zlib.crc32(f"{self.name} {path}".encode())])
            values = generator.standard_normal(shape, np.float32)
            if "complex" in dtype:
                values = values + 1j * generator.standard_normal(shape, np.float32)
            if values.size == 1:
                values = np.full(shape, generator.uniform(1.25, 1.75))
            self.cotangents[path] = np.asarray(values).astype(numpy_dtype(dtype))
        return self.cotangents[path]


class Problem(Protocol):
    """One for each framework. No method changes the caller's arrays, settings or random state."""

    ops: ArrayOps
    kernel: Function
    definition: Function
    has_strides: bool
    inputs: Sequence[Input]
    parameters: Mapping[str, str]  # the dtypes of those of a module that require a gradient

    def signature(self, trial: MatchTrial, wrt: Sequence[str] = ()) -> Signature: ...

    def call(
        self, function: Function, trial: MatchTrial, written: Sequence[str], gradients: Gradients | None, layout: Layout
    ) -> CallResults:
        """Of the kernel or the definition, as it is."""

    def evaluate(
        self, trial: MatchTrial, written: Sequence[str], gradients: Gradients | None, arithmetic: Arithmetic
    ) -> CallResults:
        """The definition in float64."""
