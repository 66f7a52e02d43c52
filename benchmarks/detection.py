"""Plant faults in torch, one at a time, and count those that each profile catches, beside the usual test.

A fault is caught by a fail, crash or timeout that neither torch nor the fault's control has on the same case, form,
mode and check. Only the fault's own dtype and check are run, up to the first group of cases that catches it. Exits 1 if
a profile misses its target, or if a control fails where torch does not.
"""

import argparse
import contextlib
import fnmatch
import functools
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from faults import FAULTS
from faults.fault import AT_REAL_SIZES, Fault
from faults.usual import CAUGHT

from opconform.cases.case import Case
from opconform.errors import Incomplete, InputError
from opconform.execute.schedule import Schedule
from opconform.expect.readings import PreparedCase
from opconform.grouping import group_by
from opconform.judge.tolerances import load_table
from opconform.run.preparing import prepared_groups
from opconform.run.recording import run_and_record
from opconform.selection import Selection
from opconform.spec import suite
from opconform.spec.strategies import REAL_SIZE
from opconform.store.results import StoredResult
from opconform.targets.frameworks import pinned_targets
from opconform.targets.launch import RunningTarget, started
from opconform.targets.target import choose
from opconform.terms import GATING, STRICT, Verdict

TARGETS = {"smoke": 0.80, "standard": 0.98}
USUAL = "usual"
ADAPTER = Path(__file__).parent / "faults" / "adapter.py"

Results = dict[tuple[str, str, str, str], StoredResult]


@dataclass(frozen=True)
class Score:
    caught: list[StoredResult]
    mild: list[StoredResult]  # only `imprecise` or `differs`
    spoilt: list[StoredResult]  # the control's own failures, and any `error`

    @property
    def word(self) -> str:
        return "caught" if self.caught else max((result.verdict for result in self.mild), default="missed")


def _with_verdict(results: Results, verdicts: Collection[Verdict], *before: Results) -> list[StoredResult]:
    """Those that have one of the verdicts, and had none of them before."""
    old = {key for each in before for key, result in each.items() if result.verdict in verdicts}
    return [result for key, result in results.items() if result.verdict in verdicts and key not in old]


def _score(fault: Fault, planted: Results, real: Results, control: Results) -> Score:
    caught, mild = (
        [each for each in _with_verdict(planted, verdicts, real, control) if fault.shows_as(each.symptom)]
        for verdicts in (GATING, STRICT)
    )
    return Score(caught, mild, _with_verdict(control, GATING, real) + _with_verdict(planted, {Verdict.ERROR}))


class FaultPlanter:
    def __init__(self, target: RunningTarget, switch: Path, seed: int) -> None:
        self.target, self.switch, self.seed = target, switch, seed
        self.catalogue = suite.load(())
        self.table = load_table("default", self.catalogue.roots)

    def _groups(self, fault: Fault, selection: Selection) -> Iterator[Callable[[str], Results]]:
        """For each group of cases, a function that runs it with the words that it is given in the switch."""
        spec, schedules = self.catalogue.specs[fault.op], dict[str, Schedule]()

        def run(prepared: Sequence[PreparedCase], plainest: Case, words: str) -> Results:
            self.switch.write_text(words)
            if words not in schedules:
                schedules[words] = Schedule(spec, self.target, self.table, selection)
            results = (each.result for each in run_and_record(schedules[words], prepared, plainest))
            return {(each.case, each.form, each.mode, each.check): each for each in results}

        try:
            for mix in selection.mixes(spec):
                generated = selection.generate(spec, mix)
                by_size = group_by(selection.among(generated), lambda case: case.strategy == REAL_SIZE)
                for is_large in sorted(by_size, reverse=fault.batch in AT_REAL_SIZES):
                    for prepared in prepared_groups(spec, by_size[is_large], selection.all_checks):
                        yield functools.partial(run, prepared, generated[0])
        finally:
            for schedule in schedules.values():
                schedule.close()

    def selection(self, fault: Fault, profile: str) -> Selection:
        # Naming the graph mode would run it on more cases than the profile does.
        modes = ("eager",) if fault.mode == "eager" else ()
        checks = ("output", fault.check) if fault.check == "distribution" else (fault.check,)
        return Selection((fault.op,), (fault.dtype,), modes, (), checks, (), profile, self.seed, timeout=2)

    def score(self, fault: Fault, profile: str) -> Score:
        if profile == USUAL:
            return self._usual(fault)
        score = Score([], [], [])
        with contextlib.closing(self._groups(fault, self.selection(fault, profile))) as groups:
            for run in groups:
                planted = run(fault.name)
                if _with_verdict(planted, {*STRICT, Verdict.ERROR}):
                    found = _score(fault, planted, run(""), run(f"{fault.name} control"))
                    score = Score(found.caught, score.mild + found.mild, score.spoilt + found.spoilt)
                if score.caught:
                    break
        return score

    def _usual(self, fault: Fault) -> Score:
        ordinary = (f"{fault.op}/{fault.dtype}/ordinary/",)
        selection = Selection((fault.op,), (), ("eager",), (), ("output",), ordinary, "standard", self.seed)
        caught = []
        for run in self._groups(fault, selection):
            control, planted = (
                {
                    key: result
                    for key, result in run(f"{fault.name} {USUAL} {words}").items()
                    if CAUGHT in result.message or result.verdict in (Verdict.CRASH, Verdict.TIMEOUT)
                }
                for words in ("control", "")
            )
            caught += [result for key, result in planted.items() if key not in control]
        return Score(caught, [], [])


@contextlib.contextmanager
def bench(faults: Sequence[Fault], target: str = pinned_targets()["torch"], seed: int = 0) -> Iterator[FaultPlanter]:
    with tempfile.TemporaryDirectory() as folder:
        switch = Path(folder, "fault")
        switch.touch()
        os.environ["OPCONFORM_FAULT"] = str(switch)
        modes = sorted({"eager", *(fault.mode for fault in faults)})
        with started(choose([target], [str(ADAPTER)]), modes, print) as (running, failures):
            if failures:
                raise Incomplete(f"{target} did not start: {failures[target]}")
            yield FaultPlanter(running[0], switch, seed)


def summarise(faults: Sequence[Fault], scores: dict[str, dict[str, Score]]) -> bool:
    """Whether every target is met."""
    groups: dict[str, list[Fault]] = {}
    for label in (lambda f: f.kind, lambda f: f"batch {f.batch}", lambda f: "all"):
        for fault in faults:
            groups.setdefault(label(fault), []).append(fault)
    print(f"{'':26}{'faults':>7}", *(f"{column:>12}" for column in scores))
    for name, members in groups.items():
        counts = (sum(bool(column[fault.name].caught) for fault in members) for column in scores.values())
        print(f"{name:26}{len(members):7}", *(f"{count:5} {count / len(members):6.1%}" for count in counts))
    met = True
    for profile in filter(scores.__contains__, TARGETS):
        words = {name: score.word for name, score in scores[profile].items()}
        share = Counter(words.values())["caught"] / len(faults)
        met &= share >= TARGETS[profile]
        print(f"\n{profile}: {share:.1%} caught; the target is {TARGETS[profile]:.0%}")
        for word in sorted(set(words.values()) - {"caught"}):
            names = [name for name in words if words[name] == word]
            print(f"  {word if word == 'missed' else f'only {word}'} ({len(names)}): {', '.join(names)}")
        for name, score in scores[profile].items():
            for result in score.spoilt[:1]:
                met = False
                print(f"  the control of {name} is not clean: {result.case} {result.check}: {result.message}")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="globs for the faults' names, kinds or operators")
    parser.add_argument("--batch", type=int, action="append", help="only this batch of faults")
    parser.add_argument("--only", action="append", choices=[*TARGETS, USUAL], help="only this column")
    parser.add_argument("--target", default=pinned_targets()["torch"], help="the torch to plant in")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="say what caught each fault")
    options = parser.parse_args()
    faults = [
        fault
        for fault in FAULTS.values()
        if (not options.batch or fault.batch in options.batch)
        and any(fnmatch.filter((fault.name, fault.kind, fault.op), glob) for glob in options.names)
    ]
    if not faults:
        parser.error("no fault matches")
    scores: dict[str, dict[str, Score]] = {column: {} for column in options.only or (*TARGETS, USUAL)}
    try:
        with bench(faults, options.target, options.seed) as planting:
            for fault in faults:
                for column, found in scores.items():
                    score = found[fault.name] = planting.score(fault, column)
                    if options.verbose:
                        strategies = Counter(f"{r.case.split('/')[2]}:{r.symptom}" for r in score.caught or score.mild)
                        print(f"{fault.name} {column}: {score.word}", *strategies, flush=True)
    except (InputError, Incomplete) as problem:
        parser.exit(2 if isinstance(problem, InputError) else 3, f"{problem}\n")
    return 0 if summarise(faults, scores) else 1


if __name__ == "__main__":
    sys.exit(main())
