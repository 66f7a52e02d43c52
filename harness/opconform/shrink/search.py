"""Shrinking a failing case while its symptom stays. Each try runs on the target, and is judged as in a run."""

import dataclasses
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..cases.case import Case, Validity
from ..execute.execution import Execution
from ..execute.runner import CaseRunner
from ..judge.outcome import Outcome
from ..spec.spec import CallForm
from ..terms import DERIVATIVES, NO_ANSWER, Symptom, Verdict
from . import values
from .shapes import Draft, Element, Reshaping, recover

#: With these the framework gave no result of the reference's shape, to show that it takes the input as valid.
_NO_PROOF_OF_VALIDITY = NO_ANSWER | {Symptom.SHAPE}
#: An error that is this many times smaller has another cause.
_ANOTHER_CAUSE = 1000


@dataclass(frozen=True)
class Trial:
    """A form, check and mode, to which one case after another is put."""

    runner: CaseRunner
    form: CallForm
    check: str
    mode: str

    def run(self, case: Case, dtype: str = "", new_worker: bool = False) -> Execution | None:
        """In a new worker, a case fails by itself or not at all."""
        if new_worker:
            self.runner.worker.close()
        return self.runner.run_case(case, self.form, self.check, self.mode, dtype)


def _worst_element(execution: Execution) -> Element:
    step, evidence = execution.step, execution.outcome.evidence
    for expected in step.call.expectation.checks.get(step.check, ()):
        if expected.name == evidence.array and len(evidence.index or ()) == expected.value.ndim:
            return Element(expected.value.shape, evidence.index or ())
    return Element((), ())


def _cause(outcome: Outcome) -> tuple[object, ...]:
    """All that an outcome says, but for the numbers that change with the input."""
    words = re.sub(r"\b(nan|inf)\b|[\d\W]+", "", outcome.detail)[:60]
    return outcome.reason, outcome.convention, outcome.evidence.property, outcome.evidence.tensors, words


def _relative_error(outcome: Outcome) -> float:
    """That of the worst element; 1 for any that is grosser, or no number."""
    try:
        expected, actual = complex(outcome.evidence.expected), complex(outcome.evidence.actual)
        return min(1, abs(actual - expected) / abs(expected))
    except (ValueError, ArithmeticError):
        return 1


def _has_empty_output(execution: Execution) -> bool:
    return any(each is not None and not each.size for each in execution.outputs)


def _is_same_fault(tried: Execution, first: Execution) -> bool:
    new, old = tried.outcome, first.outcome
    if (new.verdict, new.symptom) != (old.verdict, old.symptom) or new.needs_history:
        return False
    # A wrong formula must not turn into a loss of digits that the same kernel also has.
    if new.symptom == Symptom.VALUE and _relative_error(new) < _relative_error(old) / _ANOTHER_CAUSE:
        return False
    # An empty result, or one tensor in place of a list, takes another path through a framework.
    if _has_empty_output(tried) > _has_empty_output(first) or len(tried.outputs) == 1 < len(first.outputs):
        return False
    return tried.step.check == "distribution" or _cause(new) == _cause(old)


def _untried(best: Execution, draft: Draft, done: set[object]) -> Iterator[Draft]:
    """Simpler cases than the best so far. `done` gathers the moves' labels and the cases, so that none comes twice."""
    spec, worst = best.step.call.spec, _worst_element(best)
    moves = itertools.chain(
        values.unviewed(draft),
        Reshaping(spec, draft, worst, best.outcome.symptom in _NO_PROOF_OF_VALIDITY).moves(),
        values.unweighted(draft) if best.step.check in DERIVATIVES else (),
        values.plainer(spec, draft, worst),
    )
    for label, make in moves:
        if label in done:
            continue
        done.add(label)
        smaller = make()
        if smaller is None or (smaller.case.digest, smaller.case.strategy) in done:
            continue
        done.add((smaller.case.digest, smaller.case.strategy))
        if draft.case.validity not in (Validity.VALID, Validity.REFUSABLE) or values.in_domain(spec, smaller.case):
            yield smaller


def shrink(first: Execution, trial: Trial, tries: int) -> Execution:
    """The simplest case with the same fault that so many tries find. One that hangs or crashes anew is the last."""
    spec, case = first.step.call.spec, dataclasses.replace(first.step.call.case, expect=None)
    # What makes an invalid case invalid may be its shapes; and fewer draws make a weaker test, but no shorter script.
    fixed_shapes = case.validity == Validity.INVALID or trial.check == "distribution"
    done: set[object] = {(case.digest, case.strategy)}
    best, drafts = first, _untried(first, Draft(case, None if fixed_shapes else recover(spec, case)), done)
    # If the derivative has the reference's shape, the call took the input.
    sole = first.outputs[0] if len(first.outputs) == 1 and first.outcome.symptom not in _NO_PROOF_OF_VALIDITY else None
    dtype = "" if sole is None else sole.dtype.name
    for _ in range(tries):
        if (smaller := next(drafts, None)) is None:
            break
        tried = trial.run(smaller.case, dtype, new_worker=first.outcome.symptom == Symptom.CRASH)
        if tried and _is_same_fault(tried, first):
            best, drafts = tried, _untried(tried, smaller, done)
        elif tried and tried.outcome.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
            break
    return best
