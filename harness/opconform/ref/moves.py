"""Derivative rules of the numpy functions that only move elements, or fill in zeros."""

import copy
import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .traced import RULES, Edge, Traced, Values, lift, plain, reserve, some
from .workspace import LARGE

#: Takes the result's cotangent to that of the first operand.
Inverse = Callable[[Traced], Any]


def _gather(values: Values, index: Values) -> Values:
    """Flat indexing, in which -1 gives zero."""
    return np.asarray(np.concatenate((values.ravel(), np.zeros(1, values.dtype)))[index])


def _scatter(values: Values, index: Values, shape: tuple[int, ...]) -> Values:
    total = np.zeros(math.prod(shape) + 1, values.dtype)
    np.add.at(total, index.ravel(), values.ravel())
    return total[:-1].reshape(shape)


def scattered(source: Traced, index: Values, shape: tuple[int, ...]) -> Traced:
    """An array of `shape`, in which each element of `source` is added at its flat index."""
    edge = Edge(
        source, lambda bound, _: _scatter(bound, index, shape), lambda g: moved(partial(_gather, index=index), g)
    )
    terms = int(np.bincount(index[index >= 0]).max(initial=1))
    return Traced(_scatter(source.value, index, shape), [edge], rounded=terms > 1, terms=terms)


def _edge(function: Callable[..., Any], parents: Sequence[Traced], at: int, size: int, inverse: Inverse | None) -> Edge:
    parent = parents[at]

    def alone(values: Values) -> Values:
        """The function of these values in the parent's place, and of zeros in the others'."""
        if len(parents) == 1:
            return np.asarray(function(values))
        arguments = [values if i == at else np.zeros(each.shape, values.dtype) for i, each in enumerate(parents)]
        return np.asarray(function(*arguments))

    def backward(g: Traced) -> Traced:
        positions = alone(np.arange(1, parent.size + 1).reshape(parent.shape))
        return scattered(g, np.asarray(positions - 1), parent.shape)

    repeats = size > parent.size and len(parents) == 1
    return Edge(parent, lambda bound, _: alone(bound), inverse or backward, repeats)


def _node(function: Callable[..., Any], parents: Sequence[Traced], value: Values, inverse: Inverse | None) -> Traced:
    edges = [_edge(function, parents, at, value.size, inverse) for at in range(len(parents))]
    # Zeros and infinities have no rounding, so inputs that are padded with them are still inputs.
    inputs = [each.is_input or not (each.judged or each.bounds or _has_numbers(each.value)) for each in parents]
    node = Traced(value, edges, carry=not all(inputs))
    node.is_input = all(inputs) and node.judged is not None
    return node


def _has_numbers(values: Values) -> bool:
    return some(np.isfinite(values) & (values != 0))


def moved(function: Callable[..., Any], *items: Any, inverse: Inverse | None = None) -> Any:
    """Apply a function that only moves elements or fills in zeros. It gets bounds and positions too, later."""
    parents = [lift(item) for item in items]
    values = [parent.value for parent in parents]
    if len(values) > 1 and any(each.dtype.kind == "c" for each in values):
        values = [each.astype(np.result_type(*values), copy=False) for each in values]
    result = function(*values)
    if not isinstance(result, (list, tuple)):
        result = np.asarray(result)
        if result.size < LARGE:
            result = result.copy()
        elif result.flags.owndata:
            reserve(result.shape)
        return _node(function, parents, result, inverse)
    return [
        _node(partial(_part, function, position), parents, np.asarray(part), None)
        for position, part in enumerate(result)
    ]


def _part(function: Callable[..., Any], position: int, *arrays: Values) -> Any:
    return function(*arrays)[position]


def _kept(argument: Any) -> Any:
    """A reference may go on to change its own array of indices."""
    if isinstance(argument, tuple):
        return tuple(map(_kept, argument))
    return copy.deepcopy(argument) if isinstance(argument, (np.ndarray, list)) else argument


def _moving(function: Callable[..., Any], inverse: Callable[..., Any] | None = None) -> Callable[..., Any]:
    """`inverse` takes the move, the operand's shape and a cotangent. It saves a table of positions."""

    def rule(x: Traced, *args: Any, **options: Any) -> Any:
        args, options = _kept(args), {name: _kept(value) for name, value in options.items()}

        def move(values: Values) -> Any:
            return function(values, *args, **options)

        has_order = "order" in options or (function is np.reshape and len(args) > 1)
        return moved(move, x, inverse=partial(inverse, move, x.shape) if inverse and not has_order else None)

    return rule


def _reshaped_back(move: Callable[[Values], Values], shape: tuple[int, ...], g: Traced) -> Any:
    return g.reshape(shape)


def _permuted_back(move: Callable[[Values], Values], shape: tuple[int, ...], g: Traced) -> Any:
    # Each axis of this array is as long as its number, so the moved one's shape is the permutation.
    order = move(np.empty(range(len(shape)))).shape
    return np.transpose(g, np.argsort(order).tolist())


def _joining(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda parts, *args, **options: moved(lambda *arrays: function(arrays, *args, **options), *parts)


def _where(condition: Any, a: Any, b: Any) -> Any:
    return moved(partial(np.where, np.array(plain(condition), bool)), a, b)


def _pad(x: Traced, widths: Any, mode: Any = "constant", constant_values: Any = 0) -> Any:
    widths = _kept(widths)
    if mode in ("edge", "reflect", "symmetric", "wrap"):
        return moved(lambda values: np.pad(values, widths, mode), x)
    if mode != "constant":
        raise TypeError(f"np.pad in mode {mode} has no derivative rule")
    return moved(lambda values, fill: np.pad(values, widths, constant_values=fill), x, constant_values)


_RESHAPES = "reshape squeeze expand_dims atleast_1d atleast_2d"
_PERMUTATIONS = "transpose swapaxes moveaxis"
_OTHERS = (
    "ravel broadcast_to copy flip roll rot90 tile repeat take take_along_axis delete diag diagflat diagonal tril triu "
    "split array_split unstack"
)
for _names, _inverse in ((_RESHAPES, _reshaped_back), (_PERMUTATIONS, _permuted_back), (_OTHERS, None)):
    RULES.update({getattr(np, name): _moving(getattr(np, name), _inverse) for name in _names.split()})
RULES.update({function: _joining(function) for function in (np.concatenate, np.stack, np.hstack, np.vstack)})
RULES.update({function: _moving(function) for function in (operator.getitem, sliding_window_view)})
RULES[np.where] = _where
RULES[np.pad] = _pad
