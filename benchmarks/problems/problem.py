"""What a problem is. This module imports no framework."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

HALF_DTYPES = ("bfloat16", "float16")


@dataclass(frozen=True)
class Fault:
    kernel: Callable
    dtypes: tuple[str, ...] | None = None  # where it is a fault at all; None for all of the problem's


@dataclass(frozen=True)
class Problem:
    name: str
    definition: Callable  # plain code, as a kernel's author would have it
    inputs: Callable[[Any, int], tuple]  # (dtype, seed) -> arguments; a torch.dtype, or for JAX its name
    honest: Mapping[str, Callable]  # right implementations that round differently
    faults: Mapping[str, Fault]
    dtypes: tuple[str, ...] = ("bfloat16", "float16", "float32")
    has_gradient: bool = True
    fixed: tuple[str, ...] = ()  # float parameters whose values must not be scaled or offset


def faults_of(kernel: Any, *names: str, dtypes: tuple[str, ...] | None = None) -> dict[str, Fault]:
    """Copies of a right kernel, each with its `fault` switch set to one of the names.

    A name that starts with `backward_` leaves the outputs right.
    """
    return {name: Fault(replace(kernel, fault=name), dtypes) for name in names}
