"""A group of programs on one target: in each mode and under each check, and then each failure shrunk."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..judge.evidence import Recurrence
from ..judge.outcome import Outcome
from ..store.results import StoredResult
from ..terms import GATING, PROGRAM, Reason, Verdict, in_mode_order
from . import confirming, recording
from .choosing import CHECKS
from .program import SpecProgram
from .runner import NothingLeft, ProgramRunner
from .scripts import write_script
from .shrinking import fails_alike
from .steps import ProgramExecution, ProgramStep

#: `repro` goes on from there.
_ROUNDS_FOR_INPUTS = 2
_EAGER_ROUNDS_FOR_INPUTS = 12
_MOST_SCRIPT_BYTES = 50_000

#: A program's id, a mode and a check.
Key = tuple[str, str, str]


@dataclass(eq=False)
class ProgramSchedule:
    runner: ProgramRunner
    programs: Mapping[str, SpecProgram]  # by id
    modes: Sequence[str]
    checks: Sequence[str]  # those that were named
    #: The targets, modes and findings that have had an example, to which this adds.
    exemplified: set[tuple[str, ...]]
    _executions: dict[Key, ProgramExecution] = field(default_factory=dict)
    _not_run: dict[Key, Outcome] = field(default_factory=dict)
    _shrunk: dict[Key, ProgramExecution] = field(default_factory=dict)

    def _outputs(self, cases: Sequence[str], mode: str) -> None:
        """A compiler gets what eager mode has accepted of each program."""
        steps = {}
        for case in cases:
            eager = self._executions.get((case, "eager", "output"))
            try:
                if refusal := self._refusal(case, "output"):
                    self._not_run[case, mode, "output"] = refusal
                else:
                    steps[case] = self.runner.fitted(eager.step.program if eager else self.programs[case], mode)
            except NothingLeft as gap:
                self._not_run[case, mode, "output"] = Outcome(
                    Verdict.UNSUPPORTED, reason=Reason.NO_CALL, detail=str(gap)
                )
        for case, execution in zip(steps, self.runner.run(list(steps.values())), strict=True):
            self._executions[case, mode, "output"] = self.runner.without_refused(execution)

    def _refusal(self, case: str, check: str) -> Outcome | None:
        if reason := self.runner.target.info.lacks.get(check):
            return Outcome(Verdict.UNSUPPORTED, reason=Reason.LACKING, detail=reason)
        eager = self._executions.get((case, "eager", check))
        return eager.outcome if eager and eager.outcome.verdict is Verdict.UNSUPPORTED else None

    def _gradients(self, cases: Sequence[str], mode: str) -> None:
        """Only where the outputs are right."""
        steps: dict[str, ProgramStep] = {}
        for case in cases:
            outputs = self._executions.get((case, mode, "output"))
            is_wanted = "grad" in self.checks or (not self.checks and self.programs[case].differentiated)
            if not (is_wanted and outputs and outputs.outcome.verdict is Verdict.PASS):
                continue
            for step in self.runner.steps([outputs.step.program], mode, "grad"):
                if refusal := self._refusal(case, "grad"):
                    self._not_run[case, mode, "grad"] = refusal
                else:
                    steps[case] = step
        for case, execution in zip(steps, self.runner.run(list(steps.values())), strict=True):
            self._executions[case, mode, "grad"] = execution

    def _run(self, cases: Sequence[str], modes: Sequence[str]) -> None:
        for mode in modes:
            self._outputs(cases, mode)
            self._gradients(cases, mode)

    def _run_all(self, modes: Sequence[str]) -> None:
        graphs, cases = [mode for mode in modes if mode != "eager"], list(self.programs)
        if "eager" not in modes and self.runner.target.allowance:
            # Its eager calls are compiled one by one, so they are made only where a graph does not pass.
            self._run(cases, graphs)
            open_ = {key[0] for key, each in self._executions.items() if each.outcome.verdict is not Verdict.PASS}
            cases = [case for case in cases if case in open_]
            self._executions = {key: each for key, each in self._executions.items() if key[0] not in cases}
        self._run(cases, ["eager", *graphs])

    def _failures(self, mode: str, check: str) -> dict[Key, ProgramExecution]:
        own = ((key, each) for key, each in self._executions.items() if key[1:] == (mode, check))
        return {key: each for key, each in own if each.outcome.verdict in GATING}

    def _as_in_another_mode(self, key: Key, failure: ProgramExecution) -> ProgramExecution | None:
        """A fault that eager mode shares has been shrunk there, at far less cost."""
        case, mode, check = key
        for other in in_mode_order(["eager", *self.modes]):
            shrunk = self._shrunk.get((case, other, check))
            if not (shrunk and fails_alike(shrunk, failure)):
                continue
            for again in map(self.runner.alone, self.runner.steps([shrunk.step.program], mode, check)):
                if fails_alike(again, failure):
                    return again
                if again.outcome.reason is Reason.MODE_NOT_USED and other in self.modes:
                    # What this mode does to the other calls has no part in the fault.
                    return shrunk._replace(step=again.step)
        return None

    def _shrink(self, mode: str, check: str, wanted: set[str]) -> None:
        failures = {key: each for key, each in self._failures(mode, check).items() if key[0] in wanted}
        self._shrunk |= {key: found for key, each in failures.items() if (found := self._as_in_another_mode(key, each))}
        left = {key: each for key, each in failures.items() if key not in self._shrunk}
        self._shrunk |= zip(left, confirming.with_fewest_calls(self.runner, list(left.values())), strict=True)

    def _examples(self, mode: str, check: str) -> list[Key]:
        """The first failure of each finding, which gets small inputs too."""
        keys = []
        for key in self._failures(mode, check):
            failure = self._shrunk[key]
            finding = self.runner.target.name, mode, check, recording.shrunk_name(failure), failure.outcome.symptom
            if finding not in self.exemplified:
                self.exemplified.add(finding)
                keys.append(key)
        rounds = (
            _EAGER_ROUNDS_FOR_INPUTS if mode == "eager" and not self.runner.target.allowance else _ROUNDS_FOR_INPUTS
        )
        smallest = confirming.with_smallest_inputs(self.runner, [self._shrunk[key] for key in keys], rounds)
        self._shrunk |= zip(keys, smallest, strict=True)
        return keys

    def _other_modes(self, key: Key) -> dict[str, Verdict]:
        """Of eager mode on the shrunk program. For an eager failure, of the modes that pass or share the fault."""
        case, mode, check = key
        failure = self._shrunk[key]
        if mode != "eager":
            return confirming.eager_verdict(self.runner, failure)
        found = {}
        for other in (other for other in self.modes if other != mode):
            theirs = self._shrunk.get((case, other, check)) or self._executions.get((case, other, check))
            if theirs and (theirs.outcome.verdict is Verdict.PASS or fails_alike(theirs, failure)):
                found[other] = theirs.outcome.verdict
        return found

    def _failure(self, key: Key, result: StoredResult, is_example: bool) -> StoredResult:
        failure, others = self._shrunk[key], self._other_modes(key)
        message, evidence = recording.failure_message(failure, others), recording.failure_evidence(failure, others)
        needs_history = failure.outcome.needs_history
        if is_example:
            recurrence = Recurrence.NOT_AGAIN if needs_history else Recurrence.ALONE
            evidence = evidence.but(smallest=evidence.but(message=message, program=""), recurrence=recurrence)
            try:
                text = write_script(self.runner, failure, message, failure.step.program.elements > 1000).text
            except Exception as error:
                # The verdict stands without a script, so the run goes on, and its report says what is missing.
                if os.environ.get("OPCONFORM_DEBUG"):
                    raise
                evidence = evidence.but(script_error=ascii(error)[:300])
            else:
                is_short = len(text) <= _MOST_SCRIPT_BYTES
                evidence = evidence.but(script=text) if is_short else evidence.but(omitted_script_bytes=len(text))
        name = recording.shrunk_name(failure)
        return result._replace(message=message, needs_history=needs_history, shrunk_to=name, evidence=evidence)

    def _notes(self, key: Key) -> list[str]:
        case, mode, check = key
        own, eager = self._executions.get(key), self._executions.get((case, "eager", check))
        if own is None:
            return []
        is_right = own.outcome.verdict is Verdict.PASS
        blame = recording.blame("eager", {mode: Verdict.PASS}) if is_right and eager and eager.outcome.symptom else ""
        return [recording.left_out(self.programs[case], own.step.program), blame]

    def results(self) -> Iterator[StoredResult]:
        target, checks = self.runner.target, [check for check in CHECKS if check in (self.checks or CHECKS)]
        modes = [mode for mode in self.modes if mode in target.info.modes]
        self._run_all(modes)
        examples = []
        for check in checks:
            wanted = {key[0] for mode in modes for key in self._failures(mode, check)}
            for mode in dict.fromkeys(["eager", *modes]):
                self._shrink(mode, check, wanted)
                examples += self._examples(mode, check) if mode in modes else []
        outcomes = self._not_run | {key: each.outcome for key, each in self._executions.items()}
        for mode in (mode for mode in self.modes if mode not in modes):
            lacking = Outcome(
                Verdict.UNSUPPORTED, reason=Reason.NO_SUCH_MODE, detail=f"{target.info.framework} has no {mode} mode"
            )
            outcomes |= {(case, mode, checks[0]): lacking for case in self.programs}
        for key, outcome in outcomes.items():
            case, mode, check = key
            if mode in self.modes and check in checks:
                result = recording.result_of((case, target.name, PROGRAM, mode, check), outcome, self._notes(key))
                yield self._failure(key, result, key in examples) if key in self._shrunk else result
