"""A numpy framework with one kernel that should give twice its input, and has the faults that FAULTS lists.

A fault is a dict. These keys say where it strikes, and by default it strikes everywhere:
dtype, form, check, size, other_than_size, strided, has_nan, scalar, from_call, chance, once (a file that it creates).
These say what it does, to `elements` (a slice, as [start, stop]) or to all:
error (relative), ulps, fill, wider, overwrite, refuse, raises, signal, hang, stall.
"""

import json
import os
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from opconform_worker import Adapter, Array, Unsupported

FAULTS = json.loads(os.environ.get("FAULTS", "{}")).get("faults", [])
calls = []


def strikes(fault, x, form, check, scalar):
    facts = {"dtype": x.dtype.name, "form": form, "check": check, "size": x.size, "scalar": scalar}
    facts |= {"strided": x.size > 1 and not x.flags.c_contiguous, "has_nan": bool(np.isnan(x).any())}
    if any(fault.get(key, value) != value for key, value in facts.items()) or x.size == fault.get("other_than_size"):
        return False
    if "once" in fault:
        return not os.path.exists(fault["once"]) and not Path(fault["once"]).touch()
    return len(calls) >= fault.get("from_call", 0) and os.urandom(1)[0] < 256 * fault.get("chance", 1)


def spoil(fault, result):
    if "refuse" in fault:
        raise Unsupported("no such kernel")
    if "raises" in fault:
        raise RuntimeError(fault["raises"])
    if "signal" in fault:
        os.kill(os.getpid(), fault["signal"])
    time.sleep(600 * ("stall" in fault))
    while "hang" in fault:
        pass
    chosen = result.reshape(-1)[slice(*fault.get("elements", [None]))]
    # Only numbers of a moderate size, so that no fault causes another symptom by overflowing or underflowing.
    moderate = (np.abs(chosen) > 1e-3) & (np.abs(chosen) < 1e3)
    values = chosen[moderate].astype(np.float64) * (1 + fault.get("error", 0))
    chosen[moderate] = fault.get("fill", values + fault.get("ulps", 0) * np.spacing(chosen[moderate]))
    return result.astype(np.float64) if "wider" in fault else result


def faulty(right, x, form, check="output", scalar=False):
    calls.append(x)
    result = np.array(right, order="C")
    for fault in FAULTS:
        if strikes(fault, x, form, check, scalar):
            result = spoil(fault, result)
            if "overwrite" in fault:
                x[...] = 0
    return result


class Tunable(Adapter):
    name = "tunable"
    forks = True
    modes = ("eager",) if "WITHOUT_GRAPH" in os.environ else ("eager", "graph")

    def load(self, modes):
        def times(x, y):
            return faulty(x * y, np.asarray(x), "function", scalar=not isinstance(y, np.ndarray))

        forms = {form: lambda x, form=form: faulty(x + x, x, form) for form in ("function", "method")}
        return {"tunable": SimpleNamespace(times=times, **forms)}

    def version(self):
        return os.environ.get("VERSION", "1.0")

    def tensor(self, array):
        return np.array(array.data, order="C")

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def expand(self, tensor, shape):
        return np.broadcast_to(tensor, shape)

    def grad(self, function, inputs, cotangents):
        return [faulty(2 * cotangents[0], inputs[0], "function", "grad")]

    def stage(self, mode, program, inputs, wrt):
        if wrt:
            raise Unsupported("no gradients in a graph")
        return lambda tensors, cotangents: [program.function(*tensors)]
