"""What a fault is, and how it takes an operator's place.

A kernel has the signature of the API that it replaces, and sees that API unplanted. Every fault has a control: the same
wrapper without the fault. With `own_control`, the control runs the kernel too, and each `if_faulty` in it gives the
right value. The control of any other fault calls the operator itself.
"""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace

try:
    import torch
except ImportError:
    torch = None  # The host only lists the faults.

F = torch.nn.functional if torch else None
#: Where an API is, if not in `torch` itself.
NN, TENSOR = "torch.nn.functional", "torch.Tensor"
FFT, LINALG, SPECIAL = "torch.fft", "torch.linalg", "torch.special"
FAULTS = {}
#: The batches whose faults are of real sizes and half precision.
AT_REAL_SIZES = (5, 6, 7, 8)
#: What a careless wrapper would cause. These count only for a fault that is about them.
_INCIDENTAL = {"exception", "dtype", "shape", "zero-sign", "mutation", "aliasing"}
_state = SimpleNamespace(faulty=False, inside=False)


@dataclass(frozen=True)
class Fault:
    name: str
    kind: str
    op: str
    api: str
    kernel: Callable
    batch: int  # which set of faults it was written in; docs/figures.md describes each
    dtype: str = "float32"  # the only one that has the fault
    check: str = "output"  # the only one that is run, so that no side effect of the wrapper can stand in for the fault
    mode: str = "eager"
    symptom: str = ""  # where the fault is one that a broken wrapper could also have, such as an exception
    own_control: bool = False
    degenerate: bool = False  # whether the kernel gets empty and 0-d tensors too

    def shows_as(self, symptom):
        return symptom == self.symptom or symptom not in _INCIDENTAL


@dataclass(frozen=True)
class Group:
    """Faults of one kind, which share `options`."""

    kind: str
    options: dict

    def add(self, name, op, kernel, within="torch", api="", **options):
        assert name not in FAULTS, name
        options = self.options | options
        FAULTS[name] = Fault(name, self.kind, op, f"{within}.{api or op}", kernel, **options)

    def __call__(self, op, within="torch", api="", **options):
        """A decorator, for a fault that has its kernel's name."""
        return lambda kernel: self.add(kernel.__name__, op, kernel, within, api, **options)


def group(kind, **options):
    return Group(kind, options)


def if_faulty(wrong, right):
    """`wrong` in the fault, and `right` in its control."""
    return wrong if _state.faulty else right


def _applies(fault, signature, args, kwargs):
    given = [*args, *kwargs.values()]
    given += [item for value in given if isinstance(value, list) for item in value]
    tensors = [value for value in given if torch.is_tensor(value)]
    if not fault.degenerate and tensors and (not tensors[0].ndim or not all(x.numel() for x in tensors)):
        return False
    try:
        signature.bind(*args, **kwargs)
    except TypeError:
        return False
    return getattr(torch, fault.dtype) in [kwargs.get("dtype"), *(x.dtype for x in tensors)]


def plant(fault, faulty, around=lambda planted, real: planted):
    """Put the fault or its control in its API's place. Returns a function that takes it out again."""
    *path, name = fault.api.split(".")[1:]
    owner = functools.reduce(getattr, path, torch)
    real, signature = getattr(owner, name), inspect.signature(fault.kernel)
    kernel = fault.kernel if faulty or fault.own_control else real
    _state.faulty = faulty

    def planted(*args, **kwargs):
        if fault.mode != "eager":
            return (kernel if torch.compiler.is_compiling() else real)(*args, **kwargs)
        if _state.inside or not _applies(fault, signature, args, kwargs):
            return real(*args, **kwargs)
        _state.inside = True
        try:
            return kernel(*args, **kwargs)
        finally:
            _state.inside = False

    outer = around(planted, real)
    setattr(owner, name, lambda *args, **kwargs: (real if _state.inside else outer)(*args, **kwargs))
    return lambda: setattr(owner, name, real)
