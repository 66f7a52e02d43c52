"""Smaller shapes for a case. Each is a setting that the spec allows, filled with a part of the case's values."""

import contextlib
import dataclasses
import functools
import itertools
import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from opconform_worker.views import repeats_elements

from .. import dtypes
from ..cases.building import Recipe, build, remade, takes_layout
from ..cases.case import Case, generator
from ..cases.settings import BATCH, GIVEN, OMITTED, Choices, make_setting, matrix_variable, settings, variables
from ..cases.symbols import setting_for
from ..dtypes import Values
from ..errors import InputError
from ..expect.compute import probe
from ..spec.expressions import Shaped, expression, resolve
from ..spec.model import as_list
from ..spec.spec import Spec

#: Where a cut begins: the same on every axis, or for each axis from the last.
Offset = int | tuple[int, ...]
#: What the expressions of a spec raise on sizes that do not go together.
_UNFIT = (ValueError, TypeError, IndexError, KeyError, AttributeError, ZeroDivisionError, InputError)
_MOST_COMBINATIONS = 40


class Element(NamedTuple):
    """The shape of a wrong array, and the index of its worst element."""

    shape: tuple[int, ...]
    at: tuple[int, ...]


class Draft(NamedTuple):
    """A case, and the choices of its setting where they are known."""

    case: Case
    choices: Choices | None

    def but(self, **fields: Any) -> "Draft":
        return Draft(dataclasses.replace(self.case, **fields), self.choices)


#: A name that stays the same while other things shrink, and the way to a simpler draft.
Move = tuple[tuple[Any, ...], Callable[[], Draft | None]]


def _free(spec: Spec, case: Case) -> dict[str, list[int]]:
    """The shapes that the spec leaves open."""
    given = {name: case.scope[name] for name in spec.tensors if spec.args[name].shape is None}
    return {
        name: list((shaped[0] if isinstance(shaped, list) else shaped).shape)
        for name, shaped in given.items()
        if shaped is not None and name not in case.scalars
    }


def _param(spec: Spec, name: str, case: Case, scope: Mapping[str, Any]) -> Any:
    """The entry of the spec that gave a parameter's value, since a formula must follow the shapes."""
    for entry in spec.args[name].values or ():
        try:
            if resolve(entry, scope) == case.args[name]:
                return entry
        except _UNFIT:
            continue
    return case.args[name]


def _solved_scope(spec: Spec, case: Case) -> Iterator[Mapping[str, Any]]:
    """For sizes that the spec does not list, if some values of its symbols give them."""
    tensors = {name: case.scope[name] for name in spec.tensors if name not in case.scalars}
    entry = {name: shaped and as_list(shaped)[0].shape for name, shaped in tensors.items()}
    with contextlib.suppress(*_UNFIT):
        yield setting_for(settings(spec, case.mix, 0)[0], entry | {name: case.args[name] for name in spec.params}).scope


def recover(spec: Spec, case: Case) -> Choices | None:
    """Choices that give the case's shapes and parameters; None for a case that was written out, as examples are."""
    choices = {name: each[0] for name, each in variables(spec).items()}
    sized = [name for name in (BATCH, *spec.symbols) if name in choices]
    listed = (each.scope for count in (0, _MOST_COMBINATIONS) for each in settings(spec, case.mix, count))
    near = itertools.chain(listed, _solved_scope(spec, case))
    wanted = {name: value for name, value in case.scope.items() if name not in case.scalars}
    shaped = [name for name in spec.tensors if spec.args[name].shape is not None and name in wanted]
    for scope in near if sized else [case.scope]:
        if any(scope[name] != wanted[name] for name in shaped):
            continue
        found = {**choices, **{name: scope[name] for name in sized if name in scope}, GIVEN: _free(spec, case)}
        for name, value in case.args.items():
            if name in case.omitted:
                found[name] = OMITTED
            elif name in spec.params:
                found[name] = _param(spec, name, case, scope)
            elif isinstance(value, list):
                found[name] = len(value)
        found |= {matrix_variable(name): kind for name, kind in case.matrices.items()}
        try:
            again = make_setting(spec, case.mix, found).scope
        except _UNFIT:
            continue
        if all(again[name] == value for name, value in wanted.items()):
            return found
    return None


def _part(values: Values, shape: tuple[int, ...], offset: Offset) -> Values:
    """A block of this shape. Where it would not fit at the offset, it lies at the end of the axis."""
    if values.size == math.prod(shape) and values.ndim != len(shape):
        return values.reshape(shape)
    sizes = (1,) * values.ndim if math.prod(shape) == 1 else shape
    starts = (offset,) * values.ndim if isinstance(offset, int) else ((0,) * values.ndim + offset)[len(offset) :]
    starts = tuple(min(start, old - new) for start, old, new in zip(starts, values.shape, sizes, strict=True))
    return np.array(values[tuple(slice(at, at + size) for at, size in zip(starts, sizes, strict=True))]).reshape(shape)


def _indices(spec: Spec, name: str, values: Values, scope: Mapping[str, Any]) -> Values:
    arg = spec.args[name]
    bound, unique = (expression(v)(scope) if isinstance(v, str) else v for v in (arg.index, arg.unique))
    if values.size and not arg.make:
        values = np.where(values == scope.get("ignore_index"), values, values % bound)
    if unique is not False and not arg.make:
        ordered = np.sort(values, None if unique is True else unique)
        if (np.diff(ordered, axis=0 if unique is True else unique) == 0).any():
            raise ValueError("an index repeats")
    return values


def _is_made(spec: Spec, name: str, args: Mapping[str, Any], scope: Mapping[str, Any]) -> bool:
    """Whether a tensor that a function of the reference shapes, as by sorting, still has that form."""
    values = args[name]
    again = remade(spec, name, values, {**scope, **args, "rng": generator(name)})
    return bool(dtypes.cast_input(again, values.dtype.name).tobytes() == values.tobytes())


def _without_repeats(layouts: Mapping[str, str]) -> dict[str, str]:
    return {name: layout for name, layout in layouts.items() if not repeats_elements(layout)}


def _resized(spec: Spec, draft: Draft, changes: Choices, offset: Offset) -> Draft | None:
    case, choices = draft.case, {**(draft.choices or {}), **changes}
    try:
        setting = make_setting(spec, case.mix, choices)
        args = {**case.args, **setting.params}
        for name, shaped in setting.shapes.items():
            if isinstance(shaped, list):
                args[name] = [_part(old, new.shape, offset) for old, new in zip(args[name], shaped, strict=False)]
            elif name not in case.scalars:
                args[name] = shaped and _part(args[name], shaped.shape, offset)
            if isinstance(shaped, Shaped) and spec.args[name].index is not None:
                args[name] = _indices(spec, name, args[name], setting.scope)
        made = [name for name in spec.tensors if spec.args[name].make and args[name] is not None]
        with np.errstate(all="ignore"):
            if not all(_is_made(spec, name, args, setting.scope) for name in made):
                fresh = build(spec, Recipe(setting, case.mix, case.strategy), case.seed, probe(spec))
                if fresh is None:
                    return None
                # New values need not repeat as an expanded view's do.
                args, case = dict(fresh.args), dataclasses.replace(case, layouts=_without_repeats(case.layouts))
    except _UNFIT:
        return None
    layouts = {
        name: layout
        for name, layout in case.layouts.items()
        if isinstance(args.get(name), np.ndarray) and takes_layout(layout, args[name].shape)
    }
    return Draft(dataclasses.replace(case, args=args, omitted=setting.omitted, layouts=layouts), choices)


def _cuts(size: int, least: int, blamed: int | None) -> Iterator[tuple[int, int]]:
    """Lengths and where they begin, the shortest first."""
    halvings = (size - (size >> shift) for shift in range(1, size.bit_length()))
    for length in dict.fromkeys(each for each in (least, 2, *halvings) if least <= each < size):
        around = [] if blamed is None else [min(max(blamed - length // 2, 0), size - length)]
        starts = around if around and length == 1 else [*around, 0, size - length]
        yield from ((length, start) for start in dict.fromkeys(starts))


class Reshaping:
    """With `listed`, no size goes below the least that the spec itself tries.

    That is for symptoms such as a crash, where no agreement with the reference shows that a smaller input is valid.
    """

    def __init__(self, spec: Spec, draft: Draft, worst: Element, listed: bool) -> None:
        self.spec, self.draft, self.listed = spec, draft, listed
        self.choices = draft.choices or {}
        self.shape, self.index = worst
        self.free: dict[str, list[int]] = self.choices.get(GIVEN, {})

    def move(self, label: tuple[Any, ...], changes: Choices, offset: Offset = 0) -> Move:
        return label, functools.partial(_resized, self.spec, self.draft, changes, offset)

    def blamed(self, size: int, axis: int = 0) -> int | None:
        """Where the wrong element lies on an axis of this size, which counts from the last."""
        if 0 < -axis <= len(self.shape) and self.shape[axis] == size:
            return self.index[axis]
        return next((at for at, length in zip(self.index, self.shape, strict=True) if length == size), None)

    def element(self) -> Iterator[Move]:
        if self.spec.kind.elementwise and self.index and all(all(shape) for shape in self.free.values()):
            single = {name: [1] if shape else [] for name, shape in self.free.items()}
            yield self.move(("element",), {GIVEN: single}, self.index)

    def axes(self) -> Iterator[Move]:
        for axis in range(-max(map(len, self.free.values()), default=0), 0):
            size = max(shape[axis] for shape in self.free.values() if len(shape) >= -axis)
            for length, start in _cuts(size, 1, self.blamed(size, axis)):
                shapes = {
                    name: [min(each, length) if at - len(shape) == axis else each for at, each in enumerate(shape)]
                    for name, shape in self.free.items()
                }
                yield self.move(("axis", axis, size, length, start), {GIVEN: shapes}, start)

    def symbols(self) -> Iterator[Move]:
        options = variables(self.spec)
        for name in (name for name in (BATCH, *self.spec.symbols) if name in self.choices):
            choice = self.choices[name]
            tried = [size for each in options[name] for size in (each if isinstance(each, list) else [each]) if size]
            # A size of 1 is often a case apart, as for a variance, so the spec must name it.
            least = min(tried, default=1) if self.listed else min([2, *tried])
            for at, size in enumerate(choice if isinstance(choice, list) else [choice]):
                for length, start in _cuts(size, least, self.blamed(size)):
                    smaller = [*choice[:at], length, *choice[at + 1 :]] if isinstance(choice, list) else length
                    yield self.move((name, at, size, length, start), {name: smaller}, start)
            if choice and isinstance(choice, list) and set(choice) == {1} and [] in options[name]:
                yield self.move((name, "none"), {name: []})

    def ranks(self) -> Iterator[Move]:
        """Without an axis of length 1. Parameters that name later axes follow."""
        ranks = {len(shape) for shape in self.free.values()}
        rank = ranks.pop() if len(ranks) == 1 else 0
        named = {name: self.draft.case.args[name] for name in self.spec.params if self.spec.args[name].axis}
        plain = all(type(value) is int or value is None for value in named.values())
        if rank < 2 or not plain or any(self.spec.args[name].extra for name in named):
            return
        held = {name: value % rank for name, value in named.items() if value is not None}
        for axis in range(rank):
            if all(shape[axis] == 1 for shape in self.free.values()) and axis not in held.values():
                shapes = {name: [*shape[:axis], *shape[axis + 1 :]] for name, shape in self.free.items()}
                moved = {name: at - (at > axis) - (rank - 1) * (named[name] < 0) for name, at in held.items()}
                moved = {name: at for name, at in moved.items() if at != named[name]}
                yield self.move(("rank", rank, axis), {GIVEN: shapes, **moved})

    def arguments(self) -> Iterator[Move]:
        for name, arg in self.spec.args.items():
            choice = self.choices.get(name, OMITTED)
            if arg.optional and choice is not OMITTED and name not in self.draft.case.scalars:
                yield self.move(("without", name), {name: OMITTED})
            for count in arg.count or ():
                if choice is not OMITTED and count < choice:
                    yield self.move(("count", name, count), {name: count})

    def moves(self) -> Iterator[Move]:
        if self.draft.choices is not None:
            for kind in (self.element, self.arguments, self.symbols, self.axes, self.ranks):
                yield from kind()
