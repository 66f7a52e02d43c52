"""Faults to plant in torch. The host reads the list; the kernels run only in a worker."""

import importlib
import pkgutil

from .fault import FAULTS

__all__ = ["FAULTS"]

for _module in pkgutil.iter_modules(__path__):
    if _module.name not in ("adapter", "usual"):
        importlib.import_module(f".{_module.name}", __name__)
