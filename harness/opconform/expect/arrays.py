"""An array reference, traced."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from opconform_worker.adapter import listed

from .. import dtypes
from ..dtypes import Values
from ..ref.arrays import Undecided
from ..ref.traced import UNBOUNDED, Bound, Traced, leaf, pull_back, some
from .evaluation import DerivativeRequest, ReferenceArray, argument_at


def _output(result: Any) -> ReferenceArray:
    if isinstance(result, Undecided):
        return replace(_output(result.output), undecided=np.array(result.where))
    if not isinstance(result, Traced):
        return ReferenceArray(dtypes.widen(np.asarray(result)), {})
    return ReferenceArray(result.value, result.bounds, terms=result.longest_sum, overflowed=result.overflowed)


class ArrayEvaluation:
    def __init__(
        self, function: Callable[..., Any], args: Mapping[str, Any], dtype: str, elementwise: bool = False
    ) -> None:
        self.elementwise = elementwise
        self.format = dtypes.format_of(dtype if dtypes.inexact(dtype) else "float64")
        self.args = {name: self._traced(value) for name, value in args.items()}
        results = listed(function(**self.args))
        self.outputs = [_output(result) for result in results]
        self.results = [result.output if isinstance(result, Undecided) else result for result in results]

    def _traced(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._traced(item) for item in value]
        if not isinstance(value, np.ndarray):
            return value
        if value.dtype.kind not in "fc":
            return value.copy()
        return leaf(value, self.format.u, (self.format.tiny, self.format.max))

    def derivatives(self, checks: list[str], request: DerivativeRequest) -> dict[str, list[ReferenceArray]]:
        inputs = [argument_at(self.args, place) for place in request.inputs]
        cotangents = self._traced(request.cotangents)
        gradients = pull_back([self.results[position] for position in request.outputs], cotangents, inputs)
        # There is no derivative to judge where the output overflows.
        overflows = [~(np.abs(self.outputs[position].value) <= self.format.max) for position in request.outputs]
        kinks = [each.bounds[Bound.SUBGRADIENT] for each in gradients if Bound.SUBGRADIENT in each.bounds]
        found = {}
        if "grad" in checks:
            pairs = zip(gradients, inputs, strict=True)
            found["grad"] = [self._derivative(result, overflows, by) for result, by in pairs]
        if "grad2" in checks:
            undefined = overflows + [width > 0 for width in kinks]
            pairs = zip(pull_back(gradients, self._traced(request.tangents), inputs), inputs, strict=True)
            found["grad2"] = [self._derivative(result, undefined, by) for result, by in pairs]
        if "jvp" in checks:
            # A forward derivative loses the bound at a kink where the reference's own slope there is zero.
            undefined = overflows + [width > self.format.max for width in kinks]
            # A gradient is linear in its cotangents, and its own gradient by them is the forward derivative.
            results = pull_back(gradients, self._traced(request.tangents), cotangents)
            found["jvp"] = [self._derivative(result, undefined) for result in results]
        return found

    def _derivative(self, result: Traced, undefined: list[Values], by: Traced | None = None) -> ReferenceArray:
        """`undefined` has masks of where no derivative exists, and `by` is the input of a backward derivative."""
        undecided = ~np.isfinite(result.value)
        for mask in undefined:
            undecided |= mask if self.elementwise and mask.shape == result.shape else some(mask)
        bounds = dict(result.bounds)
        # A local derivative may overflow even where it then meets a zero cotangent.
        if by is not None and some(huge := np.square(np.abs(by.value)) > self.format.max):
            bounds[Bound.OUT_OF_RANGE] = bounds.get(Bound.OUT_OF_RANGE, 0) + UNBOUNDED * huge
        overflowed = result.overflowed or any(output.overflowed for output in self.outputs)
        return ReferenceArray(result.value, bounds, undecided, terms=result.longest_sum, overflowed=overflowed)
