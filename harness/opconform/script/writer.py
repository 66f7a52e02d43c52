"""A whole script: what is wrong, the inputs, the call, and the claim that fails."""

import re

import numpy as np

from opconform_worker import views

from ..dtypes import Values
from ..judge.messages import SYMPTOMS
from ..targets.launch import memory_limit
from ..terms import Reason, Symptom, Verdict
from . import claims, literals
from .dialects import Dialect, dialect_for
from .frame import commas, indented
from .subject import Claim, Ending, Script, Subject

REPEATS = 100
_ENDINGS = {
    Symptom.EXCEPTION: Ending.EXCEPTION,
    Symptom.CRASH: Ending.SIGNAL,
    Symptom.HANG: Ending.TIMER,
    Symptom.MEMORY: Ending.MEMORY,
}
_STANDARD = ("base64", "importlib.util", "os", "resource", "signal", "sys", "zlib")
_CHECKS = {"grad": "gradient of ", "grad2": "second derivative of ", "jvp": "forward derivative of "}


def _tensor(dialect: Dialect, name: str, values: Values, layout: str) -> list[str]:
    """As a worker builds it: views are taken inside the framework."""
    if not layout or not dialect.views:
        return [f"{name} = {dialect.tensor(values)}"]
    if layout == "uninitialised":
        return [f"{name} = {dialect.empty(values)}"]
    if layout == "conjugated":
        return [f"{name} = {dialect.conjugated(values)}"]
    if layout == "stepped":
        stored, view = views.stepped_storage(values), f"{name}[..., 1::2]"
    elif layout == "expanded":
        stored, view = values[:1], dialect.expand(name, values.shape)
    else:
        stored, axes = views.permuted_storage(values, layout)
        view = dialect.permute(name, axes)
    return [f"{name} = {dialect.tensor(stored)}", f"{name} = {view}  # not contiguous"]


def _inputs(dialect: Dialect) -> list[str]:
    frame = dialect.frame
    layouts = dict(zip(frame.inputs, dialect.subject.task.layouts, strict=True))
    tensors = {**frame.inputs, **frame.cotangents, **frame.tangents}
    return [line for name, values in tensors.items() for line in _tensor(dialect, name, values, layouts.get(name, ""))]


def _call(dialect: Dialect) -> list[str]:
    subject = dialect.subject
    seeding = [] if subject.task.seed is None else dialect.seed(subject.task.seed)
    if subject.mode != "eager":
        return dialect.staged(subject.mode)
    derivative = {"grad": dialect.grad, "grad2": dialect.grad2, "jvp": dialect.jvp}.get(subject.check)
    return [*seeding, *(derivative() if derivative else dialect.frame.compute)]


def _limit(subject: Subject) -> list[str]:
    """What keeps a script from running, or growing, for ever."""
    if subject.outcome.symptom == "memory":
        return [f"resource.setrlimit(resource.RLIMIT_DATA, ({memory_limit()}, {memory_limit()}))"]
    if subject.outcome.symptom != "hang":
        return []
    seconds = subject.outcome.evidence.waited or subject.task.timeout
    if subject.outcome.reason is Reason.STALLED:
        return [f"signal.alarm({seconds:.0f})  # ends the process after that many seconds"]
    return [f"signal.setitimer(signal.ITIMER_PROF, {seconds:g})  # ends the process after that much CPU time"]


def _body(dialect: Dialect) -> tuple[list[str], Claim]:
    subject, inputs = dialect.subject, _inputs(dialect)
    symptom = subject.outcome.symptom
    if subject.check == "distribution" and symptom not in _ENDINGS:
        from .laws import sampling  # scipy takes a third of a second to import

        claim = sampling(dialect, inputs)
        return claim.lines, claim
    call = _call(dialect)
    if symptom not in _ENDINGS and subject.check != "raises":
        claim = claims.of(dialect)
        return [*inputs, *claims.before(dialect), *call, "", *claim.lines], claim
    # Printing waits for a framework that computes behind the caller's back.
    call = [*call, f"print({commas(claims.computed(dialect)) if dialect.frame.wrt else 'result'})"]
    claim = Claim([]) if symptom in _ENDINGS else claims.refusal(dialect)
    if subject.call.case.validity != "valid" and symptom != "memory":
        refused = ["except Exception as error:", '    print("refused, as this input may be:", error)']
        call = ["try:", *indented(call), *refused, *(["else:", *indented(claim.lines)] if claim.lines else [])]
    return [*inputs, *_limit(subject), *call], claim


def headline(subject: Subject) -> str:
    mode = "" if subject.mode == "eager" else f" in {subject.mode} mode"
    what = f"{_CHECKS.get(subject.check, '')}{subject.task.api or subject.call.spec.op}"
    if subject.task.api.partition(".")[0] in subject.task.params:
        what = f"{_CHECKS.get(subject.check, '')}Tensor.{subject.task.api.partition('.')[2]}"
    return f"{what} ({subject.call.case.dtype}{mode}): {SYMPTOMS[subject.outcome.symptom]}"


def _header(subject: Subject) -> list[str]:
    info, outcome = subject.target.info, subject.outcome
    lines = literals.comment(f"{info.framework} {info.build} on {info.device}: {headline(subject)}.")
    lines += literals.comment(subject.message[:400])
    if outcome.verdict == Verdict.DIFFERS:
        lines.append("# This is a difference of convention, which need not be a defect.")
    return lines


def _imports(dialect: Dialect, body: str) -> list[str]:
    code = re.sub(r'#.*|"[^"\n]*"', "", body)
    standard = [f"import {name}" for name in _STANDARD if re.search(rf"(?<![\w.]){name}\.", code)]
    if special := [name for name in ("inf", "nan") if re.search(rf"(?<![\w.]){name}\b", code)]:
        standard.append(f"from math import {commas(special)}")
    return [*standard, "", *(["import numpy as np"] if re.search(r"\bnp\.", code) else []), *dialect.imports()]


def _ending(subject: Subject) -> Ending:
    outcome = subject.outcome
    # A fault on a device surfaces as an exception, after which the process is of no use.
    if outcome.reason is Reason.CONTEXT_BROKEN:
        return Ending.EXCEPTION
    return Ending.EXIT if outcome.reason is Reason.EXITED else _ENDINGS.get(outcome.symptom, Ending.ASSERTION)


def write(subject: Subject, pinned: bool = False, repeated: bool = False) -> Script:
    """`pinned` and `repeated` are for a defect that needs the worker's settings, or does not show every time."""
    with np.errstate(all="ignore"):
        dialect = dialect_for(subject)
        body, claim = _body(dialect)
    if repeated:
        body = [*(dialect.litter() if claim.seen else ()), *body]
        body = ["# The defect does not show every time.", f"for attempt in range({REPEATS}):", *indented(body)]
    lines = [*dialect.setup(pinned), "", *body]
    if subject.outcome.evidence.exit_code == 0:
        watch = ["if os.fork():", "    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]) != 42)"]
        lines = ["# The call ends its process with exit code 0, so a child makes it.", *watch, *lines, "os._exit(42)"]
    text = "\n".join([*_header(subject), "", *_imports(dialect, "\n".join(lines)), "", *lines, ""])
    return Script(re.sub(r"\n{3,}", "\n\n", text), _ending(subject), subject.outcome.detail, claim)
