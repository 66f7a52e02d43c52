"""One case that the user wrote out, on a target."""

import contextlib
import dataclasses
from collections.abc import Iterator
from typing import NamedTuple

from ..execute.execution import Arrays, Execution
from ..execute.schedule import Schedule
from ..expect.readings import PreparedCase
from ..judge.tolerances import Table
from ..selection import Selection
from ..store.results import StoredResult
from ..targets.launch import RunningTarget
from .recording import run_and_record


class Tried(NamedTuple):
    result: StoredResult
    actual: Arrays = ()  # in the order of the expected ones
    call: str = ""


def _actual(execution: Execution) -> Arrays:
    step, arrays = execution.step, execution.arrays
    if step.check == "output" and step.call.form.model.order:
        return [arrays[position] for position in step.call.returned.values() if position < len(arrays)]
    return arrays[:1] if step.check == "distribution" else arrays


def try_case(prepared: PreparedCase, target: RunningTarget, table: Table, selection: Selection) -> Iterator[Tried]:
    """Only the first form runs, or those that the selection names."""
    spec = prepared.spec
    plainest = dataclasses.replace(selection, profile="smoke").generate(spec, (prepared.case.dtype,))[0]
    with contextlib.closing(Schedule(spec, target, table, selection, every_form=bool(selection.forms))) as schedule:
        for result, execution in run_and_record(schedule, [prepared], plainest):
            yield Tried(result, _actual(execution), execution.step.call.shown) if execution else Tried(result)
