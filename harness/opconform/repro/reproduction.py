"""Find a stored failure again, shrink it, write its script, and see that fail."""

import contextlib
import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..cases.case import Case, Validity
from ..errors import Incomplete, InputError, one_of
from ..execute.execution import Execution
from ..execute.joint_steps import run_in_company
from ..execute.runner import CaseRunner
from ..execute.schedule import Schedule
from ..judge.outcome import Outcome
from ..run.preparing import prepared_groups
from ..script.failure import Failure, Unwritable
from ..script.writer import Ending, Script, headline, write
from ..selection import Selection
from ..shrink import history
from ..shrink.search import Trial, shrink
from ..store.results import StoredResult
from ..targets.info import TargetInfo
from ..terms import CHECKS, GATING, MODES, Reason, Symptom, Verdict, in_mode_order, mode_named
from .confirm import Ended, ScriptRunner, objection

#: How many of a finding's cases are tried, and how many scripts are run.
_CASES, _SCRIPTS = 6, 6
#: Each try of a hang waits for it, and each of a crash needs a new worker.
_MOST_TRIES = {Symptom.HANG: 24, Symptom.CRASH: 40, Symptom.MEMORY: 0}
_HANG_SECONDS = 0.5
#: Each try with earlier calls needs a new worker: those that look for the calls, and those that shrink the last one.
_HISTORY_TRIES, _TRIES_AFTER_EARLIER_CALLS = 30, 20


@dataclass(frozen=True)
class Account:
    """What a bug report says of a failure."""

    title: str
    subject: str  # a sentence about what was called
    target: TargetInfo
    outcome: Outcome
    message: str
    has_valid_input: bool = True

    @classmethod
    def of(cls, failure: Failure) -> "Account":
        call, subject = failure.call, f"The operator: {failure.call.spec.model.summary}"
        is_valid = call.case.validity == Validity.VALID
        return cls(headline(failure), subject, failure.target.info, failure.outcome, failure.message, is_valid)


@dataclass(frozen=True)
class Reproduction:
    result: StoredResult
    account: Account
    script: Script
    ended: Ended
    objection: str  # empty if the script failed as its defect makes it
    instead: Outcome | None  # what a worker's answer was judged to be, if that is not the stored failure
    elements: tuple[int, int]  # of the inputs, before and after shrinking


@dataclass(frozen=True)
class _Attempt:
    """One script to try."""

    result: StoredResult
    case: Case  # as the run had it
    trial: Trial
    execution: Execution
    worker_settings: bool = False
    repeated: bool = False
    instead: Outcome | None = None  # with one, the script is written from what the run stored
    earlier: tuple[Execution, ...] = ()


def _shrunk(first: Execution, trial: Trial) -> Execution:
    symptom, runner = first.outcome.symptom, trial.runner
    # A framework with an allowance compiles even its eager calls.
    modes = [trial.mode, "graph"] if runner.target.allowance else [trial.mode]
    tries = min(mode_named(mode).shrink_tries for mode in modes)
    tries = min(tries, _MOST_TRIES.get(symptom, tries))
    tries = min(tries, _TRIES_AFTER_EARLIER_CALLS) if trial.earlier else tries
    if symptom != Symptom.HANG:
        return shrink(first, trial, tries)
    # The time for compiling, or the wait for a call that sleeps, cannot be cut short.
    if modes != ["eager"] or first.outcome.reason is Reason.STALLED:
        return first
    quick_runner = dataclasses.replace(runner, timeout=min(runner.timeout, _HANG_SECONDS))
    return shrink(first, dataclasses.replace(trial, runner=quick_runner), tries)._replace(outcome=first.outcome)


def _objection(attempt: _Attempt, script: Script, ended: Ended, passed_once: bool) -> str:
    """If the same script has `passed_once`, a failure now is the framework's and not the script's."""
    other_ending = objection(script, ended, steady=False)
    if other_ending or passed_once:
        return other_ending
    if other_numbers := objection(script, ended):
        # They are no objection if a new worker's differ too, as those of a kernel that reads memory not its own may.
        again = attempt.trial.run(attempt.execution.step.call.case, new_worker=True)
        return other_numbers if again and again.outcome == attempt.execution.outcome else ""
    # The script holds the framework to the stored failure, which the judge may since have come to excuse.
    excused = attempt.instead and attempt.instead.verdict not in GATING
    if excused and script.ending in (Ending.ASSERTION, Ending.EXCEPTION):
        return "it fails, but the judge no longer finds that fault"
    return ""


class Reproducer:
    """For one operator on one target. `digests` are those of the cases' inputs in the run."""

    def __init__(
        self, runner: CaseRunner, selection: Selection, digests: dict[str, str], say: Callable[[str], None]
    ) -> None:
        self.runner, self.selection, self.digests, self.say = runner, selection, digests, say
        self.cases = functools.cache(self._cases)

    def _cases(self, dtype: str) -> dict[str, tuple[Case, CaseRunner]]:
        """Each with the runner of its variant."""
        spec, selection = self.runner.spec, self.selection
        found: dict[str, tuple[Case, CaseRunner]] = {}
        for mix in (mix for mix in selection.mixes(spec) if "+".join(mix) == dtype):
            for variant in selection.variants(spec, mix):
                runner = dataclasses.replace(self.runner, spec=variant)
                found |= {case.id: (case, runner) for case in selection.generate(variant, mix, with_staged=True)}
        return found

    def _trials(self, results: Sequence[StoredResult]) -> Iterator[tuple[StoredResult, Case, Trial]]:
        """For each result whose case and form the spec still has. Nothing but names is taken from the run."""
        modes, seen = in_mode_order([*MODES, *self.runner.target.info.modes]), set()
        for result in results:
            case, runner = self.cases(result.dtype).get(result.case, (None, self.runner))
            form = next((form for form in runner.forms([result.form]) if form.call), None)
            if case is None or form is None or result.case in seen:
                continue
            seen.add(result.case)
            check, mode = one_of("check", result.check, CHECKS), one_of("mode", result.mode, modes)
            if case.digest != self.digests.get(case.id):
                self.say(f"warning: the specs now give other inputs for {case.id} than the run had; these are used")
            yield result, case, Trial(runner, form, check, mode)

    def _calls_again(self, result: StoredResult, runner: CaseRunner) -> Iterator[Execution]:
        """The operator's calls in the order of a run, up to the end of the result's dtype."""
        spec, modes = self.runner.spec, ("eager",) if result.mode == "eager" else ()
        selection = dataclasses.replace(self.selection, modes=modes)
        with contextlib.closing(Schedule(runner.spec, runner.target, runner.table, selection)) as schedule:
            for mix in selection.mixes(spec):
                cases = selection.generate(runner.spec, mix) if runner.spec in selection.variants(spec, mix) else []
                for prepared in prepared_groups(runner.spec, cases, selection.all_checks):
                    yield from schedule.run(prepared, cases[0])[0]
                if "+".join(mix) == result.dtype:
                    return

    def _after_earlier_calls(self, result: StoredResult, case: Case, trial: Trial) -> Iterator[_Attempt]:
        """For a result whose call does not fail by itself."""
        calls = list(self._calls_again(result, trial.runner))
        for place, call in enumerate(calls):
            step, outcome = call.step, call.outcome
            made = step.call.case.id, step.call.form.name, step.mode, step.check, outcome.symptom
            if made != (case.id, result.form, result.mode, result.check, result.symptom):
                continue
            if found := history.with_earlier_calls(call, calls[:place], trial.runner, _HISTORY_TRIES):
                trial = dataclasses.replace(trial, earlier=tuple(each.step for each in found.earlier))
                small = _shrunk(found.failing, trial)
                for execution in [small] if small is found.failing else [small, found.failing]:
                    yield _Attempt(result, case, trial, execution, worker_settings=True, earlier=found.earlier)

    def _in_company(self, result: StoredResult, case: Case, trial: Trial) -> Iterator[_Attempt]:
        """For a result that needs the other calls of its graph."""
        names, steps = [(each.case, each.form) for each in result.evidence.company], []
        for name, form_name in names:
            other, runner = self.cases("".join(name.split("/")[1:2])).get(name, (None, self.runner))
            form = next((form for form in runner.forms([form_name]) if form.call), None)
            steps += [other and form and runner.step(other, form, trial.check, trial.mode)]
        company = [step for step in steps if step]
        if len(company) == len(names) and (case.id, result.form) in names:
            execution = run_in_company(trial.runner, company, names.index((case.id, result.form)))
            if (execution.outcome.verdict, execution.outcome.symptom) == (result.verdict, result.symptom):
                yield _Attempt(result, case, trial, execution)

    def _attempts(self, results: Sequence[StoredResult]) -> Iterator[_Attempt]:
        """The most readable first."""
        last_resort = None
        most = 1 if results[0].symptom in (Symptom.HANG, Symptom.MEMORY) else _CASES
        for result, case, trial in itertools.islice(self._trials(results), most):
            yield from self._in_company(result, case, trial)
            first = trial.run(case, new_worker=True)
            if first is None:
                continue
            attempt = functools.partial(_Attempt, result, case, trial)
            if (first.outcome.verdict, first.outcome.symptom) != (result.verdict, result.symptom):
                repeated = result.symptom == Symptom.CRASH
                stored = attempt(first, worker_settings=True, repeated=repeated, instead=first.outcome)
                last_resort = last_resort or stored
                continue
            small = _shrunk(first, trial)
            yield attempt(small)
            if result.symptom != Symptom.HANG:
                yield attempt(small, worker_settings=True, repeated=True)
            if small.step is not first.step:
                yield attempt(first, worker_settings=True)
        if last_resort:
            if last_resort.result.symptom not in (Symptom.HANG, Symptom.MEMORY):
                yield from self._after_earlier_calls(last_resort.result, last_resort.case, last_resort.trial)
            yield last_resort
            if last_resort.execution.outcome.verdict == Verdict.PASS and not last_resort.repeated:
                yield dataclasses.replace(last_resort, repeated=True)

    def _tried(self, attempt: _Attempt, run: ScriptRunner, passed_once: bool) -> Reproduction:
        result, instead = attempt.result, attempt.instead
        failure = Failure.of(attempt.execution, attempt.trial.runner, attempt.earlier)
        if instead:
            stored = Outcome(result.verdict, result.symptom, result.reason, result.evidence.actual, result.evidence)
            failure = dataclasses.replace(failure, outcome=stored, message=result.message)
        try:
            script = write(failure, attempt.worker_settings, attempt.repeated)
        except Unwritable as reason:
            now = f"; on {self.runner.target.name} its verdict is now {instead.verdict}" if instead else ""
            raise Incomplete(f"no script can be written for {attempt.case.id}: {reason}{now}") from None
        ended = run(script.text)
        found = _objection(attempt, script, ended, passed_once)
        sizes = (attempt.case.size, failure.call.case.size)
        return Reproduction(result, Account.of(failure), script, ended, found, instead, sizes)

    def reproduce(self, results: Sequence[StoredResult], run: ScriptRunner) -> Reproduction:
        """`results` are those of one finding, the best first. If no script fails, the first that was written."""
        failures: list[Reproduction] = []
        for attempt in itertools.islice(self._attempts(results), _SCRIPTS):
            passed_once = any(each.instead and each.ended.code == 0 for each in failures)
            found = self._tried(attempt, run, passed_once)
            if not found.objection:
                return found
            failures.append(found)
            # Corrupt memory can deadlock a process, and each script that does so costs minutes.
            if sum(each.ended.code is None for each in failures) > 1:
                break
        if failures:
            return failures[0]
        first = results[0]
        if first.case not in self.cases(first.dtype):
            raise InputError(f"the specs no longer give the case {first.case}")
        raise Incomplete(
            f"no script can be written for {first.case}: the spec's call no longer takes it, "
            "or that call gives no output to differentiate when it runs by itself"
        )
