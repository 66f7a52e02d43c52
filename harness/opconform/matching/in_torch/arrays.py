"""Tensors to and from numpy, and the steps of the rounding model on tensors."""

from typing import Any

import numpy as np
import torch

from ...dtypes import Values, numpy_dtype
from ..formats import part_of

Tensor = Any


def name_of(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")


def is_inexact(dtype: Any) -> bool:
    return bool(dtype.is_floating_point or dtype.is_complex)


def widest(dtype: Any) -> Any:
    return torch.complex128 if dtype.is_complex else torch.float64


def as_bytes(tensor: Tensor) -> Tensor:
    flat = tensor.detach().resolve_conj().resolve_neg().contiguous()
    return flat.as_strided((flat.numel(),), (1,)).view(torch.uint8)


def to_numpy(tensor: Tensor) -> Values:
    """It may share the tensor's memory. Through bytes, since torch gives numpy no bfloat16 or float8."""
    values: Values = as_bytes(tensor).cpu().numpy().view(numpy_dtype(name_of(tensor.dtype)))
    return values.reshape(tuple(tensor.shape))


def from_numpy(values: Values) -> Tensor:
    """On the CPU. It may share the array's memory."""
    dtype = getattr(torch, values.dtype.name)
    if not values.size:
        return torch.empty(values.shape, dtype=dtype, device="cpu")
    return torch.from_numpy(np.ascontiguousarray(values).reshape(-1).view(np.uint8)).view(dtype).view(values.shape)


class TorchOps:
    xp = torch

    def round(self, values: Tensor, bits: int, least: float, scale: float, overwrite: bool) -> Tensor:
        scaled = values.mul_(scale) if overwrite else values * scale
        parts = torch.view_as_real(scaled) if scaled.is_complex() else scaled
        step = 1 << (53 - bits)
        parts.view(torch.int64).add_(step // 2).bitwise_and_(-step)
        if least:
            # Beside this number, float64 has a spacing of `least`.
            parts.add_(1.5 * 2**52 * least).sub_(1.5 * 2**52 * least)
        return scaled.mul_(1 / scale)

    def cast(self, values: Tensor, dtype: str) -> Tensor:
        if values.is_complex():
            return torch.view_as_complex(self.cast(torch.view_as_real(values), dtype))
        return values.to(getattr(torch, part_of(dtype))).to(values.dtype)

    def normal(self, like: Tensor, seed: int) -> Tensor:
        generator = torch.Generator(like.device).manual_seed(seed)
        dtype = torch.complex64 if like.is_complex() else torch.float32
        return torch.randn(like.shape, generator=generator, dtype=dtype, device=like.device)

    def copy(self, values: Tensor) -> Tensor:
        return values.clone()
