"""A case from arrays that the caller has, such as those of a model."""

import dataclasses
import math
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from .. import dtypes
from ..errors import unknown
from ..spec.expressions import resolve
from ..spec.model import as_list
from ..spec.spec import Spec
from ..terms import DERIVATIVES
from . import ids
from .building import domain_of, promoted
from .case import Case, Validity, shaped
from .settings import typed


def _check_names(spec: Spec, given: Collection[str]) -> None:
    for name in given:
        if name not in spec.args:
            raise ValueError(unknown("argument", name, spec.args))
    for name, arg in spec.args.items():
        if name not in given and not (arg.optional or arg.has_default or arg.is_case_dtype):
            hint = f". Its values are such as {', '.join(map(repr, arg.values[:4]))}." if arg.values else ""
            raise ValueError(f'"{name}" is missing; {spec.op} takes {", ".join(spec.args)}{hint}')


def _check_tensor(spec: Spec, name: str, value: Any) -> None:
    listed = spec.args[name].count is not None
    if listed != isinstance(value, list) or not all(isinstance(v, np.ndarray) for v in as_list(value)):
        raise ValueError(f"{name} must be {'a list of arrays' if listed else 'an array'}")


def _mix_of(spec: Spec, given: Mapping[str, Any]) -> tuple[str, ...]:
    """The one dtype that the arguments have, or that of each tensor if they differ."""
    names = []
    for name, arg in spec.args.items():
        value = given.get(name)
        if arg.follows and value is not None:
            names += [values.dtype.name for values in as_list(value)[:1]]
        elif arg.is_case_dtype and value is not None:
            return (dtypes.canonical(value),)
    if not names:
        raise ValueError(f"no argument of {spec.op} shows the dtype, so it must be given")
    return tuple(map(dtypes.canonical, names if len(set(names)) > 1 else names[:1]))


def _validity(spec: Spec, case: Case, finite: bool) -> Validity:
    if any(isinstance(value, float) and math.isnan(value) for value in case.args.values()):
        return Validity.OUTSIDE
    for name, values in case.arrays():
        domain = domain_of(spec, name, dtypes.name_of(values.dtype), case.scope)
        if domain.tests and not domain.admits(values).all():
            return Validity.OUTSIDE
    bounded = any(spec.args[name].domain for name in spec.tensors)
    return Validity.REFUSABLE if bounded and not finite else Validity.VALID


def given_case(
    spec: Spec,
    given: Mapping[str, Any],
    *,
    dtype: str | None = None,
    strategy: str = "given",
    seed: int = 0,
    layouts: Mapping[str, str] | None = None,
    scalars: Collection[str] = (),
) -> Case:
    """A case that holds these very arrays: of any size, and neither copied nor rounded.

    `given` has an array, or a list of them, for each tensor, and a Python value for each parameter. What is optional
    may be missing. `scalars` names the 0-d arrays that are passed as Python numbers, and `dtype` defaults to that of
    the others. Raises ValueError if the arguments do not make a case.
    """
    _check_names(spec, given)
    for name in spec.tensors:
        if given.get(name) is not None or not spec.args[name].optional:
            _check_tensor(spec, name, given[name])
    mix = (dtype,) if dtype else _mix_of(spec, {name: given[name] for name in given if name not in scalars})
    args = {
        name: typed(arg, mix[0] if arg.is_case_dtype else given.get(name, arg.default))
        for name, arg in spec.args.items()
    }
    scope = {name: shaped(value) for name, value in args.items()}
    args |= {name: resolve(args[name], scope) for name in spec.params}
    omitted = frozenset(n for n, arg in spec.args.items() if n not in given and (arg.optional or arg.has_default))
    unnamed = Case(
        id="",
        op=spec.op,
        dtype="+".join(mix),
        promoted=promoted(mix),
        strategy=strategy,
        signature=ids.signature(spec, args, omitted, {}),
        seed=seed,
        args=args,
        omitted=omitted,
        scalars=frozenset(scalars),
        layouts=dict(layouts or {}),
    )
    with np.errstate(invalid="ignore"):
        finite = all(np.isfinite(values).all() for _, values in unnamed.arrays())
    return dataclasses.replace(
        unnamed,
        id=ids.case_id(spec.op, unnamed.dtype, f"{strategy}.{unnamed.digest[:6]}", unnamed.signature),
        validity=_validity(spec, unnamed, finite),
        derivatives=DERIVATIVES if finite else (),
    )
