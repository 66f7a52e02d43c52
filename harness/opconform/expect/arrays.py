"""An array reference, traced."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from opconform_worker.adapter import listed

from .. import dtypes
from ..ref.arrays import Undecided
from ..ref.traced import ANY, SLACK, SPILL, Traced, leaf, pull_back
from .evaluation import Computed, Probing


def _computed(item: Any) -> Computed:
    if isinstance(item, Undecided):
        inner = _computed(item.output)
        return Computed(inner.value, {**inner.bounds, "undecided": np.array(item.where)})
    if not isinstance(item, Traced):
        return Computed(dtypes.widen(np.asarray(item)), {})
    return Computed(item.value, {**item.doubts, "terms": item.terms, "overflowed": item.overflowed})


class ArrayEvaluation:
    def __init__(
        self, function: Callable[..., Any], args: Mapping[str, Any], dtype: str, pointwise: bool = False
    ) -> None:
        self.pointwise = pointwise
        self.form = dtypes.format_of(dtype if dtypes.inexact(dtype) else "float64")
        self.args = {name: self._traced(value) for name, value in args.items()}
        results = listed(function(**self.args))
        self.outputs = [_computed(result) for result in results]
        self.results = [result.output if isinstance(result, Undecided) else result for result in results]

    def _traced(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._traced(item) for item in value]
        if isinstance(value, np.ndarray):
            return (
                leaf(value, self.form.u, (self.form.tiny, self.form.max)) if value.dtype.kind in "fc" else value.copy()
            )
        return value

    def derivative(self, check: str, probing: Probing) -> list[Computed]:
        wrt, picks, cotangents, tangents = probing
        inputs = [self.args[name] if item is None else self.args[name][item] for name, item in wrt]
        weights = self._traced(list(cotangents))
        results = first = pull_back([self.results[position] for position in picks], weights, inputs)
        if check != "grad":
            # A gradient is linear in its cotangents, and its own gradient by them is the forward derivative.
            results = pull_back(first, self._traced(list(tangents)), inputs if check == "grad2" else weights)
        # There is no derivative to judge where the output overflows, and no second one at a kink.
        voids = [~(np.abs(self.outputs[position].value) <= self.form.max) for position in picks]
        voids += [gradient.doubts[SLACK] > 0 for gradient in first if check == "grad2" and SLACK in gradient.doubts]
        if check == "jvp":
            # A forward derivative loses the doubt about a kink where the reference's own slope there is zero.
            voids += [gradient.doubts[SLACK] > self.form.max for gradient in first if SLACK in gradient.doubts]
        computed = []
        for position, result in enumerate(results):
            bounds: dict[str, Any] = {**result.doubts, "terms": result.terms, "undecided": ~np.isfinite(result.value)}
            bounds["overflowed"] = result.overflowed or any(each.bounds.get("overflowed") for each in self.outputs)
            for void in voids:
                bounds["undecided"] |= void if self.pointwise and void.shape == result.shape else void.any()
            if check != "jvp":
                # A local derivative may overflow even where it then meets a zero cotangent.
                bounds[SPILL] = bounds.get(SPILL, 0) + ANY * (np.abs(inputs[position].value) ** 2 > self.form.max)
            computed.append(Computed(result.value, bounds))
        return computed
