"""A framework of numpy arrays, some of whose kernels misbehave on NaN. It starts at once, unlike a real one."""

import ctypes
import os
import time
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array


def on_nan(action):
    def kernel(x):
        if np.isnan(x).any():
            action()
        return x + x

    return kernel


def spin():
    while True:
        pass


def hoard():
    held = []
    while True:
        held.append(np.ones(1 << 22))
        time.sleep(0.005)


def shout():
    os.write(1, b"noise on standard output\n")
    raise RuntimeError("<script>alert(1)</script> \x1b[2J [bold red]loud[/] {{ 7 * 7 }}")


def garble():
    raise RuntimeError(os.fsdecode(b"cannot open caf\xe9.bin"))


def fill(x):
    """An in-place sampler that returns nothing."""
    x[...] = np.random.random(x.shape)


def fill_with_squares(x):
    x[...] = np.random.random(x.shape) ** 2


def double(x):
    x += x


def wait_at_gate():
    """Spin, for as long as the file that GATE names is there."""
    gate = os.environ["GATE"]
    if os.path.exists(gate):
        with open(f"{gate}.reached", "w") as file:
            file.write(f"{os.getpid()} {os.getppid()} {os.getcwd()}\n")
    while os.path.exists(gate):
        pass


calls = []


def worn(x):
    calls.append(x)
    if len(calls) == 5:
        os.abort()
    return x + x


def spoilt(x):
    """Once it has refused a NaN, it refuses everything."""
    if calls or np.isnan(x).any():
        calls.append(x)
        raise RuntimeError("no NaN, please" if len(calls) == 1 else "the state is broken")
    return x + x


class Toy(Adapter):
    name = "toy"
    forks = True

    def load(self, modes):
        kernels = {"segfault": lambda: ctypes.string_at(0), "spin": spin, "sleep": lambda: time.sleep(600)}
        kernels |= {"hoard": hoard, "leave": lambda: os._exit(0), "shout": shout, "gate": wait_at_gate}
        kernels |= {"garble": garble, "slow": lambda: sum(range(10**7))}
        toy = {name: on_nan(action) for name, action in kernels.items()}
        toy |= {"unwritten": lambda x: np.empty_like(x) if x.size > 1000 else x + x, "worn": worn, "spoilt": spoilt}
        toy |= {"twice": lambda x: x + x, "rough": lambda x: (x + x) * x.dtype.type(1.00001)}
        toy |= {"fill_": fill, "squares_": fill_with_squares, "double_": double}
        return {"toy": SimpleNamespace(**toy)}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data)

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def seed(self, seed):
        np.random.seed(seed)

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)
