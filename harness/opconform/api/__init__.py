"""opconform from Python: run a selection, read a run, get a reference value, test a kernel. See docs/python.md."""

from ..errors import Incomplete, InputError
from .conformance import assert_conforms
from .matches import Match, MeasuredError, assert_matches
from .runs import Finding, Result, Run, read_run, run
from .values import reference

__all__ = [
    "Finding",
    "Incomplete",
    "InputError",
    "Match",
    "MeasuredError",
    "Result",
    "Run",
    "assert_conforms",
    "assert_matches",
    "read_run",
    "reference",
    "run",
]
