"""NumPy, answering the specs' calls for torch. The device names the variant of the kernels:

opconform run --adapter benchmarks/honest/adapter.py --target honest:blocked_fused --op var --dtype float32
"""

import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array
from opconform_worker.adapter import DTYPES, Unsupported

sys.path.insert(0, str(Path(__file__).parents[1]))

from honest import samplers
from honest.kernels import ORDERS, Kernels


class Honest(Adapter):
    name = "honest"
    speaks = "torch"
    forks = True

    def load(self, modes):
        np.seterr(all="ignore")
        self.torch = SimpleNamespace(**samplers.FUNCTIONS, distributions=SimpleNamespace(**samplers.DISTRIBUTIONS))
        self.torch.linalg = self.torch.nn = self.torch.functional = self.torch
        self.torch.dropout = samplers.dropout
        return {"torch": self.torch, **{name: np.dtype(name) for name in DTYPES if name != "bfloat16"}}

    def select(self, device):
        order, _, fused = device.replace("cpu", "pairwise").partition("_")
        if order not in ORDERS or fused not in ("", "fused"):
            raise Unsupported(f"the variants are {', '.join(ORDERS)}, each also with _fused")
        kernels = Kernels(order, bool(fused))
        vars(self.torch).update({name: getattr(kernels, name) for name in dir(Kernels) if name[0] != "_"})
        return device

    def version(self):
        return np.__version__

    def tensor(self, array):
        if array.dtype == "bfloat16":
            raise Unsupported("NumPy has no bfloat16")
        return np.array(array.data).view(samplers.Tensor)

    def empty(self, like):
        return np.empty_like(self.tensor(like))

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape, subok=True)

    def seed(self, seed):
        samplers.state.rng = np.random.default_rng(seed)
