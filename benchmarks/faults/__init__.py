"""Faults to plant in torch. The host reads the list; the kernels run only in a worker."""

from . import derivatives, formulas, hidden, memory, precision, samplers, semantics
from .fault import FAULTS

__all__ = ["FAULTS", "derivatives", "formulas", "hidden", "memory", "precision", "samplers", "semantics"]
