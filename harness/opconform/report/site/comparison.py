"""A comparison's page, which stands alone or in a site."""

from collections import defaultdict

from ...compare.comparison import Change, Comparison
from ...terms import Verdict
from .rendering import PageRenderer

HEADINGS = {
    "regressed": "Regressed",
    "removed": "Lost support",
    "fixed": "Fixed",
    "changed": "Changed behaviour",
    "drifted": "Drifted inside tolerance",
    "added": "Gained support",
}


def _telling(changes: list[Change]) -> Change:
    def rank(change: Change) -> tuple[int, bool, bool, bool]:
        gravity = max(Verdict(change.old).gravity, Verdict(change.new).gravity)
        return gravity, change.check == "output", change.mode == "eager", change.dtype == "float32"

    return max(changes, key=rank)


def by_kind(comparison: Comparison) -> dict[str, dict[str, list[Change]]]:
    """The changes of each kind, and within a kind of each operator."""
    changes: dict[str, dict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
    for change in comparison.changes:
        changes[change.change][change.op].append(change)
    return dict(changes)


def page(render: PageRenderer, name: str, comparison: Comparison) -> tuple[str, str]:
    changes, headings = by_kind(comparison), dict(HEADINGS)
    if comparison.two_frameworks:
        headings |= {"changed": "Behave differently", "removed": "Only in the first", "added": "Only in the second"}
    return render(name, "comparison.html", comparison=comparison, changes=changes, headings=headings, telling=_telling)
