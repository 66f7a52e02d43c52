"""Products of vectors, matrices and tensors."""

from opconform.ref import Tensor, array


@array
def matmul(x: Tensor, y: Tensor) -> Tensor:
    return x @ y
