"""From a workload to the plan of its replay: each call is retyped, translated and cut."""

import dataclasses
import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

from ... import dtypes
from ...cases.settings import UNFIT
from ...spec.spec import Spec
from ...spec.suite import Catalogue
from ..records import Expressed, LeftOut, NotExpressed, Obstacle, RecordedCall, SpecCall, TensorSummary, Workload
from ..translating import translate
from . import cutting, strides
from .batch_axes import CallShapes, items_of
from .call_text import call_text
from .cases import case_id, spec_of
from .plan import (
    MAX_ELEMENTS,
    MAX_WEIGHT_ELEMENTS,
    CallPart,
    CutTensor,
    PlannedCall,
    PlannedCase,
    ReplayPlan,
    recipe_of,
)
from .result_sizes import sizes_of
from .retyping import call_in, tensor_in

#: A tensor that another is a view of may be this many times `--max-elements`.
_STORAGE_FACTOR = 4


def translations(workload: Workload, catalogue: Catalogue) -> Iterator[tuple[RecordedCall, Expressed | NotExpressed]]:
    """Of the calls that compute something."""
    for call in workload.calls:
        found = translate(call, catalogue)
        if isinstance(found, Expressed):
            found = next(filter(None, map(_with_a_formula, found.calls)), found)
        if not isinstance(found, LeftOut):
            yield call, found


def _with_a_formula(call: SpecCall) -> NotExpressed | None:
    """Nothing in a workload is evaluated, so it cannot hold what a spec would take for an expression."""
    for name, value in call.params.items():
        if isinstance(value, str) and value.startswith("="):
            return NotExpressed(Obstacle.ARGUMENTS, call.op, name)
    return None


def _with_0d_as_numbers(spec: Spec, call: SpecCall) -> SpecCall:
    """A float without axes takes the dtype of the operands that have some, as it does in the frameworks' promotion."""
    floats = {name: t for name, t in call.tensors.items() if isinstance(t, TensorSummary) and t.dtype in dtypes.FLOATS}
    floats = {name: tensor for name, tensor in floats.items() if spec.args[name].follows}
    with_axes = {tensor.dtype for tensor in floats.values() if tensor.ndim}
    if len(with_axes) != 1:
        return call
    (dtype,) = with_axes
    return dataclasses.replace(call, tensors={**call.tensors, **{n: tensor_in(t, dtype) for n, t in floats.items()}})


def _laid_out(recorded: Any, tensor: Any, most: int) -> Any:
    """The cut tensor, with strides that lay it out as the recorded one was."""
    if not isinstance(tensor, TensorSummary):
        return tuple(_laid_out(*pair, most) for pair in zip(recorded, tensor, strict=True))
    layout = strides.layout_of(recorded.shape, recorded.strides)
    steps = layout and strides.within(layout, tensor.shape, _STORAGE_FACTOR * most).strides(tensor.shape)
    return dataclasses.replace(tensor, strides=steps, requires_grad=False)


def _cuts(spec: Spec, recorded: SpecCall, replayed: SpecCall) -> tuple[CutTensor, ...]:
    before, after = (CallShapes(spec, call).shapes for call in (recorded, replayed))
    return tuple(CutTensor(name, before[name], after[name]) for name in before if before[name] != after[name])


def _overlaps(call: SpecCall) -> bool:
    return any(
        strides.overlaps(each.shape, each.strides) for value in call.tensors.values() for each in items_of(value)
    )


def operator_of(found: Expressed) -> str:
    """A call's own operator comes after the conversions of its operands, and before that of its result."""
    return next((call.op for call in reversed(found.calls) if call.op != "astype"), "astype")


def _checks(spec: Spec, call: SpecCall) -> tuple[str, ...]:
    return (*["output"] * call.output, *["grad"] * bool(call.grad), *["distribution"] * spec.kind.sampler)


class _Planner:
    def __init__(self, catalogue: Catalogue, most: int | None) -> None:
        self.catalogue, self.most = catalogue, most or MAX_ELEMENTS
        self.spared_weight = 0 if most else MAX_WEIGHT_ELEMENTS
        self.cases: dict[str, PlannedCase] = {}

    def call(self, recorded: RecordedCall, found: Expressed | NotExpressed, dtype: str) -> PlannedCall:
        planned = PlannedCall(call_text(recorded), recorded.count, recorded.places, dtype)
        if isinstance(found, NotExpressed):
            return dataclasses.replace(planned, op=found.op, not_expressed=found)
        try:
            return self._replayed(planned, recorded, found)
        except (*UNFIT, KeyError, OverflowError):
            # No framework would have taken it: its parameters do not go with its shapes.
            op = operator_of(found)
            return dataclasses.replace(planned, op=op, not_expressed=NotExpressed(Obstacle.SHAPE, op))

    def _replayed(self, planned: PlannedCall, recorded: RecordedCall, found: Expressed) -> PlannedCall:
        parts, too_large = [], 0
        for call in found.calls:
            spec = spec_of(self.catalogue.specs[call.op], call)
            replayed = cutting.cut(spec, _with_0d_as_numbers(spec, call), self.most, self.spared_weight)
            if (largest := cutting.largest_tensor(spec, replayed, self.spared_weight)) > self.most:
                too_large = max(too_large, largest)
                continue
            tensors = {name: _laid_out(call.tensors[name], each, self.most) for name, each in replayed.tensors.items()}
            case = self._add(spec, dataclasses.replace(replayed, tensors=tensors), recorded)
            parts.append(CallPart(case, _checks(spec, call), _cuts(spec, call, replayed)))
        without = (*found.without, *["strides"] * any(map(_overlaps, found.calls)))
        op = operator_of(found)
        return dataclasses.replace(
            planned, op=op, parts=tuple(dict.fromkeys(parts)), without=without, too_large=too_large
        )

    def _add(self, spec: Spec, call: SpecCall, recorded: RecordedCall) -> str:
        name = case_id(spec, call)
        new = PlannedCase(name, "", call.variant, recorded.framework, recorded.name, sum(sizes_of(spec, call)))
        if known := self.cases.get(name):
            earlier = known.call
            grad = tuple(tensor for tensor in spec.tensors if tensor in (*call.grad, *earlier.grad))
            call = dataclasses.replace(call, grad=grad, output=call.output or earlier.output)
        self.cases[name] = dataclasses.replace(known or new, recipe=recipe_of(call))
        return name


def plan(
    workload: Workload, catalogue: Catalogue, in_dtypes: Sequence[str] = (), most: int | None = None
) -> ReplayPlan:
    planner, calls = _Planner(catalogue, most), []
    for dtype in in_dtypes or [""]:
        retyped = tuple(call_in(call, dtype) for call in workload.calls) if dtype else workload.calls
        for recorded, found in translations(dataclasses.replace(workload, calls=retyped), catalogue):
            calls.append(planner.call(recorded, found, dtype))
    cases = tuple(planner.cases.values())
    digest = hashlib.sha256(repr((cases, [(call.text, call.count, call.parts) for call in calls])).encode())
    origin = tuple(workload.origin.items())
    return ReplayPlan(
        digest.hexdigest()[:20],
        workload.name,
        tuple(calls),
        cases,
        tuple(in_dtypes),
        planner.most,
        origin,
        workload.complete,
    )
