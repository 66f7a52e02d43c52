"""A pretended accelerator with two cards, on numpy: its faults come late, and one of them breaks its context."""

import os
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array


class Held:
    def __init__(self, data, place):
        self.data, self.place = data, place


class Card(Adapter):
    name = "card"
    views = False
    forks = forks_for_devices = True
    pending = broken = None
    calls = 0

    def load(self, modes):
        def kernel(action):
            def call(x):
                self.calls += 1
                if self.broken:
                    raise RuntimeError(self.broken)
                return Held(np.asarray(action(x.data)), self.place)

            return call

        def late(state):
            def action(x):
                if np.isnan(x).any():
                    setattr(self, state, "an illegal memory access was encountered")
                return x + x

            return action

        def alternating(factor):
            return lambda x: x + x if self.calls % 2 else (x + x) * x.dtype.type(factor)

        kernels = {"late": late("pending"), "poison": late("broken"), "right": lambda x: x + x}
        kernels |= {"jitter": alternating(1 - 2**-24), "racy": alternating(1.01)}
        kernels["shortcut"] = lambda x: (x + x) * x.dtype.type(1.001 if self.shortcuts else 1)
        host = {"strayed": lambda x: Held(x.data + x.data, "cpu")}
        return {"card": SimpleNamespace(**{name: kernel(action) for name, action in kernels.items()}, **host)}

    def version(self):
        return "1.0"

    def cards(self, kind):
        return 2

    def prepare(self, device, shortcuts):
        self.shortcuts = shortcuts
        return {"tf32": shortcuts, "override": os.environ.get("NVIDIA_TF32_OVERRIDE")}

    def select(self, device):
        self.place = device
        with open(os.environ.get("USED", os.devnull), "a") as file:
            file.write(f"{device}\n")
        return "Pretended Card"

    def synchronise(self):
        fault, self.pending = self.pending or self.broken, None
        if fault:
            raise RuntimeError(fault)

    def tensor(self, array):
        return Held(np.array(array.data), self.place)

    def array(self, tensor):
        return Array(tensor.data.dtype.name, np.array(tensor.data))

    def on_device(self, tensor):
        return tensor.place == self.place
