"""A callable against a spec."""

import contextlib
import os
from collections.abc import Callable, Mapping
from typing import Any

from opconform_worker import Adapter

from ..cases.case import Case, Validity
from ..cases.profiles import leading
from ..errors import Incomplete, InputError, one_of
from ..execute.schedule import Schedule
from ..expect.cache import expectations
from ..expect.readings import PreparedCase
from ..judge.tolerances import load_table
from ..report.text.as_test import as_test
from ..run.recording import run_and_record
from ..spec import suite
from ..spec.strategies import SKIPPABLE
from ..store.results import StoredResult
from . import arguments, in_process
from .arguments import Paths, Words, listed
from .coverage import unjudged
from .fitting import fitted

_USUAL = ("output", "grad", "distribution")


def assert_conforms(
    function: Callable[..., Any],
    op: str,
    *,
    framework: str | Adapter = "numpy",
    device: str = "cpu",
    dtypes: Words = (),
    checks: Words = (),
    params: Mapping[str, Any] | None = None,
    when: str | None = None,
    skip: Words = (),
    profile: str = "standard",
    seed: int = 0,
    tolerances: str | os.PathLike[str] = "default",
    suites: Paths = (),
    strict: bool = False,
) -> None:
    """Raise AssertionError unless `function` is a right `op`.

    It is called with the spec's tensors in order, as arrays of `framework`, and with those of the spec's parameters
    that its signature names. The others are as `params` says, or else at their defaults. Unless more is asked for, it
    gets float32, and its outputs, its gradients if it has any, and its draws are judged. `when` is a condition such as
    "x.ndim == 2", and `skip` names strategies, for input that the function does not claim to take.
    """
    __tracebackhide__ = True
    given = {"op": op, "dtype": dtypes, "check": checks or _USUAL, "mode": "eager", "suite": suites}
    selection = arguments.selection(**given, profile=profile, seed=seed, tolerances=tolerances)
    catalogue, name = suite.load(selection.suites), getattr(function, "__name__", "").strip("_")
    name = name if name.isidentifier() and name.isascii() else "call"
    plain, table = catalogue.one(op), load_table(selection.tolerances, catalogue.roots)
    spec, needed = fitted(plain, function, name, params or {}, when)
    skipped = {one_of("strategy", word, SKIPPABLE) for word in listed(skip)}
    mixes = [mix for mix in selection.mixes(spec) if len(mix) == 1 or "+".join(mix) in selection.dtypes]
    mixes = mixes if selection.dtypes else [(leading(spec)[0],)]
    if not mixes:
        raise InputError(f"{spec.op} is specified only for {', '.join(spec.dtypes)}")

    def wanted(case: Case) -> bool:
        # Input outside the domain is there to find crashes, and a crash would end the caller's process.
        claimed = case.validity != Validity.OUTSIDE and not skipped & {case.strategy, *case.layouts.values()}
        return claimed and not needed & case.omitted

    target, results = in_process.target(function, name, framework, device), list[StoredResult]()
    tried: dict[str, Case] = {}
    with contextlib.closing(Schedule(spec, target, table, selection)) as schedule:
        for mix in mixes:
            generated = selection.generate(spec, mix)
            cases = list(filter(wanted, generated))
            tried |= {case.id: case for case in cases}
            pairs = zip(cases, expectations(spec, cases, selection.all_checks), strict=True)
            prepared = [PreparedCase(spec, *pair) for pair in pairs]
            results += [each.result for each in run_and_record(schedule, prepared, generated[0])]
    found = as_test(results, None, strict)
    if found.state == "error":
        raise Incomplete(found.details)
    lines = [found.details] if found.state == "failed" else []
    lines += unjudged(results, tried, selection.checks if checks else (), ["+".join(mix) for mix in mixes])
    if lines:
        raise AssertionError("\n".join([f"{name} does not conform to {spec.op}", *lines]))
