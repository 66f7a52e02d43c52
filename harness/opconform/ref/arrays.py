"""References for array operators: numpy on traced arrays, and the few things that numpy cannot say."""

import copy
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import pointwise, reductions  # noqa: F401  (they fill RULES)
from .moves import moved, scattered
from .traced import RULES, Bound, Edge, Tensor, Traced, lift, plain, some
from .workspace import workspace


def put(x: Tensor, index: Any, values: Tensor) -> Tensor:
    """A copy of `x` after `x[index] = values`."""
    index = copy.deepcopy(index)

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
    slope = pointwise.subgradient(np.ones(x.shape), np.broadcast_to(where, x.shape), workspace().unbounded)
    # Adding the cotangent's total keeps the bound alive where the reference's own branch gave the element nothing.
    return Traced(x.value, [Edge(x, lambda bound, _: bound, lambda g: g * slope + (slope - 1) * np.abs(g.value).sum())])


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
        rounding = like.unit_roundoff * np.abs(node.value if size is None else size)
        node.widen(Bound.ROUNDING, rounding)
        if like.is_half:
            node.widen(Bound.VARIANCE, rounding * rounding).widen(Bound.SHARED, rounding)
    return node


def normwise(x: Tensor, axis: Any = None) -> Tensor:
    """`x`, each element of which may err as much as the worst along `axis`. The same then holds for its cotangent."""
    if not isinstance(x, Traced):
        return x
    edge = Edge(x, lambda bound, _: np.abs(bound).max(axis, keepdims=True, initial=0), lambda g: normwise(g, axis))
    return Traced(x.value, [edge])


def _sort(x: Traced, axis: int = -1) -> Any:
    order = np.argsort(x.value, axis, kind="stable")
    ranked = np.moveaxis(np.take_along_axis(x.value, order, axis), axis, 0)
    tied = np.zeros(ranked.shape, bool)
    tied[1:] = ranked[1:] == ranked[:-1]
    tied[:-1] |= tied[1:]
    return kink(np.take_along_axis(x, order, axis), np.moveaxis(tied, 0, axis))


RULES[np.sort] = _sort
