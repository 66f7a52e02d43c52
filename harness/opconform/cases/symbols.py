"""From the shapes of tensors back to the choices that give them."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..errors import unknown
from ..spec.expressions import Shaped, expression
from ..spec.kinds import Shape
from ..spec.model import as_list
from . import lengths
from .settings import BATCH, FREE, GIVEN, OMITTED, UNFIT, Choices, Role, Setting, make_setting, variables

_MOST_SOLUTIONS = 200


class _SymbolSolver:
    """Matches shapes against the spec's patterns, entry by entry, and goes back where a later entry does not fit."""

    def __init__(self, base: Setting, shapes: Mapping[str, Shape], fixed: Choices) -> None:
        self.spec, self.fixed = base.spec, fixed
        self.symbols = {BATCH, *self.spec.symbols}
        self.scope = {**base.scope, **{name: value for name, value in fixed.items() if value is not OMITTED}}
        self.scope |= {name: Shaped(shape, base.mix[0]) for name, shape in shapes.items()}  # type: ignore[arg-type]
        patterns = {name: self.spec.args[name].shape for name in shapes}
        self.patterns = [(as_list(pattern), list(shapes[name])) for name, pattern in patterns.items() if pattern]

    def solutions(self) -> Iterator[Choices]:
        return self._solved(self.patterns, self.fixed)

    def _solved(self, patterns: Sequence[tuple[list[Any], list[int]]], known: Choices) -> Iterator[Choices]:
        if not patterns:
            yield known
            return
        (entries, sizes), *later = patterns
        if not entries:
            yield from () if sizes else self._solved(later, known)
            return
        entry = str(entries[0])
        names = {BATCH} if entry == BATCH else expression(entry).names & self.symbols
        unknowns = sorted(names - known.keys())
        for values in itertools.product(*(self._candidates(name, sizes) for name in unknowns)):
            more = {**known, **dict(zip(unknowns, values, strict=True))}
            try:
                taken = lengths.flat(more[BATCH] if entry == BATCH else expression(entry)({**self.scope, **more}))
            except ValueError:
                continue
            if sizes[: len(taken)] == taken:
                yield from self._solved([(entries[1:], sizes[len(taken) :]), *later], more)

    def _candidates(self, symbol: str, sizes: list[int]) -> list[Any]:
        """What a symbol may be, in an entry that stands for the first of these sizes."""
        listed = variables(self.spec)[symbol]
        if isinstance(listed[0], list):
            counts = dict.fromkeys([*map(len, listed), *range(len(sizes) + 1)])
            return [sizes[:count] for count in counts if count <= len(sizes)]
        if not sizes:
            return listed
        divisors = [each for each in range(1, int(sizes[0] ** 0.5) + 1) if sizes[0] % each == 0]
        return list(dict.fromkeys([listed[0], *(sizes[0] // each for each in divisors), *divisors, *listed, sizes[0]]))


def _shape(name: str, value: Any) -> Shape:
    if not isinstance(value, (list, tuple)) or not all(isinstance(size, int) and size >= 0 for size in value):
        raise ValueError(f"the shape of {name} must be a sequence of whole numbers from 0, not {value!r}")
    return tuple(map(int, value))


def _has_shapes(setting: Setting, shapes: Mapping[str, Shape]) -> bool:
    found = {name: as_list(setting.shapes[name])[0] for name in shapes}
    return all(shaped is not None and shaped.shape == shapes[name] for name, shaped in found.items())


def choices_for(base: Setting, entry: Mapping[str, Any]) -> list[Choices]:
    """The changes to `base` that may give what the entry has: symbols, parameters, and the shapes of tensors.

    A tensor that is None is left out. Raises ValueError for an entry that makes no sense.
    """
    spec = base.spec
    for name in entry.keys() - {*spec.args, *spec.symbols}:
        raise ValueError(unknown("symbol or argument", name, [*spec.args, *spec.symbols]))
    shapes = _shapes_of(base, entry)
    fixed = {name: value for name, value in entry.items() if name not in spec.tensors}
    for name in (name for name in spec.tensors if name in entry and spec.args[name].optional):
        fixed[name] = (spec.args[name].count or [1])[0] if name in shapes else OMITTED
    if free := [name for name in spec.tensors if spec.args[name].shape is None]:
        given = [shapes[name] for name in free if name in shapes]
        fixed |= {FREE: tuple(shapes.get(name, given[0]) for name in free)} if given else {}
    solutions = list(itertools.islice(_SymbolSolver(base, shapes, fixed).solutions(), _MOST_SOLUTIONS))

    def other_ranks(solution: Choices) -> list[bool]:
        """The last symbols keep their number of axes if they can, so that a batch takes the others."""
        return [len(as_list(solution.get(name, []))) != len(as_list(base.choices[name])) for name in spec.symbols[::-1]]

    # No symbols give a matrix times a vector, for one.
    return sorted(solutions, key=other_ranks) or [{**fixed, GIVEN: shapes}]


def _shapes_of(base: Setting, entry: Mapping[str, Any]) -> dict[str, Shape]:
    spec = base.spec
    named = [name for name in spec.tensors if name in entry]
    return {
        name: _shape(name, entry[name]) for name in named if entry[name] is not None or not spec.args[name].optional
    }


def setting_for(base: Setting, entry: Mapping[str, Any]) -> Setting:
    """`base` with what the entry has. Raises ValueError, with the first reason, if that is not valid."""
    shapes, reasons = _shapes_of(base, entry), []
    for changes in choices_for(base, entry):
        try:
            setting = make_setting(base.spec, base.mix, {**base.choices, **changes}, Role.REAL_SIZE)
        except UNFIT as refusal:
            reasons.append(str(refusal))
            continue
        if _has_shapes(setting, shapes):
            return setting
    raise ValueError(reasons[0] if reasons else "no sizes of the spec's symbols give these shapes")
