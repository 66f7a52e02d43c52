"""A whole script: what is wrong, the inputs, the call, and the claim that fails."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from opconform_worker import views

from ..dtypes import Values
from ..errors import InputError
from ..judge.messages import SYMPTOMS
from ..judge.outcome import Outcome
from ..targets import devices
from ..targets.launch import memory_limit
from ..terms import DERIVATIVES, NO_ANSWER, Reason, Symptom, Verdict
from . import claims, literals
from .dialect import Dialect
from .failure import Claim, Failure
from .literals import commas, indented

REPEATS = 100
_STANDARD = ("base64", "importlib.util", "os", "resource", "signal", "sys", "tempfile", "zlib")
_CHECKS = {"grad": "gradient of ", "grad2": "second derivative of ", "jvp": "forward derivative of "}
#: A framework need not survive a fork, so this comes before its import.
_IN_A_CHILD = (
    "# The call ends its process with exit code 0, so a child makes it.",
    "if os.fork():",
    "    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]) != 42)",
)


class Ending(StrEnum):
    """How a script ends while its defect is there."""

    ASSERTION = "assertion"
    EXCEPTION = "exception"
    SIGNAL = "signal"
    EXIT = "exit"
    TIMER = "timer"
    MEMORY = "memory"


@dataclass(frozen=True)
class Script:
    text: str
    ending: Ending
    exception: str  # the framework's words, if that is the ending
    claim: Claim


def _strided_tensor(dialect: Dialect, name: str, values: Values, layout: views.Strided) -> list[str]:
    window = ", ".join(
        f":{part.stop}" if isinstance(part, slice) else str(part) for part in layout.window(values.shape)
    )
    steps = [
        f"{name}[{window}]" if layout.has_gaps else "",
        dialect.permute(name, layout.permutation) if layout.permutation != sorted(layout.permutation) else "",
        dialect.expand(name, values.shape) if layout.repeated else "",
    ]
    stored = dialect.tensor(layout.storage(values))
    return [f"{name} = {stored}", *(f"{name} = {view}  # not contiguous" for view in steps if view)]


def tensor_lines(dialect: Dialect, name: str, values: Values, layout: str) -> list[str]:
    """As a worker builds it: views are taken inside the framework."""
    if not layout or not dialect.has_views:
        return [f"{name} = {dialect.tensor(values)}"]
    if layout == "uninitialised":
        return [f"{name} = {dialect.empty(values)}"]
    if layout == "conjugated":
        return [f"{name} = {dialect.conjugated(values)}"]
    if strided := views.Strided.named(layout):
        return _strided_tensor(dialect, name, values, strided)
    if layout == "stepped":
        stored, view = views.stepped_storage(values), f"{name}[..., 1::2]"
    elif layout == "expanded":
        stored, view = values[:1], dialect.expand(name, values.shape)
    else:
        stored, axes = views.permuted_storage(values, layout)
        view = dialect.permute(name, axes)
    return [f"{name} = {dialect.tensor(stored)}", f"{name} = {view}  # not contiguous"]


def _inputs(dialect: Dialect) -> list[str]:
    variables = dialect.variables
    layouts = dict(zip(variables.inputs, dialect.failure.task.layouts, strict=True))
    tensors = {**variables.inputs, **variables.cotangents, **variables.tangents}
    return [
        line for name, values in tensors.items() for line in tensor_lines(dialect, name, values, layouts.get(name, ""))
    ]


def _call(dialect: Dialect) -> list[str]:
    task = dialect.failure.task
    if task.mode != "eager":
        return [dialect.staged(task.mode)]
    seeding = [] if task.seed is None else [dialect.seed(task.seed)]
    call = [*seeding, getattr(dialect, task.check)() if task.check in DERIVATIVES else dialect.compute()]
    return [f"with {dialect.using_kernel(task.kernel)}:", *indented(call)] if task.kernel else call


def _earlier_calls(failure: Failure) -> list[str]:
    lines = []
    for dialect in map(Dialect, failure.earlier):
        lines += ["# The defect needs this earlier call.", *_inputs(dialect), *_call(dialect), ""]
    return [*lines, "# The call that goes wrong."] if lines else []


def limit_lines(failure: Failure) -> list[str]:
    """What keeps a script from running, or growing, for ever."""
    if failure.outcome.symptom is Symptom.MEMORY:
        return [f"resource.setrlimit(resource.RLIMIT_DATA, ({memory_limit()}, {memory_limit()}))"]
    if failure.outcome.symptom is not Symptom.HANG:
        return []
    seconds = failure.outcome.evidence.waited or failure.task.timeout
    if failure.outcome.reason is Reason.STALLED:
        return [f"signal.alarm({seconds:.0f})  # ends the process after that many seconds"]
    return [f"signal.setitimer(signal.ITIMER_PROF, {seconds:g})  # ends the process after that much CPU time"]


def _unless_a_fault(failure: Failure) -> list[str]:
    """A fault on a device is an exception too."""
    if failure.outcome.reason is not Reason.DEVICE_FAULT:
        return []
    words = failure.outcome.detail.partition(": ")[2].partition("; then ")[0][:40]
    return [f'if {words!a} in " ".join(str(error).split()):', "    raise"]


def _body(dialect: Dialect) -> tuple[list[str], Claim]:
    failure, inputs = dialect.failure, _inputs(dialect)
    symptom = failure.outcome.symptom
    if failure.check == "distribution" and symptom not in NO_ANSWER:
        from .laws import sampling  # scipy takes a third of a second to import

        claim = sampling(dialect, inputs)
        return claim.lines, claim
    call = _call(dialect)
    if symptom not in NO_ANSWER and failure.check != "raises":
        claim = claims.of(dialect)
        return [*inputs, *claim.before, *call, "", *claim.lines], claim
    # Printing waits for a framework that computes behind the caller's back.
    call = [*call, f"print({commas(dialect.variables.computed) if dialect.variables.wrt else 'result'})"]
    claim = Claim([]) if symptom in NO_ANSWER else claims.refusal(dialect)
    if failure.call.case.validity != "valid" and symptom is not Symptom.MEMORY:
        refusal = [*_unless_a_fault(failure), 'print("refused, as this input may be:", error)']
        refused = ["except Exception as error:", *indented(refusal)]
        call = ["try:", *indented(call), *refused, *(["else:", *indented(claim.lines)] if claim.lines else [])]
    return [*inputs, *limit_lines(failure), *call], claim


def headline(failure: Failure) -> str:
    task = failure.task
    receiver, _, method = task.api.partition(".")
    api = f"Tensor.{method}" if receiver in task.params else task.api or failure.call.spec.op
    mode = "" if task.mode == "eager" else f" in {task.mode} mode"
    return f"{_CHECKS.get(task.check, '')}{api} ({failure.call.case.dtype}{mode}): {SYMPTOMS[failure.outcome.symptom]}"


def _header(failure: Failure) -> list[str]:
    info, outcome = failure.target.info, failure.outcome
    lines = literals.comment(f"{info.framework} {info.build} on {info.device}: {headline(failure)}.")
    lines += literals.comment(failure.message[:400])
    if outcome.verdict == Verdict.DIFFERS:
        lines.append("# This is a difference of convention, which need not be a defect.")
    return lines


def _imports(dialect: Dialect, body: str, first: Sequence[str] = ()) -> list[str]:
    """The lines in `first` run before the framework is imported."""
    try:
        used = {node.id for node in ast.walk(ast.parse("\n".join([*first, body]))) if isinstance(node, ast.Name)}
    except SyntaxError as error:
        raise InputError(f"{dialect.file}: its macros give no Python: {error.msg}: {error.text!r}") from None
    variables = devices.script_variables(dialect.failure.target.target)
    used |= {"os"} if variables else set()
    standard = [f"import {name}" for name in _STANDARD if name.partition(".")[0] in used]
    if special := sorted(used & {"inf", "nan"}):
        standard.append(f"from math import {commas(special)}")
    if variables:
        standard += ["", "# As in the run. Libraries read these as they load."]
        standard += [f"os.environ[{name!a}] = {value!a}" for name, value in variables.items()]
    return [*standard, "", *first, "", *(["import numpy as np"] if "np" in used else []), dialect.imports()]


def _ending(outcome: Outcome) -> Ending:
    # A fault on a device surfaces as an exception, after which the process is of no use.
    if outcome.symptom is Symptom.EXCEPTION or outcome.reason in (Reason.CONTEXT_BROKEN, Reason.DEVICE_FAULT):
        return Ending.EXCEPTION
    if outcome.reason is Reason.EXITED:
        return Ending.EXIT
    fatal = {Symptom.CRASH: Ending.SIGNAL, Symptom.HANG: Ending.TIMER, Symptom.MEMORY: Ending.MEMORY}
    return fatal.get(outcome.symptom, Ending.ASSERTION)


def write(failure: Failure, worker_settings: bool = False, repeated: bool = False) -> Script:
    """The options are for a defect that needs the worker's settings, or does not show every time."""
    with np.errstate(all="ignore"):
        dialect = Dialect(failure)
        body, claim = _body(dialect)
        earlier = _earlier_calls(failure)
    if repeated:
        if claim.seen:
            body = [dialect.use_memory([np.full(size, 7.7, np.float32) for size in (8, 128, 4096)]), *body]
        body = ["# The defect may not show every time.", f"for attempt in range({REPEATS}):", *indented(body)]
    return assembled(dialect, _header(failure), [dialect.setup(worker_settings), "", *earlier, *body], claim)


def assembled(dialect: Dialect, header: Sequence[str], lines: Sequence[str], claim: Claim) -> Script:
    """With the imports that the lines need."""
    failure = dialect.failure
    watch: Sequence[str] = ()
    if failure.outcome.evidence.exit_code == 0:
        watch, lines = _IN_A_CHILD, [*lines, "os._exit(42)"]
    text = "\n".join([*header, "", *_imports(dialect, "\n".join(lines), watch), "", *lines, ""])
    return Script(re.sub(r"\n{3,}", "\n\n", text), _ending(failure.outcome), failure.outcome.detail, claim)
