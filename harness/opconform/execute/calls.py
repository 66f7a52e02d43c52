"""One form's call on one case, as tasks for a worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from opconform_worker import Array
from opconform_worker.execute import Task

from .. import dtypes
from ..cases.case import Case, stable_hash
from ..dtypes import Values
from ..expect.expectation import Expectation
from ..spec.calls import OUT, Rendered, Slot
from ..spec.expressions import expression, resolve
from ..spec.spec import CallForm, Spec
from ..terms import DERIVATIVES

#: CPU seconds that a graph may take to build, beside the timeout.
_BUILD_SECONDS = {"eager": 0, "graph": 20, "prim": 20, "compile": 180}


def obstacle(spec: Spec, form: CallForm, case: Case, expectation: Expectation) -> str:
    """Why the form cannot express the case; empty if it can."""
    if form.call is None:
        return form.model.absent or ""
    for name, arg in spec.args.items():
        spoken = name in form.call.names or (form.model.when and name in expression(form.model.when).names)
        if spoken or name in case.omitted or arg.overwritten or (arg.dtypes and not arg.is_tensor):
            continue
        if arg.is_tensor or (arg.has_default and case.args[name] != resolve(arg.default, case.scope)):
            return f"the call has no way to pass {name}"
    with spec.at("calls", form.call.framework, form.name, "when"):
        try:
            if form.model.when and not expression(form.model.when)(case.scope):
                return f"the call holds only when {form.model.when}"
        except ValueError:
            if case.validity != "invalid":
                raise
            return "the call cannot express this invalid input"
    if {form.call.receiver, form.mutates} & case.scalars:
        return "the call needs a tensor there"
    outputs = expectation.checks.get("output")
    if OUT in form.call.names and not outputs:
        return "the shape of out is not known"
    if form.mutates and outputs:
        written = case.args[form.mutates]
        if (written.shape, written.dtype.name) != (outputs[0].value.shape, outputs[0].dtype):
            return f"the result does not fit into {form.mutates}"
    if case.layouts.get(form.mutates or "") == "expanded":
        return "an expanded view cannot be written"
    return ""


class Renderer:
    """Many cases of an operator differ only in their values, and share a call's text."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.known: dict[tuple[CallForm, str], Rendered | None] = {}
        #: By framework and outline, a form and a case that are written so.
        self.sources: dict[tuple[str, str], tuple[CallForm, Case]] = {}

    def __call__(self, form: CallForm, case: Case) -> Rendered | None:
        """None if an invalid case cannot even be written as this call."""
        assert form.call
        key = (form, case.id if case.scalars or form.call.inspects else case.outline)
        if key not in self.known:
            scope = {**case.scope, **{name: case.args[name].item() for name in case.scalars}}
            for name, spellings in form.model.rename.items():
                scope[name] = spellings.get(str(scope[name]), scope[name])
            with self.spec.at("calls", form.call.framework, form.name):
                try:
                    self.known[key] = rendered = form.call.render(scope, case.omitted)
                    self.sources.setdefault((form.call.framework, repr(rendered.outline)), (form, case))
                except ValueError:
                    if case.validity != "invalid":
                        raise
                    self.known[key] = None
        return self.known[key]


@dataclass(eq=False)
class Invocation:
    spec: Spec
    case: Case
    expectation: Expectation
    form: CallForm
    rendered: Rendered
    primary: bool  # the first form that can express the case gets every check

    def _contents(self, slot: Slot) -> Values:
        case, outputs = self.case, self.expectation.checks.get("output")
        if slot.source == "arg":
            values = case.args[slot.arg] if slot.item is None else case.args[slot.arg][slot.item]
            return dtypes.cast(values, slot.dtype) if slot.dtype else values
        if slot.source == "out":
            assert outputs
            return dtypes.cast(np.full(outputs[0].value.shape, 7), outputs[0].dtype)
        values = np.asarray(slot.value)
        floating = case.promoted if dtypes.inexact(case.promoted) else "float32"
        natural = floating if slot.source == "full" or values.dtype.kind in "fc" else values.dtype.name
        values = dtypes.cast(values, slot.dtype or natural)
        return np.broadcast_to(values, outputs[0].value.shape if outputs else (3,)) if slot.source == "full" else values

    @cached_property
    def inputs(self) -> list[Array]:
        return [dtypes.to_wire(self._contents(slot)) for slot in self.rendered.slots]

    @cached_property
    def writes(self) -> int | None:
        names = [slot.arg or slot.name for slot in self.rendered.slots]
        written = self.form.mutates or OUT
        return names.index(written) if written in names else None

    @cached_property
    def returned(self) -> dict[int, int]:
        """For each expected output that the call gives, its place among the call's results."""
        order, names = self.form.model.order, list(self.spec.outputs)
        if order is None:
            return {position: position for position in range(len(self.expectation.checks.get("output", ())))}
        return {position: order.index(name) for position, name in enumerate(names) if name in order}

    @cached_property
    def wrt(self) -> dict[int, int]:
        """For each differentiated input that the call passes, its slot."""
        places = [(slot.arg, slot.item) for slot in self.rendered.slots]
        return {position: places.index(place) for position, place in enumerate(self.expectation.wrt) if place in places}

    def differentiable(self, check: str) -> bool:
        whole = check == "grad" or (len(self.wrt) == len(self.expectation.wrt) and self.writes is None)
        gives = all(position in self.returned for position in self.expectation.differentiable_outputs)
        return (
            check in self.expectation.checks
            and bool(self.wrt)
            and whole
            and gives
            and all(slot.source != "out" for slot in self.rendered.slots)
        )

    def task(self, check: str, mode: str, timeout: float, outputs: Sequence[Values | None] = ()) -> Task:
        """A derivative's task needs the `outputs` of the same call, whose dtypes its cotangents take."""
        slots = self.rendered.slots
        task: dict[str, Any] = {
            "check": check,
            "mode": mode,
            "timeout": timeout + _BUILD_SECONDS[mode],
            "api": self.rendered.api,
            "params": self.rendered.outline[1],
            "text": self.rendered.text,
            "picks": [],
            "inputs": self.inputs,
            "layouts": [self.case.layouts.get(slot.arg, "") for slot in slots],
            "writes": self.writes,
            "guarded": [i for i, slot in enumerate(slots) if slot.source == "arg" and i != self.writes],
            "seed": stable_hash(self.case.id, self.case.seed) % (2**31 - 1) + 1
            if self.spec.model.kind == "sampler"
            else None,
            "wrt": [],
            "cotangents": [],
        }
        if check in DERIVATIVES:
            places = [self.returned[position] for position in self.expectation.differentiable_outputs]
            if len(outputs) > 1:
                task["picks"] = places
            task["wrt"] = list(self.wrt.values())
            likes = [outputs[place] for place in places]
            pairs = zip(self.expectation.cotangents, likes, strict=True)
            task["cotangents"] = [
                dtypes.to_wire(dtypes.cast(weight, dtypes.name_of(like.dtype)))
                for weight, like in pairs
                if like is not None
            ]
            if check != "grad":
                tangents = zip(self.expectation.tangents, task["wrt"], strict=True)
                task["tangents"] = [
                    dtypes.to_wire(dtypes.cast(tangent, self.inputs[slot].dtype)) for tangent, slot in tangents
                ]
        return task

    def takes_cotangents(self, outputs: Sequence[Values | None]) -> bool:
        for position, weight in zip(self.expectation.differentiable_outputs, self.expectation.cotangents, strict=True):
            like = outputs[self.returned[position]] if self.returned[position] < len(outputs) else None
            if like is None or like.shape != weight.shape or not dtypes.inexact(dtypes.name_of(like.dtype)):
                return False
        return True
