"""NumPy as a target, on the bundled operators that specs/numpy.yaml gives it calls for.

opconform run --adapter examples/numpy/adapter.py --suite examples/numpy --target numpy --op exp,sum,matmul
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform_worker import DTYPES, Adapter, Array


class NumPy(Adapter):
    name = "numpy"
    forks = True
    lacks = ("gradients", "bfloat16")
    missing = (r"ufunc .* not supported for the input types", r"array type \w+ is unsupported in linalg")

    def load(self, modes: Sequence[str]) -> dict[str, Any]:
        np.seterr(all="ignore")
        return {"numpy": np, **{name: np.dtype(name) for name in DTYPES if name != "bfloat16"}}

    def version(self) -> str:
        return np.__version__

    def tensor(self, array: Array) -> Any:
        return np.array(array.data, order="C")

    def array(self, tensor: Any) -> Array:
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor: Any, shape: Sequence[int]) -> Any:
        return np.broadcast_to(tensor, shape)

    def seed(self, seed: int) -> None:
        np.random.seed(seed)
