"""Make every call of the catalogue on other releases, and list what goes wrong there but not on the pinned release.

Usage: python benchmarks/releases.py TARGET... [--op X]...

Each form of each spec and variant is called on ordinary input of the leading dtype, eagerly, until it has had each sort
of value of each argument. One worker makes all calls, so on JAX this takes a small part of a smoke run's time.
What it lists is either a defect of that release, or a call whose spec needs `versions`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from opconform.cases import profiles
from opconform.cases.case import Case, Validity
from opconform.cases.recipes import RecipePlanner
from opconform.execute.execution import Execution
from opconform.execute.runner import CaseRunner
from opconform.judge.messages import message
from opconform.judge.tolerances import Table, load_table
from opconform.spec import suite
from opconform.spec.spec import CallForm, Spec
from opconform.targets.frameworks import pinned_targets
from opconform.targets.launch import RunningTarget, started
from opconform.targets.target import choose
from opconform.terms import GATING, PROFILES

TIMEOUT = 5.0


def sort_of(value: object) -> object:
    """A release takes or refuses a word, a truth value or a type; not one number rather than another."""
    return value if value is None or isinstance(value, (str, bool)) else type(value)


def traits(spec: Spec, case: Case) -> set[tuple[str, object]]:
    """In a convolution and its like, the rank of a tensor chooses between functions."""
    found = {(name, "left out" if name in case.omitted else sort_of(case.args[name])) for name in spec.args}
    return found | {(name, array.ndim) for name, array in case.arrays() if spec.model.kind == "product"}


def ordinary_cases(spec: Spec) -> list[Case]:
    planner = RecipePlanner(spec, (profiles.leading(spec)[0],), PROFILES.index("standard"))
    cases = profiles.built(spec, planner.ordinary(), seed=0)
    return [case for case in cases if case.validity == Validity.VALID and not case.empty and case.size < 1000]


def each_call(runner: CaseRunner, cases: Sequence[Case]) -> Iterator[tuple[Case, CallForm, Execution]]:
    for form in (form for form in runner.forms() if form.call):
        seen: set[tuple[str, object]] = set()
        for case in cases:
            own = traits(runner.spec, case)
            if own - seen and (execution := runner.run_case(case, form, "output", "eager")):
                seen |= own
                yield case, form, execution


def runner_for(spec: Spec, target: RunningTarget, table: Table, cases: Sequence[Case]) -> CaseRunner:
    return CaseRunner(spec, target, table, TIMEOUT, target.spare_worker, plainest=cases[0])


def differences(
    spec: Spec, target: RunningTarget, pinned: RunningTarget, table: Table, counts: Counter
) -> Iterator[str]:
    if not (cases := ordinary_cases(spec)):
        return
    for case, form, execution in each_call(runner_for(spec, target, table, cases), cases):
        outcome = execution.outcome
        counts[outcome.verdict] += 1
        if outcome.verdict in GATING:
            there = runner_for(spec, pinned, table, cases).run_case(case, form, "output", "eager")
            if there is None or there.outcome.symptom != outcome.symptom:
                counts["only there"] += 1
                heading = f"{target.name}  {case.id}  {outcome.symptom}"
                yield "\n  ".join([heading, execution.step.call.shown, message(outcome)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+")
    parser.add_argument("--op", action="append", default=[])
    options = parser.parse_args()
    catalogue, chosen = suite.load(), choose(options.targets, [])
    table = load_table("default", catalogue.roots)
    for target in chosen:
        pair = [target, *choose([f"pinned={pinned_targets()[target.framework.name]}"], [])]
        counts: Counter = Counter()
        with started(pair, ["eager"], print) as (running, failures):
            if failures:
                sys.exit(str(failures))
            for spec in catalogue.select(options.op):
                for variant in spec.with_variants:
                    for line in differences(variant, *running, table, counts):
                        print(line, flush=True)
            print(f"{running[0].name}: {', '.join(f'{count} {name}' for name, count in counts.most_common())}")


if __name__ == "__main__":
    main()
