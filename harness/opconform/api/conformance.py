"""A callable against a spec."""

import contextlib
import itertools
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from opconform_worker import Adapter

from ..cases.case import Case, Validity
from ..cases.profiles import leading, real_size_cases
from ..errors import Incomplete, InputError, one_of
from ..execute.schedule import Schedule
from ..expect import cache
from ..expect.readings import PreparedCase
from ..grouping import group_by
from ..judge.tolerances import load_table
from ..report.text.as_test import as_test
from ..run.preparing import prepared_for
from ..run.recording import run_and_record
from ..spec import suite
from ..spec.strategies import REAL_SIZE, SKIPPABLE
from ..store.results import StoredResult
from ..terms import GATING
from . import arguments, in_process, own_cases
from .arguments import Paths, Words, listed
from .coverage import unjudged
from .fitting import fitted_variant
from .own_cases import Entries

_USUAL = ("output", "grad", "distribution")


def _refuse_invalid(prepared: Sequence[PreparedCase]) -> None:
    """Only the reference can tell that a caller's shapes do not go together."""
    for each in prepared:
        if each.expectation.problem and not each.expectation.lacks_precision:
            raise InputError(f"{each.case.id}: {each.expectation.problem}")


def assert_conforms(
    function: Callable[..., Any],
    op: str,
    *,
    variant: str | None = None,
    framework: str | Adapter = "numpy",
    device: str = "cpu",
    dtypes: Words = (),
    checks: Words = (),
    params: Mapping[str, Any] | None = None,
    when: str | None = None,
    shapes: Entries | None = None,
    inputs: Entries | None = None,
    skip: Words = (),
    profile: str = "standard",
    seed: int = 0,
    tolerances: str | os.PathLike[str] = "default",
    accumulator: str | None = None,
    suites: Paths = (),
    strict: bool = False,
) -> None:
    """Raise AssertionError unless `function` is a right `op`.

    It is called with the spec's tensors in order, as arrays of `framework`, and with those of the spec's parameters
    that its signature names. The others are as `params` says, or else at their defaults. Unless more is asked for, it
    gets float32, and its outputs, its gradients if it has any, and its draws are judged. `when` is a condition such as
    "x.ndim == 2", and `skip` names strategies, for input that the function does not claim to take.
    With `shapes` or `inputs`, it is judged on those in place of the spec's cases. `accumulator` is the dtype in which
    it adds up half types, if not float32. `variant` names one of the spec's variants, such as "boolean_mask".
    A function or `params` that the spec itself does not fit get the first variant that does.
    """
    __tracebackhide__ = True
    given = {"op": op, "dtype": dtypes, "check": checks or _USUAL, "mode": "eager", "suite": suites}
    selection = arguments.selection(**given, profile=profile, seed=seed, tolerances=tolerances)
    catalogue, name = suite.load(selection.suites), getattr(function, "__name__", "").strip("_")
    name = name if name.isidentifier() and name.isascii() else "call"
    plain, table = catalogue.one(op), load_table(selection.tolerances, catalogue.roots)
    table = table if accumulator is None else table.with_accumulator(accumulator)
    spec, needed = fitted_variant(plain, variant, function, name, params or {}, when)
    skipped = {one_of("strategy", word, SKIPPABLE) for word in listed(skip)}
    mixes = [mix for mix in selection.mixes(spec) if len(mix) == 1 or "+".join(mix) in selection.dtypes]
    mixes = mixes if selection.dtypes else [(leading(spec)[0],)]
    if not mixes:
        raise InputError(f"{spec.title} is specified only for {', '.join(spec.dtypes)}")

    def wanted(case: Case) -> bool:
        strategies = {case.strategy, case.real_size_variant, *case.layouts.values()}
        # Input outside the domain is there to find crashes, and a crash would end the caller's process.
        claimed = case.validity != Validity.OUTSIDE and skipped.isdisjoint(strategies)
        return claimed and not needed & case.omitted

    def generated(mix: tuple[str, ...]) -> list[Case]:
        if shapes is not None:
            return own_cases.at_shapes(spec, mix, shapes, seed, needed)
        large = [] if REAL_SIZE in skipped else real_size_cases(spec, mix, profile, seed, True, needed)
        return [*cache.cases(spec, mix, profile, seed), *large]

    adapter = in_process.adapter_of(framework)
    target = in_process.target(function, name, adapter, device)
    by_dtype: Iterable[list[Case]] = map(generated, mixes)
    if inputs is not None:
        held = group_by(own_cases.on_inputs(spec, adapter, inputs, seed), lambda case: case.mix)
        by_dtype = itertools.chain(() if shapes is None else by_dtype, held.values())
        mixes = list(held) if shapes is None and not selection.dtypes else mixes
    # Most of a large case's cost is its gradient, which an adapter may not have at all.
    has_gradients = type(adapter).grad is not Adapter.grad
    expected = [check for check in selection.all_checks if has_gradients or checks or check != "grad"]
    results, tried = list[StoredResult](), dict[str, Case]()
    with contextlib.closing(Schedule(spec, target, table, selection)) as schedule:
        for cases in by_dtype:
            new = {case.id: case for case in cases if wanted(case) and case.id not in tried}
            tried |= new
            for prepared in prepared_for([target], spec, list(new.values()), expected):
                if shapes is not None or inputs is not None:
                    _refuse_invalid(prepared)
                group = [each.result for each in run_and_record(schedule, prepared, cases[0])]
                results += group
                # Large cases that fail are the slowest of all, and one is enough.
                if prepared[0].case.strategy == REAL_SIZE and any(result.verdict in GATING for result in group):
                    break
    found = as_test(results, None, strict)
    if found.state == "error":
        raise Incomplete(found.details)
    lines = [found.details] if found.state == "failed" else []
    lines += unjudged(results, tried, selection.checks if checks else (), ["+".join(mix) for mix in mixes])
    if lines:
        raise AssertionError("\n".join([f"{name} does not conform to {spec.title}", *lines]))
