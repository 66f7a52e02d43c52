"""What a workload file may hold. Beyond these limits a file is taken for damaged."""

import math

from .records import TensorSummary

MAX_LINE = 1 << 18  # characters
MAX_DEPTH = 16
MAX_CALLS = 100_000  # distinct ones
MAX_COUNT = 10**15
MAX_RANK = 16
MAX_ELEMENTS = 1 << 36


def checked_tensor(tensor: TensorSummary) -> TensorSummary:
    """Raises ValueError for a shape or strides that no real tensor has."""
    shape, strides = tensor.shape, tensor.strides
    if len(shape) > MAX_RANK:
        raise ValueError(f"a tensor may have at most {MAX_RANK} axes, not {len(shape)}")
    if not all(type(size) is int and size >= 0 for size in shape):
        raise ValueError("a shape holds whole numbers from 0")
    if math.prod(filter(None, shape)) > MAX_ELEMENTS:
        raise ValueError(f"a tensor of shape {list(shape)} is larger than the limit of {MAX_ELEMENTS:,} elements")
    if strides is None:
        return tensor
    if len(strides) != len(shape) or not all(type(stride) is int and stride >= 0 for stride in strides):
        raise ValueError("strides are whole numbers from 0, one for each axis")
    if sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True) if size) >= MAX_ELEMENTS:
        raise ValueError(f"the strides {list(strides)} reach beyond the limit of {MAX_ELEMENTS:,} elements")
    return tensor
