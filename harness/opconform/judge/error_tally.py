"""How far off a result is, in the few figures that a report shows and a baseline remembers."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..terms import Symptom

#: An element within this factor of its limit is near it: another CPU may round it to the other side.
BUDGET_MARGIN, OUTER_MARGIN = 2.0, 1.25


class ErrorTally(NamedTuple):
    """Errors are in budgets, so that 1 is where `pass` ends. An exact operator has none, and its errors are in ULP."""

    elements: int = 0
    largest: float = 0  # of the finite errors
    normwise: float = 0  # the norm of the finite errors over that of the expected values, in the worst array
    near_budget: int = 0  # how many elements pass, but are near their budget
    too_wide: int = 0  # how many are undecided only because their budget is too wide
    wrong: tuple[tuple[Symptom, int], ...] = ()  # how many do not pass, for each symptom
    near_outer: int = 0  # how many are imprecise, and near their outer limit
    excess_bits: float = 0  # log2 of each finite error beyond the budget, summed

    @property
    def wrong_elements(self) -> int:
        return sum(count for _, count in self.wrong)

    def showing(self, symptom: Symptom) -> "ErrorTally":
        """With a symptom that no element need have, such as a wrong shape. It counts as one."""
        if not symptom or symptom in dict(self.wrong):
            return self
        return self._replace(wrong=tuple(sorted((*self.wrong, (symptom, 1)))))

    def as_convention(self) -> "ErrorTally":
        """For a result that is right under another convention, whose distance from ours says nothing."""
        return ErrorTally(self.elements, wrong=((Symptom.CONVENTION, max(self.wrong_elements, 1)),))

    @property
    def wrong_as_text(self) -> str:
        return ",".join([f"{symptom}:{count}" for symptom, count in self.wrong])


NO_ERRORS = ErrorTally()


def wrong_from_text(text: str) -> tuple[tuple[Symptom, int], ...]:
    pairs = [part.partition(":") for part in text.split(",")] if text else []
    return tuple([(Symptom(symptom), int(count)) for symptom, _, count in pairs])


def total(tallies: Iterable[ErrorTally]) -> ErrorTally:
    """That of several arrays together."""
    each = list(tallies)
    wrong = sum((Counter(dict(tally.wrong)) for tally in each if tally.wrong), Counter[Symptom]())
    return ErrorTally(
        elements=sum(tally.elements for tally in each),
        largest=max((tally.largest for tally in each), default=0),
        normwise=max((tally.normwise for tally in each), default=0),
        near_budget=sum(tally.near_budget for tally in each),
        too_wide=sum(tally.too_wide for tally in each),
        wrong=tuple(sorted(wrong.items())),
        near_outer=sum(tally.near_outer for tally in each),
        excess_bits=sum(tally.excess_bits for tally in each),
    )
