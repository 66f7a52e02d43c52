"""One form's call on one case, and the tasks that put it to a worker."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from opconform_worker import Array
from opconform_worker.protocol import Reply, Task
from opconform_worker.views import repeats_elements

from .. import dtypes
from ..cases.case import Case, Validity, stable_hash
from ..dtypes import Values
from ..errors import InputError
from ..expect.readings import PreparedCase
from ..grouping import group_by
from ..spec.calls import OUT, Rendered, Slot
from ..spec.expressions import expression, resolve
from ..spec.layouts import Misfit
from ..spec.spec import CallForm, Spec
from ..terms import DERIVATIVES, mode_named
from .layouts import CallLayout, layout_of

#: What `out=` holds before the call, so that an element that is never written shows.
_OUT_FILL = 7


def _unpassable_argument(spec: Spec, form: CallForm, case: Case) -> str:
    assert form.call
    mentioned = form.call.names | (expression(form.model.when).names if form.model.when else frozenset())
    # Only the framework's operator can refuse invalid input, so there it gets no help.
    if case.validity != Validity.INVALID:
        mentioned |= {name for _, name in form.afterwards}
    for name, arg in spec.args.items():
        if name in mentioned or name in case.omitted or arg.overwritten or (arg.dtypes and not arg.is_tensor):
            continue
        if arg.is_tensor or (arg.has_default and case.args[name] != resolve(arg.default, case.scope)):
            return name
    return ""


@contextmanager
def _blaming(form: CallForm, case: Case) -> Iterator[None]:
    """A call that cannot be written out for a valid case is a mistake in the spec. An invalid case is passed over."""
    try:
        yield
    except (ValueError, TypeError, OverflowError) as error:
        if case.validity != Validity.INVALID:
            raise InputError(f"{form.line}: on the case {case.id}: {error}") from None


def obstacle(form: CallForm, prepared: PreparedCase) -> str:
    """Why the form cannot express the case; empty if it can."""
    case, outputs = prepared.case, prepared.expectation.checks.get("output")
    if form.call is None:
        return form.model.absent or ""
    if name := _unpassable_argument(prepared.spec, form, case):
        return f"the call has no way to pass {name}"
    if form.model.when:
        holds = None
        with _blaming(form, case):
            holds = bool(expression(form.model.when)(case.scope))
        if holds is None:
            return "the call cannot express this invalid input"
        if not holds:
            return f"the call holds only when {form.model.when}"
    if case.scalars and {form.call.receiver, form.mutates} & case.scalars:
        return "the call needs a tensor there"
    if OUT in form.call.names and not outputs:
        return "the shape of out is not known"
    if form.mutates and outputs:
        written = case.args[form.mutates]
        if (written.shape, dtypes.name_of(written.dtype)) != (outputs[0].value.shape, outputs[0].dtype):
            return f"the result does not fit into {form.mutates}"
    if any(repeats_elements(case.layouts.get(name or "", "")) for name in (form.mutates, *form.model.updates)):
        return "an expanded view cannot be written"
    if form.model.layout:
        with _blaming(form, case):
            try:
                layout_of(form, prepared)
            except Misfit as misfit:
                return f"the call's layout {misfit}"
    return ""


def _contents(slot: Slot, prepared: PreparedCase) -> Values:
    case, outputs = prepared.case, prepared.expectation.checks.get("output")
    if slot.source == "arg":
        values = case.args[slot.arg] if slot.item is None else case.args[slot.arg][slot.item]
        return dtypes.cast_input(values, slot.dtype) if slot.dtype else values
    if slot.source == "out":
        assert outputs
        return dtypes.cast(np.full(outputs[0].value.shape, _OUT_FILL), outputs[0].dtype)
    values = np.asarray(slot.value)
    floating = case.promoted if dtypes.inexact(case.promoted) else "float32"
    natural = floating if slot.source == "full" or values.dtype.kind in "fc" else values.dtype.name
    values = dtypes.cast_input(values, slot.dtype or natural)
    return np.broadcast_to(values, outputs[0].value.shape if outputs else (3,)) if slot.source == "full" else values


def _with_updated(rendered: Rendered, names: Sequence[str]) -> Rendered:
    """The call, and then the tensors that it has updated."""
    return dataclasses.replace(rendered, text=f"({rendered.text}, {', '.join(names)})") if names else rendered


class BoundCall:
    """A form's call, written out for one case. The `primary` one is the first that can express it.

    Only its tasks are in the form's `layout`. Its `inputs` and its restored replies are in the spec's.
    """

    def __init__(
        self,
        prepared: PreparedCase,
        form: CallForm,
        rendered: Rendered,
        primary: bool,
        layout: CallLayout | None = None,
    ) -> None:
        self.layout = layout
        self.prepared, self.form, self.rendered, self.primary = prepared, form, rendered, primary
        self.spec, self.case, self.expectation = prepared.spec, prepared.case, prepared.expectation
        self.inputs: tuple[Array, ...] = tuple([dtypes.to_wire(_contents(slot, prepared)) for slot in rendered.slots])
        names, written = [slot.arg or slot.name for slot in rendered.slots], form.mutates or OUT
        #: The slot that receives the result.
        self.written = names.index(written) if written in names else None

    @property
    def shown(self) -> str:
        """The call's text, for a reader who sees its arrays as the spec has them."""
        patterns = self.layout.patterns if self.layout else {}
        passed = {*self.spec.outputs, *(slot.arg for slot in self.rendered.slots)}
        alike = group_by([name for name in patterns if name in passed], patterns.__getitem__)
        notes = "; ".join(f"{', '.join(names)}: {text}" for text, names in alike.items())
        return f"{self.rendered.text}  # {notes}" if notes else self.rendered.text

    @property
    def returned(self) -> dict[int, int]:
        """For each expected output that the call gives, its position among the call's results."""
        order = self.form.model.order
        if order is None:
            return {position: position for position in range(len(self.expectation.checks.get("output", ())))}
        return {position: order.index(name) for position, name in enumerate(self.spec.outputs) if name in order}

    @property
    def wrt(self) -> dict[int, int]:
        """For each differentiated input that the call passes, its slot."""
        places = [(slot.arg, slot.item) for slot in self.rendered.slots]
        return {position: places.index(place) for position, place in enumerate(self.expectation.wrt) if place in places}

    def differentiable(self, check: str) -> bool:
        expectation = self.expectation
        if check not in expectation.checks or self.form.model.copies:
            return False
        if any(slot.source == "out" for slot in self.rendered.slots):
            return False
        if check != "grad" and (len(self.wrt) < len(expectation.wrt) or self.written is not None):
            return False
        return bool(self.wrt) and self.returned.keys() >= set(expectation.differentiable_outputs)

    def placeholder_outputs(self) -> list[Values | None]:
        """For a call that did not return: a number of each dtype that it should have given, in its own order."""
        expected = self.expectation.checks.get("output", [])
        at = {place: expected[position] for position, place in self.returned.items() if position < len(expected)}
        count = max(len(self.form.model.order or expected), 1)
        return [dtypes.cast(0, at[place].dtype) if place in at else None for place in range(count)]

    def takes_cotangents(self, outputs: Sequence[Values | None]) -> bool:
        """Whether the call's own outputs have the shapes of the reference's, and can be differentiated."""
        returned = self.returned
        for position, weight in zip(self.expectation.differentiable_outputs, self.expectation.cotangents, strict=True):
            output = outputs[returned[position]] if returned[position] < len(outputs) else None
            if output is None or output.shape != weight.shape or not dtypes.inexact(dtypes.name_of(output.dtype)):
                return False
        return True

    def task(self, check: str, mode: str, timeout: float, outputs: Sequence[Values | None] = ()) -> Task:
        """A derivative's task needs the `outputs` of the same call, whose dtypes its cotangents take."""
        task = self.task_as_specified(check, mode, timeout, outputs)
        return self.layout.lay_out(task, self.rendered.slots) if self.layout else task

    def restored(self, reply: Reply, task: Task) -> Reply:
        return self.layout.restore(reply, task, self.rendered.slots) if self.layout else reply

    def task_as_specified(self, check: str, mode: str, timeout: float, outputs: Sequence[Values | None] = ()) -> Task:
        """With its arrays in the spec's layout."""
        case, slots = self.case, self.rendered.slots
        layouts = tuple([case.layout(slot.arg, slot.item) for slot in slots])
        unchanged = [
            position
            for position, slot in enumerate(slots)
            if slot.source == "arg" and position != self.written and layouts[position] != "uninitialised"
            if slot.arg not in self.form.model.updates
        ]
        task = Task(
            check,
            mode,
            timeout * self.expectation.time_factor(case.size) + mode_named(mode).build_seconds,
            self.rendered.text,
            tuple([slot.name for slot in slots]),
            self.inputs,
            layouts,
            self.rendered.api,
            self.written,
            tuple(unchanged),
            stable_hash(case.id, case.seed) % (2**31 - 1) + 1 if self.spec.kind.sampler else None,
            dynamic=case.dynamic,
            kernel=self.form.model.kernel or "",
        )
        return self._with_directions(task, outputs) if check in DERIVATIVES else task

    def _with_directions(self, task: Task, outputs: Sequence[Values | None]) -> Task:
        expectation, wrt = self.expectation, tuple(self.wrt.values())
        differentiated = tuple(self.returned[position] for position in expectation.differentiable_outputs)
        cotangents = [
            dtypes.cast(weight, dtypes.name_of(output.dtype))
            for weight, position in zip(expectation.cotangents, differentiated, strict=True)
            if (output := outputs[position]) is not None
        ]
        tangents = []
        if task.check != "grad":
            tangents = [
                dtypes.cast(t, self.inputs[slot].dtype) for t, slot in zip(expectation.tangents, wrt, strict=True)
            ]
        return task._replace(
            wrt=wrt,
            differentiated=differentiated if len(outputs) > 1 else (),
            cotangents=tuple(map(dtypes.to_wire, cotangents)),
            tangents=tuple(map(dtypes.to_wire, tangents)),
        )


class Binder:
    """Writes out calls. Many cases of an operator differ only in their values, and share a call's text."""

    def __init__(self) -> None:
        self._rendered: dict[tuple[CallForm, object], Rendered] = {}

    def bind(self, form: CallForm, prepared: PreparedCase, primary: bool = True) -> BoundCall | None:
        """For a form without an `obstacle`. None if an invalid case cannot even be written as this call."""
        assert form.call
        case = prepared.case
        key = (form, case.id if case.scalars or form.call.inspects else case.outline)
        with _blaming(form, case):
            layout = layout_of(form, prepared)
            if key not in self._rendered:
                scope = {**case.scope, **{name: case.args[name].item() for name in case.scalars}}
                for name, spellings in form.model.rename.items():
                    scope[name] = spellings.get(str(scope[name]), scope[name])
                rendered = form.call.render(layout.scope(scope) if layout else scope, case.omitted, form.afterwards)
                self._rendered[key] = _with_updated(rendered, form.model.updates)
            return BoundCall(prepared, form, self._rendered[key], primary, layout)
        return None
