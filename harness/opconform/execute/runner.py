"""One operator on one target, in a worker of its own."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from opconform_worker.execute import Reply

from .. import dtypes
from ..cases.case import Case
from ..cases.profiles import in_graph_sample
from ..cases.settings import LONG
from ..expect.compute import expect
from ..judge import plots
from ..judge.checks import CaseJudge
from ..judge.examples import example_mistake
from ..judge.outcome import Outcome
from ..run.selection import Selection
from ..run.tape import Tape
from ..spec.spec import Spec
from ..store.results import Result
from ..targets.launch import RunningTarget
from ..targets.worker import Worker
from ..terms import DERIVATIVES, Verdict
from . import replies
from .calls import Invocation, Renderer, obstacle


@dataclass
class Step:
    """A result to be."""

    call: Invocation
    judge: CaseJudge
    check: str
    mode: str = "eager"
    after: "Step | None" = None  # the step whose output this one builds on
    reply: Reply = field(default_factory=dict)
    outcome: Outcome = field(default_factory=lambda: Outcome(Verdict.SKIPPED))


class Pairing:
    """`slow` has the strategies that have timed out. With `every`, all forms get every case and check."""

    def __init__(
        self,
        spec: Spec,
        live: RunningTarget,
        selection: Selection,
        render: Renderer,
        slow: set[str],
        every: bool = False,
        tape: Tape | None = None,
    ) -> None:
        self.spec, self.live, self.selection = spec, live, selection
        self.render, self.slow, self.every = render, slow, every
        self.framework = live.target.framework.speaks
        forms = spec.forms.get(self.framework, [])
        self.forms = [f for f in forms if f.name in (selection.forms or [f.name]) and f.covers(live.facts["version"])]
        # Empty tensors and bad input are what make kernels write out of bounds, so they get a worker of their own.
        self.worker, self.quarantine = (Worker(tape.dial, live.allowance) if tape else live.worker() for _ in range(2))
        self.plainest: Case | None = None
        self._refused: dict[tuple[object, ...], bool] = {}
        self.steps: list[Step] = []

    def close(self) -> None:
        self.worker.close()
        self.quarantine.close()

    def run(self, judges: Sequence[CaseJudge], plainest: Case) -> list[Result]:
        """The results of one dtype's cases. `plainest` is that dtype's central, ordinary case."""
        self.plainest, self.steps = plainest, []
        results: list[Result] = []
        for judge in judges:
            calls, outcome = self._calls(judge)
            results += self._unrun(judge, outcome) if outcome else ()
            self.steps += [
                Step(call, judge, "raises" if judge.case.validity == "invalid" else "output") for call in calls
            ]
        bad = [step for step in self.steps if step.call.case.validity in ("outside", "invalid")]
        good = [step for step in self.steps if step.call.case.validity not in ("outside", "invalid")]
        for worker, empty in ((self.worker, False), (self.quarantine, True)):
            wave = [step for step in good if step.call.case.empty == empty]
            while wave:
                self._carry_out(wave, worker)
                wave = [later for step in wave for later in self._following(step)]
                self.steps += wave
            # These are the signs of a kernel that writes out of bounds, which the next dtype must not inherit.
            if any(step.outcome.symptom in ("shape", "crash") for step in self.steps):
                worker.close()
        for step in filter(self._wanted, bad):
            self._carry_out([step], self.quarantine)
            if step.reply["status"] == "ok" and step.check == "raises":
                self.quarantine.close()
        return results + [self._result(step) for step in self.steps if self._wanted(step)]

    def _wanted(self, step: Step) -> bool:
        return step.check in self.selection.all_checks and step.mode in self.selection.all_modes

    def _calls(self, judge: CaseJudge) -> tuple[list[Invocation], Outcome | None]:
        """The calls of a case, or what to record in their place."""
        case, expectation = judge.case, judge.expectation
        if problem := expectation.problem or example_mistake(self.spec, case, expectation):
            ours = not expectation.lacks_precision
            return [], Outcome(Verdict.ERROR, "harness", problem) if ours else Outcome(Verdict.SKIPPED, "", problem)
        obstacles = [obstacle(self.spec, form, case, expectation) for form in self.forms]
        able = [form for form, reason in zip(self.forms, obstacles, strict=True) if not reason]
        if not able and not self.selection.forms:
            reason = next(iter(obstacles), f"the spec has no call for {self.framework} {self.live.facts['version']}")
            return [], Outcome(Verdict.UNSUPPORTED, message=reason)
        broad = self.every or case.central or (case.strategy in ("ordinary", "example") and not case.layouts)
        # A view matters to whatever writes into it.
        chosen = [form for form in able if form is able[0] or broad or (form.mutates and case.layouts)]
        texts = [(form, self.render(form, case)) for form in chosen]
        return [
            Invocation(self.spec, case, expectation, form, text, form is able[0]) for form, text in texts if text
        ], None

    def _unrun(self, judge: CaseJudge, outcome: Outcome) -> Iterator[Result]:
        """One result for a case that no call ran, under the first check and mode that the run asks for."""
        invalid = judge.case.validity == "invalid"
        checks = [check for check in self.selection.all_checks if (check == "raises") == invalid]
        form = self.forms[0].name if self.forms else "function"
        for check in checks[:1]:
            key = (judge.case.id, self.live.name, form, self.selection.all_modes[0], check)
            yield Result(*key, outcome.verdict.value, outcome.symptom, message=outcome.message)

    def _following(self, step: Step) -> Iterator[Step]:
        if step.check != "output":
            return
        call, case, selection = step.call, step.call.case, self.selection
        plain = self.every or (case.central and case.strategy == "ordinary" and not case.layouts)
        law = call.expectation.law
        checks = [check for check in DERIVATIVES if call.differentiable(check)]
        if step.mode != "eager":
            checks = [check for check in checks if check == "grad"]
        elif not call.primary:
            checks = [
                check
                for check in checks
                if check == "grad" and (plain or (call.form.mutates and case.strategy == "ordinary"))
            ]
        if law and call.expectation.checks["output"][0].value.size >= LONG and (call.primary or plain):
            checks.append("distribution")
        later = (Step(call, step.judge, check, step.mode, step) for check in checks)
        yield from filter(self._wanted, later)
        if step.mode != "eager" or law or call.writes is not None or not {"output", "grad"} & set(selection.all_checks):
            return
        for mode in (
            mode
            for mode in selection.all_modes
            if mode != "eager" and (selection.modes or mode in self.live.facts["modes"])
        ):
            asked = bool(selection.modes)
            named = asked and (case.strategy == "try" or case.id in selection.cases)
            if (call.primary or (plain and (asked or mode in self.spec.model.modes))) and (
                named or in_graph_sample(self.spec, case, mode, selection.profile, asked)
            ):
                yield Step(call, step.judge, "output", mode, step)

    def _foregone(self, step: Step) -> Outcome | None:
        """The outcome of a step that there is no point in running."""
        before = step.after
        if before is None:
            return None
        if step.mode not in self.live.facts["modes"]:
            return Outcome(Verdict.UNSUPPORTED, message=f"{self.live.facts['framework']} has no {step.mode} mode")
        status = before.reply.get("status")
        if step.check == "output":
            return (
                Outcome(Verdict.SKIPPED, message="the eager call did not return")
                if status in ("crash", "memory", "timeout", "stalled")
                else None
            )
        if before.outcome.verdict == Verdict.UNSUPPORTED:
            return Outcome(Verdict.UNSUPPORTED, message=before.outcome.message)
        # A mode may leave the call alone, and still change its gradient.
        if status != "ok" and not (status == "not_run" and before.after and before.after.reply["status"] == "ok"):
            return Outcome(
                Verdict.SKIPPED,
                message=before.reply["message"] if status == "not_run" else "the call gave no output",
            )
        outputs = self._outputs(step)
        unfit = (
            before.outcome.symptom in ("shape", "dtype")
            if step.check == "distribution"
            else not step.call.takes_cotangents(outputs)
        )
        return Outcome(Verdict.SKIPPED, message="the output has another shape or dtype") if unfit else None

    @staticmethod
    def _outputs(step: Step) -> list[dtypes.Values | None]:
        before = step.after
        while before and before.reply.get("status") != "ok":
            before = before.after
        return replies.arrays(before.reply) if before else []

    def _carry_out(self, steps: Sequence[Step], worker: Worker) -> None:
        due = []
        for step in steps:
            if outcome := self._foregone(step):
                step.outcome = outcome
            else:
                due.append(step)
        timeout = self.selection.timeout
        tasks = [step.call.task(step.check, step.mode, timeout, self._outputs(step)) for step in due]
        answers = worker.run(tasks, self.slow, lambda position: due[position].call.case.strategy)
        for step, reply in zip(due, answers, strict=True):
            step.reply = reply
            if step.after and step.after.outcome.verdict == Verdict.UNSUPPORTED and reply["status"] == "raised":
                step.outcome = Outcome(Verdict.UNSUPPORTED, message=reply["message"])
            else:
                refused = functools.partial(self._dtype_refused, step)
                step.outcome = replies.interpret(step.call, step.check, reply, step.judge, self.framework, refused)

    def _dtype_refused(self, step: Step) -> bool:
        """Whether the same form raises in the same check and mode on the plainest case of the dtype."""
        case, form = self.plainest, step.call.form
        assert case
        key = (case.id, form, step.check, step.mode)
        if step.call.case is case:
            return True
        if key not in self._refused:
            expectation = expect(self.spec, case, [step.check])
            text = None if obstacle(self.spec, form, case, expectation) else self.render(form, case)
            call = text and Invocation(self.spec, case, expectation, form, text, True)
            self._refused[key] = False
            if call and (step.check not in DERIVATIVES or call.differentiable(step.check)):
                likes = [
                    dtypes.cast(expected.value, expected.dtype) for expected in expectation.checks.get("output", ())
                ]
                task = call.task(step.check, step.mode, self.selection.timeout, likes)
                self._refused[key] = self.worker.run([task], set(), str)[0]["status"] in ("raised", "unsupported")
        return self._refused[key]

    def _result(self, step: Step) -> Result:
        outcome, call = step.outcome, step.call
        shown = replies.evidence(call, step.check, outcome) if outcome.symptom else None
        first = call.primary and step.mode == "eager" and call.returned.get(0) == 0
        if first and (plot := plots.of(step.judge, step.check, self.framework, step.reply)):
            shown = {**(shown or {}), **plot}
        key = (call.case.id, self.live.name, call.form.name, step.mode, step.check)
        return Result(
            *key, outcome.verdict.value, outcome.symptom, outcome.ulps, outcome.undecided, outcome.message, shown
        )
