"""The floating-point format of a traced input, for operators that are defined by it."""

import numpy as np

from opconform.ref import Tensor, plain


def largest(x: Tensor) -> Tensor:
    return np.longdouble(x.limits[1])


def epsilon(x: Tensor) -> Tensor:
    """The gap above 1. In IEEE 754, the least and the largest normal number multiply to 4 - 2 eps."""
    return 2 - largest(x) * x.limits[0] / 2


def spacing(values: Tensor, like: Tensor) -> Tensor:
    """The gap between the numbers of the format at each magnitude; at a power of two, the gap above it."""
    size = np.clip(np.abs(plain(values)), like.limits[0], largest(like))
    return np.ldexp(epsilon(like), np.frexp(size)[1] - 1)


def rounded(values: Tensor, like: Tensor) -> Tensor:
    """The nearest numbers of the format, as constants. Its exponent is taken to have no upper bound."""
    gap = spacing(values, like)
    return np.rint(plain(values) / gap) * gap


def leaves_normal_range(values: Tensor, like: Tensor) -> Tensor:
    """Where finite, non-zero values lie outside the normal range of the format."""
    size = np.abs(plain(values))
    return np.isfinite(size) & (size > 0) & ((size < like.limits[0]) | (size > largest(like)))


def is_whole(x: Tensor) -> bool:
    """Whether the dtype is an integer or boolean one."""
    return x.dtype.kind in "iub"
