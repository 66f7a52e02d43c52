"""What a reader needs to see a fault. A run stores it as JSON, with its numbers as text."""

from enum import StrEnum
from typing import Annotated, Any, SupportsIndex

from pydantic import Field, FiniteFloat

from ..records import Record

Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Curve(Record):
    """Errors against inputs."""

    axis: str
    x: list[FiniteFloat | None]
    ulps: list[Amount | None]
    budget: list[Amount | None]


class Histogram(Record):
    """Draws against their law."""

    edges: list[FiniteFloat | None]
    counts: Annotated[list[Amount], Field(min_length=1)]
    expected: list[Amount | None]
    discrete: bool
    draws: int
    shift: float  # the least shift of the CDF that the draws could show


class Alternative(Record):
    """A form and a dtype in which a target makes a call."""

    form: str
    dtype: str
    call: str
    is_wrong: bool = False  # it runs, and fails


class Recurrence(StrEnum):
    """What came of making an example's call again, in another worker."""

    NOT_TRIED = ""
    ALONE = "alone"
    AFTER_EARLIER_CALLS = "after-earlier-calls"
    NOT_AGAIN = "not-again"


class Companion(Record):
    """One call of a joint graph."""

    case: str
    form: str
    call: str


class Evidence(Record):
    call: str = ""
    inputs: dict[str, str] = {}
    directions: dict[str, str] = {}  # of a derivative: its cotangents and tangents, by what a reader calls them
    weight: str = ""  # older runs have only the cotangent or tangent at the worst element
    changed_options: int = 0  # how many parameters, axes aside, are not those of the plainest case
    # Where the result is wrong
    array: str = ""
    index: tuple[int, ...] | None = None  # of the worst element
    expected: str = ""
    actual: str = ""
    budget: str = ""
    outer: str = ""
    count: int = 0  # how many elements are wrong in this way
    of: int = 0
    all_expected: str = ""
    all_actual: str = ""
    property: str = ""  # the name of the one that does not hold
    tensors: tuple[str, ...] = ()  # those that were overwritten, or should have been
    power: str = ""  # what a sampler's test could have seen
    company: tuple[Companion, ...] = ()  # of a call that is right alone: all calls of the graph in which it is not
    # How the worker ended
    exit_code: int | None = None  # negative for a signal
    waited: float = 0  # seconds
    log: str = ""
    # What a run adds for its report
    curve: Curve | None = None
    histogram: Histogram | None = None
    smallest: "Evidence | None" = None  # of the shrunk case
    message: str = ""  # of the shrunk case
    script: str = ""
    program: str = ""  # a shrunk program, as JSON
    other_modes: dict[str, str] = {}  # their verdicts on that program
    alternatives: tuple[Alternative, ...] = ()  # for a workload's call that the target does not have
    recurrence: Recurrence = Recurrence.NOT_TRIED
    omitted_script_bytes: int = 0  # the length of a script that was too long to keep
    script_error: str = ""  # why there is no script, through a fault of opconform's

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        """Most results have none, and that must still be the one object when they come from a job."""
        return "NO_EVIDENCE" if self is NO_EVIDENCE else super().__reduce_ex__(protocol)


NO_EVIDENCE = Evidence()
