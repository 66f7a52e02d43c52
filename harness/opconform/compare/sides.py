"""The two sides of a comparison. Each is a target to run, or a stored run."""

import contextlib
import dataclasses
import fnmatch
import tempfile
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from ..errors import Incomplete, InputError, unknown
from ..gate.baseline_file import device_kind
from ..gate.summary import gaps_of
from ..run import runs
from ..run.selection import Selection
from ..spec import suite
from ..store.database import FILE, Store
from ..store.results import Result
from ..targets.frameworks import frameworks
from ..targets.target import Target, parse
from .changes import classify
from .comparison import Comparison, Side, Wanted, batch_of, pairs

_INHERITED = ("dtypes", "modes", "forms", "checks", "cases", "profile", "seed", "timeout")


def is_stored(text: str, adapters: Sequence[str]) -> bool:
    """A folder that happens to be called `torch` is not a run."""
    path = Path(text)
    if (path / FILE).exists():
        return True
    name = text.partition("@")[0]
    return "/" in name or (path.exists() and name not in frameworks(adapters))


def labelled(texts: dict[str, str], adapters: Sequence[str], here: bool) -> dict[str, Target]:
    """The target of each live side. Two that could turn out to have one name are called old and new."""
    known = frameworks(adapters)
    targets = {side: parse(text, known, here) for side, text in texts.items()}
    if len(targets) == 2:
        old, new = targets.values()
        distinct = old.framework != new.framework or old.device != new.device or "" != old.version != new.version != ""
        if old.label == new.label and (old.label or not distinct):
            bare = {side: target.text.removeprefix(f"{target.label}=") for side, target in targets.items()}
            return {side: parse(f"{side}={text}", known, here) for side, text in bare.items()}
    return targets


def inherit(given: dict[str, Any], stored: Store) -> Selection:
    """A live side runs what the stored one ran, unless the options say otherwise."""
    meta = stored.meta()
    before = {key: tuple(value) if isinstance(value, list) else value for key, value in meta["selection"].items()}
    specs = suite.load(given.get("suites", ())).specs
    ops = tuple(op for op in meta["operators"] if op in specs)
    if not ops and "ops" not in given:
        raise InputError(f"{stored.folder}: none of its operators is known here; name its suites with --suite")
    return Selection(**{"ops": ops, **{key: before[key] for key in _INHERITED}, **given})


def wanted(given: dict[str, Any], stores: Iterable[Store]) -> Wanted:
    """The options as a filter for stored results, whose operators the catalogue may not have."""
    families = {op: facts["family"] for store in stores for op, facts in store.meta()["operators"].items()}
    ops: set[str] = set()
    for word in given.get("ops", ()):
        named = [op for op, family in families.items() if fnmatch.filter([op.lower(), family.lower()], word.lower())]
        ops.update(named or suite.load(given.get("suites", ())).names([word]))
    lists = {key: given[f"{key}s"] for key in ("mode", "form", "check") if f"{key}s" in given}
    chosen, cases = set(given.get("dtypes", ())), given.get("cases", "")

    def keep(result: Result) -> bool:
        return (
            (not ops or result.op in ops)
            and (not chosen or result.dtype in chosen or set(result.dtype.split("+")) <= chosen)
            and all(getattr(result, key) in values for key, values in lists.items())
            and result.case.startswith(cases)
        )

    return keep


def members(store: Store, name: str = "") -> list[Side]:
    """A stored run's targets, or those that `name` names: by label, framework, or framework and version."""
    targets = store.meta()["targets"]
    if not name or name in targets:
        return [Side(store, target) for target in ([name] if name else targets)]
    found = [
        t for t, facts in targets.items() if name in (facts["framework"], f"{facts['framework']}=={facts['version']}")
    ]
    if not found:
        raise InputError(f"{store.folder}: {unknown('target', name, targets)}")
    return [Side(store, target) for target in found]


def matched(old: list[Side], new: list[Side]) -> tuple[list[tuple[Side, Side]], list[str]]:
    """Each old target with its new one, and notes on those that have none."""
    if len(old) == len(new) == 1:
        return [(old[0], new[0])], []
    for key in (
        lambda side: (side.facts["framework"], device_kind(side.facts["device"])),
        lambda side: side.target,
        lambda side: side.facts["framework"],
    ):
        found = [(a, b) for a in old for b in new if key(a) == key(b)]
        if found and len({a.target for a, _ in found}) == len({b.target for _, b in found}) == len(found):
            left = [side for side in (*old, *new) if not any(side is each for pair in found for each in pair)]
            return found, [f"{side.target} is on one side only, and is not compared." for side in left]
    listed = " and ".join(", ".join(side.target for side in sides) for sides in (old, new))
    raise InputError(f"the sides hold {listed}; say which to compare with --target OLD --target NEW")


def narrowed(selection: Selection, ops: Collection[str]) -> Selection:
    cases = tuple(case for case in selection.cases if case.partition("/")[0] in ops)
    return dataclasses.replace(selection, ops=tuple(sorted(ops)), cases=cases)


def run_live(
    selection: Selection, targets: Sequence[Target], folder: Path, plan: runs.Plan, progress: runs.Progress
) -> list[str]:
    """Gives the targets' names in the run, in their order."""
    runs.run(selection, targets, folder, plan, progress)
    with Store.open(folder) as store:
        meta = store.meta()
    if meta["failures"]:
        raise Incomplete("\n".join(gaps_of(meta)))
    return list(meta["targets"])


def repeat(
    comparison: Comparison,
    selection: Selection,
    targets: Sequence[Target],
    folder: Path,
    plan: runs.Plan,
    progress: runs.Progress,
) -> bool:
    """Run what changed once more, and mark in the run the results that do not come again. True if there are any.

    A kernel that reads unwritten memory fails on other cases each time, which is no change between the sides.
    """
    ops = sorted({change.op for change in comparison.changes if change.change not in ("added", "removed")})
    if not ops:
        return False
    progress.say(f"repeating the {len(ops)} operator{'s' * (len(ops) > 1)} that changed")
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as stack:
        names = run_live(narrowed(selection, ops), targets, Path(scratch), plan, progress)
        first, again = (
            stack.enter_context(Store.open(folder, writing=True)),
            stack.enter_context(Store.open(Path(scratch))),
        )
        unstable = {
            batch_of(a)
            for sides in ((Side(first, name), Side(again, name)) for name in names)
            for op in ops
            for a, b in pairs(*sides, op, lambda _: True, Counter())
            if classify(a, b) or classify(b, a)
        }
        first.record(unstable=sorted(unstable))
    return bool(unstable)
