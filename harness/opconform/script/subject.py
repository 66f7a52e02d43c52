"""What a script is about, and what it is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from opconform_worker.execute import Reply, Task

from .. import dtypes
from ..dtypes import Values
from ..judge.checks import CaseJudge
from ..judge.outcome import Outcome
from ..targets.target import Target

#: How a script ends while its defect is there.
Ending = Literal["assertion", "exception", "death", "timer", "memory"]


@dataclass(frozen=True, eq=False)
class Subject:
    """One result. `reply` is the worker's; it disagrees with `outcome` where a stored failure did not recur."""

    judge: CaseJudge
    target: Target
    facts: Mapping[str, Any]
    call: str
    task: Task
    reply: Reply
    outcome: Outcome
    results: int  # how many arrays the call returns
    picks: list[int]  # those of them that are differentiated
    places: dict[int, int]  # for each expected array of the check, its place in the reply

    @property
    def check(self) -> str:
        return str(self.task["check"])

    @property
    def mode(self) -> str:
        return str(self.task["mode"])

    @cached_property
    def arrays(self) -> list[Values | None]:
        return [None if array is None else dtypes.from_wire(array) for array in self.reply.get("outputs", ())]

    def array(self, place: int) -> Values | None:
        return self.arrays[place] if place < len(self.arrays) else None


@dataclass(frozen=True)
class Claim:
    """Statements that hold once the defect is mended."""

    lines: list[str]
    #: The wrong numbers that the worker gave and the right ones, where the script prints its own after "got".
    seen: tuple[Values, Values] | None = None
    #: The script can only tell that the result is still the one that was judged wrong.
    weak: bool = False


@dataclass(frozen=True)
class Script:
    text: str
    ending: Ending
    message: str  # the failure as the judge words it
    claim: Claim
