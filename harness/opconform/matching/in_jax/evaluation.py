"""Runs a definition's jaxpr in float64, one primitive at a time."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.extend.core import Literal

from ...dtypes import numpy_dtype
from ...errors import InputError
from ..arithmetic import Arithmetic, no_rounding_model
from ..formats import HALF_TYPES, bits_of, is_floating
from .arrays import Array, widest
from .rules import JaxRules, WideEquation, WideValue

_CALLS = ("jit", "pjit", "closed_call", "call", "custom_jvp_call", "custom_vjp_call", "checkpoint", "remat", "remat2")
#: A constant with no more significant bits than this, such as 0.5 or 3, was most likely written so.
_SIMPLE_BITS = 3


def wide_value(values: Array, in_backward: bool = False) -> WideValue:
    dtype = values.dtype.name
    return WideValue(jnp.asarray(values).astype(widest(dtype)), dtype, bits_of(dtype), in_backward)


def _is_simple(number: float) -> bool:
    return not math.isfinite(number) or number.is_integer() or (math.frexp(number)[0] * 2**_SIMPLE_BITS).is_integer()


def _refuse_random(equation: Any) -> None:
    if equation.primitive.name.startswith(("random_", "rng_", "threefry")):
        raise InputError("the definition draws random numbers, with jax.random; pass them as an input")


def _constants_and_carried(scan: dict[str, Any]) -> tuple[int, int]:
    """The numbers of a scan's constant and carried operands. Newer releases give them as a tree, `ft_in`."""
    if "ft_in" not in scan:
        return scan["num_consts"], scan["num_carry"]
    constants, carried, _ = scan["ft_in"].unpack()
    return len(constants), len(carried)


class JaxprEvaluation:
    def __init__(self, arithmetic: Arithmetic) -> None:
        self._arithmetic, self._rules = arithmetic, JaxRules(arithmetic)

    def run(self, closed: Any, arguments: Sequence[WideValue]) -> list[WideValue]:
        jaxpr, constants = getattr(closed, "jaxpr", closed), getattr(closed, "consts", ())
        known = dict(zip(jaxpr.constvars, map(wide_value, constants), strict=True))
        known.update(zip(jaxpr.invars, arguments, strict=True))
        last_use = {id(each): number for number, equation in enumerate(jaxpr.eqns) for each in equation.invars}
        last_use |= {id(each): len(jaxpr.eqns) for each in jaxpr.outvars}

        def read(variable: Any) -> WideValue:
            return self._literal(variable) if isinstance(variable, Literal) else known[variable]

        for number, equation in enumerate(jaxpr.eqns):
            _refuse_random(equation)
            known.update(zip(equation.outvars, self._step(equation, list(map(read, equation.invars))), strict=True))
            for variable in (*equation.invars, *equation.outvars):
                if not isinstance(variable, Literal) and last_use.get(id(variable), number) == number:
                    known.pop(variable, None)
        return list(map(read, jaxpr.outvars))

    def _literal(self, literal: Any) -> WideValue:
        """JAX has rounded a Python number to the half type beside it. A kernel may have more of its digits."""
        exact = np.asarray(literal.val).astype(numpy_dtype(literal.aval.dtype.name))
        value = wide_value(exact)
        if value.dtype in HALF_TYPES and exact.size == 1 and not _is_simple(float(exact.item())):
            value.values = self._arithmetic.result(value.values, value.dtype)
        return value

    def _step(self, equation: Any, operands: list[WideValue]) -> list[WideValue]:
        name, params = equation.primitive.name, equation.params
        if name in _CALLS:
            return self.run(params.get("jaxpr") or params["call_jaxpr"], operands)
        if name == "cond":
            return self.run(params["branches"][int(operands[0].values)], operands[1:])
        if name == "while":
            return self._while(params, operands)
        if name == "scan":
            return self._scan(equation, operands)
        return self._primitive(equation, operands)

    def _while(self, params: dict[str, Any], operands: list[WideValue]) -> list[WideValue]:
        first, second = params["cond_nconsts"], params["cond_nconsts"] + params["body_nconsts"]
        carried = operands[second:]
        while self.run(params["cond_jaxpr"], operands[:first] + carried)[0].values:
            carried = self.run(params["body_jaxpr"], operands[first:second] + carried)
        return carried

    def _scan(self, equation: Any, operands: list[WideValue]) -> list[WideValue]:
        params, steps = equation.params, []
        first, count = _constants_and_carried(params)
        order = slice(None, None, -1 if params["reverse"] else 1)
        carried, scanned = operands[first : first + count], operands[first + count :]
        for position in range(params["length"])[order]:
            items = [
                replace(each, values=lax.dynamic_index_in_dim(each.values, position, 0, False)) for each in scanned
            ]
            results = self.run(params["jaxpr"], [*operands[:first], *carried, *items])
            carried = results[:count]
            steps.append(results[count:])
        if not steps:
            return [
                *carried,
                *(wide_value(np.zeros(each.aval.shape, each.aval.dtype)) for each in equation.outvars[count:]),
            ]
        return [*carried, *(_stacked(items) for items in zip(*steps[order], strict=True))]

    def _argument(self, operand: WideValue, in_backward: bool) -> Array:
        if in_backward and operand.may_be_saved_in_half and not operand.in_backward:
            return self._arithmetic.saved(operand.values, operand.held_bits)
        return operand.values

    def _primitive(self, equation: Any, operands: list[WideValue]) -> list[WideValue]:
        dtypes = [variable.aval.dtype.name for variable in equation.outvars]
        if not dtypes:
            return []
        in_backward = any(each.in_backward for each in operands)
        args = [self._argument(each, in_backward) for each in operands]
        wide = WideEquation(equation.primitive, equation.params, operands, args, dtypes[0], in_backward)
        floats = [each for each in operands if is_floating(each.dtype)]
        if not floats and not any(map(is_floating, dtypes)):
            results = equation.primitive.bind(*args, **equation.params)
        elif rule := self._rules.by_name.get(wide.name):
            results = rule(wide)
        else:
            raise no_rounding_model(wide.name)
        results = results if equation.primitive.multiple_results else [results]
        kept = [each.held_bits for each in floats or operands] if self._rules.keeps_bits(wide) else []
        return [
            WideValue(values, dtype, min(bits_of(dtype), max(kept, default=bits_of(dtype))), in_backward)
            for values, dtype in zip(results, dtypes, strict=True)
        ]


def _stacked(items: Sequence[WideValue]) -> WideValue:
    held_bits, in_backward = max(each.held_bits for each in items), any(each.in_backward for each in items)
    return WideValue(jnp.stack([each.values for each in items]), items[0].dtype, held_bits, in_backward)
