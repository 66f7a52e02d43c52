"""Run a spec's reference on a case."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np

from .. import dtypes, memory_limit, progress
from ..cases.building import Probe
from ..cases.case import Case, Validity
from ..cases.settings import LONG
from ..dtypes import Values
from ..errors import InputError
from ..ref.marks import Law, Sort, mark_of
from ..ref.traced import Bound, extended, fits_float32, reserve
from ..ref.workspace import LARGE, VERY_LARGE, workspace
from ..spec.expressions import resolve
from ..spec.model import Convention
from ..spec.spec import Spec
from ..spec.strategies import WORKLOAD
from . import tiers
from .arrays import ArrayEvaluation, selects_among_inputs
from .conversion import conversion_of, converted, with_roundings_of
from .derivatives import DerivativeRequest, derivative_request, differentiable_inputs
from .deviations import deviations, share_rounded_alike
from .expectation import Expectation, Expected, ReferenceArray, Witness, argument_at, map_arrays
from .output_dtypes import dtype_rules, output_dtypes
from .points import ScalarFunction
from .scalars import ScalarEvaluation, twin_agrees_at

_NO_PRECISION = "this platform has no floating-point type wider than float64"


@lru_cache(maxsize=64)
def reference(spec: Spec, name: str | None = None, *path: str) -> tuple[Callable[..., Any], Sort]:
    """A reference function and its sort, checked against the spec. `path` is where the spec names it."""
    name, path = name or spec.model.reference, path or ("reference",)
    function = spec.function(name, *path)
    mark = mark_of(function)
    allowed = [Sort.SAMPLER] if spec.kind.sampler else [Sort.SCALAR, Sort.ARRAY]
    if not mark or mark.sort not in allowed:
        decorators = " or ".join(f"@{sort}" for sort in allowed)
        raise spec.document.error(f"{name} must be marked with {decorators} from opconform.ref", *path)
    try:
        inspect.signature(function).bind_partial(**dict.fromkeys(spec.args.keys() - {spec.model.converts_to}))
    except TypeError as error:
        raise spec.document.error(f"{name} does not take the spec's arguments: {error}", *path) from None
    return function, mark.sort


def probe(spec: Spec) -> Probe:
    """The reference as a function of tensors with one element, for strategies that search for an input."""
    function, sort = reference(spec)

    def value_at(args: Mapping[str, Any], dtype: str) -> float:
        args = {name: value for name, value in args.items() if name != spec.model.converts_to}
        tensors = {name: value for name, value in args.items() if isinstance(value, np.ndarray)}
        try:
            with np.errstate(all="ignore"):
                if sort is Sort.ARRAY:
                    return float(ArrayEvaluation(function, args, dtype).outputs[0].value.real.ravel()[0])
                numbers = [float(v[0]) if v.dtype.kind == "f" else int(v[0]) for v in tensors.values()]
                params = {name: value for name, value in args.items() if name not in tensors}
                return float(ScalarFunction(function, list(tensors), params, dtype).at(numbers).value.real)
        except Exception:
            # The cases themselves report a reference that raises.
            return math.nan

    return value_at


def arguments(case: Case, floats: bool = False) -> dict[str, Any]:
    """The case's arguments as references take them. With `floats`, integers of the case's dtype become floats."""
    whole = [name for name in case.mix if floats and not dtypes.inexact(name)]

    def widened(values: Values) -> Values:
        if dtypes.name_of(values.dtype) in whole:
            return extended(values)
        return dtypes.widen(values, workspace().real)

    return {name: map_arrays(widened, value) for name, value in case.args.items()}


def _reference_arguments(case: Case, rules: Mapping[str, str], convention: Convention | None) -> dict[str, Any]:
    promotes_to_float = "+" in case.dtype and dtypes.inexact(case.promoted)
    returns_float = any(rule in ("float", "complex") for rule in rules.values())
    args = arguments(case, floats=promotes_to_float or returns_float)
    if convention:
        defaults = {name: value for name, value in convention.defaults.items() if name in case.omitted}
        args.update({name: resolve(value, case.scope) for name, value in (defaults | convention.set).items()})
    return args


class _SamplerEvaluation:
    """Values are left to the law, and nothing of an overwritten tensor survives."""

    def __init__(self, law: Law, args: Mapping[str, Any]) -> None:
        self._args = args
        self.outputs = [ReferenceArray(np.broadcast_to(np.longdouble(0), law.shape), {})]

    def derivatives(self, request: DerivativeRequest) -> dict[str, list[ReferenceArray]]:
        inputs = [argument_at(self._args, place) for place in request.inputs]
        return {"grad": [ReferenceArray(np.zeros_like(values), {}) for values in inputs]}


def _none_if_zero(values: Values | None) -> Values | None:
    return np.asarray(values) if values is not None and np.count_nonzero(values) else None


def _bound(values: Values | None) -> Values | None:
    values = _none_if_zero(values)
    is_compact = values is not None and values.size >= VERY_LARGE and fits_float32(values)
    return values.astype(np.float32) if values is not None and is_compact else values


def _fits_integer(values: Values, dtype: str) -> Values:
    info: Any = np.iinfo(dtype)
    return np.asarray((values.real > info.min - 1) & (values.real < np.longdouble(info.max) + 1))


def _expected(name: str, allowed: Sequence[str], array: ReferenceArray, alike: float, unique: bool = True) -> Expected:
    dtype, *other_dtypes = allowed
    value, undecided = array.value, array.undecided
    # For the kernel's result and its copies.
    reserve(value.shape)
    if dtype in dtypes.COMPLEX:
        value = value.astype(workspace().complex, copy=False)
    elif dtype in dtypes.FLOATS:
        value = extended(value.real)
    elif dtype == "bool":
        value = value != 0
    else:
        if value.dtype.kind in "fc":
            value = dtypes.widen(value)
            # What becomes of a float that the integer type cannot hold is undefined.
            lost = ~_fits_integer(value, dtype)
            undecided = lost if undecided is None else lost | undecided
        value = dtypes.cast(value, dtype)
    deviation, shared_deviation = deviations(array.bounds, alike) if dtype in dtypes.FLOATS else (None, None)
    return Expected(
        name,
        dtype,
        np.asarray(value),
        rounding=_bound(array.bounds.get(Bound.ROUNDING)),
        overflow_allowance=_none_if_zero(array.bounds.get(Bound.OUT_OF_RANGE)),
        accumulation=_bound(array.bounds.get(Bound.ACCUMULATION)),
        deviation=_bound(deviation),
        shared_deviation=_bound(shared_deviation),
        subgradient_width=_none_if_zero(array.bounds.get(Bound.SUBGRADIENT)),
        undecided=_none_if_zero(undecided),
        pole=_none_if_zero(array.pole),
        terms=max(array.terms, 1),
        overflowed=array.overflowed,
        sum_overflowed=array.sum_overflowed,
        product_underflowed=array.product_underflowed,
        other_dtypes=tuple(other_dtypes),
        unique=unique,
    )


def _expected_outputs(
    spec: Spec, case: Case, rules: Mapping[str, str], arrays: list[ReferenceArray], alike: float
) -> tuple[list[Expected], dict[int, Expected]]:
    """All outputs, and the differentiable ones by position. A spec's only output may stand for a list of arrays."""
    names = list(spec.outputs)
    if len(names) == 1:
        names *= len(arrays)
    if len(names) != len(arrays):
        raise ValueError(f"the reference gives {len(arrays)} outputs, but the spec names {len(names)}")
    outputs, differentiable = [], {}
    for position, (name, array) in enumerate(zip(names, arrays, strict=True)):
        declared, allowed = spec.outputs[name], output_dtypes(rules[name], case)
        label = f"{name}[{position}]" if len(names) > len(spec.outputs) else name
        outputs.append(_expected(label, allowed, array, alike, unique=declared.unique and not spec.kind.sampler))
        if declared.grad and declared.unique and dtypes.inexact(allowed[0]):
            differentiable[position] = outputs[-1]
    return outputs, differentiable


def _expected_derivatives(
    case: Case,
    request: DerivativeRequest,
    outputs: list[Expected],
    arrays: dict[str, list[ReferenceArray]],
    alike: float,
    conversion: str | None,
) -> dict[str, list[Expected]]:
    """A forward derivative has the name and the dtype of an output, and a backward one those of an input."""
    forward = [(outputs[position].name, outputs[position].dtype) for position in request.outputs]
    backward = []
    for name, position in request.inputs:
        dtype = dtypes.name_of(argument_at(case.args, (name, position)).dtype)
        backward.append((name if position is None else f"{name}{position}", dtype))
    found = {}
    for check in request.checks:
        labelled = zip(forward if check == "jvp" else backward, arrays[check], strict=True)
        found[check] = [
            _expected(name, [dtype], with_roundings_of(dtype, array, conversion), alike)
            for (name, dtype), array in labelled
        ]
    return found


def _compute(spec: Spec, case: Case, checks: Sequence[str], convention_name: str | None) -> Expectation:
    progress.begin("computing the reference")
    convention = spec.model.conventions[convention_name] if convention_name else None
    if convention:
        function, sort = reference(spec, convention.reference, "conventions", convention_name)
    else:
        function, sort = reference(spec)
    rules = dtype_rules(spec, case, convention)
    result_dtype = output_dtypes(next(iter(rules.values())), case)[0]
    operands = converted(spec, case)
    # A kernel computes in the dtype of its inputs, unless integers give a floating-point result.
    dtype = (
        result_dtype if dtypes.inexact(result_dtype) and not dtypes.inexact(operands.promoted) else operands.promoted
    )
    if sort is not Sort.SAMPLER and dtypes.real_of(dtype) == "float64" and not dtypes.EXTENDED:
        return Expectation(problem=_NO_PRECISION, lacks_precision=True)
    args = _reference_arguments(operands, rules, convention)
    inputs = differentiable_inputs(spec, case)
    derivative_checks = [check for check in case.derivatives if check in checks and inputs]

    law = None
    evaluation: _SamplerEvaluation | ScalarEvaluation | ArrayEvaluation
    if sort is Sort.SAMPLER:
        law = function(**args)
        evaluation = _SamplerEvaluation(law, args)
        derivative_checks = ["grad"] if "grad" in derivative_checks and math.prod(law.shape) < LONG else []
    elif sort is Sort.SCALAR:
        signed_zeros = spec.model.signed_zeros
        evaluation = ScalarEvaluation(function, args, dtype, result_dtype, derivative_checks, signed_zeros)
    else:
        copies = spec.kind.moves and spec.accuracy == "exact" and case.strategy == WORKLOAD
        evaluation = ArrayEvaluation(function, args, dtype, spec.kind.elementwise, copies)
    alike = 0 if spec.kind.moves or sort is not Sort.ARRAY else share_rounded_alike(operands)
    outputs, differentiable = _expected_outputs(spec, case, rules, evaluation.outputs, alike)
    fast = workspace().real is np.float64
    if not differentiable or not derivative_checks:
        return Expectation({"output": outputs}, fast=fast, multiply_adds=workspace().multiply_adds, law=law)

    progress.begin("computing the reference's derivatives")
    request = derivative_request(case, derivative_checks, inputs, differentiable)
    derivatives = _expected_derivatives(
        case, request, outputs, evaluation.derivatives(request), alike, conversion_of(spec, case)
    )
    has_ties = sort is Sort.ARRAY and any(each.subgradient_width is not None for each in derivatives.get("grad", ()))
    return Expectation(
        {"output": outputs, **derivatives},
        wrt=inputs,
        differentiable_outputs=request.outputs,
        cotangents=request.cotangents,
        tangents=request.tangents,
        fast=fast,
        multiply_adds=workspace().multiply_adds,
        law=law,
        selects_among_ties=has_ties and selects_among_inputs(function, args, inputs, differentiable),
    )


def _has_fast_tier(spec: Spec, case: Case) -> bool:
    if case.size < tiers.LEAST_FOR_FAST_TIER or spec.kind.sampler:
        return False
    # Arb confirms a scalar reference on the case's own arguments.
    if reference(spec)[1] is Sort.SCALAR and spec.model.converts_to:
        return False
    # A complex function's branch cuts and poles are for Arb alone.
    if reference(spec)[1] is Sort.SCALAR and case.promoted in dtypes.COMPLEX:
        return False
    return tiers.is_narrow_enough(case, *(output_dtypes(rule, case)[0] for rule in dtype_rules(spec, case).values()))


def expect(
    spec: Spec, case: Case, checks: Sequence[str], convention: str | None = None, precise: bool = False
) -> Expectation:
    """What the reference expects, or would under one of the spec's conventions.

    A large case gets the fast tier unless it is to be `precise`.
    """
    if case.validity in (Validity.OUTSIDE, Validity.INVALID):
        return Expectation()
    compute = partial(_compute, spec, case, checks, convention)
    try:
        if case.size >= LARGE:
            memory_limit.require(case.size * memory_limit.BYTES_PER_ELEMENT)
        fast = tiers.in_float64(compute) if not precise and _has_fast_tier(spec, case) else None
        return fast or tiers.precisely(compute)
    except InputError:
        raise
    except MemoryError as error:
        named = isinstance(error, memory_limit.OverMemoryLimit)
        return Expectation(problem=str(error) if named else "the reference ran out of memory", lacks_memory=True)
    except Exception as error:
        return Expectation(problem=f"the reference raised: {spec.library.blame(error)}")


def is_borne_out(spec: Spec, case: Case, check: str, witness: Witness) -> bool:
    """Whether Arb agrees with the fast tier of a scalar reference at one element."""
    checks = [] if check == "output" else [check]
    agrees = partial(twin_agrees_at, reference(spec)[0], case.args, case.promoted, checks, witness)
    return bool(tiers.in_float64(agrees))
