"""A numpy framework with a mode of its own, `fused`, in which results are 1% too large."""

from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array


class Staged(Adapter):
    name = "staged"
    speaks = "toy"
    modes = ("eager", "fused")
    forks = True
    views = False
    compiles = ("jvp",)

    def load(self, modes):
        return {"toy": SimpleNamespace(twice=lambda x: x + x)}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data)

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def stage(self, mode, program, inputs, wrt):
        return lambda tensors, cotangents: [program.function(*tensors) * np.float32(1.01)]
