"""Each of JAX's primitives in float64, with its roundings handed to the arithmetic."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from ...dtypes import numpy_dtype
from ..arithmetic import LEAST_BACKWARD_TERMS, Accumulation, Arithmetic, Decision
from ..formats import bits_of, is_floating, is_quantised
from .arrays import Array, widest

_EXPONENTIALS = ("exp", "exp2", "expm1", "erfc", "sinh", "cosh", "tanh", "logistic")
_SCATTERS = {
    "scatter": lax.scatter,
    "scatter-add": lax.scatter_add,
    "scatter-sub": lax.scatter_sub,
    "scatter-max": lax.scatter_max,
    "scatter-min": lax.scatter_min,
}


@dataclass
class WideValue:
    """A variable of a jaxpr."""

    values: Array  # floats are in float64
    dtype: str
    held_bits: int  # the most significant bits that it has in the definition; a widening cast adds none
    in_backward: bool = False  # it depends on a cotangent
    may_be_saved_in_half: bool = False


@dataclass(frozen=True)
class WideEquation:
    primitive: Any
    params: dict[str, Any]
    operands: Sequence[WideValue]
    args: Sequence[Array]
    dtype: str  # of the first result
    in_backward: bool

    @property
    def name(self) -> str:
        return str(self.primitive.name).replace("scatter_", "scatter-", 1)

    def run(self, *leading: Array, **changed: Any) -> Any:
        """With these in place of its first arguments."""
        args, params = (*leading, *self.args[len(leading) :]), self.params | changed
        if self.name in _SCATTERS:
            # Its parameters hold a jaxpr for the narrow dtype.
            return _SCATTERS[self.name](*args, params["dimension_numbers"], mode=params["mode"])
        if params.get("preferred_element_type") is not None:
            params["preferred_element_type"] = np.dtype(widest(self.dtype))
        return self.primitive.bind(*args, **params)


def _squared(values: Array) -> Array:
    return values * jnp.conj(values) if jnp.issubdtype(values.dtype, jnp.inexact) else values


class JaxRules:
    def __init__(self, arithmetic: Arithmetic) -> None:
        self._arithmetic = arithmetic
        names = {
            self.exact: "broadcast_in_dim reshape squeeze transpose rev slice split concatenate stack unstack tile pad "
            "gather scatter scatter-max scatter-min dynamic_slice dynamic_update_slice select_n neg abs max min clamp "
            "reduce_max reduce_min cummax cummin reduce_window_max reduce_window_min is_finite real imag complex conj "
            "copy stop_gradient name device_put sharding_constraint reshard optimization_barrier",
            self._one_rounding: "add add_any sub mul div sqrt square one_minus_square",
            self._function: "integer_pow pow rsqrt cbrt log log1p sin cos tan asin acos atan atan2 asinh acosh "
            f"atanh erf erf_inv lgamma digamma polygamma bessel_i0e bessel_i1e {' '.join(_EXPONENTIALS)}",
            self._decision: "lt le gt ge lt_to le_to eq ne eq_to floor ceil round sign argmax argmin",
            self._sum: "reduce_sum cumsum reduce_prod cumprod cumlogsumexp reduce_window_sum",
            self._scattered_sum: "scatter-add scatter-sub",
            self._product: "dot_general ragged_dot_general conv_general_dilated",
            self._cast: "convert_element_type",
            self._iota: "iota",
            self._remainder: "rem",
            self._top_k: "top_k",
            self._sort: "sort",
            self._pooling_gradient: "select_and_scatter_add",
            self._fourier: "fft",
        }
        self.by_name: dict[str, Callable[[WideEquation], Any]] = {
            name: rule for rule, words in names.items() for name in words.split()
        }

    def keeps_bits(self, equation: WideEquation) -> bool:
        return self.by_name.get(equation.name) in (self.exact, self._cast, self._top_k, self._sort)

    def exact(self, equation: WideEquation) -> Any:
        return equation.run()

    def _one_rounding(self, equation: WideEquation) -> Array:
        return self._arithmetic.result(equation.run(), equation.dtype)

    def _function(self, equation: WideEquation) -> Array:
        is_exponential = equation.name in _EXPONENTIALS
        return self._arithmetic.function(equation.run, equation.args[0], equation.dtype, is_exponential)

    def _decision(self, equation: WideEquation) -> Array:
        decision = Decision.EQUALITY if equation.name in ("eq", "ne", "eq_to") else Decision.ORDER
        args = jnp.broadcast_arrays(*equation.args)
        return equation.run(*self._arithmetic.decided(args, equation.operands[0].dtype, decision))

    def _iota(self, equation: WideEquation) -> Array:
        return self._arithmetic.constant(equation.run(dtype=np.dtype("float64")), equation.dtype)

    def _remainder(self, equation: WideEquation) -> Array:
        dividend, divisor = equation.args
        quotient = self._arithmetic.result(dividend / divisor, equation.dtype)
        (quotient,) = self._arithmetic.decided([quotient], equation.dtype, Decision.ORDER)
        return self._arithmetic.result(dividend - jnp.trunc(quotient) * divisor, equation.dtype)

    def _cast(self, equation: WideEquation) -> Array:
        (source,), (values,), dtype = equation.operands, equation.args, equation.dtype
        if not is_floating(source.dtype):
            return self._arithmetic.constant(values.astype(widest(dtype)), dtype)
        if not is_floating(dtype) or (is_quantised(dtype) and dtype != source.dtype):
            (values,) = self._arithmetic.decided([values], source.dtype, Decision.ORDER)
            return values.astype(numpy_dtype(dtype)).astype(widest(dtype))
        values = (values if "complex" in dtype else values.real).astype(widest(dtype))
        if source.held_bits <= bits_of(dtype):
            return values
        source.may_be_saved_in_half = True
        return self._arithmetic.result(values, dtype)

    def _top_k(self, equation: WideEquation) -> list[Array]:
        _, indices = equation.run(
            *self._arithmetic.decided(equation.args, equation.dtype, Decision.ORDER_WITH_FREE_TIES)
        )
        return [jnp.take_along_axis(equation.args[0], indices, equation.params.get("axis", -1)), indices]

    def _sort(self, equation: WideEquation) -> list[Array]:
        """The keys that decide go first, and the operands are carried along."""
        decision = Decision.ORDER if equation.params["is_stable"] else Decision.ORDER_WITH_FREE_TIES
        keys = [
            self._arithmetic.decided([key], operand.dtype, decision)[0] if is_floating(operand.dtype) else key
            for key, operand in zip(equation.args[: equation.params["num_keys"]], equation.operands, strict=False)
        ]
        return list(equation.run(*keys, *equation.args)[len(keys) :])

    def _pooling_gradient(self, equation: WideEquation) -> Array:
        cotangent, source = equation.args
        decided = self._arithmetic.decided([source], equation.dtype, Decision.ORDER)
        return self._arithmetic.result(equation.run(cotangent, *decided), equation.dtype)

    def _sum(self, equation: WideEquation) -> Array:
        (source,), total, dtype = equation.args, equation.run(), equation.dtype
        if "axis" in equation.params:
            terms = source.shape[equation.params["axis"]]
        else:
            terms = math.prod(equation.params.get("window_dimensions", [source.size / max(total.size, 1)]))

        def squares() -> Array:
            if "prod" in equation.name or "logsumexp" in equation.name:
                return jnp.full_like(total, "logsumexp" in equation.name)
            return equation.run(_squared(source))

        total = self._arithmetic.accumulated(total, Accumulation(dtype, terms, squares, bits_of(dtype)))
        if equation.in_backward and equation.name == "reduce_sum" and terms >= LEAST_BACKWARD_TERMS:
            total = self._arithmetic.backward_sum(total, dtype, source.ndim - 1 in equation.params["axes"])
        return self._arithmetic.result(total, dtype)

    def _scattered_sum(self, equation: WideEquation) -> Array:
        (start, indices, updates), dtype = equation.args, equation.dtype
        additions = jnp.abs(equation.run(jnp.zeros_like(start), indices, jnp.ones_like(updates)))

        def squares() -> Array:
            return _squared(start) + jnp.abs(equation.run(jnp.zeros_like(start), indices, _squared(updates)))

        return self._arithmetic.accumulated(
            equation.run(), Accumulation(dtype, additions, squares, bits_of(dtype), True)
        )

    def _product(self, equation: WideEquation) -> Array:
        factors, dtype, term_bits = [], equation.dtype, bits_of(equation.dtype)
        for operand, values in zip(equation.operands[:2], equation.args, strict=False):
            operand.may_be_saved_in_half = True
            factor, bits = self._arithmetic.operand(values.astype(widest(dtype)), dtype, operand.held_bits)
            factors.append(factor)
            term_bits = min(term_bits, bits)
        total = equation.run(*factors)
        accumulation = Accumulation(
            dtype, _terms_of(equation), lambda: equation.run(*map(_squared, factors)), term_bits
        )
        return self._arithmetic.result(self._arithmetic.accumulated(total, accumulation), dtype)

    def _fourier(self, equation: WideEquation) -> Array:
        return self._arithmetic.transformed(
            equation.run(), range(-len(equation.params["fft_lengths"]), 0), equation.dtype
        )


def _terms_of(product: WideEquation) -> float:
    (left, right), params = product.args[:2], product.params
    if product.name == "conv_general_dilated":
        return float(right.size / max(right.shape[params["dimension_numbers"].rhs_spec[0]], 1))
    ragged = params.get("ragged_dot_dimension_numbers")
    (contracted, _), _ = ragged.dot_dimension_numbers if ragged else params["dimension_numbers"]
    return float(math.prod(left.shape[axis] for axis in contracted))
