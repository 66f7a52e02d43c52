"""How a set of results came out, in one word. What was not judged on valid input is never a pass."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ...store.results import Tally
from ...terms import GATING, JUDGED, Verdict

NOT_RUN = "not-run"
#: Invalid input was refused, as it should be, but no valid input was judged. A missing kernel refuses everything.
REFUSED = "refused"
#: In the order of bars and legends. A verdict is never shown by colour alone.
MARKS = {
    "pass": "✓",
    "imprecise": "≈",
    "differs": "≠",
    "fail": "✗",
    "crash": "!",
    "timeout": "∞",
    "error": "?",
    "unsupported": "\N{EN DASH}",
    "skipped": "»",
    REFUSED: "⊘",
    NOT_RUN: "·",
}
#: A set of results is known by the first of these that it has.
GRAVEST_FIRST = (
    *sorted({*JUDGED, Verdict.ERROR}, key=lambda verdict: -verdict.gravity),
    Verdict.UNSUPPORTED,
    Verdict.SKIPPED,
    REFUSED,
)


def with_bare_refusals(tallies: list[Tally]) -> list[Tally]:
    """One operator's tallies, with `refused` for the passes of `raises` in a dtype that has no other judged result."""
    running = {tally.dtype for tally in tallies if tally.check != "raises" and tally.verdict in JUDGED}
    return [
        tally._replace(verdict=REFUSED) if tally.verdict == Verdict.PASS and tally.dtype not in running else tally
        for tally in tallies
    ]


@dataclass(frozen=True)
class VerdictCounts:
    """How a set of results came out."""

    counts: Counter[str]

    @classmethod
    def of(cls, tallies: Iterable[Tally]) -> "VerdictCounts":
        counts = Counter[str]()
        for tally in tallies:
            counts[tally.verdict] += tally.results
        return cls(counts)

    @property
    def verdict(self) -> str:
        """The gravest that was reached; failing that, why none was."""
        return str(next((verdict for verdict in GRAVEST_FIRST if verdict in self.counts), NOT_RUN))

    @property
    def judged(self) -> int:
        return sum(number for verdict, number in self.counts.items() if verdict in JUDGED)

    @property
    def failing(self) -> int:
        return sum(number for verdict, number in self.counts.items() if verdict in GATING)

    @property
    def mostly_unsupported(self) -> bool:
        return 0 < self.judged < self.counts[Verdict.UNSUPPORTED]


@dataclass(frozen=True)
class OperatorCounts:
    """How some operators came out on one target."""

    counts: Counter[str]  # by the gravest verdict of each
    failing: int
    judged: int  # an operator with an `error` counts only if it fails too

    @classmethod
    def of(cls, standings: Iterable[VerdictCounts]) -> "OperatorCounts":
        each = list(standings)
        judged = sum(standing.verdict in JUDGED or standing.failing > 0 for standing in each)
        return cls(Counter(standing.verdict for standing in each), sum(one.failing > 0 for one in each), judged)

    @property
    def unjudged(self) -> int:
        return self.counts.total() - self.judged
