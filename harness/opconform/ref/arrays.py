"""References for array operators: numpy on traced arrays, and the few things that numpy cannot say."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from . import pointwise, reductions  # noqa: F401  (they fill RULES)
from .traced import RULES, UNBOUNDED, Bound, Edge, Tensor, Traced, lift, moved, plain, scattered, some


def put(x: Tensor, index: Any, values: Tensor) -> Tensor:
    """A copy of `x` after `x[index] = values`."""

    def assign(target: Any, source: Any) -> Any:
        target = np.array(target)
        target[index] = source
        return target

    return moved(assign, x, values) if isinstance(x, Traced) or isinstance(values, Traced) else assign(x, values)


def add_at(x: Tensor, index: Any, values: Tensor) -> Tensor:
    """A copy of `x` after `np.add.at(x, index, values)`: repeated indices accumulate."""
    if not isinstance(x, Traced) and not isinstance(values, Traced):
        total = np.array(x)
        np.add.at(total, index, values)
        return total
    positions = np.asarray(np.arange(x.size).reshape(x.shape)[index])
    return x + scattered(lift(np.broadcast_to(values, positions.shape)), positions, x.shape)


def kink(x: Tensor, where: Any) -> Tensor:
    """`x`, with a derivative that is not judged `where` true: at ties, and at the edges of a piecewise definition."""
    if not isinstance(x, Traced) or not some(where):
        return x
    slope = pointwise.subgradient(np.ones(x.shape), np.broadcast_to(where, x.shape), UNBOUNDED)
    # Adding the cotangent's total keeps the bound alive where the reference's own branch gave the element nothing.
    return Traced(x.value, [Edge(x, lambda bound: bound, lambda g: g * slope + (slope - 1) * np.abs(g.value).sum())])


@dataclass(frozen=True)
class Undecided:
    output: Any
    where: Any


def undecided(x: Tensor, where: Any) -> Tensor:
    """An output, to be returned as it is, that has no one right value `where` true."""
    return Undecided(kink(x, where), np.broadcast_to(where, np.shape(plain(x))))


def inexact(constant: Any, like: Tensor, size: Any = None) -> Tensor:
    """A constant that a kernel computes in the precision of `like`, so may have off by one rounding of `size`."""
    node = Traced(constant)
    if isinstance(like, Traced) and like.unit_roundoff:
        node.widen(Bound.ROUNDING, like.unit_roundoff * np.abs(node.value if size is None else size))
    return node


def normwise(x: Tensor, axis: Any = None) -> Tensor:
    """`x`, each element of which may err as much as the worst along `axis`. The same then holds for its cotangent."""
    if not isinstance(x, Traced):
        return x
    edge = Edge(x, lambda bound: bound.max(axis, keepdims=True, initial=0), lambda g: normwise(g, axis))
    return Traced(x.value, [edge])


def _moving(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda x, *args, **options: moved(lambda positions: function(positions, *args, **options), x)


def _joining(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda parts, *args, **options: moved(lambda *positions: function(positions, *args, **options), *parts)


def _pad(x: Traced, widths: Any, mode: Any = "constant", constant_values: Any = 0) -> Any:
    if mode in ("edge", "reflect", "symmetric", "wrap"):
        return moved(lambda positions: np.pad(positions, widths, mode), x)
    if mode != "constant":
        raise TypeError(f"np.pad in mode {mode} has no derivative rule")
    return moved(lambda positions, fill: np.pad(positions, widths, constant_values=fill), x, constant_values)


def _sort(x: Traced, axis: int = -1) -> Any:
    order = np.argsort(x.value, axis, kind="stable")
    ranked = np.moveaxis(np.take_along_axis(x.value, order, axis), axis, 0)
    tied = np.zeros(ranked.shape, bool)
    tied[1:] = ranked[1:] == ranked[:-1]
    tied[:-1] |= tied[1:]
    return kink(np.take_along_axis(x, order, axis), np.moveaxis(tied, 0, axis))


_MOVES = (
    "reshape ravel transpose swapaxes moveaxis squeeze expand_dims broadcast_to atleast_1d atleast_2d copy flip roll "
    "rot90 tile repeat take take_along_axis delete diag diagflat diagonal tril triu split array_split unstack"
)
RULES.update({getattr(np, name): _moving(getattr(np, name)) for name in _MOVES.split()})
RULES.update({function: _joining(function) for function in (np.concatenate, np.stack, np.hstack, np.vstack)})
RULES[sliding_window_view] = _moving(sliding_window_view)
RULES[np.where] = lambda condition, a, b: moved(lambda *both: np.where(plain(condition), *both), a, b)
RULES[np.pad] = _pad
RULES[np.sort] = _sort
