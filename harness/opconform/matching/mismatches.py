"""The ways in which a kernel can fail to match, and what it measured where it matched. report/ has the words."""

from dataclasses import dataclass
from enum import Enum, auto

from ..dtypes import Values
from .measuring import Measurement
from .problem import ArrayName, Layout, MatchTrial


class Flaw(Enum):
    VALUES = auto()
    DTYPE = auto()
    SHAPE = auto()
    DEVICE = auto()
    OUTPUTS = auto()  # they have other names, or there is another number of them
    NOT_DIFFERENTIABLE = auto()
    NO_GRADIENT = auto()
    UNEXPECTED_GRADIENT = auto()
    OVERWRITTEN = auto()
    WRITTEN_OUTSIDE = auto()
    RAISED = auto()
    RAISED_WITH_GRADIENTS = auto()
    NOT_REPEATED = auto()
    DEPENDS_ON_BATCH = auto()


@dataclass(frozen=True)
class WrongValues:
    """The arrays have one shape."""

    actual: Values
    expected: Values
    scores: Values  # each element's error in deviations
    measurement: Measurement


@dataclass(frozen=True)
class Mismatch:
    flaw: Flaw
    subject: str = ""  # an array or an input
    expected: str = ""
    actual: str = ""
    values: WrongValues | None = None
    exception: Exception | None = None


@dataclass(frozen=True)
class FailedCall:
    trial: MatchTrial
    layout: Layout
    mismatches: list[Mismatch]
    definition_fails_too: bool = False  # when it is run in its own dtypes


@dataclass(frozen=True)
class PassedArray:
    trial: str
    name: ArrayName
    dtype: str
    measurement: Measurement
    is_extreme: bool  # on such inputs only a gross error counts


class Omission(Enum):
    """Why something was not judged."""

    DEFINITION_RAISES = auto()
    DEFINITION_NOT_FINITE = auto()
    GRADIENTS_NOT_FINITE = auto()
    DEFINITION_FAILS_TOO = auto()
    NO_GRADIENT = auto()
    WRITES_TO_INPUTS = auto()


@dataclass(frozen=True)
class NotJudged:
    why: Omission
    trial: str = ""
