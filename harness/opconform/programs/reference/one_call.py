"""One call's reference, on estimates. It adds the errors that the call would be allowed by itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from opconform_worker.adapter import listed

from ... import dtypes
from ...cases.building import domain_of
from ...cases.case import Case
from ...dtypes import Values
from ...expect.compute import reference
from ...expect.output_dtypes import dtype_rules, output_dtypes
from ...judge.tolerances import EXACT
from ...ref.arrays import Undecided
from ...ref.marks import Sort
from ...ref.traced import Traced, plain
from ...spec.expressions import expression, resolve
from ...spec.model import as_list
from ...spec.spec import Spec
from ..program import MOST_ELEMENTS, Invalid
from . import jumps, scalars
from .estimate import Estimate, converted, gradient_edge, rounding_of, stored, total_error, traced

#: The roundings that a call may add to each operand, and to its result. Half types are computed in float32.
_ROUNDINGS = {"arithmetic": 2, "elementary": 4, "special": 16, "accumulating": 8, "factorisation": 32}
_HALF_ROUNDINGS = 1
#: Each result is computed from the operands' elements at the same place, though the spec's kind is another.
_BY_ELEMENT = ("where", "masked_fill")
#: An infinite operand gives an infinite result however these are computed.
_KEEP_INFINITIES = ("add", "subtract")


def allowed_dtypes(spec: Spec, case: Case, output: int, convention: str = "") -> tuple[str, ...]:
    """Of one output. The first is the one that the program goes on with."""
    rules = list(dtype_rules(spec, case, spec.model.conventions.get(convention)).values())
    return output_dtypes(rules[min(output, len(rules) - 1)], case)


def _each(function: Callable[[Estimate], Any], argument: Any) -> Any:
    if isinstance(argument, list):
        return [_each(function, item) for item in argument]
    return function(argument) if isinstance(argument, Estimate) else argument


def _number(value: Values, dtype: str) -> Estimate:
    if not dtypes.inexact(dtype):
        return Estimate.exactly(value.astype(dtype))
    return stored(replace(Estimate.exactly(value.astype(float)), dtype=dtype), False)


@dataclass(frozen=True, eq=False)
class CallReference:
    spec: Spec
    case: Case
    operands: Mapping[str, Any]  # an estimate, or a list of them, for each tensor
    output: int = 0
    convention: str = ""

    @cached_property
    def result_dtype(self) -> str:
        return allowed_dtypes(self.spec, self.case, self.output, self.convention)[0]

    @cached_property
    def dtype(self) -> str:
        """The one that the call computes in."""
        spec, case = self.spec, self.case
        if spec.model.converts_to and case.args[spec.model.converts_to]:
            return str(case.args[spec.model.converts_to])
        gives_floats = dtypes.inexact(self.result_dtype) and not dtypes.inexact(case.promoted)
        return self.result_dtype if gives_floats else case.promoted

    @cached_property
    def args(self) -> dict[str, Any]:
        """As the reference takes them, but with estimates for tensors."""
        spec, case = self.spec, self.case
        args = {**case.args, **self.operands, **{name: _number(case.args[name], self.dtype) for name in case.scalars}}
        following = (name for name in spec.tensors if spec.args[name].follows)
        args |= {name: _each(lambda each: converted(each, self.dtype), args[name]) for name in following}
        if convention := spec.model.conventions.get(self.convention):
            defaults = {name: value for name, value in convention.defaults.items() if name in case.omitted}
            args |= {name: resolve(value, case.scope) for name, value in (defaults | convention.set).items()}
        return {name: value for name, value in args.items() if name != spec.model.converts_to}

    @cached_property
    def tensors(self) -> list[Estimate]:
        return [each for value in self.args.values() for each in as_list(value) if isinstance(each, Estimate)]

    @cached_property
    def _function(self) -> tuple[Callable[..., Any], Sort]:
        convention = self.spec.model.conventions.get(self.convention)
        if convention and convention.reference:
            return reference(self.spec, convention.reference, "conventions", self.convention)
        return reference(self.spec)

    @cached_property
    def _roundings(self) -> int:
        if self.spec.accuracy in EXACT:
            return 0
        is_half = dtypes.is_narrow(self.dtype) and self.spec.kind.name != "matrix"
        return _HALF_ROUNDINGS if is_half else _ROUNDINGS[self.spec.accuracy]

    def estimate(self) -> Estimate:
        """Raises Invalid if the call has no meaning on these operands, or if no bound can be given for it."""
        if self.spec.op == "astype":
            return converted(self.operands["x"], self.result_dtype)
        self._check_operands()
        result, undecided = self._evaluate()
        value = np.asarray(plain(result))
        if not 0 < value.size <= MOST_ELEMENTS or value.dtype.kind == "c":
            raise Invalid("the result is empty, too large or complex")
        undecided = np.broadcast_to(undecided | self._inherited_undecided(), value.shape)
        if jump := jumps.JUMPS.get(self.spec.op):
            undecided = undecided | jump(**self.args)
        if dtypes.inexact(self.result_dtype):
            return self._floats(result, undecided)
        whole = converted(
            Estimate.exactly(value.astype(float) if value.dtype.kind == "f" else value), self.result_dtype
        )
        return replace(whole, undecided=np.asarray(undecided | whole.undecided))

    def _check_operands(self) -> None:
        spec = self.spec
        has_a_bound = self._function[1] is Sort.SCALAR or spec.op in jumps.JUMPS or spec.op in jumps.SELECTING
        if not (has_a_bound or jumps.is_continuous(spec, self.args) or all(each.is_exact for each in self.tensors)):
            raise Invalid(f"{spec.op} takes exact operands only")
        for name in spec.tensors:
            for each in filter(None, as_list(self.args[name])):
                domain = domain_of(spec, name, each.dtype, self.case.scope)
                if (domain.tests or spec.args[name].index is not None) and each.undecided.any():
                    raise Invalid(f"{name} may lie outside its domain")
                if domain.tests and not all(domain.admits(each.value + s * each.error).all() for s in (-1, 0, 1)):
                    raise Invalid(f"{name} lies outside its domain")
                if spec.args[name].unique and not self.args.get("accumulate"):
                    self._check_unique(name, each.value)

    def _check_unique(self, name: str, indices: Values) -> None:
        along = self.spec.args[name].unique
        lines, axis = (indices, expression(along)(self.case.scope)) if isinstance(along, str) else (indices.ravel(), 0)
        if not np.diff(np.sort(lines, axis), axis=axis).all():
            raise Invalid(f"{name} repeats an index")

    def _traced(self, name: str, operand: Estimate) -> Any:
        if not operand.is_float:
            return operand.value.copy()
        spec, value = self.spec, operand.value
        unknown = operand.undecided | ~np.isfinite(value) | (not spec.args[name].grad)
        if spec.op in jumps.SELECTING and not operand.is_exact:
            unknown = unknown | jumps.near_ties(operand, self.args.get("axis"))
        # The steps of an elementwise formula are rounded as they are traced. Any other call may err as its operands do.
        is_formula = spec.kind.elementwise and self._function[1] is Sort.ARRAY
        own = 0 if is_formula else self._roundings * rounding_of(operand.dtype)
        edges = gradient_edge(operand.node, operand.dtype, unknown, self._roundings + 1)
        node = traced(value, operand.error + own * np.abs(value), operand.dtype, edges)
        # Kinks are then judged with a margin.
        node.arithmetic = not operand.is_exact
        return node

    def _picked(self, function: Callable[..., Any], args: Mapping[str, Any]) -> tuple[Any, Any]:
        result = listed(function(**args))[self.output]
        return (result.output, result.where) if isinstance(result, Undecided) else (result, False)

    def _evaluate(self) -> tuple[Any, Any]:
        """The result, and where the reference itself leaves it undecided."""
        function, sort = self._function
        args = {name: _each(lambda each: self._traced(name, each), value) for name, value in self.args.items()}  # noqa: B023
        if sort is Sort.ARRAY:
            return self._picked(function, args)
        if dtypes.inexact(self.dtype):
            return scalars.of_floats(function, args, self.dtype, self._roundings)
        return scalars.of_integers(function, args, self.result_dtype)

    def _on(self, change: Callable[[Estimate], Values]) -> Values:
        """The reference on other values of the tensors that hold numbers."""

        def numbers(each: Estimate) -> Traced:
            return traced(change(each), np.zeros(()), "float64", [])

        follows = {name for name in self.spec.tensors if self.spec.args[name].follows}
        args = {name: _each(numbers if name in follows else lambda e: e.value, v) for name, v in self.args.items()}
        return np.asarray(plain(self._picked(self._function[0], args)[0]))

    def _inherited_undecided(self) -> Any:
        """The elements of the result that depend on an undecided one."""
        spec = self.spec
        if not any(each.undecided.any() for each in self.tensors):
            return False
        if spec.kind.elementwise or spec.op in _BY_ELEMENT:
            return sum(each.undecided for each in self.tensors) > 0
        spreads_nan = jumps.is_continuous(spec, self.args) or spec.op in ("max", "min")
        steering = (self.args[name] for name in spec.tensors if not spec.args[name].follows)
        if not spreads_nan or any(each.undecided.any() for each in steering if each):
            return True
        return np.isnan(self._on(lambda each: np.where(each.undecided, np.nan, 1)))

    def _own_error(self, result: Any) -> Any:
        spec, value = self.spec, np.abs(np.asarray(plain(result), float))
        unit = rounding_of(self.result_dtype)
        if spec.op in jumps.SELECTING:
            # These never fall as an element grows.
            ends = (self._on(lambda each, s=sign: each.value + s * each.error) for sign in (-1, 1))  # type: ignore[misc]
            return np.fmax(*(np.abs(end - plain(result)) for end in ends))
        if not self.tensors:
            return self._roundings * unit * value.max()
        # A function such as gelu is a difference from 1 in most kernels.
        size = value + (self._function[1] is Sort.SCALAR and spec.atol != "none")
        terms = result.longest_sum if isinstance(result, Traced) and self._roundings else 1
        # Some libraries add up a half type in that type.
        accumulator = unit if spec.kind.name in ("reduction", "movement") else min(unit, 2.0**-24)
        return self._roundings * unit * size + (terms - 1) / 4 * accumulator * value

    def _undecided_non_finite(self, value: Values) -> Any:
        """Whether an infinity or a NaN arises depends on the order of a formula, but a NaN operand is passed on."""
        if self.spec.accuracy in EXACT or np.isfinite(value).all():
            return False
        has_infinity = any(np.isinf(each.value).any() for each in self.tensors)
        has_nan = any(np.isnan(each.value).any() for each in self.tensors)
        passes_nan = has_nan and not has_infinity and not self.spec.loose
        return (np.isinf(value) & (self.spec.op not in _KEEP_INFINITIES)) | (np.isnan(value) & (not passes_nan))

    def _floats(self, result: Any, undecided: Values) -> Estimate:
        dtype, value = self.result_dtype, np.asarray(plain(result), float)
        carried = total_error(result, dtype) if isinstance(result, Traced) else 0
        error = np.broadcast_to(np.where(np.isfinite(value), carried + self._own_error(result), 0), value.shape)
        undecided = np.asarray(undecided | self._undecided_non_finite(value))
        estimate = stored(Estimate(dtype, value, error, undecided), bool(self._roundings))
        if not isinstance(result, Traced) or all(each.node is None for each in self.tensors):
            return estimate
        edges = gradient_edge(result, dtype, estimate.undecided | ~np.isfinite(value), self._roundings + 1)
        return replace(estimate, node=Traced(value, edges, carry=False))
