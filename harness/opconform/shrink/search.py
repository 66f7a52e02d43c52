"""Shrinking a failing case while its symptom stays. Each try runs on the target, and is judged as in a run."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..cases.case import Case, Validity
from ..execute.execution import Execution, Step
from ..execute.runner import CaseRunner
from ..judge.outcome import Outcome
from ..spec.spec import CallForm
from ..terms import DERIVATIVES, NO_ANSWER, Symptom, Verdict
from . import values
from .shapes import Draft, Element, Move, Reshaping, recover

#: With these the framework gave no result of the reference's shape, to show that it takes the input as valid.
_NO_PROOF_OF_VALIDITY = NO_ANSWER | {Symptom.SHAPE}
#: An error that is this many times smaller has another cause.
_ANOTHER_CAUSE = 1000
#: A normwise error that anyone can see.
_PLAIN_TO_SEE = 0.01
#: In place of zero, a smaller number looks like a rounding error.
_NEARLY_ZERO = 1e-6
_LAST_TRIES = 4


@dataclass(frozen=True)
class Trial:
    """A form, check and mode, to which one case after another is put."""

    runner: CaseRunner
    form: CallForm
    check: str
    mode: str
    #: Calls that the fault needs before it. Each case then gets a new worker, which makes these first.
    earlier: tuple[Step, ...] = ()

    def run(self, case: Case, dtype: str = "", new_worker: bool = False) -> Execution | None:
        """In a new worker, a case fails by itself or not at all."""
        if new_worker or self.earlier:
            self.runner.worker.close()
            self.runner.run(self.earlier)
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


def _is_nearly_zero(outcome: Outcome) -> bool:
    try:
        return complex(outcome.evidence.expected) == 0 and abs(complex(outcome.evidence.actual)) < _NEARLY_ZERO
    except (ValueError, ArithmeticError):
        return False


def _is_harder_to_see(new: Outcome, old: Outcome) -> bool:
    return 0 < new.tally.normwise < _PLAIN_TO_SEE <= old.tally.normwise or _is_nearly_zero(new) > _is_nearly_zero(old)


def _has_empty_output(execution: Execution) -> bool:
    return any(each is not None and not each.size for each in execution.outputs)


def _is_same_fault(tried: Execution, first: Execution) -> bool:
    new, old = tried.outcome, first.outcome
    if (new.verdict, new.symptom) != (old.verdict, old.symptom) or new.needs_history > old.needs_history:
        return False
    # A wrong formula must not turn into a loss of digits that the same kernel also has.
    if new.symptom == Symptom.VALUE and _relative_error(new) < _relative_error(old) / _ANOTHER_CAUSE:
        return False
    if new.symptom == Symptom.VALUE and _is_harder_to_see(new, old):
        return False
    # An empty result, or one tensor in place of a list, takes another path through a framework.
    if _has_empty_output(tried) > _has_empty_output(first) or len(tried.outputs) == 1 < len(first.outputs):
        return False
    return tried.step.check == "distribution" or _cause(new) == _cause(old)


def _moves(best: Execution, draft: Draft) -> Iterator[Move]:
    spec, worst = best.step.call.spec, _worst_element(best)
    yield from values.unviewed(draft)
    yield from Reshaping(spec, draft, worst, best.outcome.symptom in _NO_PROOF_OF_VALIDITY).moves()
    yield from _persuasive_moves(best, draft)
    yield from values.plainer(spec, draft, worst)


def _persuasive_moves(best: Execution, draft: Draft) -> Iterator[Move]:
    """Those that make an example easier to believe and to check, and not only shorter."""
    yield from values.less_extreme(best.step.call.spec, draft)
    yield from values.plain_directions(draft) if best.step.check in DERIVATIVES else ()


class _Search:
    def __init__(self, first: Execution, trial: Trial) -> None:
        spec, case = first.step.call.spec, dataclasses.replace(first.step.call.case, expect=None)
        # What makes an invalid case invalid may be its shapes; fewer draws make a weaker test, but no shorter script.
        fixed_shapes = case.validity == Validity.INVALID or trial.check == "distribution"
        self.first, self.trial, self.spec = first, trial, spec
        self.best, self.draft = first, Draft(case, None if fixed_shapes else recover(spec, case))
        #: The labels of moves and the digests of cases, so that none is tried twice.
        self.done: set[object] = {case.digest}
        self.has_ended = False
        # If the derivative has the reference's shape, the call took the input.
        took_input = len(first.outputs) == 1 and first.outcome.symptom not in _NO_PROOF_OF_VALIDITY
        self.dtype = first.outputs[0].dtype.name if took_input and first.outputs[0] is not None else ""

    def _untried(self, moves: Iterable[Move]) -> Iterator[Draft]:
        needs_domain = self.draft.case.validity in (Validity.VALID, Validity.REFUSABLE)
        for label, make in moves:
            if label in self.done:
                continue
            self.done.add(label)
            simpler = make()
            if simpler is None or simpler.case.digest in self.done:
                continue
            self.done.add(simpler.case.digest)
            if not needs_domain or values.in_domain(self.spec, simpler.case):
                yield simpler

    def go_through(self, moves: Callable[[Execution, Draft], Iterable[Move]], tries: int) -> None:
        """A case that hangs or crashes anew ends the search."""
        drafts = self._untried(moves(self.best, self.draft))
        for _ in range(tries):
            if self.has_ended or (simpler := next(drafts, None)) is None:
                return
            tried = self.trial.run(simpler.case, self.dtype, new_worker=self.first.outcome.symptom == Symptom.CRASH)
            if tried and _is_same_fault(tried, self.first):
                self.best, self.draft = tried, simpler
                drafts = self._untried(moves(tried, simpler))
            elif tried and tried.outcome.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
                self.has_ended = True


def shrink(first: Execution, trial: Trial, tries: int) -> Execution:
    """The simplest case with the same fault that so many tries find.

    A few more bring extreme values nearer to 1, and make a derivative's cotangents and tangents plain.
    """
    search = _Search(first, trial)
    search.go_through(_moves, tries)
    search.go_through(_persuasive_moves, _LAST_TRIES)
    return search.best
