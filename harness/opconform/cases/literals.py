"""Cases whose arguments are written out: a spec's examples and invalid inputs, and `opconform try`."""

import dataclasses
import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.expressions import DType, Shaped, resolve
from ..spec.spec import Spec
from ..terms import DERIVATIVES
from .building import Probe, Recipe, build, domain_of
from .case import Case, case_id
from .settings import MAX_ELEMENTS, MAX_RANK, Setting, tensor_dtypes, typed

_WIDEST_FIRST = (*dtypes.FLOATS[::-1], *dtypes.INTS[::-1], *dtypes.COMPLEX[::-1], "bool")


class WrongDType(ValueError):
    """The literal cannot be held by a tensor of the dtype."""


def as_numbers(name: str, value: Any) -> Values:
    try:
        given = np.asarray(value)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None
    if given.dtype.kind not in "biufc":
        raise ValueError(f"{name} must be numbers, not {str(value)[:60]}")
    return given


def _tensor(name: str, value: Any, dtype: str) -> Values:
    given = as_numbers(name, value)
    values = dtypes.cast(given, dtype)
    if (given.dtype.kind == "c" and dtype not in dtypes.COMPLEX) or (
        not dtypes.inexact(dtype) and (values != given).any()
    ):
        raise WrongDType(f"{dtype} cannot hold the values of {name}")
    return values


def literal_case(spec: Spec, dtype: str, given: Mapping[str, Any], seed: int, strategy: str = "example") -> Case:
    """Raises ValueError if the arguments do not make a case."""
    types = tensor_dtypes(spec, (dtype,))
    args: dict[str, Any] = {}
    for name, arg in spec.args.items():
        if name not in given and not (arg.optional or arg.has_default or (arg.dtypes and not arg.is_tensor)):
            hint = f". Its values are such as {', '.join(map(repr, arg.values[:4]))}." if arg.values else ""
            raise ValueError(f'"{name}" is missing; {spec.op} takes {", ".join(spec.args)}{hint}')
        if arg.is_tensor and (value := given.get(name)) is not None:
            many = arg.count is not None
            args[name] = (
                [_tensor(name, item, types[name]) for item in value] if many else _tensor(name, value, types[name])
            )
        else:
            args[name] = typed(arg, dtype if arg.dtypes and not arg.is_tensor else given.get(name, arg.default))
    omitted = frozenset(n for n, arg in spec.args.items() if n not in given and (arg.optional or arg.has_default))
    case = Case("", dtype, dtype, strategy, seed, args, omitted)
    args = {name: resolve(value, case.scope) if name in spec.params else value for name, value in args.items()}
    case = dataclasses.replace(case, args=args)
    shown = {name: args[name] for name in spec.params if name in given and not spec.args[name].dtypes}
    inside = all(
        domain_of(spec, name, values.dtype.name, case.scope).admits(values).all() for name, values in case.arrays()
    )
    inside = inside and not any(isinstance(value, float) and math.isnan(value) for value in args.values())
    finite = all(np.isfinite(dtypes.widen(values)).all() for _, values in case.arrays())
    bounded = any(spec.args[name].domain for name in spec.tensors)
    return dataclasses.replace(
        case,
        id=case_id(
            spec.op, dtype, f"{strategy}.{case.digest[:6]}", {name: case.scope[name] for name in spec.tensors}, shown
        ),
        validity="outside" if not inside else "refusable" if bounded and not finite else "valid",
        derivatives=DERIVATIVES if finite else (),
    )


def _example(spec: Spec, position: int, dtype: str, seed: int) -> Case | None:
    with spec.at("examples", position):
        try:
            return literal_case(spec, dtype, spec.model.examples[position], seed)
        except WrongDType:
            return None


def examples(spec: Spec, dtype: str, seed: int) -> Iterator[Case]:
    """Each example that the dtype can hold. Its `expect` speaks of the widest such dtype."""
    widest = [name for name in _WIDEST_FIRST if name in spec.dtypes]
    for position, example in enumerate(spec.model.examples):
        home = next((name for name in widest if _example(spec, position, name, seed)), None)
        if home is None:
            raise spec.document.error("none of the spec's dtypes can hold this example", "examples", position)
        if case := _example(spec, position, dtype, seed):
            claim = (example["expect"], position) if dtype == home and "expect" in example else None
            yield dataclasses.replace(case, derivatives=case.derivatives[:1], expect=claim)


def invalid(spec: Spec, central: Setting, dtype: str, seed: int, probe: Probe) -> Iterator[Case]:
    """The spec's own invalid inputs, an axis that is not there, and an index far out of range."""
    entries = list(spec.model.invalid)
    for name in spec.params:
        if owner := spec.args[name].axis:
            rank = dict(central.tensors())[owner].ndim + spec.args[name].extra
            entries.append({name: [rank + 1] if isinstance(central.params[name], list) else rank + 1})
    ordinary = build(spec, Recipe(central, (dtype,)), seed, probe)
    assert ordinary
    changes: list[tuple[str, dict[str, Any]]] = [("invalid", entry) for entry in entries]
    for name, values in ordinary.arrays():
        if spec.args[name].index is not None and values.size and values is ordinary.args[name]:
            changes.append((f"invalid.{name}", {name: np.full_like(values, min(10**6, np.iinfo(values.dtype).max))}))
    for position, (label, entry) in enumerate(changes):
        args = dict(ordinary.args)
        for name, value in entry.items():
            reshaped = name in spec.tensors and not isinstance(value, np.ndarray)
            with spec.at("invalid", position, name):
                args[name] = _reshaped(args[name], value) if reshaped else typed(spec.args[name], value)
        case = dataclasses.replace(ordinary, strategy="invalid", args=args, validity="invalid", central=False)
        case = dataclasses.replace(case, omitted=case.omitted.difference(entry))
        setting = dataclasses.replace(central, params={name: args[name] for name in spec.params}, omitted=case.omitted)
        shapes: dict[str, Shaped | DType] = {name: case.scope[name] for name in spec.tensors}
        yield dataclasses.replace(case, id=setting.id(spec, dtype, label, shapes))


def _reshaped(values: Any, shape: Any) -> Any:
    """Ordinary values in another shape; for a list of tensors, `shape` is a list of shapes."""
    if isinstance(values, list) and isinstance(shape, list):
        return [_reshaped(values[0], each) for each in shape]
    if not isinstance(shape, list) or not all(type(size) is int and size >= 0 for size in shape):
        raise ValueError(f"an invalid tensor is given by its shape, such as [2, 3]; not {shape!r}")
    if np.prod(shape, dtype=float) > MAX_ELEMENTS or len(shape) > MAX_RANK:
        raise ValueError(f"the limit is {MAX_ELEMENTS:,} elements and {MAX_RANK} axes")
    return np.resize(values, shape)
