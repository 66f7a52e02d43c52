"""Runs inside a framework's interpreter. Needs only the standard library and numpy, on Python 3.9 or later."""

from .adapter import DTYPES, Adapter, NotRun, Unsupported
from .program import Program
from .protocol import Array

__all__ = ["DTYPES", "Adapter", "Array", "NotRun", "Program", "Unsupported"]
