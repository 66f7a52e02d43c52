"""What a run is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..terms import VARIES


class Result(NamedTuple):
    case: str
    target: str
    form: str
    mode: str
    check: str
    verdict: str
    symptom: str = ""
    ulps: float | None = None
    undecided: int = 0
    message: str = ""
    evidence: dict[str, Any] | None = None

    @property
    def op(self) -> str:
        return self.case.split("/", 1)[0]

    @property
    def dtype(self) -> str:
        return self.case.split("/", 2)[1]

    @property
    def repeats(self) -> bool:
        """False if the call was made twice and gave other bits."""
        return not self.message.endswith(VARIES)

    @property
    def strategy(self) -> str:
        return self.case.split("/", 3)[2]

    @property
    def finding(self) -> str | None:
        return f"{self.op}/{self.check}/{self.dtype}/{self.symptom}" if self.symptom else None


@dataclass(frozen=True)
class Batch:
    """The results of one operator and dtype on one target: stored whole, or not at all."""

    op: str
    dtype: str
    target: str
    results: Sequence[Result]
    digests: dict[str, str] = field(default_factory=dict)  # of each case's inputs; packed results bring their own
    plain: str | None = None  # the id of the central, ordinary case
