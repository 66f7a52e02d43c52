"""What a run is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..judge.error_tally import ErrorTally
from ..judge.evidence import NO_EVIDENCE, Evidence
from ..judge.messages import error_figures
from ..spec.description import OperatorInfo
from ..terms import Reason, Symptom, Verdict

#: The case, target, form, mode and check.
ResultKey = tuple[str, str, str, str, str]


class StoredResult(NamedTuple):
    """One case on one target, through one form, in one mode, under one check."""

    case: str
    target: str
    form: str
    mode: str
    check: str
    verdict: Verdict
    symptom: Symptom = Symptom.NONE
    ulps: float | None = None
    undecided: int = 0
    message: str = ""  # for people
    reason: Reason = Reason.NONE
    convention: str = ""  # the name of the one that it follows
    repeats: bool = True  # False if a device gave other bits the second time
    needs_history: bool = False  # the call crashed or raised, but did not when a new worker made it alone
    tally: ErrorTally | None = None  # runs before format 4 have none
    shrunk_to: str = ""  # of a failing program: its `subject` and its `finding_dtype`, with a slash between them
    evidence: Evidence = NO_EVIDENCE

    @property
    def key(self) -> ResultKey:
        return self[:5]

    @property
    def op(self) -> str:
        return self.case.split("/", 1)[0]

    @property
    def dtype(self) -> str:
        return self.case.split("/", 2)[1]

    @property
    def strategy(self) -> str:
        return self.case.split("/", 3)[2]

    @property
    def error_text(self) -> str:
        """How far off it is, for people; empty if it is exact or has no numbers."""
        if self.tally is None:
            return f"{self.ulps:,.3g} ULP" if self.ulps else ""
        return error_figures(self.tally)

    @property
    def subject(self) -> str:
        """What its finding is about: the operator, or the shrunk program, as in `program:abs+sum`."""
        return self.shrunk_to.partition("/")[0] or self.op

    @property
    def finding_dtype(self) -> str:
        return self.shrunk_to.partition("/")[2] or self.dtype

    @property
    def finding(self) -> str | None:
        return f"{self.subject}/{self.check}/{self.finding_dtype}/{self.symptom}" if self.symptom else None


def operator_of(finding: str) -> str:
    """The one under which a finding's results are stored."""
    return finding.partition("/")[0].partition(":")[0]


@dataclass(frozen=True)
class Batch:
    """The results of one operator and dtype on one target: stored whole, or not at all."""

    op: str
    dtype: str
    target: str
    results: Sequence[StoredResult]
    digests: dict[str, str] = field(default_factory=dict)  # of each case's inputs
    plain: str | None = None  # the id of the central, ordinary case
    recipes: dict[str, str] = field(default_factory=dict)  # as JSON, for cases that the selection cannot make again
    operators: dict[str, OperatorInfo] = field(default_factory=dict)  # of results that belong to no spec


class Tally(NamedTuple):
    dtype: str
    mode: str
    check: str
    verdict: str
    results: int


class CommonMessage(NamedTuple):
    example: StoredResult  # without its evidence
    results: int
