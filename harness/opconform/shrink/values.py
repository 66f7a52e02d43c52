"""Plainer values for a case: no views, few digits, and one number throughout where the others do not matter."""

import functools
import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from opconform_worker.views import Strided

from .. import dtypes
from ..cases.building import domain_of
from ..cases.case import Case, Directions
from ..dtypes import Values
from ..judge.numbers import significant
from ..spec.expressions import resolve
from ..spec.spec import Spec
from .shapes import Draft, Element, Move

#: Up to this size an array reads well as it is.
_FEW = 16
#: Sizes to which extreme values are brought back, the most ordinary first.
_BOUNDS = (1e2, 1e4, 1e8)


def _rounded(values: Values, digits: int) -> Values:
    rounded = dtypes.cast(significant(values, digits), values.dtype.name)
    return np.where(np.isfinite(rounded), rounded, values)


def _is_extreme(values: Values) -> bool:
    if not dtypes.inexact(values.dtype.name):
        return False
    size = np.abs(dtypes.widen(values))
    return bool((np.isfinite(size) & (size > _BOUNDS[1])).any())


def _bounded(values: Values, bound: float) -> Values:
    """With each finite size between the bound and its inverse, or zero."""
    wide = dtypes.widen(values)
    size = np.abs(wide)
    outside = np.isfinite(size) & (size > 0) & ((size > bound) | (size < 1 / bound))
    return np.where(outside, dtypes.cast(wide / size * np.clip(size, 1 / bound, bound), values.dtype.name), values)


def _filled(values: Values, position: int | None) -> Values:
    return np.full(values.shape, 1 if position is None else values.flat[position], values.dtype)


def _alone(values: Values, position: int) -> Values:
    plain = _filled(values, None)
    plain.flat[position] = values.flat[position]
    return plain


def _tiled(values: Values, row: int) -> Values:
    return np.array(np.broadcast_to(values[row], values.shape))


def _open(spec: Spec, case: Case) -> list[str]:
    """The tensors whose values nothing but their domain constrains."""
    makers = [spec.function(arg.make, "args", name) for name, arg in spec.args.items() if arg.make]
    depended = {name for make in makers for name in list(inspect.signature(make).parameters)[1:]}
    return [
        name
        for name in spec.tensors
        if (arg := spec.args[name]).index is None
        and not (arg.make or arg.overwritten or name in depended or name in case.scalars or case.args[name] is None)
    ]


def _meets_a_point(spec: Spec, case: Case, name: str, old: Values, new: Values) -> bool:
    """Rounding must not move a value onto a kink or a pole, where a result may be wrong for another reason."""
    points = [resolve(point, case.scope) for point in spec.args[name].points]
    return bool(points) and bool((np.isin(new, dtypes.cast(points, new.dtype.name)) & (new != old)).any())


def _changed(spec: Spec, draft: Draft, names: Sequence[str], change: Callable[[Values], Values]) -> Draft:
    case = draft.case

    def changed(name: str, values: Any, item: int | None = None) -> Any:
        if isinstance(values, list):
            return [changed(name, each, place) for place, each in enumerate(values)]
        new = change(values) if values.size else values
        if case.layouts.get(name) == "expanded":
            new = np.array(np.broadcast_to(new[:1], new.shape))
        elif strided := Strided.named(case.layout(name, item)):
            new = strided.with_repeats(new)
        return values if _meets_a_point(spec, case, name, values, new) else new

    with np.errstate(all="ignore"):
        args = {**case.args, **{name: changed(name, case.args[name]) for name in names}}
    return draft.but(args=args)


def in_domain(spec: Spec, case: Case) -> bool:
    return all(domain_of(spec, name, v.dtype.name, case.scope).admits(v).all() for name, v in case.arrays())


def unviewed(draft: Draft) -> Iterator[Move]:
    layouts = draft.case.layouts
    if layouts:
        yield ("views",), functools.partial(draft.but, layouts={})
    for name in layouts if len(layouts) > 1 else ():
        others = {other: layout for other, layout in layouts.items() if other != name}
        yield ("view", name), functools.partial(draft.but, layouts=others)


def plain_directions(draft: Draft) -> Iterator[Move]:
    """Cotangents and tangents of ones. Where those cancel, as in softmax, small whole numbers."""
    for directions in (Directions.ONES, Directions.COUNTING) if draft.case.directions == Directions.RANDOM else ():
        yield ("directions", directions), functools.partial(draft.but, directions=directions.value)


def less_extreme(spec: Spec, draft: Draft) -> Iterator[Move]:
    """For an array operator. An elementwise one has had ordinary values beside the extreme one."""
    free = [] if spec.kind.elementwise else [name for name in _open(spec, draft.case) if not spec.args[name].matrix]
    extreme = [name for name, values in draft.case.arrays() if name in free and _is_extreme(values)]
    for bound in _BOUNDS if extreme else ():
        change = functools.partial(_bounded, bound=bound)
        yield ("bounded", bound), functools.partial(_changed, spec, draft, extreme, change)


def plainer(spec: Spec, draft: Draft, worst: Element) -> Iterator[Move]:
    case, names = draft.case, _open(spec, draft.case)

    def move(label: tuple[Any, ...], chosen: Sequence[str], change: Callable[[Values], Values]) -> Move:
        return label, functools.partial(_changed, spec, draft, chosen, change)

    for name in names:
        values = case.args[name]
        if isinstance(values, np.ndarray) and values.size > _FEW and not spec.args[name].matrix:
            position = (
                int(np.ravel_multi_index(worst.at, worst.shape)) if worst.at and values.shape == worst.shape else 0
            )
            yield move(("ones", name), [name], functools.partial(_filled, position=None))
            yield move(("filled", name), [name], functools.partial(_filled, position=position))
            yield move(("alone", name), [name], functools.partial(_alone, position=position))
    # A sampler needs many rows of weights, but no two that differ.
    for name in spec.tensors if spec.kind.sampler else ():
        if spec.args[name].make and np.ndim(case.args[name]) > 1:
            for row in range(min(len(case.args[name]), _FEW)):
                yield move(("row", name, row), [name], functools.partial(_tiled, row=row))
    floats = [name for name, values in case.arrays() if name in names and dtypes.inexact(values.dtype.name)]
    floats = list(dict.fromkeys(floats))  # a list of tensors has one name
    # A matrix keeps enough digits to stay of its kind.
    for digits in (3, 6) if any(spec.args[name].matrix for name in floats) else (1, 2, 3, 6):
        yield move(("digits", digits), floats, functools.partial(_rounded, digits=digits))
    for name in floats if len(floats) > 1 else ():
        yield move(("digits", name), [name], functools.partial(_rounded, digits=3))
