"""What a run keeps of a sweep. docs/sweep.md explains the fields."""

from ..records import Record
from ..terms import Verdict

#: Text stands for a number that JSON lacks: a complex one, an infinity or NaN.
Number = float | str
#: A bin's place, its worst point's verdict, error, budget and outer limit, and its median error.
Bin = tuple[int, Verdict, Number | None, Number | None, Number | None, Number | None]


class SweptPoint(Record):
    x: Number
    verdict: Verdict
    expected: Number | None
    actual: Number | None
    ulps: Number | None
    budget: Number | None


class SweptRange(Record):
    verdict: Verdict
    symptom: str
    low: Number
    high: Number
    count: int
    of: int
    worst: SweptPoint
    message: str


class ErrorQuantiles(Record):
    median: Number | None
    p99: Number | None
    max: Number | None
    at: Number


class SweepPlot(Record):
    """`count` bins along a real axis, or as many rows of as many cells over the complex plane."""

    low: float
    high: float
    count: int
    bins: tuple[Bin, ...] = ()
    #: Two characters for each cell: the gravity of its worst point's verdict, and its shade.
    rows: tuple[str, ...] = ()


class SweepRecord(Record):
    """One operator in one dtype on one target."""

    op: str
    params: dict[str, str]
    dtype: str
    target: str
    call: str
    points: int
    exhaustive: bool
    verdict: Verdict
    message: str
    counts: dict[str, int]
    ulps: ErrorQuantiles | None
    worst: list[SweptPoint]
    ranges: list[SweptRange]
    plot: SweepPlot | None
