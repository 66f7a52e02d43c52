"""Judge the same cases by the precise tier and by the fast one, and list the verdicts that differ. Exits 1 if any do.

The fast tier is forced on for cases of any size, and treats each as it would a very large one: the twin takes any
number of points, and extended precision is asked only where no budget decides. Dtypes without a fast tier are left out.
"""

import argparse
import contextlib
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from opconform import dtypes
from opconform.execute.schedule import Schedule
from opconform.expect import point_tables, tiers
from opconform.expect.compute import expect
from opconform.expect.readings import PreparedCase
from opconform.judge import checks
from opconform.judge.tolerances import load_table
from opconform.run.recording import run_and_record
from opconform.selection import Selection
from opconform.spec import suite
from opconform.store.results import StoredResult
from opconform.targets.frameworks import pinned_targets
from opconform.targets.launch import RunningTarget, started
from opconform.targets.target import choose

NARROW = tuple(name for name in (*dtypes.GROUPS["floats"], *dtypes.COMPLEX) if dtypes.real_of(name) != "float64")


def pairs(op: str, target: RunningTarget, profile: str, largest: int) -> Iterator[tuple[StoredResult, StoredResult]]:
    """The precise result and the fast one, of each case that the fast tier took."""
    catalogue = suite.load(())
    spec, table = catalogue.specs[op], load_table("default", catalogue.roots)
    selection = Selection((op,), NARROW, ("eager",), profile=profile)
    with contextlib.closing(Schedule(spec, target, table, selection)) as schedule:
        for mix in selection.mixes(spec):
            generated, wanted = selection.generate(spec, mix), selection.all_checks
            fast = [PreparedCase.of(spec, case, wanted) for case in generated if case.size <= largest]
            fast = [each for each in fast if each.expectation.fast]
            precise = [
                PreparedCase(spec, each.case, expect(spec, each.case, wanted, precise=True), precise=True)
                for each in fast
            ]
            first, second = (
                {each.result.key: each.result for each in run_and_record(schedule, cases, generated[0])}
                for cases in (precise, fast)
            )
            assert first.keys() == second.keys(), op
            yield from ((result, second[key]) for key, result in first.items())


def compare(ops: Sequence[str], text: str, profile: str, largest: int) -> int:
    verdicts, changed = Counter[str](), 0
    with started(choose([text], []), ["eager"], print) as ((target,), _):
        for op in ops:
            for precise, fast in pairs(op, target, profile, largest):
                verdicts[precise.verdict] += 1
                if (precise.verdict, precise.symptom) != (fast.verdict, fast.symptom):
                    changed += 1
                    print(*precise.key, f"\n  {precise.verdict}: {precise.message}\n  {fast.verdict}: {fast.message}")
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
    print(f"{changed} of {verdicts.total():,} results of {len(ops)} operators changed on {text}: {counts}")
    return changed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", help="by default all")
    parser.add_argument("--target", default=pinned_targets()["torch"])
    parser.add_argument("--profile", default="standard")
    parser.add_argument("--largest", type=int, default=1 << 18, help="leave out cases with more elements of input")
    options = parser.parse_args()
    tiers.LEAST_FOR_FAST_TIER = checks.ALWAYS_CONFIRMED = 0
    point_tables.LEAST_FOR_TWIN = 1
    ops = options.ops or [op for op, spec in suite.load(()).specs.items() if not spec.kind.sampler]
    return int(compare(ops, options.target, options.profile, options.largest) > 0)


if __name__ == "__main__":
    sys.exit(main())
