"""The dtypes in which a framework computes a call whose operands differ in theirs."""

import functools
from collections.abc import Iterable

from ... import dtypes
from ..records import TensorSummary
from .functions import Number

_SORTS = ("bool", "int", "float", "complex")
_NUMBER_DTYPES = {bool: "bool", int: "int64", float: "float32", complex: "complex64"}


def level(dtype: str) -> int:
    return _SORTS.index(dtypes.TABLE[dtype].sort)


def common_dtype(tensors: Iterable[TensorSummary], numbers: Iterable[Number] = ()) -> str:
    """A tensor without axes, and after it a Python number, counts only if it is of a higher sort than the others."""
    tensors = list(tensors)
    groups = (
        [x.dtype for x in tensors if x.ndim],
        [x.dtype for x in tensors if not x.ndim],
        [_NUMBER_DTYPES[type(number)] for number in numbers],
    )
    common, *weaker = (functools.reduce(dtypes.promote, group) for group in groups if group)
    for dtype in weaker:
        if level(dtype) > level(common):
            common = dtypes.complex_of(common) if dtypes.inexact(common) else dtype
    return common
