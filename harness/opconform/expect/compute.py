"""Run a spec's reference on a case."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.building import Probe
from ..cases.case import Case, generator
from ..cases.settings import LONG
from ..dtypes import Values
from ..errors import InputError
from ..ref.marks import mark_of
from ..spec.expressions import resolve
from ..spec.model import Convention
from ..spec.spec import Spec
from .arrays import ArrayEvaluation
from .evaluation import Computed, Evaluation, Place, Probing
from .expectation import Expectation, Expected
from .points import Evaluator
from .scalars import ScalarEvaluation

NO_PRECISION = "this platform has no floating-point type wider than float64"


def reference(spec: Spec, name: str | None = None, *path: str) -> tuple[Callable[..., Any], str]:
    """A reference function and its sort, checked against the spec."""
    name, path = name or spec.model.reference, path or ("reference",)
    function = spec.function(name, *path)
    mark = mark_of(function)
    if not mark or mark.sort == "properties" or (mark.sort == "sampler") != (spec.model.kind == "sampler"):
        wanted = "@sampler" if spec.model.kind == "sampler" else "@scalar or @array"
        raise spec.document.error(f"{name} must be marked with {wanted} from opconform.ref", *path)
    try:
        inspect.signature(function).bind_partial(**dict.fromkeys(spec.args))
    except TypeError as error:
        raise spec.document.error(f"{name} does not take the spec's arguments: {error}", *path) from None
    return function, mark.sort


def probe(spec: Spec) -> Probe:
    function, sort = reference(spec)

    def value_at(args: Mapping[str, Any], dtype: str) -> float:
        tensors = {name: value for name, value in args.items() if isinstance(value, np.ndarray)}
        try:
            with np.errstate(all="ignore"):
                if sort == "array":
                    return float(ArrayEvaluation(function, args, dtype).outputs[0].value.real.ravel()[0])
                numbers = [float(v[0]) if v.dtype.kind == "f" else int(v[0]) for v in tensors.values()]
                params = {name: value for name, value in args.items() if name not in tensors}
                return float(Evaluator(function, list(tensors), params, dtype).at(numbers, 0).value.real)
        except Exception:
            # The cases themselves report a reference that raises.
            return float("nan")

    return value_at


def _dtype(rule: str, case: Case) -> tuple[str, tuple[str, ...]]:
    """The dtype that a rule gives, and others that are as right."""
    common = case.promoted
    if rule in case.args:
        named = case.scope[rule]
        return str(getattr(named, "dtype", named) or common), ()
    if rule in ("float", "complex") and not dtypes.inexact(common):
        # Integers become the default floating-point type, which is the framework's to choose.
        return ("float32", ("float64",)) if rule == "float" else ("complex64", ("complex128",))
    if rule == "index":
        return "int64", ("int32",)
    if rule == "sum":
        return (common, ()) if dtypes.inexact(common) else ("int64", ("uint64",) * (common == "uint8"))
    rules = {"same": common, "float": common, "real": dtypes.real_of(common), "complex": dtypes.complex_of(common)}
    return rules.get(rule, rule), ()


def _expected(name: str, dtype: str, computed: Computed, **facts: Any) -> Expected:
    value, bounds = computed.value, dict(computed.bounds)
    if dtypes.inexact(dtype):
        wide = np.clongdouble if dtype in dtypes.COMPLEX else np.longdouble
        value = (value if dtype in dtypes.COMPLEX else value.real).astype(wide)
    elif dtype == "bool":
        value = np.asarray(value != 0)
    else:
        if value.dtype.kind in "fc":
            # What becomes of a float that the integer type cannot hold is undefined.
            info: Any = np.iinfo(dtype)
            held = (value.real > info.min - 1) & (value.real < np.longdouble(info.max) + 1)
            bounds["undecided"] = ~held | bounds.get("undecided", False)
        value = dtypes.cast(value, dtype)
    kept: dict[str, Any] = {
        key: bound if key in ("terms", "overflowed") else np.asarray(bound)
        for key, bound in bounds.items()
        if np.any(bound)
    }
    return Expected(name, dtype, np.asarray(value), **kept, **facts)


def _directions(case: Case, purpose: str, likes: Sequence[tuple[tuple[int, ...], str]]) -> list[Values]:
    """Random cotangents or tangents. Long ones keep to one sign, which is what makes a narrow accumulator stall."""
    rng = generator(case.id, case.seed, purpose)
    drawn = []
    for shape, dtype in likes:
        parts = rng.uniform(0.5, 1.5, (2, *shape))
        parts *= rng.choice([-1, 1], parts.shape) if parts.size < 2 * LONG else 1
        values = np.ones(shape) if case.strategy == "try" else parts[0] + 1j * parts[1]
        drawn.append(dtypes.widen(dtypes.cast(values, dtype)))
    return drawn


def differentiated(spec: Spec, case: Case) -> list[Place]:
    places: list[Place] = []
    for name in spec.tensors:
        arg, value = spec.args[name], case.args[name]
        if (
            arg.grad
            and value is not None
            and name not in case.scalars
            and (arg.overwritten or spec.model.kind != "sampler")
        ):
            items = enumerate(value) if isinstance(value, list) else [(None, value)]
            places += [(name, item) for item, array in items if dtypes.inexact(array.dtype.name)]
    return places


def arguments(case: Case, floats: bool = False) -> dict[str, Any]:
    """The case's arguments as references take them. With `floats`, integers of the case's dtype become floats."""

    def widened(value: Any) -> Any:
        if isinstance(value, list):
            return [widened(item) for item in value]
        if not isinstance(value, np.ndarray):
            return value
        convert = floats and value.dtype.name in case.dtype.split("+") and not dtypes.inexact(value.dtype.name)
        return value.astype(np.longdouble) if convert else dtypes.widen(value)

    return {name: widened(value) for name, value in case.args.items()}


class _Overwritten:
    """A sampler's evaluation: values are left to the law, and nothing of an overwritten tensor survives."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.outputs = [Computed(np.broadcast_to(np.longdouble(0), shape), {})]

    def derivative(self, check: str, probing: Probing) -> list[Computed]:
        return [Computed(np.zeros_like(tangent), {}) for tangent in probing.tangents]


def _selects(
    function: Callable[..., Any], args: dict[str, Any], wrt: list[Place], outputs: list[Expected], picks: list[int]
) -> bool:
    """Whether each output follows exactly when all inputs move by the same step, up or down.

    Ties survive such a move, so along it there is a derivative that every subgradient must give.
    """
    for step in (np.longdouble(0.001), np.longdouble(-0.001)):
        moved = dict(args)
        for name in dict(wrt):
            moved[name] = [item + step for item in args[name]] if isinstance(args[name], list) else args[name] + step
        moved = {name: np.asarray(value) if isinstance(value, np.generic) else value for name, value in moved.items()}
        after = ArrayEvaluation(function, moved, outputs[picks[0]].dtype).outputs
        if not all(np.array_equal(after[i].value, outputs[i].value + step) for i in picks):
            return False
    return True


def _compute(spec: Spec, case: Case, checks: Sequence[str], name: str | None) -> Expectation:
    convention: Convention | None = spec.model.conventions[name] if name else None
    function, sort = reference(
        spec, convention.reference if convention else None, *(("conventions", name) if name else ())
    )
    rules = {key: output.dtype for key, output in spec.outputs.items()}
    if convention:
        rules.update(
            convention.dtypes if isinstance(convention.dtypes, dict) else dict.fromkeys(rules, convention.dtypes)
        )
    args = arguments(
        case,
        floats=(dtypes.inexact(case.promoted) and "+" in case.dtype) or bool({"float", "complex"} & {*rules.values()}),
    )
    if convention:
        changes = {
            **{key: value for key, value in convention.defaults.items() if key in case.omitted},
            **convention.set,
        }
        args.update({key: resolve(value, case.scope) for key, value in changes.items()})
    first = _dtype(next(iter(rules.values())), case)[0]
    working = case.promoted if dtypes.inexact(case.promoted) or not dtypes.inexact(first) else first
    if sort != "sampler" and dtypes.real_of(working) == "float64" and not dtypes.EXTENDED:
        return Expectation(problem=NO_PRECISION)
    wrt = differentiated(spec, case)
    wanted = [check for check in case.derivatives if check in checks and wrt]
    law = None
    evaluation: Evaluation
    if sort == "sampler":
        law = function(**args)
        evaluation = _Overwritten(tuple(law.shape))
        wanted = [check for check in wanted if check == "grad" and np.prod(law.shape) < LONG]
    elif sort == "scalar":
        precision = working if dtypes.inexact(working) else "float64"
        evaluation = ScalarEvaluation(function, args, precision, 3 if "grad2" in wanted else 2 if wanted else 1)
    else:
        evaluation = ArrayEvaluation(function, args, working, spec.model.kind == "elementwise")
    names = list(spec.outputs) * (len(evaluation.outputs) if len(spec.outputs) == 1 else 1)
    if len(names) != len(evaluation.outputs):
        raise ValueError(f"the reference gives {len(evaluation.outputs)} outputs, but the spec names {len(names)}")
    outputs = []
    for position, (key, computed) in enumerate(zip(names, evaluation.outputs, strict=True)):
        dtype, also = _dtype(rules[key], case)
        label = f"{key}[{position}]" if len(names) > len(spec.outputs) else key
        outputs.append(_expected(label, dtype, computed, also=also, unique=spec.outputs[key].unique and law is None))
    picks = [
        i
        for i, key in enumerate(names)
        if spec.outputs[key].grad and spec.outputs[key].unique and dtypes.inexact(outputs[i].dtype)
    ]
    if not picks or not wanted:
        return Expectation({"output": outputs}, law=law)
    inputs = [case.args[arg] if item is None else case.args[arg][item] for arg, item in wrt]
    cotangents = _directions(case, "cotangent", [(outputs[i].value.shape, outputs[i].dtype) for i in picks])
    tangents = _directions(case, "tangent", [(array.shape, array.dtype.name) for array in inputs])
    by_input = [
        (arg if item is None else f"{arg}{item}", array.dtype.name)
        for (arg, item), array in zip(wrt, inputs, strict=True)
    ]
    found = {"output": outputs}
    for check in wanted:
        labels = [(outputs[i].name, outputs[i].dtype) for i in picks] if check == "jvp" else by_input
        results = evaluation.derivative(check, Probing(wrt, picks, cotangents, tangents))
        found[check] = [_expected(*label, computed) for label, computed in zip(labels, results, strict=True)]
    tied = sort == "array" and any(each.slack is not None for each in found.get("grad", ()))
    selects = tied and _selects(function, args, wrt, outputs, picks)
    return Expectation(found, wrt, picks, cotangents, tangents, law=law, selects=selects)


def expect(spec: Spec, case: Case, checks: Sequence[str], convention: str | None = None) -> Expectation:
    """What the reference expects, or would under one of the spec's conventions."""
    if case.validity in ("outside", "invalid"):
        return Expectation()
    try:
        with np.errstate(all="ignore"):
            return _compute(spec, case, checks, convention)
    except InputError:
        raise
    except Exception as error:
        return Expectation(problem=f"the reference raised: {spec.library.blame(error)}")
