"""Derivative rules of numpy's sums, products, scans and contractions."""

import math
import string
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from .contractions import contract
from .pointwise import subgradient
from .traced import LONG_SUM, RULES, Bound, Edge, Traced, Values, all_finite, extended, lift, plain, reserve, some
from .workspace import workspace


def _axes(x: Traced, axis: Any) -> tuple[int, ...]:
    return tuple(range(x.ndim)) if axis is None else normalize_axis_tuple(axis, x.ndim)


def _count(x: Traced, axes: tuple[int, ...]) -> int:
    return int(math.prod(x.shape[axis] for axis in axes))


def _allow_out_of_range(node: Traced, largest: Values, least: Values | None = None) -> Traced:
    """Excuse the elements of `node` whose partial results, in some order of evaluation, leave the normal range.

    Those of a product have a `least` too. Those of a sum lie in its accumulator.
    """
    if judged := node.judged:
        out = (largest > judged.max) & (largest < np.inf)
        if least is not None:
            underflows = least < judged.tiny
            node.product_underflowed |= some(underflows)
            out |= underflows
        elif judged.is_half and some(out):
            node.sum_overflowed = True
            out &= largest > judged.largest_sum
        if some(out):
            # A product's other factors may be small enough to cancel any bound that float64 holds.
            sizes = np.inf if least is not None else np.asarray(largest)[out]
            node.widen(Bound.OUT_OF_RANGE, out * workspace().unbounded_beside(sizes))
    return node


def _drift(terms: Values, total: Values, axes: tuple[int, ...], unit_roundoff: float) -> Values:
    """The errors of a sequential sum that do not average out, in roundings. `terms` and `total` are absolute values."""
    rounding = unit_roundoff * total
    # After one large term, all the small ones are lost.
    drift = terms.sum(axes, keepdims=True, where=terms < rounding) / unit_roundoff
    axis = max(axes, key=lambda axis: terms.shape[axis])
    if some(terms.take(0, axis) == terms.take(1, axis)):
        # Equal terms are rounded alike, unless they have so few digits that the sum is exact.
        step = np.ldexp(unit_roundoff, np.frexp(total)[1])
        rounded_alike = (terms == np.roll(terms, 1, axis)) & (np.fmod(terms, step) != 0)
        drift = drift + rounded_alike.sum(axes, keepdims=True) * total / 4
    return np.asarray(drift)


def _sum(x: Traced, axis: Any = None, keepdims: bool = False) -> Traced:
    axes = _axes(x, axis)

    def total(values: Values, _: Bound | None = None) -> Any:
        return values.sum(axes, keepdims=keepdims)

    edge = Edge(x, total, lambda g: np.broadcast_to(g if keepdims else np.expand_dims(g, axes), x.shape))
    node = Traced(total(x.value), [edge], arithmetic=True, rounded=True, terms=_count(x, axes))
    node.in_accumulator = True
    sizes = np.abs(x.value)
    if node.terms >= LONG_SUM and node.judged and not node.is_half:
        size_of_sum = np.abs(node.value if keepdims else np.expand_dims(node.value, axes))
        node.drift = _drift(sizes, size_of_sum, axes, node.unit_roundoff).reshape(node.shape)
    return _allow_out_of_range(node, total(sizes))


def _cumsum(x: Traced, axis: int | None = None) -> Traced:
    if axis is None:
        return _cumsum(x.reshape(-1), 0)
    edge = Edge(x, lambda bound, _: bound.cumsum(axis), lambda g: np.flip(np.cumsum(np.flip(g, axis), axis), axis))
    node = Traced(x.value.cumsum(axis), [edge], arithmetic=True, rounded=True, terms=x.shape[axis])
    return _allow_out_of_range(node, np.abs(x.value).cumsum(axis))


def _cumprod(x: Any, axis: int | None = None) -> Any:
    """By doubling, with no division, so that derivatives are right at zeros."""
    if axis is None:
        return _cumprod(x.reshape(-1), 0)
    running: Any = np.moveaxis(x, axis, 0)
    step = 1
    while step < len(running):
        running = np.concatenate([running[:step], running[step:] * running[:-step]])
        step *= 2
    node: Any = np.moveaxis(running, 0, axis)
    node.longest_sum = max(node.longest_sum, x.shape[axis])
    size = np.where(np.isfinite(x.value) & (x.value != 0), np.abs(x.value), 1)
    # Later factors can bring back a product that float64 has lost, so extended precision must take over.
    with np.errstate(under="raise" if workspace().real is np.float64 else "ignore"):
        least = np.minimum(size, 1).cumprod(axis)
    return _allow_out_of_range(node, np.maximum(size, 1).cumprod(axis), least)


def _prod(x: Any, axis: Any = None, keepdims: bool = False) -> Any:
    axes = _axes(x, axis)
    shape = x.value.sum(axes, keepdims=keepdims).shape
    if _count(x, axes) == 0:
        return Traced(np.ones(shape, x.dtype))
    stacked = np.moveaxis(x, axes, range(len(axes))).reshape(_count(x, axes), *shape)
    return _cumprod(stacked, 0)[-1]


def _rounds_to(x: Traced, best: Values) -> Any:
    """Where a kernel that has computed `x` in a half type may find it tied with the best. An input is exact."""
    if not x.is_half or x.is_input or Bound.VARIANCE not in x.bounds:
        return False
    rounding = x.unit_roundoff * np.abs(x.value)
    is_rounded = x.bounds[Bound.VARIANCE] > 1.5 * rounding**2
    return is_rounded & (np.abs(x.value - best) <= 2 * rounding) & np.isfinite(x.value)


def _min_or_max_along(function: Callable[..., Any]) -> Callable[..., Traced]:
    def rule(x: Traced, axis: Any = None, keepdims: bool = False, **options: Any) -> Traced:
        axes = _axes(x, axis)
        best = function(x.value, axes, keepdims=True, **options)
        chosen = x.value == best
        ties = chosen.sum(axes, keepdims=True)

        def backward(g: Traced) -> Any:
            rivals = chosen | _rounds_to(x, best)
            tied = rivals & (rivals.sum(axes, keepdims=True) > 1)
            slope = subgradient(chosen / extended(np.maximum(ties, 1)), tied, 1)
            return g.reshape(best.shape) * slope

        def propagate(bound: Values, _: Bound) -> Any:
            return np.where(chosen, np.abs(bound), 0).max(axes, keepdims=keepdims, initial=0)

        return Traced(best if keepdims else best.squeeze(axes), [Edge(x, propagate, backward)])

    return rule


@lru_cache(maxsize=256)
def _explicit_subscripts(subscripts: str, *ranks: int) -> tuple[tuple[str, ...], str]:
    """The letters of each operand and of the result, with no ellipsis."""
    left, arrow, right = subscripts.replace(" ", "").partition("->")
    spare = "".join(letter for letter in string.ascii_letters if letter not in subscripts)
    terms = left.split(",")
    hidden = [rank - len(term) + 3 if "..." in term else 0 for term, rank in zip(terms, ranks, strict=True)]
    batch = spare[: max(hidden)]
    if not arrow:
        right = "..." + "".join(sorted(letter for letter in left if letter.isalpha() and left.count(letter) == 1))
    spelled = [term.replace("...", batch[len(batch) - count :]) for term, count in zip(terms, hidden, strict=True)]
    return tuple(spelled), right.replace("...", batch)


def _einsum(subscripts: str, *items: Any) -> Traced:
    operands = [lift(item) for item in items]
    spelled, out = _explicit_subscripts(subscripts, *(operand.ndim for operand in operands))
    terms = list(spelled)
    sizes: dict[str, int] = {}
    for term, operand in zip(terms, operands, strict=True):
        sizes.update({letter: n for letter, n in zip(term, operand.shape, strict=True) if sizes.get(letter, 1) == 1})
    for position, term in enumerate(terms):
        # Broadcasts and diagonals become indexing, which leaves each letter once in an operand and of one size.
        terms[position] = once = "".join(dict.fromkeys(term))
        if operands[position].shape != tuple(sizes[letter] for letter in once):
            grid = dict(zip(once, np.indices([sizes[letter] for letter in once]), strict=True))
            whole: Any = np.broadcast_to(operands[position], [sizes[letter] for letter in term])
            operands[position] = whole[tuple(grid[letter] for letter in term)]
    reserve([sizes[letter] for letter in out])
    workspace().multiply_adds += math.prod(sizes.values())
    values = plain(operands)

    def product(arrays: Sequence[Values]) -> Values:
        return contract(terms, out, sizes, arrays, precise=False)

    def edge(position: int) -> Edge:
        others = [index for index in range(len(operands)) if index != position]
        mine, seen = terms[position], out + "".join(terms[index] for index in others)

        def backward(g: Traced) -> Any:
            kept = "".join(letter for letter in mine if letter in seen)
            back = f"{','.join([out, *(terms[index] for index in others)])}->{kept}"
            share = _einsum(back, g, *(np.conj(operands[index]) for index in others))
            if kept == mine:
                return share
            padded = share.reshape([sizes[letter] if letter in kept else 1 for letter in mine])
            return np.broadcast_to(padded, operands[position].shape)

        def propagate(bound: Values, kind: Bound) -> Any:
            return product([bound if at == position else kind.weigh(each) for at, each in enumerate(values)])

        return Edge(operands[position], propagate, backward)

    count = math.prod([size for letter, size in sizes.items() if letter not in out])
    edges, value = list(map(edge, range(len(operands)))), contract(terms, out, sizes, values, precise=True)
    node = Traced(value, edges, arithmetic=True, rounded=True, terms=count, carry=False)
    _bound_product(node, product)
    return node


def _bound_product(node: Traced, product: Callable[[Sequence[Values]], Values]) -> None:
    """An input's bounds are in proportion to its values, so one product of magnitudes serves all inputs."""
    operands, judged = [edge.parent for edge in node.edges], node.judged
    magnitudes = [np.abs(operand.value) for operand in operands]
    total, inputs = product(magnitudes), 0
    finite = all_finite(total)
    for edge in node.edges:
        if edge.parent.is_input and finite:
            inputs += 1
        else:
            node.carry(edge)
    u = node.unit_roundoff
    if inputs:
        node.widen(Bound.ROUNDING, (inputs * u + (u * u if inputs == len(operands) == 2 else 0)) * total)
        if node.is_half:
            node.widen(Bound.VARIANCE, inputs * u * u * product([each * each for each in magnitudes]))
    if len(operands) == 2 and inputs < 2 and all(Bound.ROUNDING in operand.bounds for operand in operands):
        node.widen(Bound.ROUNDING, product([operand.bounds[Bound.ROUNDING] for operand in operands]))
        if node.is_half and not inputs:
            node.widen(Bound.VARIANCE, product([extended(each.bounds[Bound.VARIANCE]) for each in operands]))
            if all(some(size == 0) for size in magnitudes):
                # A constant row less its mean is zero, and the mean's rounding is in all its elements alike.
                at_zeros = [extended(np.sqrt(each.squared_deviation()) * (each.value == 0)) for each in operands]
                node.widen(Bound.SHARED, product(at_zeros))
    if judged:
        # Each product may underflow on its own.
        if math.prod([size.min(initial=np.inf, where=size > 0) for size in magnitudes]) < judged.tiny:
            node.widen(Bound.OUT_OF_RANGE, extended(node.terms * judged.underflow))
        _allow_out_of_range(node, total)


def _matmul(a: Any, b: Any) -> Traced:
    rows, columns = ("i" if a.ndim > 1 else ""), ("j" if b.ndim > 1 else "")
    if a.shape[-1] != b.shape[-1 - len(columns)]:
        raise ValueError(f"cannot multiply shapes {a.shape} and {b.shape}")
    return _einsum(f"...{rows}k,...k{columns}->...{rows}{columns}", a, b)


def _tensordot(a: Any, b: Any, axes: Any = 2) -> Traced:
    first, second = (range(-axes, 0), range(axes)) if isinstance(axes, int) else map(np.atleast_1d, axes)
    left, right = list(string.ascii_lowercase[: a.ndim]), list(string.ascii_uppercase[: b.ndim])
    for mine, theirs in zip(first, second, strict=True):
        right[theirs] = left[mine]
    out = [letter for letter in left + right if (letter in left) != (letter in right)]
    return _einsum(f"{''.join(left)},{''.join(right)}->{''.join(out)}", a, b)


RULES.update(
    {
        np.sum: _sum,
        np.mean: lambda x, axis=None, keepdims=False: _sum(x, axis, keepdims) / _count(x, _axes(x, axis)),
        np.prod: _prod,
        np.cumsum: _cumsum,
        np.cumprod: _cumprod,
        np.einsum: _einsum,
        np.matmul: _matmul,
        np.tensordot: _tensordot,
    }
)
RULES.update({function: _min_or_max_along(function) for function in (np.max, np.amax, np.min, np.amin)})
