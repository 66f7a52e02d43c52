"""Settings beyond those that a spec lists: sizes at which kernels take another path, and an axis in the middle."""

import math
from collections.abc import Iterator
from typing import Any

from .settings import BATCH, FREE, LONG, Role, Setting, variables

#: Each leaves a remainder in blocks of any power of two. Libraries split a loop among threads from 32,768 elements.
BLOCKED = 1024 + 256 + 128 + 67
THREADED = 32768 + BLOCKED
_BATCH = 5
_STALLING = 2500


def _with_choice(central: Setting, name: str, choice: Any) -> Iterator[Setting]:
    """The central setting with one other choice, if that is valid."""
    if setting := central.changed({name: choice}, Role.LONG):
        yield setting


def reshaped(central: Setting, *shape: int) -> Iterator[Setting]:
    if FREE in central.choices:
        yield from _with_choice(central, FREE, (shape,))


def grown(central: Setting) -> Iterator[Setting]:
    """Each symbol in turn at a size that needs several tiles, or several blocks, and part of one more."""
    tiled = central.spec.kind.tiled_size
    symbols = central.spec.symbols if tiled else ()
    for name, choices in variables(central.spec).items():
        if name == BATCH:
            yield from _with_choice(central, name, [_BATCH])
        # A symbol that starts below 3 counts groups or axes rather than elements.
        elif name in symbols and all(type(size) is int for size in choices) and choices[0] > 2:
            if max(size for size in (0, *choices) if size < LONG) < tiled:
                yield from _with_choice(central, name, tiled)
            if max(choices) >= LONG and max(choices) % 16 == 0:
                yield from _with_choice(central, name, BLOCKED)


def lengthened(central: Setting) -> Iterator[Setting]:
    """Each symbol that is never long, at a length that stalls an accumulator in half precision."""
    for name in central.spec.symbols if central.spec.kind.accumulates else ():
        choices = variables(central.spec)[name]
        if all(type(size) is int and size < LONG for size in choices) and choices[0] > 2:
            for setting in _with_choice(central, name, _STALLING):
                if sum(shaped.size for _, shaped in setting.tensors()) <= 13 * _STALLING:
                    yield setting


def inner_axis(central: Setting) -> Iterator[Setting]:
    """Kernels for the last axis are apart from the others', and -1 is often the only negative axis that is tried."""
    for name, arg in central.spec.args.items():
        if arg.axis and -1 in (arg.values or [-1]) and arg.values != [-1]:
            yield from _with_choice(central, name, -2)


def many_draws(central: Setting, draws: int) -> Iterator[Setting]:
    """A sampler's central setting with about that many draws, where a tensor or a parameter gives their shape."""
    for name, choice in central.choices.items():
        shape = choice[0] if name == FREE else choice if name in central.params else None
        if isinstance(shape, (list, tuple)) and all(type(size) is int for size in shape) and math.prod(shape) >= LONG:
            shape = [shape[0] * max(draws // math.prod(shape), 1), *shape[1:]]
            yield from _with_choice(central, name, (shape,) if name == FREE else shape)
