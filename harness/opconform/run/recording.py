"""What came of a call, as the result that a run stores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..cases.case import Case, Validity
from ..execute import lacking
from ..execute.execution import Execution
from ..execute.schedule import Schedule
from ..execute.showing import with_call
from ..expect.readings import PreparedCase
from ..judge import plots
from ..judge.checks import Judge
from ..judge.evidence import NO_EVIDENCE, Evidence
from ..judge.messages import message
from ..judge.outcome import Outcome
from ..store.results import ResultKey, StoredResult


class Recorded(NamedTuple):
    result: StoredResult
    execution: Execution | None  # None if there was no call to make


def result_of(key: ResultKey, outcome: Outcome, evidence: Evidence = NO_EVIDENCE) -> StoredResult:
    return StoredResult(
        *key,
        outcome.verdict,
        outcome.symptom,
        outcome.ulps,
        outcome.undecided,
        message(outcome),
        outcome.reason,
        outcome.convention.name if outcome.convention else "",
        outcome.repeats,
        outcome.needs_history,
        outcome.tally.showing(outcome.symptom),
        evidence=evidence,
    )


def _fault_evidence(execution: Execution, plainest: Case) -> Evidence:
    call = execution.step.call
    options = (name for name in call.spec.params if not call.spec.args[name].axis)
    changed = sum(call.case.args[name] != plainest.args.get(name) for name in options)
    return with_call(execution).but(changed_options=changed)


def _evidence(execution: Execution, judge: Judge, plainest: Case) -> Evidence:
    """That of a fault, and the plot that the first form has of its first output."""
    call, check, mode, *_ = execution.step
    evidence = _fault_evidence(execution, plainest) if execution.outcome.symptom else NO_EVIDENCE
    plotted = check == "distribution" or (check == "output" and plots.has_curve(call.prepared))
    if not (plotted and call.primary and mode == "eager" and call.returned.get(0) == 0):
        return evidence
    actual = next(iter(execution.arrays), None)
    if actual is not None and check == "output" and (curve := plots.curve(call.prepared, judge, actual)):
        return evidence.but(curve=curve)
    if actual is not None and check != "output" and (histogram := plots.histogram(call.expectation.law, actual)):
        return evidence.but(histogram=histogram)
    return evidence


def _recorded(execution: Execution, schedule: Schedule, plainest: Case) -> Recorded:
    step = execution.step
    key = (step.call.case.id, schedule.runner.target.name, step.call.form.name, step.mode, step.check)
    return Recorded(result_of(key, execution.outcome, _evidence(execution, schedule.runner.judge, plainest)), execution)


def run_put_off_and_record(schedule: Schedule) -> list[Recorded]:
    plainest = schedule.runner.earlier_plainest
    return [_recorded(each, schedule, plainest[each.step.call.case.dtype]) for each in schedule.run_put_off()]


def run_and_record(
    schedule: Schedule, cases: Sequence[PreparedCase], plainest: Case, may_put_off: bool = False
) -> list[Recorded]:
    """The cases of one dtype. `plainest` is that dtype's central, ordinary case."""
    executions, uncalled = schedule.run(cases, plainest, may_put_off)
    target = schedule.runner.target.name
    form = schedule.forms[0].name if schedule.forms else "function"
    recorded = []
    for case, outcome in uncalled:
        # It is recorded once, under the first form, mode and check that the run asks for.
        checks = [check for check in schedule.checks if (check == "raises") == (case.validity == Validity.INVALID)]
        if checks:
            recorded.append(Recorded(result_of((case.id, target, form, schedule.modes[0], checks[0]), outcome), None))
    recorded += [_recorded(execution, schedule, plainest) for execution in executions]
    return [*recorded, *_lacking_derivatives(schedule, cases, {case for case, _ in uncalled})]


def _lacking_derivatives(schedule: Schedule, cases: Sequence[PreparedCase], uncalled: set[Case]) -> Iterator[Recorded]:
    """A derivative that the target lacks is recorded once for each case that has a call."""
    target = schedule.target
    for case in (each.case for each in cases if each.case not in uncalled and schedule.forms):
        for check, outcome in lacking.for_derivatives(target.info.lacks, schedule.spec, case, schedule.checks):
            key = (case.id, target.name, schedule.forms[0].name, schedule.modes[0], check)
            yield Recorded(result_of(key, outcome), None)
