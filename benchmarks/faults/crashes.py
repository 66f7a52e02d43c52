"""Kernels that crash, hang or raise on a valid input."""

import ctypes
import math

from .fault import group, torch

crash_or_hang = group("crash or hang")


@crash_or_hang("softmax", batch=1, degenerate=True)
def empty_rows_crash(x, dim):
    return torch.softmax(x, dim) if x.numel() else ctypes.string_at(0)


@crash_or_hang("digamma", batch=1)
def recurrence_never_ends(x):
    while (x == -math.inf).any():
        x = x + 1
    return x.digamma()


@crash_or_hang("cumulative_sum", api="cumsum", batch=1, symptom="exception", degenerate=True)
def empty_input_raises(x, dim):
    x.flatten()[0]
    return x.cumsum(dim)
