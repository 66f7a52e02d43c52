"""Find a stored failure again, shrink it, write its script, and see that fail."""

import contextlib
import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..cases.case import Case
from ..errors import Incomplete, InputError, one_of
from ..judge.outcome import Outcome
from ..judge.tolerances import Table
from ..run.selection import Selection
from ..script.claims import Unwritable
from ..script.subject import Script, Subject
from ..script.writer import write
from ..shrink.search import Bench, Sighting, shrink
from ..spec.spec import Spec
from ..store.database import Store
from ..store.results import Result
from ..targets.launch import RunningTarget
from ..targets.worker import Worker
from ..terms import CHECKS, GATING, MODES, SYMPTOMS, Verdict
from .confirm import Ended, Runner, objection

#: How many of a finding's cases are tried, and how many scripts are run.
_CASES, _SCRIPTS = 6, 6
_TRIES = 150
#: Each try of a graph compiles one, and each of a hang waits for it.
_DEAR_TRIES = {"graph": 40, "prim": 60, "compile": 8, "hang": 24, "crash": 40, "memory": 0}
_HANG_SECONDS = 0.5


@dataclass(frozen=True)
class Reproduction:
    result: Result
    subject: Subject
    script: Script
    ended: Ended
    objection: str  # empty if the script failed as its defect makes it
    instead: Outcome | None  # what a worker's answer was judged to be, if that is not the stored failure
    elements: tuple[int, int]  # of the inputs, before and after shrinking


@dataclass(frozen=True)
class _Attempt:
    result: Result
    case: Case
    bench: Bench
    sighting: Sighting
    pinned: bool = False
    repeated: bool = False
    instead: Outcome | None = None


def _elements(case: Case) -> int:
    return sum(values.size for _, values in case.arrays())


class Reproducer:
    """For one operator on one target."""

    def __init__(
        self,
        store: Store,
        spec: Spec,
        selection: Selection,
        table: Table,
        live: RunningTarget,
        say: Callable[[str], None],
    ) -> None:
        self.store, self.spec, self.selection, self.table, self.live, self.say = (
            store,
            spec,
            selection,
            table,
            live,
            say,
        )
        self.digests = store.digests(spec.op)
        self.cases = functools.cache(self._cases)

    def _cases(self, dtype: str) -> dict[str, Case]:
        mixes = [mix for mix in self.selection.mixes(self.spec) if "+".join(mix) == dtype]
        return {case.id: case for mix in mixes for case in self.selection.generate(self.spec, mix)}

    def _benches(self, results: Sequence[Result], worker: Worker) -> Iterator[tuple[Result, Case, Bench]]:
        """For each result whose case and form the spec still has. Nothing but names is taken from the run."""
        forms = self.spec.forms.get(self.live.target.framework.speaks, [])
        forms = [form for form in forms if form.call and form.covers(self.live.facts["version"])]
        seen = set()
        for result in results:
            case = self.cases(result.dtype).get(result.case)
            form = next((form for form in forms if form.name == result.form), None)
            if case is None or form is None or result.case in seen:
                continue
            seen.add(result.case)
            check, mode = one_of("check", result.check, CHECKS), one_of("mode", result.mode, MODES)
            one_of("symptom", result.symptom, SYMPTOMS)
            if case.digest != self.digests.get(case.id):
                self.say(f"warning: the specs now give other inputs for {case.id} than the run had; these are used")
            yield (
                result,
                case,
                Bench(self.spec, form, check, mode, self.table, self.live, worker, self.selection.timeout),
            )

    @staticmethod
    def _shrunk(first: Sighting, bench: Bench) -> Sighting:
        symptom = first.outcome.symptom
        tries = min(_DEAR_TRIES.get(word, _TRIES) for word in (symptom, first.mode))
        # Such a framework compiles even its eager calls.
        tries = min(tries, _DEAR_TRIES["graph"]) if bench.worker.allowance else tries
        if symptom == "hang":
            # An allowance for compiling, or the wait for a call that sleeps, cannot be cut short.
            tries *= first.mode == "eager" and first.reply["status"] == "timeout" and not bench.worker.allowance
            bench = dataclasses.replace(bench, timeout=min(bench.timeout, _HANG_SECONDS))
        best = shrink(first, dataclasses.replace(bench, afresh=symptom == "crash"), tries)
        return dataclasses.replace(best, outcome=first.outcome) if symptom == "hang" else best

    @staticmethod
    def _is_steady(sighting: Sighting, bench: Bench) -> bool:
        """Whether a new worker gives the same numbers. A kernel that reads memory which is not its own may not."""
        again = dataclasses.replace(bench, afresh=True).see(sighting.call.case)
        return bool(again and again.outcome.message == sighting.outcome.message)

    def _attempts(self, results: Sequence[Result], worker: Worker) -> Iterator[_Attempt]:
        """The most readable first."""
        unseen = None
        most = 1 if results[0].symptom in ("hang", "memory") else _CASES
        for result, case, bench in itertools.islice(self._benches(results, worker), most):
            first = dataclasses.replace(bench, afresh=True).see(case)
            if first is None:
                continue
            attempt = functools.partial(_Attempt, result, case, bench)
            if (first.outcome.verdict, first.outcome.symptom) != (result.verdict, result.symptom):
                stored = Outcome(
                    Verdict(result.verdict), result.symptom, result.message, None, 0, result.evidence or {}
                )
                told = dataclasses.replace(first, outcome=stored)
                unseen = unseen or attempt(told, True, result.symptom == "crash", first.outcome)
                continue
            small = self._shrunk(first, bench)
            yield attempt(small)
            if result.symptom != "hang":
                yield attempt(small, pinned=True, repeated=True)
            if small.call is not first.call:
                yield attempt(first, pinned=True)
        if unseen:
            yield unseen
        if unseen and unseen.instead and unseen.instead.verdict == Verdict.PASS and not unseen.repeated:
            yield dataclasses.replace(unseen, repeated=True)

    def _tried(self, attempt: _Attempt, run: Runner, sound: bool) -> Reproduction:
        """`sound` says that the same script passed when it ran once, so that a failure now is the framework's."""
        sighting, instead = attempt.sighting, attempt.instead
        subject = sighting.subject(self.live, self.selection.timeout)
        try:
            script = write(subject, attempt.pinned, attempt.repeated)
        except Unwritable as reason:
            now = f"; on {self.live.name} its verdict is now {instead.verdict}" if instead else ""
            raise Incomplete(f"no script can be written for {attempt.case.id}: {reason}{now}") from None
        ended = run(script.text)
        doubt = objection(script, ended)
        unsteady = doubt and not objection(script, ended, steady=False)
        if sound or (unsteady and not self._is_steady(sighting, attempt.bench)):
            doubt = objection(script, ended, steady=False)
        # The script holds the framework to the stored failure, which the judge may since have come to excuse.
        elif not doubt and instead and script.ending in ("assertion", "exception") and instead.verdict not in GATING:
            doubt = "it fails, but the judge no longer finds that fault"
        sizes = (_elements(attempt.case), _elements(sighting.call.case))
        return Reproduction(attempt.result, subject, script, ended, doubt, instead, sizes)

    def reproduce(self, results: Sequence[Result], run: Runner) -> Reproduction:
        """`results` are those of one finding, the best first. If no script fails, the first that was written."""
        failures: list[Reproduction] = []
        with contextlib.closing(self.live.worker()) as worker:
            for attempt in itertools.islice(self._attempts(results, worker), _SCRIPTS):
                sound = bool(attempt.instead and failures and failures[-1].instead and failures[-1].ended.code == 0)
                found = self._tried(attempt, run, sound)
                if not found.objection:
                    return found
                failures.append(found)
                # Corrupt memory can deadlock a process, and each script that does so costs minutes.
                if sum(each.ended.code is None for each in failures) > 1:
                    break
        if not failures:
            first = results[0]
            if first.case not in self.cases(first.dtype):
                raise InputError(f"the specs no longer give the case {first.case}")
            raise Incomplete(
                f"no script can be written for {first.case}: the spec's call no longer takes it, "
                "or that call gives no output to differentiate when it runs by itself"
            )
        return failures[0]
