"""Shrinking a failing case while its symptom stays. Each try runs on the target, and is judged as in a run."""

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass

from opconform_worker.execute import Reply

from .. import dtypes
from ..cases.case import Case
from ..dtypes import Values
from ..execute import replies
from ..execute.calls import Invocation, Renderer, obstacle
from ..expect.compute import expect
from ..judge.checks import CaseJudge
from ..judge.outcome import Outcome
from ..judge.tolerances import Table
from ..script.subject import Subject
from ..spec.spec import CallForm, Spec
from ..targets.launch import Known, RunningTarget
from ..targets.worker import Worker
from ..terms import DERIVATIVES, NEEDS_HISTORY, VARIES, Verdict
from . import values
from .shapes import Draft, Move, Reshaping, recover

#: Symptoms where the framework gave no result of the reference's shape, to show that it takes the input as valid.
_UNVOUCHED = ("exception", "crash", "memory", "hang", "shape")
_DWINDLING = 1000


@dataclass(frozen=True)
class Sighting:
    """One call under one check, and what came of it. `outputs` are those of the plain call."""

    call: Invocation
    judge: CaseJudge
    check: str
    mode: str
    reply: Reply
    outcome: Outcome
    outputs: list[Values | None]

    @property
    def blame(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The shape of the wrong array, and the index of its worst element."""
        evidence = self.outcome.evidence
        for expected in self.call.expectation.checks.get(self.check, ()):
            if expected.name == evidence.get("array") and len(evidence.get("index", "")) == expected.value.ndim:
                return expected.value.shape, tuple(evidence.get("index", ()))
        return (), ()

    def subject(self, live: Known, timeout: float) -> Subject:
        call, check = self.call, self.check
        due = call.expectation.checks.get("output", [])
        order = call.form.model.order
        outputs = self.outputs
        if not outputs:
            # The call did not return, so cotangents take the dtypes that it should have given.
            at = {place: due[position] for position, place in call.returned.items() if position < len(due)}
            places = range(max(len(order or due), 1))
            outputs = [dtypes.cast(0, at[place].dtype) if place in at else None for place in places]
        if check in DERIVATIVES:
            positions = range(len(call.expectation.differentiable_outputs)) if check == "jvp" else call.wrt
            found = {position: place for place, position in enumerate(positions)}
        else:
            found = call.returned if order and len(order) == len(outputs) else {i: i for i in range(len(outputs))}
        picks = (
            [call.returned[position] for position in call.expectation.differentiable_outputs]
            if check in DERIVATIVES
            else []
        )
        task = call.task(check, self.mode, timeout, outputs)
        text = call.rendered.text
        return Subject(
            self.judge, live.target, live.facts, text, task, self.reply, self.outcome, len(outputs), picks, found
        )


@dataclass(frozen=True)
class Bench:
    """Where cases are tried. With `afresh`, each gets a new worker, so that it fails by itself or not at all."""

    spec: Spec
    form: CallForm
    check: str
    mode: str
    table: Table
    live: RunningTarget
    worker: Worker
    timeout: float
    afresh: bool = False

    def _reply(self, call: Invocation, check: str, mode: str, outputs: list[Values | None]) -> Reply:
        return self.worker.run([call.task(check, mode, self.timeout, outputs)], set(), str)[0]

    def see(self, case: Case, dtype: str = "") -> Sighting | None:
        """None if the case cannot be put to this form and check.

        A derivative's cotangents take the dtypes of the outputs. Knowing the `dtype` of a sole output saves a call.
        """
        spec, check = self.spec, self.check
        expectation = expect(spec, case, [check])
        if expectation.problem or obstacle(spec, self.form, case, expectation):
            return None
        text = Renderer(spec)(self.form, case)
        call = text and Invocation(spec, case, expectation, self.form, text, True)
        if not call or (check in DERIVATIVES and not call.differentiable(check)):
            return None
        if self.afresh:
            self.worker.close()
        outputs: list[Values | None] = []
        if check in DERIVATIVES and dtype:
            outputs = [dtypes.cast(expectation.checks["output"][0].value, dtype)]
        elif check in DERIVATIVES:
            outputs = replies.arrays(self._reply(call, "output", "eager", []))
        if check in DERIVATIVES and not call.takes_cotangents(outputs):
            return None
        judge = CaseJudge(spec, case, expectation, self.table)
        reply = self._reply(call, check, self.mode, outputs)
        outcome = replies.interpret(call, check, reply, judge, self.live.target.framework.speaks, lambda: False)
        outputs = outputs or replies.arrays(reply)[: 1 if check == "distribution" else None]
        return Sighting(call, judge, check, self.mode, reply, outcome, outputs)


def oddness(strategy: str) -> int:
    """How far a strategy's values lie from those of real work. The nearer, the more a failure persuades."""
    if strategy.startswith(("example", "ordinary", "grid")):
        return 0
    return 2 if strategy.startswith(("wide", "extreme", "subnormal", "long", "edges")) else 1


def gist(message: str) -> str:
    """A message without the numbers that change with the input."""
    return re.sub(r"expected \S+, got \S+ \(\d+ of|\b(nan|inf)\b|[\d\W]+", "", message.removesuffix(VARIES))[:60]


def _error(sighting: Sighting) -> float:
    """That of the worst element, relative to its size; 1 for any that is grosser, or no number."""
    try:
        expected, actual = (complex(sighting.outcome.evidence[key]) for key in ("expected", "actual"))
        return min(1, abs(actual - expected) / abs(expected))
    except (KeyError, ValueError, ArithmeticError):
        return 1


def _is_same(seen: Sighting, first: Sighting) -> bool:
    new, old = seen.outcome, first.outcome
    # A wrong formula must not turn into a loss of digits that the same kernel also has.
    if new.symptom == "value" and _error(seen) < _error(first) / _DWINDLING:
        return False
    if (new.verdict, new.symptom) != (old.verdict, old.symptom) or NEEDS_HISTORY in new.message:
        return False
    # An empty result, or one tensor in place of a list, is another story.
    emptied = [any(each is not None and not each.size for each in s.outputs) for s in (seen, first)]
    if emptied == [True, False] or len(seen.outputs) == 1 < len(first.outputs):
        return False
    return seen.check == "distribution" or gist(new.message) == gist(old.message)


def _moves(best: Sighting, draft: Draft) -> Iterator[Move]:
    spec = best.call.spec
    yield from values.unviewed(draft)
    yield from Reshaping(spec, draft, best.blame, best.outcome.symptom in _UNVOUCHED).moves()
    yield from values.unweighted(draft) if best.check in DERIVATIVES else ()
    yield from values.plainer(spec, draft, best.blame)


def shrink(first: Sighting, bench: Bench, tries: int) -> Sighting:
    """The simplest sighting of the same symptom that so many tries find. One that hangs or crashes anew is the last."""
    spec, case = bench.spec, dataclasses.replace(first.call.case, expect=None)
    # What makes an invalid case invalid may be its shapes; and fewer draws make a weaker test, but no shorter script.
    fixed = case.validity == "invalid" or first.check == "distribution"
    best, draft = first, Draft(case, None if fixed else recover(spec, case))
    done: set[object] = {(case.digest, case.strategy)}
    # If the derivative has the reference's shape, the call took the input.
    sole = first.outputs[0] if len(first.outputs) == 1 and first.outcome.symptom not in _UNVOUCHED else None
    dtype = "" if sole is None else sole.dtype.name
    while tries > 0:
        for label, make in _moves(best, draft):
            if label in done:
                continue
            done.add(label)
            trial = make()
            if trial is None or (trial.case.digest, trial.case.strategy) in done:
                continue
            done.add((trial.case.digest, trial.case.strategy))
            if case.validity in ("valid", "refusable") and not values.in_domain(spec, trial.case):
                continue
            seen = bench.see(trial.case, dtype)
            tries -= 1
            if seen and _is_same(seen, first):
                best, draft = seen, trial
                break
            if not tries or (seen and seen.outcome.verdict in (Verdict.CRASH, Verdict.TIMEOUT)):
                return best
        else:
            break
    return best
