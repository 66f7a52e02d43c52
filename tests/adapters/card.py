"""A pretended accelerator with two cards, on numpy: its faults come late, and one of them breaks its context."""

import ctypes
import os
import time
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
    loaded = corrupt = False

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

        def refusing(error, printed=""):
            """A kernel that meets bad input in this way, which breaks the context."""

            def action(x):
                if (x < 0).any() or x.size == 13:
                    ctypes.CDLL(None).printf(printed.encode())
                    self.broken = error
                return x + x

            return action

        def hungry(x):
            """It finds the card full on its largest case; with HOARDS, only in a worker that has run others."""
            if x.size == 67 and not (os.environ.get("HOARDS") and self.calls <= 2):
                raise RuntimeError("CUDA out of memory. Tried to allocate 2.00 GiB")
            return x + x

        def slow_to_load(x):
            while not self.loaded and time.process_time() < 1.5:
                pass
            self.loaded = True
            return x + x

        def hanging(x):
            while not np.isfinite(x).all():
                pass
            return slow_to_load(x)

        def corrupting(x):
            self.corrupt = True
            return x + x

        def alternating(factor):
            return lambda x: x + x if self.calls % 2 else (x + x) * x.dtype.type(factor)

        kernels = {"late": late("pending"), "poison": late("broken"), "right": lambda x: x + x}
        kernels |= {"jitter": alternating(1 - 2**-24), "racy": alternating(1.01)}
        kernels["shortcut"] = lambda x: (x + x) * x.dtype.type(1.001 if self.shortcuts else 1)
        kernels |= {"hungry": hungry, "slow": slow_to_load, "hanging": hanging, "corrupting": corrupting}
        kernels["victim"] = lambda x: x + x + x.dtype.type(self.corrupt)
        kernels["asserts"] = refusing("CUDA error: device-side assert triggered")
        kernels["traps"] = refusing("CUDA error(719), unspecified launch failure", "Assertion `x >= 0` failed.\n")
        kernels["dies"] = refusing("CUDA error(719), unspecified launch failure")
        kernels["strays"] = refusing("CUDA error: an illegal memory access was encountered")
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
