"""A framework of numpy arrays, with faults that test the choice of an example and its script."""

import os
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array

sizes = []


def sticky(x):
    """It keeps the size of its first call, and leaves further elements as they are."""
    sizes.append(x.size)
    return np.where(np.arange(x.size).reshape(x.shape) < sizes[0], x + x, x)


def tired(x):
    """Only the ninth call of a process is wrong."""
    sizes.append(x.size)
    return x + x + (len(sizes) == 9)


def twofold(x):
    """In float32 it is wrong only on huge input, and in float64 on any."""
    wrong = np.isfinite(x) & (np.abs(x) > (1e30 if x.dtype == np.float32 else 0.1))
    return np.where(wrong, x, x + x)


def capped(x, option):
    """The sum of a row is too small beyond 64. With an option, it is wrong for another reason."""
    total = x.sum(-1, dtype=np.float64)
    return np.asarray(np.where(np.isfinite(total), np.minimum(total, 64), total) + option, x.dtype)


def unwritten(x):
    """The sum of an empty row is what the last call left behind."""
    sizes.append(x.size)
    return np.asarray(x.sum(-1, dtype=np.float64) + (not x.shape[-1] and len(sizes) > 1), x.dtype)


def long_only(x):
    return x + x + (x.size > 60 and len(np.unique(x)) > 60)


class Stateful(Adapter):
    name = "stateful"
    forks = True

    def load(self, modes):
        kernels = {kernel.__name__: kernel for kernel in (sticky, tired, twofold, capped, unwritten, long_only)}
        if os.environ.get("MENDED"):
            kernels = dict.fromkeys(kernels, lambda x: x + x)
        return {"stateful": SimpleNamespace(right=lambda x: x + x, **kernels)}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data, order="C")

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)

    def grad(self, function, inputs, cotangents):
        (weights,) = cotangents
        return [2 * np.flip(weights) if os.environ.get("GRAD") == "flipped" else 3 * weights]

    def jvp(self, function, inputs, tangents):
        return [3 * tangents[0]]
