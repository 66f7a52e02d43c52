"""A framework of numpy arrays with the layers of a small model. FAULT plants one that shows at a single shape.

An installed release of `layered` sets FAULT and VERSION.
"""

import importlib.util
import os
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array, Unsupported


def linear(x, weight):
    """With the fault, a sum of 96 terms leaves out its last."""
    terms = 95 if os.environ.get("FAULT") and x.shape[-1] == 96 else None
    return (x[..., :terms].astype(np.float64) @ weight[:, :terms].T).astype(x.dtype)


def softmax(x, axis):
    if x.dtype == np.float16:
        raise Unsupported("no kernel for float16")
    powers = np.exp(x.astype(np.float64) - x.max(axis, keepdims=True))
    return (powers / powers.sum(axis, keepdims=True)).astype(x.dtype)


def no_kernel(x):
    raise Unsupported("no kernel on this device")


class Layered(Adapter):
    name = "layered"
    distribution = "opconform-test-layered"
    forks = True

    def load(self, modes):
        if importlib.util.find_spec("layered_release"):
            importlib.import_module("layered_release")
        kernels = SimpleNamespace(linear=linear, softmax=softmax, relu=no_kernel, rectify=lambda x: np.maximum(x, 0))
        return {"layered": kernels}

    def version(self):
        return os.environ.get("VERSION", "1.0")

    def tensor(self, array):
        if array.dtype == "bfloat16":
            raise Unsupported("it has no bfloat16")
        return np.array(array.data)

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))
