"""opconform compare, from its two arguments to its answer."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..option_values import SelectionOptions
from ..run import runs
from ..selection import Selection
from ..store import folders
from ..store.database import COMPARISON, Store
from ..terms import Verdict
from . import sides
from .comparison import Comparison, Side, combined, compare


@dataclass(frozen=True)
class Question:
    texts: dict[str, str]  # under "old" and "new": a target, or a run's folder
    given: SelectionOptions
    adapters: Sequence[str]
    members: Sequence[str]  # of stored runs: one name for both sides, or one for each
    strict: bool

    @property
    def live(self) -> dict[str, str]:
        return {side: text for side, text in self.texts.items() if not sides.is_stored(text, self.adapters)}

    def member(self, side: str) -> str:
        return self.members[0 if side == "old" else -1] if self.members else ""


def _gaps(side: Side, other: Side) -> Iterator[str]:
    yield from side.info.unfinished_work()
    index, count = side.info.shard or (1, 1)
    if count > 1 and side.info.shard != other.info.shard:
        yield f"{side.store.folder} is only shard {index}/{count} of its run; `opconform merge` joins the shards"
    if errors := side.store.count(side.target, Verdict.ERROR):
        yield f"{errors} results of {side.target} have the verdict error"


def _missing_targets(old: Store, matches: Sequence[tuple[Side, Side]]) -> Iterator[str]:
    compared = {side.target for side, _ in matches}
    for target in (target for target in old.info.targets if target not in compared):
        yield f"the new run has nothing for {target}; --target names the ones to compare"


def _compared(question: Question, places: dict[str, tuple[Path, str]]) -> tuple[Comparison, bool]:
    """`places` has each side's run, and the name of its target there."""
    (old_run, old_name), (new_run, new_name) = places["old"], places["new"]
    with Store.open(old_run) as old, Store.open(new_run) as new:
        matches, notes = sides.matched(sides.members(old, old_name), sides.members(new, new_name))
        keep = sides.wanted(question.given, [old, new])
        each = [compare(*pair, keep, question.strict) for pair in matches]
        gaps = dict.fromkeys(gap for a, b in matches for gap in (*_gaps(a, b), *_gaps(b, a)))
        if len(each) > 1:
            gaps |= dict.fromkeys(f"{one.old} and {one.new} share no judged result" for one in each if not one.shared)
        if not (question.live or question.members):
            gaps |= dict.fromkeys(_missing_targets(old, matches))
    comparison = combined(each)
    notes = [*comparison.notes, *notes, *(f"Incomplete: {gap}" for gap in gaps)]
    return dataclasses.replace(comparison, notes=notes), bool(comparison.shared) and not gaps


def answer(question: Question, out: Path | None, plan: runs.Plan, progress: runs.Progress) -> tuple[Comparison, bool]:
    """The comparison, and whether it is complete. Live sides need `out`, and are run into its folder `run`."""
    live, selection = question.live, Selection(**question.given)
    if len(question.members) > 2 or (question.members and len(live) == 2):
        raise InputError("--target picks among a stored run's targets: once for both sides, or once for each")
    places = {side: (Path(text), question.member(side)) for side, text in question.texts.items() if side not in live}
    for run, member in places.values():
        with Store.open(run) as store:
            sides.members(store, member)  # A wrong name is refused before the live side is run.
            if out and live and store.folder.resolve() == (out / "run").resolve():
                raise InputError(f"{out}: its run is a side of this comparison; choose another --out")
            selection = sides.inherit(question.given, store) if live else selection
    targets = sides.labelled(live, question.adapters, not plan.scheduler)
    if out:
        folders.check_replaceable(out, folders.Content.COMPARISON)
    if not (live and out):
        return _compared(question, places)
    folder = out / "run"
    with folders.FolderClaim(folder) as claim:
        try:
            names = sides.run_live(selection, targets, claim, plan, progress)
        finally:
            if folder.exists():
                (out / COMPARISON).touch()
        places |= {side: (folder, name) for side, name in zip(live, names, strict=True)}
        comparison, complete = _compared(question, places)
        if sides.repeat(comparison, selection, targets, folder, plan, progress):
            return _compared(question, places)
    return comparison, complete
