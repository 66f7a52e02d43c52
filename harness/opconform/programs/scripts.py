"""A failing program as a script, in the framework's own words."""

from typing import Any

import numpy as np

from opconform_worker import views

from .. import dtypes
from ..dtypes import Values
from ..execute.execution import arrays_of
from ..judge.messages import SYMPTOMS
from ..script import literals, values, writer
from ..script.dialect import Dialect
from ..script.failure import Claim, Failure
from ..script.writer import Script
from ..terms import Symptom
from .program import SPECIAL_STEP, Draw, ProgramInput
from .runner import ProgramRunner
from .steps import ExpectedArray, Part, ProgramExecution

#: A larger input is drawn, and not listed.
_MOST_LISTED = 12
_WHOLE = 8


class _ProgramDialect(Dialect):
    def compute(self) -> str:
        task = self.failure.task
        return self.spelled("\n".join([*task.statements, f"result = {task.text}"]), {})

    def body(self) -> list[str]:
        *lines, last, _ = self.compute().split("\n")
        returned = self.failure.task.text
        if last.startswith(f"{returned} = "):
            return [*lines, f"return {last.removeprefix(f'{returned} = ')}"]
        return [*lines, last, f"return {returned}"]


def _drawn(given: ProgramInput, draw: Draw) -> str:
    """The source of the numbers that `ProgramInput.values` gives, in the order of the tensor's memory."""
    text = f"np.random.RandomState({draw.seed}).randint({draw.low}, {draw.high + 1}, {given.shape}, np.int64)"
    text = f"({text} / {draw.scale})" if draw.scale > 1 else text
    if given.special is not None:
        text = (
            f"np.where(np.arange({given.size}).reshape{given.shape or '()'} % {SPECIAL_STEP}, {text}, {given.special})"
        )
    if given.layout in ("transposed", "channels_last"):
        order = np.argsort(views.permuted_storage(np.empty([0] * len(given.shape)), given.layout)[1])
        text += f".transpose{tuple(order.tolist())}.copy()"
    text += {"stepped": ".repeat(2, -1)", "expanded": "[:1]"}.get(given.layout, "")
    return f"{text}.astype({'bool' if given.dtype == 'bool' else f'np.{literals.plain(given.values()).dtype}'})"


def _input_lines(dialect: Dialect, name: str, given: ProgramInput) -> list[str]:
    given = given if dialect.has_views or given.layout == "expanded" else given.but(layout="")
    lines = writer.tensor_lines(dialect, name, given.values(), given.layout)
    placeholder = np.zeros(0, dtypes.numpy_dtype(given.dtype))
    before, found, after = dialect.tensor(placeholder).partition(literals.array(placeholder))
    is_drawn = given.size > _MOST_LISTED and found and (dialect.has_views or not given.layout)
    if isinstance(given.source, Draw) and is_drawn:
        lines[0] = f"{name} = {before}{_drawn(given, given.source)}{after}"
    return lines


def _claim(dialect: Dialect, execution: ProgramExecution, faulty: ExpectedArray, limits: Values) -> Claim:
    step, reply, outcome = execution[:3]
    place, estimate = next(at for at, each in enumerate(step.expected) if each[:2] == faulty[:2]), faulty.estimate
    tensor = faulty.name if faulty.part is Part.INPUT else dialect.variables.computed[place]
    got = arrays_of((*reply.outputs, *reply.read_back))[place]
    if got is None:
        return Claim([f"assert {tensor} is not None"])
    if got.shape != estimate.shape:
        return Claim([f"assert {dialect.shape_of(tensor)} == {estimate.shape}, {dialect.shape_of(tensor)}"])
    if got.dtype.name != estimate.dtype:
        return Claim([f"assert {dialect.is_dtype(tensor, [estimate.dtype])}, {dialect.dtype_of(tensor)}"])
    index, source = outcome.evidence.index or (), dialect.numpy(tensor, estimate.dtype)
    due = values.readable(estimate.value, estimate.dtype, estimate.is_exact)
    is_plain = estimate.is_exact or (np.isfinite(due).all() and not estimate.undecided.any())
    if due.size <= _WHOLE and is_plain and limits.max() <= 2 * limits[index]:
        return values.closeness(source, due, float(limits.max()), got)
    element = source + literals.subscript(index)
    return values.closeness(element, np.asarray(due[index]), float(limits[index]), np.asarray(got[index]))


def headline(execution: ProgramExecution) -> str:
    step = execution.step
    what = f"{'the gradient of ' * bool(step.gradients)}{', '.join(step.program.operators)}"
    mode = "" if step.mode == "eager" else f" in {step.mode} mode"
    return f"{what}{mode}: {SYMPTOMS[execution.outcome.symptom]}"


def write_script(runner: ProgramRunner, execution: ProgramExecution, message: str, worker_settings: bool) -> Script:
    step, reply, outcome, _, faulty = execution
    task, target = step.task(runner.timeout), runner.target
    if task.wrt and len(step.returned) > 1:
        task = task._replace(differentiated=tuple(range(len(step.returned))))
    # Only a single call's claims need its case and its judge; a dialect reads neither.
    absent: Any = None
    dialect = _ProgramDialect(Failure(absent, absent, target, task, reply, outcome, message, len(step.returned)))
    tensors = zip([*task.params, *dialect.variables.cotangents], [*step.text.inputs, *step.cotangents], strict=True)
    inputs = [line for name, given in tensors for line in _input_lines(dialect, name, given)]
    if step.mode != "eager":
        call = [dialect.staged(step.mode)]
    elif step.gradients:
        call = [dialect.grad()]
    else:
        # The names of the inputs must still be theirs afterwards.
        call = ["", dialect.function(task.params), "", f"result = call({literals.commas(task.params)})"]
    with np.errstate(all="ignore"):
        if faulty:
            claim = _claim(dialect, execution, faulty, runner.judge.limits(faulty.estimate))
        elif outcome.symptom is Symptom.SHAPE:
            claim = Claim([f"assert len(result) == {len(step.returned)}"])
        else:
            # Printing waits for a framework that computes behind the caller's back.
            claim = Claim([f"print({literals.commas(dialect.variables.computed)})"])
    info = target.info
    header = literals.comment(f"{info.framework} {info.build} on {info.device}: {headline(execution)}.")
    lines = [dialect.setup(worker_settings), "", *inputs, *writer.limit_lines(dialect.failure), *call, "", *claim.lines]
    return writer.assembled(dialect, [*header, *literals.comment(message[:300])], lines, claim)
