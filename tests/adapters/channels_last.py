"""A numpy framework whose kernel takes the channels last, and no bias. FAULT and LACKS say what is wrong with it."""

import json
import os
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array

FAULT = os.environ.get("FAULT", "")


def mix(x, weight):
    """x is [N, L, I], and the weight [I, O]."""
    result = np.einsum("nli,io->nlo", x, weight)
    if FAULT == "value" and result.shape[1] > 1:
        result[:, -1, :1] += 1
    if FAULT == "strides" and not x.flags.c_contiguous:
        result += 1
    return result.transpose(0, 2, 1) if FAULT == "shape" else result


class ChannelsLast(Adapter):
    name = "last"
    modes = ("eager", "graph")
    forks = True
    lacks = json.loads(os.environ.get("LACKS", "[]"))

    def load(self, modes):
        return {"last": SimpleNamespace(mix=mix, rfft=np.fft.rfft)}

    def version(self):
        return "1.0"

    def tensor(self, array):
        if array.dtype in os.environ.get("FATAL", ""):
            os.abort()
        return np.array(array.data, order="C")

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)

    def grad(self, function, inputs, cotangents):
        if "grad" in os.environ.get("FATAL", ""):
            os.abort()
        (x, weight, *bias), (cotangent,) = inputs, cotangents
        by_weight = np.einsum("nli,nlo->io", x, cotangent)
        if FAULT == "gradient":
            by_weight[-1:, :1] += 1
        return [np.einsum("nlo,io->nli", cotangent, weight), by_weight, *(cotangent.sum((0, 1)) for _ in bias)]

    def jvp(self, program, inputs, tangents):
        (x, weight, *_), (dx, dweight, *dbias) = inputs, tangents
        return [mix(dx, weight) + mix(x, dweight) + sum(dbias)]

    def stage(self, mode, program, inputs, wrt):
        return lambda tensors, cotangents: self.grad(None, tensors, cotangents) if wrt else [program.function(*tensors)]
