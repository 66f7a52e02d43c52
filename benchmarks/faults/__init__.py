"""Faults to plant in torch. The host reads the list; the kernels run only in a worker."""

from . import derivatives, formulas, memory, precision, samplers, semantics
from .fault import FAULTS

__all__ = ["FAULTS", "derivatives", "formulas", "memory", "precision", "samplers", "semantics"]
