"""opconform compare, from its two arguments to its answer."""

import contextlib
import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..option_values import SelectionOptions
from ..run import runs
from ..run.repro_command import UserArguments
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


def _gaps(side: Side) -> list[str]:
    errors = side.store.count(side.target, Verdict.ERROR)
    return [*side.info.unfinished_work(), *[f"{errors} results of {side.target} have the verdict error"] * bool(errors)]


def _compared(
    question: Question, folder: Path | None, names: dict[str, str], named: UserArguments
) -> tuple[Comparison, list[str]]:
    """`names` has the live sides' targets in the run at `folder`."""
    with contextlib.ExitStack() as stack:
        found = {}
        for place, (side, text) in zip((0, -1), question.texts.items(), strict=True):
            store = stack.enter_context(Store.open(folder if folder and side in names else Path(text)))
            found[side] = sides.members(store, names.get(side) or (question.members or [""])[place])
        matches, notes = sides.matched(*found.values())
        keep = sides.wanted(question.given, [each[0].store for each in found.values()])
        comparison = combined([compare(old, new, keep, question.strict, named) for old, new in matches])
        gaps = list(dict.fromkeys(gap for pair in matches for side in pair for gap in _gaps(side)))
    notes = [*comparison.notes, *notes, *(f"Incomplete: {gap}" for gap in gaps)]
    return dataclasses.replace(comparison, notes=notes), gaps


def answer(question: Question, out: Path | None, plan: runs.Plan, progress: runs.Progress) -> tuple[Comparison, bool]:
    """The comparison, and whether it is complete. Live sides need `out`, and are run into its folder `run`."""
    live, selection = question.live, Selection(**question.given)
    if len(question.members) > 2 or (question.members and len(live) == 2):
        raise InputError("--target picks among a stored run's targets: once for both sides, or once for each")
    for place, (side, text) in zip((0, -1), question.texts.items(), strict=True):
        if side not in live:
            with Store.open(Path(text)) as store:
                sides.members(store, (question.members or [""])[place])
                if out and live and store.folder.resolve() == (out / "run").resolve():
                    raise InputError(f"{out}: its run is a side of this comparison; choose another --out")
                selection = sides.inherit(question.given, store) if live else selection
    targets = list(sides.labelled(live, question.adapters, not plan.scheduler).values())
    if out:
        folders.check_replaceable(out, folders.Content.COMPARISON)
    folder, names = out and out / "run", {}
    if live and folder:
        try:
            names = dict(zip(live, sides.run_live(selection, targets, folder, plan, progress), strict=True))
        finally:
            if folder.exists():
                (folder.parent / COMPARISON).touch()
    named = UserArguments(selection.suites if live else (), question.adapters, targets)
    comparison, gaps = _compared(question, folder, names, named)
    if live and folder and sides.repeat(comparison, selection, targets, folder, plan, progress):
        comparison, gaps = _compared(question, folder, names, named)
    return comparison, bool(comparison.shared) and not gaps
