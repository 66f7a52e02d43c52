"""The release that brought each change between two versions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import Incomplete
from ..run import runs
from ..selection import Selection
from ..store.database import Store
from ..store.folders import FolderClaim
from ..targets.target import Target
from . import sides
from .changes import Change
from .comparison import Comparison, compare


@dataclass(frozen=True)
class FirstRelease:
    """Changes that `release` has and `after` lacks. Between the two lie only the `untried`, which do not run."""

    release: str
    after: str
    untried: list[str]
    changes: list[Change]


def _changed_cases(changes: Sequence[Change]) -> set[tuple[str, ...]]:
    return {(change.kind, case, change.after.mode, change.after.check) for change in changes for case in change.cases}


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

    def _run(self, release: str, selection: Selection) -> None:
        self.progress.say(f"trying {self.target(release).text}")
        with FolderClaim(self.scratch / release) as claim:
            sides.run_live(selection, [self.target(release)], claim, self.plan, self.progress)
        with Store.open(self.scratch / release) as store:
            if gaps := store.info.unfinished_work():
                raise Incomplete(gaps[0])

    def _since_good(self, release: str) -> Comparison:
        with Store.open(self.scratch / self.releases[0]) as old, Store.open(self.scratch / release) as new:
            return compare(sides.members(old)[0], sides.members(new)[0], strict=self.strict)

    def steps(self) -> list[FirstRelease]:
        """In the order of the releases. Drift is looked for only if nothing else changed."""
        good, bad = self.releases[0], self.releases[-1]
        self._run(good, self.selection)
        self._run(bad, self.selection)
        whole = self._since_good(bad)
        if not whole.shared:
            raise Incomplete(f"{good} and {bad} share no judged result")
        for release in (good, bad):
            sides.repeat(
                whole, self.selection, [self.target(release)], self.scratch / release, self.plan, self.progress
            )
        changes = self._since_good(bad).changes
        changes = [change for change in changes if change.kind != "drifted"] or changes
        return list(self._search(0, len(self.releases) - 1, changes))

    def _search(self, low: int, high: int, changes: list[Change]) -> Iterator[FirstRelease]:
        """The release at `low` has none of the changes, and that at `high` has them all."""
        if not changes:
            return
        between = list(self.releases[low + 1 : high])
        while untried := [release for release in between if release not in self.skipped]:
            middle = untried[len(untried) // 2]
            try:
                self._run(middle, sides.narrowed(self.selection, changes))
            except Incomplete as problem:
                self.skipped[middle] = str(problem)
                self.progress.say(f"stepping over {middle}: {problem}")
                continue
            shown = _changed_cases(self._since_good(middle).changes)
            earlier = [change for change in changes if shown & _changed_cases([change])]
            later = [change for change in changes if not shown & _changed_cases([change])]
            yield from self._search(low, self.releases.index(middle), earlier)
            yield from self._search(self.releases.index(middle), high, later)
            return
        yield FirstRelease(self.releases[high], self.releases[low], between, changes)
