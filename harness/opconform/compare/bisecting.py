"""The release that brought each change between two versions."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import Incomplete
from ..run import runs
from ..selection import Selection
from ..store.database import Store
from ..targets.target import Target
from . import sides
from .comparison import Change, Comparison, Side, compare


@dataclass(frozen=True)
class FirstRelease:
    """Changes that `release` has and `after` lacks. Between the two lie only the `untried`, which do not run."""

    release: str
    after: str
    untried: list[str]
    changes: list[Change]


def _key(change: Change) -> tuple[str, ...]:
    return change.op, change.dtype, change.mode, change.check, change.change


@dataclass
class Bisection:
    """`releases` run from the good one to the bad one."""

    releases: Sequence[str]
    target: Callable[[str], Target]
    selection: Selection
    scratch: Path
    plan: runs.Plan
    progress: runs.Progress
    strict: bool = False
    skipped: dict[str, str] = field(default_factory=dict)  # why each does not run

    def _run(self, release: str, changes: Sequence[Change] = ()) -> None:
        """Only the operators of the `changes`, if there are any."""
        selection = sides.narrowed(self.selection, {change.op for change in changes}) if changes else self.selection
        self.progress.say(f"trying {self.target(release).text}")
        sides.run_live(selection, [self.target(release)], self.scratch / release, self.plan, self.progress)
        with Store.open(self.scratch / release) as store:
            if gaps := store.info.unfinished_work():
                raise Incomplete(gaps[0])

    def _since_good(self, release: str) -> Comparison:
        with contextlib.ExitStack() as stack:
            stores = [stack.enter_context(Store.open(self.scratch / each)) for each in (self.releases[0], release)]
            old, new = (Side(store, next(iter(store.info.targets))) for store in stores)
            return compare(old, new, strict=self.strict)

    def steps(self) -> list[FirstRelease]:
        """In the order of the releases. Drift is looked for only if nothing else changed."""
        good, bad = self.releases[0], self.releases[-1]
        self._run(good)
        self._run(bad)
        whole = self._since_good(bad)
        if not whole.shared:
            raise Incomplete(f"{good} and {bad} share no judged result")
        for release in (good, bad):
            sides.repeat(
                whole, self.selection, [self.target(release)], self.scratch / release, self.plan, self.progress
            )
        changes = self._since_good(bad).changes
        changes = [change for change in changes if change.change != "drifted"] or changes
        return list(self._search(0, len(self.releases) - 1, changes))

    def _search(self, low: int, high: int, changes: list[Change]) -> Iterator[FirstRelease]:
        """The release at `low` has none of the changes, and that at `high` has them all."""
        if not changes:
            return
        between = list(self.releases[low + 1 : high])
        while untried := [release for release in between if release not in self.skipped]:
            middle = untried[len(untried) // 2]
            try:
                self._run(middle, changes)
            except Incomplete as problem:
                self.skipped[middle] = str(problem)
                self.progress.say(f"stepping over {middle}: {problem}")
                continue
            shown = {_key(change): set(change.ids) for change in self._since_good(middle).changes}
            there = [bool(shown.get(_key(change), set()).intersection(change.ids)) for change in changes]
            place = self.releases.index(middle)
            yield from self._search(low, place, [change for change, has in zip(changes, there, strict=True) if has])
            yield from self._search(
                place, high, [change for change, has in zip(changes, there, strict=True) if not has]
            )
            return
        yield FirstRelease(self.releases[high], self.releases[low], between, changes)
