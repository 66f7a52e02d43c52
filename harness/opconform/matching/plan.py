"""From the user's options and one call of the definition: which inputs are varied, and which gradients are judged."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import Incomplete, InputError, unknown
from .arithmetic import Arithmetic
from .formats import is_continuous
from .hardware import Hardware, Precisions, precisions_of
from .mismatches import Omission
from .problem import Gradients, Layout, MatchTrial, Problem
from .variations import is_data


@dataclass(frozen=True)
class MatchOptions:
    checks: Collection[str]
    wrt: Sequence[str]
    fixed: Sequence[str]
    variations: Sequence[str]
    ragged: Sequence[str]
    strided: bool
    special_values: bool
    deterministic: bool
    batch_invariant: Sequence[str]
    hardware: Hardware


@dataclass(frozen=True)
class MatchPlan:
    varied: Sequence[str]
    written: Sequence[str]
    gradients: Gradients | None
    why_no_gradients: Omission | None  # though they were asked for
    precisions: Precisions


def _chosen(option: str, words: Sequence[str], names: Collection[str]) -> list[str]:
    """An argument's name stands for all of the arrays in it, and `self` for a module's parameters."""
    chosen = []
    for word in words:
        found = [name for name in names if name == word or name.startswith((f"{word}[", f"{word}."))]
        if not found:
            raise InputError(f"{option}: {unknown('input', word, names)}")
        chosen += found
    return list(dict.fromkeys(chosen))


def _global_random_states() -> tuple[object, ...]:
    state = np.random.get_state(legacy=False)["state"]
    return random.getstate(), state["key"].tobytes(), state["pos"]


def _refuse_random(
    problem: Problem, given: MatchTrial, written: Sequence[str], states_before: tuple[object, ...]
) -> None:
    """The evaluators see the framework's own random operators. This finds other sources of change."""
    first, second = (problem.evaluate(given, written, None, Arithmetic()).arrays for _ in range(2))
    for name, array in first.items():
        one, other = array.values.astype(complex), second[name].values
        # A GPU's atomic additions come in any order.
        slack = 1e-10 * float(np.abs(one).max(initial=0, where=np.isfinite(one)))
        if one.shape != other.shape or not np.allclose(one, other, rtol=0, atol=slack, equal_nan=True):
            raise InputError(f"the definition gives another {name} each time; pass its random numbers as an input")
    if _global_random_states() != states_before:
        raise InputError("the definition draws random numbers; pass them as an input")


def _differentiated(problem: Problem, options: MatchOptions, data: Sequence[str], writes: bool) -> list[str]:
    """Those that the user names or marks. Otherwise all data, unless the definition writes, as an optimiser does."""
    dtypes = {**{each.name: each.dtype for each in problem.inputs}, **problem.parameters}
    named = _chosen("wrt", options.wrt, dtypes)
    for name in (name for name in named if name in options.wrt and not is_continuous(dtypes[name])):
        raise InputError(f"wrt: {name} is {dtypes[name]}, which has no gradient")
    if named:
        return [name for name in named if is_continuous(dtypes[name])]
    marked = [each.name for each in problem.inputs if each.requires_grad]
    return [*(marked or ([] if writes else data)), *problem.parameters]


def _call_definition(problem: Problem, given: MatchTrial) -> None:
    try:
        problem.call(problem.definition, given, (), None, Layout())
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"the definition raises on the inputs as given: {type(error).__name__}: {error}") from error


def _gradients(problem: Problem, given: MatchTrial, wrt: Sequence[str]) -> Gradients | None:
    differentiable = problem.signature(given, wrt).differentiable if wrt else ()
    return Gradients(differentiable, wrt) if differentiable else None


def plan_for(problem: Problem, given: MatchTrial, options: MatchOptions) -> MatchPlan:
    fixed = _chosen("fixed", options.fixed, [each.name for each in problem.inputs])
    data = [each for each in problem.inputs if each.name not in fixed and is_data(each)]
    states = _global_random_states()
    _call_definition(problem, given)
    signature = problem.signature(given)
    if not signature.output_dtypes and not signature.written:
        raise InputError("the definition returns no array and writes to no input, so there is nothing to judge")
    _refuse_random(problem, given, signature.written, states)
    dtypes = {each.name: each.dtype for each in problem.inputs}
    writes = any(name in dtypes for name in signature.written)
    gradients, why_none = None, None
    if "grad" in options.checks:
        wrt = _differentiated(problem, options, [each.name for each in data], writes)
        gradients = _gradients(problem, given, wrt)
        why_none = None if gradients else Omission.WRITES_TO_INPUTS if writes and not wrt else Omission.NO_GRADIENT
        if not gradients and (options.wrt or "output" not in options.checks):
            raise Incomplete("a gradient was asked for, but no output of the definition has one")
    results = [*signature.output_dtypes.values(), *(dtypes[name] for name in signature.written if name in dtypes)]
    precisions = precisions_of(options.hardware, [*dtypes.values(), *problem.parameters.values()], results)
    # An array without axes is a setting, such as a learning rate.
    varied = [each.name for each in data if each.values.ndim and each.values.size]
    return MatchPlan(varied, signature.written, gradients, why_none, precisions)
