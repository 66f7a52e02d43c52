"""A numpy framework whose kernels should give twice their input, and behave as a table of faults says.

The table comes from the installed release of `shifting`, or else from the variables FAULTS and VERSION.
"""

import json
import os
import time
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array, Unsupported


def lacking(x):
    if x.dtype == np.float64:
        raise Unsupported("no float64 kernel")
    return x + x


def shouting(x):
    raise RuntimeError("\x1b[2J\x00 <b>x</b> | `a` [l](u) @someone #1 ]]> \ufffe \N{SNOWMAN}")


def formula(x):
    raise Unsupported("=HYPERLINK(1)")


def held(x):
    """Waits while the file that GATE names is there, having said which Dask worker it belongs to."""
    gate = os.environ.get("GATE", "")
    if os.path.exists(gate):
        with open(f"{gate}.new", "w") as file:
            file.write(os.environ["WORKER"])
        os.replace(f"{gate}.new", f"{gate}.reached")
    while os.path.exists(gate):
        time.sleep(0.02)
    return x + x


KERNELS = {
    "right": lambda x: x + x,
    "off": lambda x: (x + x) * x.dtype.type(1.001),
    "far": lambda x: (x + x) * x.dtype.type(1.1),
    "nudged": lambda x: np.where(np.abs(x - 2) < 1, np.nextafter(x + x, x.dtype.type(9)), x + x),
    "nan": lambda x: np.where(np.isnan(x), 0, x + x).astype(x.dtype),
    "tail": lambda x: x + x + x.dtype.type(x.shape == (19,)),
    "tails": lambda x: x + x + x.dtype.type(x.shape in ((19,), (1,))),
    "strided": lambda x: x + x + x.dtype.type(x.shape == (19,) or (x.size > 1 and not x.flags.c_contiguous)),
    "thrice": lambda x: x * x.dtype.type(3),
    "chance": lambda x: x + x + x.dtype.type(os.urandom(1)[0] % 2),
    "lacking": lacking,
    "shouting": shouting,
    "formula": formula,
    "held": held,
}


class Shifting(Adapter):
    name = "shifting"
    distribution = "opconform-test-shifting"
    forks = True

    def load(self, modes):
        try:
            from shifting_release import FAULTS, VERSION
        except ModuleNotFoundError:
            FAULTS, VERSION = json.loads(os.environ.get("FAULTS", "{}")), os.environ.get("VERSION", "1.0")
        self.release = VERSION
        chosen = {name: FAULTS.get(name, "right") for name in "abcdefgh"}
        return {"shifting": SimpleNamespace(**{name: KERNELS[how] for name, how in chosen.items() if how != "absent"})}

    def version(self):
        return self.release

    def select(self, device):
        return device

    def tensor(self, array):
        if array.dtype == "bfloat16":
            raise Unsupported("no bfloat16")
        return np.array(array.data, order="C")

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)
