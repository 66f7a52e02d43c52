"""A script, and what it asserts."""

from dataclasses import dataclass
from enum import StrEnum

from ..dtypes import Values


class Unwritable(Exception):
    """The outcome does not fit the case, as when the spec has changed since a run."""


class Ending(StrEnum):
    """How a script ends while its defect is there."""

    ASSERTION = "assertion"
    EXCEPTION = "exception"
    SIGNAL = "signal"
    EXIT = "exit"
    TIMER = "timer"
    MEMORY = "memory"


@dataclass(frozen=True)
class Claim:
    """Statements that hold once the defect is mended."""

    lines: list[str]
    #: The wrong numbers that the worker gave and the right ones, where the script prints its own.
    seen: tuple[Values, Values] | None = None
    #: The script can only tell that the result is still the one that was judged wrong.
    weak: bool = False


@dataclass(frozen=True)
class Script:
    text: str
    ending: Ending
    exception: str  # the framework's words, if that is the ending
    claim: Claim
