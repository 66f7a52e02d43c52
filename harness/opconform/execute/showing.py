"""The call and the inputs of a fault, as a finding shows them."""

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..judge import numbers
from ..judge.evidence import Evidence
from ..terms import DERIVATIVES
from .calls import BoundCall
from .execution import Execution, Step


def _element_to_blame(call: BoundCall, index: tuple[int, ...] | None) -> tuple[int, ...] | None:
    """An elementwise fault is about one element of each input, unless they are broadcast."""
    if not call.spec.kind.elementwise or index is None:
        return None
    given = zip(call.rendered.slots, call.inputs, strict=True)
    shapes = {array.data.shape for slot, array in given if slot.source == "arg"}
    return index if len(shapes) == 1 and len(index) == len(shapes.pop()) else None


def _shown(values: Values, layout: str, element: tuple[int, ...] | None) -> str:
    about = [values.dtype.name, layout, f"element {list(element)} of shape {list(values.shape)}" if element else ""]
    text = numbers.array(values if element is None else np.asarray(values[element]), values.dtype.name)
    return f"{text} ({', '.join(filter(None, about))})"


def _direction(values: Values, element: tuple[int, ...] | None) -> str:
    if element is not None and len(element) == values.ndim:
        return numbers.number(values[element], values.dtype.name)
    if values.size > 1 and (values == 1).all():
        return f"ones of shape {list(values.shape)}"
    return numbers.array(values, values.dtype.name)


def _directions(step: Step, element: tuple[int, ...] | None) -> dict[str, str]:
    """The cotangents and tangents as the worker got them."""
    call, outputs = step.call, step.outputs or step.call.placeholder_outputs()
    task, expected = call.task_as_specified(step.check, step.mode, 0, outputs), call.expectation.checks["output"]
    names = [expected[position].name for position in call.expectation.differentiable_outputs]
    cotangents = ["cotangent"] if len(expected) == 1 else [f"cotangent of {name}" for name in names]
    named = dict(zip(cotangents, () if step.check == "jvp" else task.cotangents, strict=False))
    named |= {f"tangent of {task.params[slot]}": array for slot, array in zip(task.wrt, task.tangents, strict=False)}
    return {name: _direction(dtypes.from_wire(array), element) for name, array in named.items()}


def with_call(execution: Execution) -> Evidence:
    """The evidence of its outcome, with the call and its inputs."""
    step, evidence = execution.step, execution.outcome.evidence
    call = step.call
    element = _element_to_blame(call, evidence.index)
    inputs = {
        slot.name: _shown(
            dtypes.from_wire(array), call.case.layout(slot.arg, slot.item), element if slot.source == "arg" else None
        )
        for slot, array in zip(call.rendered.slots, call.inputs, strict=True)
        if slot.source != "out"
    }
    directions = _directions(step, element) if step.check in DERIVATIVES else {}
    evidence = evidence.but(call=call.shown, inputs=inputs, directions=directions)
    return evidence.but(all_expected="", all_actual="") if element is not None or evidence.of == 1 else evidence
