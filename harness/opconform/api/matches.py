"""A kernel against its plain definition."""

import os
import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import Incomplete, InputError, one_of
from ..matching.hardware import stated_hardware
from ..matching.matcher import Matcher
from ..matching.mismatches import PassedArray
from ..matching.named_axes import NamedAxes
from ..matching.plan import MatchOptions
from ..matching.problem import Problem
from ..matching.variations import VARIATIONS
from ..report.mismatch_files import save_failure
from ..report.text.mismatch_text import failure_lines, omission
from .arguments import Words, listed


@dataclass(frozen=True)
class MeasuredError:
    """Of one array, on one set of inputs."""

    inputs: str  # such as "as given"
    array: str  # such as "output[0]" or "gradient of weight"
    dtype: str
    share: float  # of the limit that it came nearest to
    normwise: float  # the error's norm over the true values'
    bias: float  # the share by which the elements are too large, on average
    undecided: int  # elements that rounding could have flipped, or made infinite


@dataclass(frozen=True)
class Match:
    """What assert_matches measured. It prints as a table."""

    errors: tuple[MeasuredError, ...]
    notes: tuple[str, ...]  # what was not judged, and why

    def __str__(self) -> str:
        width, lines, inputs = max((len(each.array) for each in self.errors), default=0), [], ""
        for each in self.errors:
            lines += [each.inputs] * (each.inputs != inputs)
            lines.append(f"  {each.array:{width}}  {each.share:4.0%} of the limit, normwise error {each.normwise:.2g}")
            inputs = each.inputs
        return "\n".join([*lines, *self.notes])


def problem_of(kernel: Callable[..., Any], definition: Callable[..., Any], inputs: Sequence[Any]) -> Problem:
    """A framework that the caller has not imported cannot have made the inputs."""
    if not callable(kernel) or not callable(definition):
        raise InputError("assert_matches takes the kernel and the definition as callables, and then the inputs")
    if not isinstance(inputs, (tuple, list)):
        raise InputError(f"inputs is a tuple of arguments, such as (x,), not a {type(inputs).__name__}")
    if (torch := sys.modules.get("torch")) and any(map(torch.is_tensor, torch.utils._pytree.tree_leaves(inputs))):
        from ..matching.in_torch.problem import TorchProblem

        return TorchProblem(kernel, definition, inputs)
    if (jax := sys.modules.get("jax")) and any(isinstance(leaf, jax.Array) for leaf in jax.tree.leaves(inputs)):
        from ..matching.in_jax.problem import JaxProblem

        return JaxProblem(kernel, definition, inputs)
    raise InputError("inputs holds no torch tensor and no JAX array")


@contextmanager
def _random_states_kept() -> Iterator[None]:
    states = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])


def _name_of(function: Callable[..., Any]) -> str:
    """The `apply` of an autograd.Function goes by the name of its class."""
    owner = getattr(function, "__self__", None)
    return getattr(owner if isinstance(owner, type) else function, "__name__", type(function).__name__)


def _names(kernel: Callable[..., Any], definition: Callable[..., Any]) -> tuple[str, str]:
    names = _name_of(kernel), _name_of(definition)
    return ("the kernel", "the definition") if names[0] == names[1] or "<lambda>" in names else names


def _is_judged(passed: PassedArray) -> bool:
    return passed.measurement.is_decided and passed.measurement.share <= 1


def _match(matcher: Matcher) -> Match:
    errors, notes = [], [omission(each) for each in matcher.not_judged]
    for each in matcher.passed:
        found = each.measurement
        if _is_judged(each):
            figures = found.share, found.normwise, found.bias, found.undecided
            errors.append(MeasuredError(each.trial, str(each.name), each.dtype, *figures))
        else:
            notes.append(f"{each.name} judged only for gross faults {each.trial}: right kernels differ widely there")
    return Match(tuple(errors), tuple(notes))


def assert_matches(
    kernel: Callable[..., Any],
    definition: Callable[..., Any],
    inputs: Sequence[Any],
    *,
    checks: Words = ("output", "grad"),
    wrt: Words = (),
    fixed: Words = (),
    vary: Words = VARIATIONS,
    axes: Mapping[str, str] | None = None,
    ragged: Words = (),
    strided: bool = False,
    special_values: bool = False,
    deterministic: bool = False,
    batch_invariant: Words = (),
    tf32: bool = False,
    accumulator: Any = None,
    exp_bits: int | None = None,
    seed: int = 0,
    save: str | os.PathLike[str] | None = None,
) -> Match:
    """Raise AssertionError unless `kernel(*inputs)` is `definition(*inputs)`, as far as honest rounding allows.

    Both are functions or modules of torch, or functions of JAX. The truth is the definition in float64, and its dtypes
    say where a kernel may round. Outputs and gradients are judged on the inputs as given, and on other values of the
    same shapes. Inputs are named as the definition's parameters are. docs/matching.md has each option.
    """
    __tracebackhide__ = True
    if type(seed) is not int or seed < 0:
        raise InputError(f"seed is a whole number from 0, not {seed!r}")
    if not listed(checks):
        raise InputError('checks names nothing; choose from "output" and "grad"')
    problem = problem_of(kernel, definition, inputs)
    named_axes = NamedAxes(axes or {}, problem.inputs)
    options = MatchOptions(
        checks={one_of("check", word, ("output", "grad")) for word in listed(checks)},
        wrt=listed(wrt),
        fixed=listed(fixed),
        variations=[one_of("variation", word, VARIATIONS) for word in listed(vary)],
        ragged=named_axes.checked("ragged", listed(ragged)),
        strided=strided,
        special_values=special_values,
        deterministic=deterministic,
        batch_invariant=named_axes.checked("batch_invariant", listed(batch_invariant)),
        hardware=stated_hardware(tf32, accumulator, exp_bits),
    )
    with _random_states_kept(), np.errstate(all="ignore"):
        matcher = Matcher(problem, options, named_axes, seed)
        if failure := matcher.first_failure():
            lines = failure_lines(*_names(kernel, definition), failure)
            if save is None:
                lines.append('Pass save="FOLDER" to write these inputs and a map of the errors.')
            else:
                lines.append(f"Saved in {os.fspath(save)}: {', '.join(save_failure(failure, Path(save)))}")
            raise AssertionError("\n".join(lines)) from failure.mismatches[0].exception
    if undecided := matcher.never_decided():
        raise Incomplete(
            f"{', '.join(undecided)} cannot be judged: the definition's own roundings could change it entirely; "
            "give inputs on which it is less sensitive, or compute it in a wider dtype"
        )
    return _match(matcher)
