"""The two sides of a comparison. Each is a target to run, or a stored run."""

import dataclasses
import fnmatch
import itertools
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..errors import Incomplete, InputError, unknown
from ..judge.tolerances import load_table
from ..option_values import SelectionOptions
from ..run import earlier, runs
from ..selection import Selection, matching_ids
from ..spec import suite
from ..store.database import FILE, Store
from ..store.folders import FolderClaim
from ..store.results import StoredResult
from ..targets.frameworks import frameworks
from ..targets.info import device_kind
from ..targets.target import Target, parse
from ..terms import PROGRAM, Verdict
from .changes import Change, classify
from .comparison import Comparison, Side, Wanted, batch_of, pairs


def is_stored(text: str, adapters: Sequence[str]) -> bool:
    """A folder that happens to be called `torch` is not a run."""
    path = Path(text)
    if (path / FILE).exists():
        return True
    name = text.partition("@")[0]
    return "/" in name or (path.exists() and name not in frameworks(adapters))


def labelled(texts: dict[str, str], adapters: Sequence[str], here: bool) -> list[Target]:
    """The target of each live side. Two that could turn out to have one name are called old and new."""
    known = frameworks(adapters)
    targets = [parse(text, known, here) for text in texts.values()]
    if len(targets) == 2:
        old, new = targets
        two_versions = old.version and new.version and old.version != new.version
        distinct = old.framework != new.framework or old.device != new.device or two_versions
        if old.label == new.label and (old.label or not distinct):
            bare = {"old": old.text.removeprefix(f"{old.label}="), "new": new.text.removeprefix(f"{new.label}=")}
            return [parse(f"{side}={text}", known, here) for side, text in bare.items()]
    return targets


def inherit(given: SelectionOptions, stored: Store) -> Selection:
    """A live side runs what the stored one ran, and is judged as that was, unless the options say otherwise."""
    catalogue = suite.load(given.get("suites", ()))
    ops = given.get("ops") or tuple(op for op in stored.info.operators if op in catalogue.specs)
    if not stored.info.selection.has_operator_cases:
        # They are those that its programs were to call.
        ops = given.get("ops") or tuple(op for op in stored.info.selection.ops if op in catalogue.specs)
    if not ops:
        raise InputError(f"{stored.folder}: none of its operators is known here; name its suites with --suite")
    selection = earlier.completed(stored, given | {"ops": ops}, (*earlier.SETTINGS, *earlier.FILTERS))
    try:
        load_table(selection.tolerances, catalogue.roots)
    except InputError:
        # The run may come from another machine. The comparison then notes that the tables differ.
        return dataclasses.replace(selection, tolerances=given.get("tolerances", Selection.tolerances))
    return selection


def wanted(given: SelectionOptions, stores: Sequence[Store]) -> Wanted:
    """The options as a filter for stored results, whose operators the catalogue may not have."""
    families = {op: each.family for store in stores for op, each in store.info.operators.items()}
    ops: set[str] = set()
    for word in given.get("ops", ()):
        named = [op for op, family in families.items() if fnmatch.filter([op.lower(), family.lower()], word.lower())]
        ops.update(named or suite.load(given.get("suites", ())).names([word]))
    selection = Selection(**given)
    chosen, named_ops = set(selection.dtypes), {word.partition("/")[0] for word in selection.cases}
    cases = matching_ids(selection.cases, {case for store in stores for op in named_ops for case in store.digests(op)})
    planned = {case.id for case in selection.workload.cases} if selection.workload else set()

    def keep(result: StoredResult) -> bool:
        return (
            (not ops or result.op in ops or (result.op == PROGRAM and result.case.partition("+op=")[2] in ("", *ops)))
            and (selection.programs is None or (result.op == PROGRAM) == bool(selection.programs))
            and (not chosen or result.dtype in chosen or set(result.dtype.split("+")) <= chosen)
            and (not selection.modes or result.mode in selection.modes)
            and (not selection.forms or result.form in selection.forms)
            and result.check in selection.all_checks
            and (not selection.cases or result.case in cases)
            and (not selection.workload or result.case in planned)
        )

    return keep


def members(store: Store, name: str = "") -> list[Side]:
    """A stored run's targets, or those that `name` names: by label, framework, or framework and version."""
    targets = store.info.targets
    if not name or name in targets:
        return [Side(store, target) for target in ([name] if name else targets)]
    found = [t for t, info in targets.items() if name in (info.framework, f"{info.framework}=={info.version}")]
    if not found:
        raise InputError(f"{store.folder}: {unknown('target', name, targets)}")
    return [Side(store, target) for target in found]


def matched(old: list[Side], new: list[Side]) -> tuple[list[tuple[Side, Side]], list[str]]:
    """Each old target with its new one, and notes on those that have none."""
    if len(old) == len(new) == 1:
        return [(old[0], new[0])], []
    for key in (
        lambda side: (side.target_info.framework, device_kind(side.target_info.device)),
        lambda side: side.target,
        lambda side: side.target_info.framework,
    ):
        found = [(a, b) for a in old for b in new if key(a) == key(b)]
        if found and len({a.target for a, _ in found}) == len({b.target for _, b in found}) == len(found):
            left = [side for side in (*old, *new) if not any(side is each for pair in found for each in pair)]
            return found, [f"{side.target} is on one side only, and is not compared." for side in left]
    listed = " and ".join(", ".join(side.target for side in sides) for sides in (old, new))
    raise InputError(f"the sides hold {listed}; say which to compare with --target OLD --target NEW")


def narrowed(selection: Selection, changes: Sequence[Change]) -> Selection:
    """To the operators that have changed, and to the very programs."""
    ops = sorted({change.after.op for change in changes} - {PROGRAM})
    programs = sorted({case for change in changes if change.after.op == PROGRAM for case in change.cases})
    cases = [case for case in selection.cases if case.partition("/")[0] in ops]
    if programs:
        cases = [*(cases or (f"{op}/" for op in ops)), *programs]
    return dataclasses.replace(selection, ops=tuple(ops), cases=tuple(cases), programs=0)


def run_live(
    selection: Selection, targets: Sequence[Target], claim: FolderClaim, plan: runs.Plan, progress: runs.Progress
) -> list[str]:
    """Gives the targets' names in the run, in their order."""
    with Store.open(runs.run(selection, targets, claim, plan, progress)) as store:
        info = store.info
    if info.failures:
        raise Incomplete("\n".join(info.unfinished_work()))
    return list(info.targets)


def _may_be_chance(change: Change) -> bool:
    return Verdict.UNSUPPORTED not in (change.before.verdict, change.after.verdict)


def repeat(
    comparison: Comparison,
    selection: Selection,
    targets: Sequence[Target],
    folder: Path,
    plan: runs.Plan,
    progress: runs.Progress,
) -> bool:
    """Run what changed once more, and mark in the run the results that do not come again. True if there are any.

    A kernel that reads unwritten memory fails on other cases each time, which is no change if both sides do.
    """
    changes = list(filter(_may_be_chance, comparison.changes))
    ops = sorted({change.after.op for change in changes})
    if not ops:
        return False
    progress.say(f"repeating the {len(ops)} operator{'s' * (len(ops) > 1)} that changed")
    with tempfile.TemporaryDirectory() as scratch, FolderClaim(Path(scratch)) as claim:
        names = run_live(narrowed(selection, changes), targets, claim, plan, progress)
        with Store.open(folder, writing=True) as first, Store.open(Path(scratch)) as again:
            unstable = {
                batch_of(a)
                for name, op in itertools.product(names, ops)
                for a, b in pairs(Side(first, name), Side(again, name), op, lambda _: True, Counter())
                if classify(a, b) or classify(b, a)
            }
            first.update_info(unstable=sorted(unstable))
    return bool(unstable)
