"""A framework of numpy arrays with a tape of one step. Each kernel has one fault, unless HONEST is set."""

import os
from types import SimpleNamespace

import ml_dtypes
import numpy as np

from opconform_worker import Adapter, Array
from opconform_worker.adapter import listed

FAULTY = not os.environ.get("HONEST")


class Result(np.ndarray):
    """`backward` takes a cotangent for each output of its call, or None, to the gradients."""

    backward, position, count = None, 0, 1


def recorded(outputs, backward):
    results = [np.array(each).view(Result) for each in outputs]
    for position, result in enumerate(results):
        result.backward, result.position, result.count = backward, position, len(results)
    return results


def hardshrink(x, lambd=0.5):
    bound = x.dtype.type(lambd)
    slope = ((np.abs(x) > bound) | (bound == 0)).astype(x.dtype)
    return recorded([np.where(np.abs(x) <= bound, 0, x)], lambda g: [g * slope])[0]


def hardshrink_method(x, lambd=0.5):
    """At a threshold that is not the ordinary one, it lets the input through."""
    result = hardshrink(x, lambd)
    if FAULTY and lambd > 1:
        result[...] = np.where(np.abs(x) == x.dtype.type(lambd), x, result)
    return result


def relu6(x, slope_at_six=0):
    slope = np.where(x == 6, slope_at_six, (x > 0) & (x < 6)).astype(x.dtype)
    return recorded([np.clip(x, 0, 6)], lambda g: [g * slope])[0]


def unstack(x, axis=0, missing=np.zeros_like):
    parts = list(np.moveaxis(x, axis, 0))

    def backward(*cotangents):
        filled = [missing(part) if each is None else each for each, part in zip(cotangents, parts, strict=True)]
        return [None if any(each is None for each in filled) else np.stack(filled, axis)]

    return recorded(parts, backward)


def summed_to(shape, g, accumulator):
    axes = [axis for axis in range(g.ndim) if axis < g.ndim - len(shape) or shape[axis - g.ndim] == 1]
    rows = np.moveaxis(g, axes, range(len(axes))).reshape(-1, *shape)
    return np.cumsum(rows.astype(accumulator), 0, accumulator)[-1].astype(g.dtype)


def where(condition, x, y):
    def backward(g):
        for_x, for_y = np.where(condition, g, 0 * g), np.where(condition, 0 * g, g)
        return [summed_to(x.shape, for_x, g.dtype if FAULTY else np.float32), summed_to(y.shape, for_y, np.float32)]

    return recorded([np.where(condition, x, y)], backward)[0]


def add(x, y):
    def backward(g):
        return [summed_to(x.shape, g, g.dtype if FAULTY else np.float32), summed_to(y.shape, g, np.float32)]

    return recorded([x + y], backward)[0]


class Taped(Adapter):
    name = "taped"
    forks = True
    views = False

    def load(self, modes):
        kernels = SimpleNamespace(hardshrink=hardshrink, hardshrink_method=hardshrink_method, relu6=relu6)
        kernels.relu6_method = lambda x: relu6(x, 2 if FAULTY else 1)
        kernels.unstack_ones = lambda x, axis=0: unstack(x, axis, np.ones_like if FAULTY else np.zeros_like)
        kernels.unstack_none = lambda x, axis=0: unstack(x, axis, (lambda part: None) if FAULTY else np.zeros_like)
        kernels.add, kernels.where = add, where
        return {"taped": kernels}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data).view(ml_dtypes.bfloat16 if array.dtype == "bfloat16" else array.dtype)

    def array(self, tensor):
        data = np.array(tensor)
        return Array(data.dtype.name, data.view(np.uint16) if data.dtype.name == "bfloat16" else data)

    def grad(self, function, inputs, cotangents):
        outputs = listed(function(*inputs))
        given = {output.position: cotangent for output, cotangent in zip(outputs, cotangents, strict=True)}
        return outputs[0].backward(*map(given.get, range(outputs[0].count)))
