"""opconform from Python: run a selection, read a run, get a reference value, test a callable. See docs/python.md."""

from ..errors import Incomplete, InputError
from .conformance import assert_conforms
from .runs import Finding, Result, Run, read_run, run
from .values import reference

__all__ = ["Finding", "Incomplete", "InputError", "Result", "Run", "assert_conforms", "read_run", "reference", "run"]
