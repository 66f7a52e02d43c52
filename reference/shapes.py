"""Operators that only move elements."""

import numpy as np

from opconform.ref import Tensor, array


@array
def concat(tensors: list[Tensor], axis: int) -> Tensor:
    return np.concatenate(tensors, axis)
