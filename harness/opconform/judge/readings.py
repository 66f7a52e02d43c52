"""Other readings of a case, under which a result that looks wrong may be right."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.case import Case
from ..spec.expressions import expression
from ..spec.model import Convention
from ..spec.spec import Spec
from ..terms import DERIVATIVES
from .values import FLUSHED

#: Readings that may hold for some elements and not for others, as in a vector loop and its scalar tail.
BY_ELEMENT = ("<flushed>", "<above>", "<below>")


def conventions(spec: Spec, case: Case, framework: str) -> Iterator[tuple[str, Convention]]:
    """Those that a framework may follow on this case."""
    for name, convention in spec.model.conventions.items():
        with spec.at("conventions", name, "when"):
            if framework in (convention.frameworks or [framework]) and expression(convention.when or "True")(
                case.scope
            ):
                yield name, convention


def cite(name: str, convention: Convention) -> str:
    return f"{name}: {convention.summary} ({convention.source})"


def _rounded(case: Case, dtype: str) -> Case | None:
    """The case with its Python floats rounded to the dtype, as a kernel may take them."""

    def rounded(name: str, value: Any) -> Any:
        if isinstance(value, list):
            return [rounded(name, item) for item in value]
        if name in case.scalars and value.dtype.kind == "f":
            return dtypes.cast(value, dtype).astype(float)
        return float(dtypes.cast(value, dtype)) if type(value) is float else value

    args = {name: rounded(name, value) for name, value in case.args.items()}
    changed = dataclasses.replace(case, args=args)
    return changed if changed.digest != case.digest else None


def _zeroed(value: Any) -> Any:
    """An array, or a list of them, with its subnormal numbers made zero."""
    if isinstance(value, list):
        return [_zeroed(item) for item in value]
    if not isinstance(value, np.ndarray) or value.dtype.name == "float16" or not dtypes.inexact(value.dtype.name):
        return value
    parts = np.array(value, ndmin=1, order="C").view(dtypes.numpy_dtype(dtypes.real_of(value.dtype.name)))
    parts[np.abs(parts) < dtypes.format_of(value.dtype.name).tiny] *= 0
    return parts.view(value.dtype).reshape(value.shape)


def as_seen(label: str, actual: Sequence[Any]) -> list[Any]:
    """Results under a reading. A kernel that compares a subnormal as zero may still select it untouched."""
    return [_zeroed(each) if label == "<flushed>" else each for each in actual]


def _flushed(case: Case) -> Case | None:
    changed = dataclasses.replace(case, args={name: _zeroed(value) for name, value in case.args.items()})
    return changed if changed.digest != case.digest else None


def _stepped(case: Case, towards: float) -> Case:
    def stepped(value: Any) -> Any:
        if not isinstance(value, np.ndarray) or value.dtype.name not in dtypes.FLOATS:
            return value
        return np.where(value == 0, value, np.nextafter(value, dtypes.cast(towards, value.dtype.name)))

    return dataclasses.replace(case, args={name: stepped(value) for name, value in case.args.items()})


def alternatives(spec: Spec, case: Case, check: str, framework: str) -> Iterator[tuple[str, str, Case, str | None]]:
    """Other readings of the case: a label, why a match `differs` (empty if it passes), the case, a convention."""
    real = dtypes.real_of(case.promoted) if dtypes.inexact(case.promoted) else "float32"
    for dtype in dict.fromkeys([real, "float32"]) if real != "float64" else ():
        if rounded := _rounded(case, dtype):
            yield f"<{dtype}>", "", rounded, None
    for name, convention in conventions(spec, case, framework):
        if convention.reference or convention.set or convention.dtypes or convention.defaults.keys() & case.omitted:
            yield name, cite(name, convention), case, name
    if zeroed := _flushed(case):
        yield "<flushed>", FLUSHED, zeroed, None
    if check in DERIVATIVES and case.strategy == "points" and spec.model.kind == "elementwise":
        # One rounding away from a kink, the slope on its other side is a backward-stable answer.
        yield "<above>", "", _stepped(case, np.inf), None
        yield "<below>", "", _stepped(case, -np.inf), None
