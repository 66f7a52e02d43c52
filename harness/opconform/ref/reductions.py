"""Derivative rules of numpy's sums, products, scans and contractions."""

import math
import string
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from .pointwise import subgradient
from .traced import RULES, UNBOUNDED, Bound, Edge, Traced, Values, lift, plain, some


def _axes(x: Traced, axis: Any) -> tuple[int, ...]:
    return tuple(range(x.ndim)) if axis is None else normalize_axis_tuple(axis, x.ndim)


def _count(x: Traced, axes: tuple[int, ...]) -> int:
    return int(math.prod(x.shape[axis] for axis in axes))


def _allow_out_of_range(node: Traced, largest: Values, least: Values | None = None) -> Traced:
    """Excuse the elements of `node` whose partial results, in some order of evaluation, leave the normal range."""
    if node.limits:
        out = (largest > node.limits[1]) & (largest < np.inf)
        if least is not None:
            out |= least < node.limits[0]
        if some(out):
            node.widen(Bound.OUT_OF_RANGE, out * UNBOUNDED)
    return node


def _sum(x: Traced, axis: Any = None, keepdims: bool = False) -> Traced:
    axes = _axes(x, axis)

    def total(values: Values) -> Any:
        return values.sum(axes, keepdims=keepdims)

    edge = Edge(x, total, lambda g: np.broadcast_to(g if keepdims else np.expand_dims(g, axes), x.shape))
    node = Traced(total(x.value), [edge], arithmetic=True, terms=_count(x, axes))
    return _allow_out_of_range(node, total(np.abs(x.value)))


def _cumsum(x: Traced, axis: int | None = None) -> Traced:
    if axis is None:
        return _cumsum(x.reshape(-1), 0)
    edge = Edge(x, lambda bound: bound.cumsum(axis), lambda g: np.flip(np.cumsum(np.flip(g, axis), axis), axis))
    node = Traced(x.value.cumsum(axis), [edge], arithmetic=True, terms=x.shape[axis])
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
    return _allow_out_of_range(node, np.maximum(size, 1).cumprod(axis), np.minimum(size, 1).cumprod(axis))


def _prod(x: Any, axis: Any = None, keepdims: bool = False) -> Any:
    axes = _axes(x, axis)
    shape = x.value.sum(axes, keepdims=keepdims).shape
    if _count(x, axes) == 0:
        return Traced(np.ones(shape, x.dtype))
    stacked = np.moveaxis(x, axes, range(len(axes))).reshape(_count(x, axes), *shape)
    return _cumprod(stacked, 0)[-1]


def _min_or_max_along(function: Callable[..., Any]) -> Callable[..., Traced]:
    def rule(x: Traced, axis: Any = None, keepdims: bool = False, **options: Any) -> Traced:
        axes = _axes(x, axis)
        best = function(x.value, axes, keepdims=True, **options)
        chosen = x.value == best
        ties = chosen.sum(axes, keepdims=True)

        def backward(g: Traced) -> Any:
            slope = subgradient(chosen / np.maximum(ties, 1).astype(np.longdouble), chosen & (ties > 1), 1)
            return g.reshape(best.shape) * slope

        edge = Edge(x, lambda bound: np.where(chosen, bound, 0).max(axes, keepdims=keepdims, initial=0), backward)
        return Traced(best if keepdims else best.squeeze(axes), [edge])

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
    formula = f"{','.join(terms)}->{out}"
    magnitudes = [np.abs(operand.value) for operand in operands]

    def contract(*arrays: Values) -> Any:
        # numpy 2.4's einsum can write past the end of an empty result.
        if 0 in sizes.values():
            return np.zeros([sizes[letter] for letter in out], np.result_type(*arrays))
        return np.einsum(formula, *arrays)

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

        def propagate(bound: Values) -> Any:
            return contract(*magnitudes[:position], bound, *magnitudes[position + 1 :])

        return Edge(operands[position], propagate, backward)

    count = math.prod([size for letter, size in sizes.items() if letter not in out])
    node = Traced(contract(*plain(operands)), list(map(edge, range(len(operands)))), arithmetic=True, terms=count)
    if len(operands) == 2 and all(Bound.ROUNDING in operand.bounds for operand in operands):
        node.widen(Bound.ROUNDING, contract(*(operand.bounds[Bound.ROUNDING] for operand in operands)))
    if node.limits:
        # Each product may underflow on its own.
        least = math.prod([size[size > 0].min(initial=np.inf) for size in magnitudes])
        if least < node.limits[0]:
            node.widen(Bound.OUT_OF_RANGE, np.longdouble(count * node.limits[0]))
        _allow_out_of_range(node, contract(*magnitudes))
    return node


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
