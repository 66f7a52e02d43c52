"""Each target's causes, and those of them that the overview shows."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace

from ...terms import GATING, Severity
from .. import notes
from ..causes import CauseGroup, by_cause, in_turns, severity_counts
from .findings import shown
from .model import Column, Site
from .wording import counted

#: The overview has about as many causes as a screen of the terminal, and then fills each target's row of cards.
_ON_A_SCREEN, _IN_A_ROW = 9, 3
_LONGEST_INPUT = 150


@dataclass(frozen=True)
class CauseList:
    """One target's causes, the worst first."""

    column: Column
    every: list[CauseGroup]
    featured: list[CauseGroup]

    @property
    def has_more(self) -> bool:
        return len(self.featured) < len(self.every)

    @property
    def totals(self) -> str:
        counts = severity_counts(self.every)
        levels = ", ".join(f"{counts[level]:,} {level}" for level in Severity if counts[level])
        failing = counted(sum(finding.verdict in GATING for finding in self.column.all_findings), "failing finding")
        return f"{failing} from {counted(len(self.every), 'cause')}{f' ({levels})' if levels else ''}"

    def recorded_example(self, cause: CauseGroup) -> notes.Defect | None:
        """For an input that is too long to read. What is new to a baseline may have a new cause, so it gets none."""
        inputs = "".join(shown(cause.example).inputs.values())
        is_long = "..." in inputs or len(inputs) > _LONGEST_INPUT
        gated = self.column.origin(cause.example).run.summary.assessment
        is_sure = cause.confirmed and len(cause.causes) == 1 and not gated
        return notes.explaining(self.column.info, cause.example)[0] if is_long and is_sure else None


def cause_lists(site: Site, severities: Collection[Severity]) -> dict[Column, CauseList]:
    """With `severities`, only causes that have one of them are featured."""
    every = {column: by_cause(column.run.summary, column.all_findings) for column in site.columns}
    chosen = {column: [cause for cause in own if cause.has(severities)] for column, own in every.items()}
    # Two runs may give one name to different targets.
    keyed = (replace(cause, target=column.key) for column, own in chosen.items() for cause in own)
    on_screen = Counter(cause.target for cause in in_turns(keyed)[:_ON_A_SCREEN])
    rows = {column: max(1, math.ceil(on_screen[column.key] / _IN_A_ROW)) for column in site.columns}
    return {column: CauseList(column, own, chosen[column][: rows[column] * _IN_A_ROW]) for column, own in every.items()}
