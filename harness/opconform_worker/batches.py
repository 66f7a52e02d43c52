"""Many tasks as one message. What they have in common is written, and read, once.

A batch has two parts: the calls, which are source text, and the rest, which is data only.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from . import wire
from .execute import Task
from .wire import Array

_CALL = ("api", "params", "text")
_ARRAYS = ("inputs", "cotangents", "tangents")


def pack(tasks: Sequence[Task]) -> tuple[list[list[Any]], bytes]:
    calls: dict[str, tuple[int, list[Any]]] = {}
    kinds: dict[str, tuple[int, dict[str, Any]]] = {}
    blob = wire.Blob()
    order, offsets = [], []
    for task in tasks:
        kind = dict(task)
        call = [kind.pop(key) for key in _CALL]
        kind["call"] = calls.setdefault(repr(call), (len(calls), call))[0]
        for key in filter(kind.get, _ARRAYS):
            kind[key] = []
            for array in task[key]:
                dtype, shape, offset, count = blob.add(array.data)
                kind[key].append((array.dtype, dtype, shape, count == 1))
                offsets.append(offset)
        order.append(kinds.setdefault(repr(kind), (len(kinds), kind))[0])
    rest = {"kinds": [kind for _, kind in kinds.values()], "order": order, "offsets": offsets}
    return [call for _, call in calls.values()], blob.frame(rest)


def _sort(name: str, spelled: str, shape: list[int], constant: bool) -> tuple[Any, ...]:
    dtype = np.dtype(spelled)
    if dtype.hasobject:
        raise TypeError("a tensor holds numbers only")
    return name, dtype, tuple(shape), (0,) * len(shape) if constant else None


def read(stream: Any) -> Iterator[Task]:
    """The tasks of the next batch. Raises EOFError if the stream ends first."""
    calls = wire.read(stream)
    text, blob = wire.parts(stream)
    rest = wire.decode(text, blob)
    kinds = [
        (
            {**kind, **dict(zip(_CALL, calls[kind["call"]]))},
            [(key, [_sort(*sort) for sort in kind[key]]) for key in filter(kind.get, _ARRAYS)],
        )
        for kind in rest["kinds"]
    ]
    return _tasks([kinds[number] for number in rest["order"]], iter(rest["offsets"]), blob)


def _tasks(kinds: list[Any], offsets: Iterator[int], blob: bytes) -> Iterator[Task]:
    """Tasks of a kind are one dictionary, which holds each one's arrays until the next is asked for."""
    view = np.ndarray
    for task, lists in kinds:
        for key, sorts in lists:
            task[key] = arrays = []
            for name, dtype, shape, strides in sorts:
                arrays.append(Array(name, view(shape, dtype, blob, next(offsets), strides)))
        yield task
