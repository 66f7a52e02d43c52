"""Operators written with simpler ones: torch's own decompositions, and some that it lacks."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch._decomp import decomposition_table

from .arrays import Tensor
from .operators import Operator, short_name


def _variance_and_mean(
    x: Tensor, dim: Sequence[int] | None = None, *, correction: float | None = None, keepdim: bool = False
) -> tuple[Tensor, Tensor]:
    """In two passes, and in float32 at least."""
    axes, wide = list(dim or range(x.ndim)), x.to(torch.promote_types(x.dtype, torch.float32))
    mean = wide.mean(axes, keepdim=True)
    centred = (wide - mean).abs() if x.is_complex() else wide - mean
    count = x.numel() // max(mean.numel(), 1) - (1 if correction is None else correction)
    variance = (centred * centred).sum(axes, keepdim=keepdim) / max(count, 0)
    return variance.to(x.dtype.to_real()), mean.reshape(variance.shape).to(x.dtype)


def _deviation_and_mean(*args: Any, **kwargs: Any) -> tuple[Tensor, Tensor]:
    variance, mean = _variance_and_mean(*args, **kwargs)
    return variance.sqrt(), mean


def _whole_quotient(x: Tensor, y: Tensor, rounding_mode: str = "floor") -> Tensor:
    return getattr(torch, rounding_mode)(torch.true_divide(x, y))


def _scaled_product(
    a: Tensor,
    b: Tensor,
    scale_a: Tensor,
    scale_b: Tensor,
    bias: Tensor | None = None,
    scale_result: Tensor | None = None,
    out_dtype: Any = None,
    use_fast_accum: bool = False,
) -> Tensor:
    product = a.float() @ b.float() * scale_a * scale_b
    return (product if bias is None else product + bias).to(out_dtype or a.dtype)


_OWN: dict[str, Callable[..., Any]] = {
    "var_mean": _variance_and_mean,
    "var": lambda *args, **kwargs: _variance_and_mean(*args, **kwargs)[0],
    "std_mean": _deviation_and_mean,
    "std": lambda *args, **kwargs: _deviation_and_mean(*args, **kwargs)[0],
    "div": _whole_quotient,
    "floor_divide": _whole_quotient,
    "remainder": lambda x, y: x - y * _whole_quotient(x, y),
    "fmod": lambda x, y: x - y * _whole_quotient(x, y, "trunc"),
    "_scaled_mm": _scaled_product,
}


def decomposition_of(operator: Operator) -> Callable[..., Any] | None:
    if operator.namespace == "prims":
        return getattr(operator, "impl_aten", None)
    own = _OWN.get(short_name(operator)) if operator.namespace == "aten" else None
    return own or decomposition_table.get(operator)
