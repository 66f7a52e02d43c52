"""An array reference, traced."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from opconform_worker.adapter import listed

from .. import dtypes
from ..dtypes import Values
from ..ref.arrays import Undecided
from ..ref.traced import Bound, DTypeLimits, Traced, leaf, pull_back, some
from ..ref.workspace import workspace
from .derivatives import DerivativeRequest
from .expectation import Expected, Place, ReferenceArray, argument_at, map_arrays


def _on_the_way(arrays: Sequence[Traced | ReferenceArray]) -> dict[str, Any]:
    """The ways in which any of them left the dtype's range, as fields of a `ReferenceArray`."""
    return {
        "overflowed": any(array.overflowed for array in arrays),
        "sum_overflowed": any(array.sum_overflowed for array in arrays),
        "product_underflowed": any(array.product_underflowed for array in arrays),
    }


def _output(result: Any) -> ReferenceArray:
    if isinstance(result, Undecided):
        return replace(_output(result.output), undecided=np.array(result.where))
    if not isinstance(result, Traced):
        return ReferenceArray(np.asarray(result), {})
    return ReferenceArray(result.value, result.bounds, terms=result.longest_sum, **_on_the_way([result]))


class ArrayEvaluation:
    """With `copies`, an infinite output is one that was put there, as by a mask, and no overflow."""

    def __init__(
        self,
        function: Callable[..., Any],
        args: Mapping[str, Any],
        dtype: str,
        elementwise: bool = False,
        copies: bool = False,
    ) -> None:
        self.elementwise, self.copies = elementwise, copies
        self.format = dtypes.format_of(dtype if dtypes.inexact(dtype) else "float64")
        self.args = {name: map_arrays(self._traced, value) for name, value in args.items()}
        results = listed(function(**self.args))
        self.outputs = [_output(result) for result in results]
        self.results = [result.output if isinstance(result, Undecided) else result for result in results]

    def _traced(self, values: Values) -> Any:
        if values.dtype.kind not in "fc":
            return values.copy()
        return leaf(values, DTypeLimits(self.format.u, self.format.tiny, self.format.max))

    def derivatives(self, request: DerivativeRequest) -> dict[str, list[ReferenceArray]]:
        inputs = [argument_at(self.args, place) for place in request.inputs]
        cotangents = map_arrays(self._traced, request.cotangents)
        gradients = pull_back([self.results[position] for position in request.outputs], cotangents, inputs)
        # There is no derivative to judge where the output overflows.
        overflows = [~(np.abs(self.outputs[position].value) <= self.format.max) for position in request.outputs]
        overflows = [] if self.copies else overflows
        found = {}
        if "grad" in request.checks:
            found["grad"] = [self._derivative(each, overflows, by) for each, by in zip(gradients, inputs, strict=True)]
        if not request.tangents:
            return found
        # A gradient is linear in its cotangents, so its own gradient by them is the forward derivative.
        # The pass that gives the second derivative gives that too, at almost no cost.
        for_grad2 = inputs if "grad2" in request.checks else []
        for_jvp = cotangents if "jvp" in request.checks else []
        results = pull_back(gradients, map_arrays(self._traced, request.tangents), for_grad2 + for_jvp)
        kinks = [each.bounds[Bound.SUBGRADIENT] for each in gradients if Bound.SUBGRADIENT in each.bounds]
        if for_grad2:
            undefined = overflows + [width > 0 for width in kinks]
            found["grad2"] = [self._derivative(each, undefined, by) for each, by in zip(results, inputs, strict=False)]
        if for_jvp:
            # A forward derivative loses the bound at a kink where the reference's own slope there is zero.
            undefined = overflows + [width > self.format.max for width in kinks]
            found["jvp"] = [self._derivative(each, undefined) for each in results[len(for_grad2) :]]
        return found

    def _derivative(self, result: Traced, undefined: list[Values], by: Traced | None = None) -> ReferenceArray:
        """`undefined` has masks of where no derivative exists, and `by` is the input of a backward derivative."""
        undecided = ~np.isfinite(result.value)
        for mask in undefined:
            undecided |= mask if self.elementwise and mask.shape == result.shape else some(mask)
        bounds = dict(result.bounds)
        # A local derivative may overflow even where it then meets a zero cotangent.
        if by is not None and some(huge := np.abs(by.value) > np.sqrt(workspace().real(self.format.max))):
            bounds[Bound.OUT_OF_RANGE] = bounds.get(Bound.OUT_OF_RANGE, 0) + workspace().unbounded * huge
        on_the_way = _on_the_way([result, *self.outputs])
        return ReferenceArray(result.value, bounds, undecided, terms=result.longest_sum, **on_the_way)


def selects_among_inputs(
    function: Callable[..., Any], args: Mapping[str, Any], inputs: list[Place], outputs: Mapping[int, Expected]
) -> bool:
    """Whether each output follows exactly when all inputs move by the same step, up or down.

    Ties survive such a move, so along it there is a derivative that every subgradient must give.
    """
    if any(each.undecided is not None and each.undecided.any() for each in outputs.values()):
        return False
    dtype = next(iter(outputs.values())).dtype
    for step in (workspace().real(0.001), workspace().real(-0.001)):
        shifted = {name: map_arrays(partial(_shifted, step), args[name]) for name, _ in inputs}
        after = ArrayEvaluation(function, {**args, **shifted}, dtype).outputs
        if not all(np.array_equal(after[position].value, each.value + step) for position, each in outputs.items()):
            return False
    return True


def _shifted(step: Any, values: Values) -> Values:
    return np.asarray(values + step)
