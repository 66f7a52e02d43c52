"""The steps of the rounding model on JAX's arrays. They need its 64-bit types."""

from functools import partial
from typing import Any

import jax
import jax.experimental
import jax.numpy as jnp
import numpy as np

from ...dtypes import numpy_dtype
from ..formats import is_floating, part_of

Array = Any
#: Older releases have it only among the experimental names, and newer ones only at the top.
enable_x64 = (jax if hasattr(jax, "enable_x64") else jax.experimental).enable_x64


def widest(dtype: str) -> str:
    return "complex128" if "complex" in dtype else "float64" if is_floating(dtype) else dtype


def _rounded(values: Array, scale: float, bits: int, least: float) -> Array:
    if jnp.iscomplexobj(values):
        return jax.lax.complex(*(_rounded(part, scale, bits, least) for part in (values.real, values.imag)))
    step = 1 << (53 - bits)
    scaled = (((values * scale).view(jnp.int64) + step // 2) & -step).view(jnp.float64)
    return (jnp.round(scaled / least) * least if least else scaled) / scale


_round = partial(jax.jit, static_argnums=(2, 3))(_rounded)


class JaxOps:
    xp = jnp

    def round(self, values: Array, bits: int, least: float, scale: float, overwrite: bool) -> Array:
        return _round(values, scale, bits, least)

    def cast(self, values: Array, dtype: str) -> Array:
        if jnp.iscomplexobj(values):
            return jax.lax.complex(self.cast(values.real, dtype), self.cast(values.imag, dtype))
        return values.astype(numpy_dtype(part_of(dtype))).astype(values.dtype)

    def normal(self, like: Array, seed: int) -> Array:
        # JAX's own generator would be compiled for each shape.
        return np.random.default_rng(seed).standard_normal(like.shape)

    def copy(self, values: Array) -> Array:
        return values
