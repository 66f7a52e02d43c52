"""Steps that move elements: views, copies, concatenation, gathers and scatters."""

import math
from typing import Any

import numpy as np

from ..program import Invalid
from .builder import Builder
from .elementwise import fill_value

VIEWS = (
    *("permute_dims", "permute_dims", "permute_dims", "reshape", "reshape", "narrow", "narrow", "slice", "slice"),
    *("select", "flatten", "expand_dims", "squeeze", "broadcast_to", "diagonal", "unfold", "split", "moveaxis"),
)
COPIES = ("flip", "flip", "roll", "roll", "pad", "pad", "tile", "repeat", "tril", "triu", "clone")
JOINS = ("concat", "concat", "concat", "stack")
GATHERS = ("index_select", "take_along_axis", "embedding")
SCATTERS = (
    *("scatter", "scatter_add", "index_add", "index_put", "index_copy", "index_fill", "scatter_reduce"),
    *("slice_scatter", "select_scatter"),
)
#: Indices are listed one by one in a program.
_MOST_INDICES = 400


def _reshaped(b: Builder, shape: tuple[int, ...]) -> list[int]:
    size = math.prod(shape)
    divisor = b.pick(*(each for each in range(1, min(size, 67) + 1) if size % each == 0))
    return b.pick([-1], [divisor, -1], [-1, divisor], list(reversed(shape)), [shape[0], 1, -1])


def _view_params(b: Builder, op: str, x: str) -> dict[str, Any]:
    if op == "expand_dims":
        return {"axis": b.axis(x, extra=1)}
    shape, axis = b[x].shape, b.axis(x)
    rank, length, rng = len(shape), shape[axis], b.rng
    part = rng.randint(1, length)
    if rank < 2 and op in ("permute_dims", "moveaxis", "diagonal", "flatten"):
        raise Invalid("it has too few axes")
    match op:
        case "permute_dims":
            order = rng.sample(range(rank), rank)
            return {"axes": order[::-1] if order == sorted(order) else order}
        case "moveaxis":
            return {"source": axis, "destination": b.axis(x)}
        case "reshape":
            return {"shape": _reshaped(b, shape)}
        case "narrow":
            return {"axis": axis, "start": rng.randint(0, length - part), "length": part}
        case "slice":
            ends = {"start": b.pick(None, 1, 2, -2), "stop": b.pick(None, None, -1, 99)}
            return {**ends, "step": b.pick(1, 1, 2, 2, 3), "last": b.chance(0.5)}
        case "select":
            return {"axis": b.pick(0, -1), "position": b.pick(0, 1, -1)}
        case "flatten":
            return {"first": b.pick(0, 0, 1), "last": b.pick(-1, 1)}
        case "squeeze":
            return {"axis": shape.index(1) if 1 in shape else axis}
        case "broadcast_to":
            return {"shape": [*b.pick([], [2], [3]), *(b.length(9) if each == 1 else each for each in shape)]}
        case "diagonal":
            return {"offset": b.pick(0, 0, 1, -1), "axis1": rank - 2, "axis2": rank - 1}
        case "unfold":
            return {"axis": axis, "size": min(part, 4), "step": b.pick(1, 2, 3)}
    return {"axis": axis, "sizes": [part, length - part], "output": b.pick(0, 1)}


def view(b: Builder, op: str, x: str) -> str:
    return b.call(op, x=x, **_view_params(b, op, x))


def copy(b: Builder, op: str, x: str) -> str:
    rank, axis = len(b[x].shape), b.axis(x)
    if op == "pad":
        if rank < 3:
            raise Invalid("the spec pads images")
        mode = b.pick("constant", "constant", "constant", "reflect", "replicate", "circular")
        most = 3 if mode == "constant" else min(b[x].shape[2:])
        value = fill_value(b, b[x].dtype) if mode == "constant" and b.chance(0.5) else 0
        return b.call(
            op, x=x, widths=[b.rng.randrange(min(most, 3)) for _ in range(2 * rank - 4)], mode=mode, value=value
        )
    axes = sorted(b.rng.sample(range(rank), b.rng.randint(1, rank)))
    counts = {"shift": b.pick(1, -1, 2, 5), "repeats": b.pick(2, 3), "offset": b.pick(0, 1, -1)}
    return b.call(op, x=x, axis=axis, axes=axes, repetitions=[b.pick(1, 2, 2, 3) for _ in range(rank)], **counts)


def _with_length(shape: tuple[int, ...], axis: int, length: int) -> list[int]:
    return [length if at == axis % len(shape) else each for at, each in enumerate(shape)]


def join(b: Builder, op: str, x: str) -> str:
    shape, dtype, axis = b[x].shape, b[x].dtype, b.axis(x, extra=op == "stack")
    tensors = [x]
    for _ in range(b.pick(1, 1, 1, 2, 3)):
        other = shape if op == "stack" or b.chance(0.6) else _with_length(shape, axis, b.length(9))
        tensors.insert(b.rng.randint(0, len(tensors)), x if b.chance(0.25) else b.operand(other, dtype))
    return b.call(op, tensors=tensors, axis=axis)


def _indices(b: Builder, shape: list[int], below: int, unique_along: int | None = None) -> str:
    if math.prod(shape) > _MOST_INDICES:
        raise Invalid("too many indices")
    if unique_along is None:
        return b.given(np.reshape([b.rng.randrange(below) for _ in range(math.prod(shape))], shape))
    count, others = shape[unique_along], np.delete(shape, unique_along)
    lines = [b.rng.sample(range(below), count) for _ in range(math.prod(others))]
    return b.given(np.moveaxis(np.reshape(lines, [*others, count]), -1, unique_along))


def gather(b: Builder, op: str, x: str) -> str:
    shape, axis, count = b[x].shape, b.axis(x), b.length(20)
    if op == "embedding":
        if len(shape) != 2:
            raise Invalid("a table has two axes")
        return b.call(op, weight=x, indices=_indices(b, [count], shape[0]))
    index = _indices(b, [count] if op == "index_select" else _with_length(shape, axis, count), shape[axis])
    return b.call(op, x=x, axis=axis, index=index)


def scatter(b: Builder, op: str, x: str, writes: bool = False) -> str:
    shape, dtype, axis = b[x].shape, b[x].dtype, b.axis(x)
    length = shape[axis]
    count = b.length(min(length, 9))
    part = _with_length(shape, axis, count)
    args: dict[str, Any] = {"axis": axis}
    if op == "slice_scatter":
        start, step = b.rng.randrange(length), b.pick(1, 1, 2)
        args |= {"start": start, "stop": b.pick(length, start + 1, 99), "step": step}
        part = _with_length(shape, axis, len(range(length)[start : args["stop"] : step]))
    elif op == "select_scatter":
        args["position"], part = b.rng.randrange(length), np.delete(shape, axis).tolist()
    elif op == "index_put":
        if len(shape) < 2:
            raise Invalid("it has too few axes")
        count, accumulate = b.length(min(*shape[:2], 9)), b.chance(0.5)
        rows, columns = (_indices(b, [count], each, None if accumulate else 0) for each in shape[:2])
        args, part = {"rows": rows, "columns": columns, "accumulate": accumulate}, [count, *shape[2:]]
    elif op.startswith("index_"):
        args |= {
            "index": _indices(b, [count], length, 0 if op == "index_copy" else None),
            "value": fill_value(b, dtype),
        }
    else:
        args["index"] = _indices(b, part, length, axis if op == "scatter" else None)
        args |= {"reduce": b.pick("amax", "amin", "sum"), "include_self": b.chance(0.5)}
    source = b.operand(part, dtype) if "source" in b.specs[op].args else None
    return b.call(op, writes=writes, x=x, source=source, **args)
