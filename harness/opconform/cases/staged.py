"""The cases that a graph mode gets when it is named, at the sizes that a compiler treats differently.

A compiler writes a vector loop and a tail for each dtype, and its own code for each option. It rewrites an operator
with an axis of one element as another. And with dynamic shapes it knows none of the sizes.
"""

import dataclasses
import itertools
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from .. import dtypes
from ..spec.strategies import DYNAMIC, ORDINARY, STAGED, STRATEGIES
from . import ids, lengths
from .building import Recipe
from .case import Case
from .options import OptionPlanner, effect
from .real_sizes import RealSize
from .recipes import DEEP, RecipePlanner
from .settings import BATCH, FREE, GIVEN, Role, Setting

#: Whether the reference takes a setting. A spec's sizes may depend on each other without its saying so.
IsValid = Callable[[Setting], bool]
#: A vector holds up to 64 elements. The later ones are for operators whose lengths must have some factor.
_BEYOND_A_VECTOR = (67, 70, 72, 84)
#: Factorisations have no 8-bit types, and their references are slow.
_BEYOND_A_VECTOR_OF_FLOATS = (19, 20)
_MOST_ELEMENTS = 12_000
#: Further values cost a graph nothing. A tail that is filled wrongly shows only where no element equals its filling.
_VALUES = ("wide", "edges", "negative", "nan", "inf", "zero", "ties", "offset", "spread", "grid")
_VALUES_OF_OPTIONS = ("nan", "inf", "ties", "points")


def _with_length(choice: Any, length: int, from_end: int) -> Any:
    """A length, a list of them or a tuple of shapes, with another length at that place, if it has one."""
    if isinstance(choice, (list, tuple)) and choice and isinstance(choice[0], (list, tuple)):
        return type(choice)(_with_length(item, length, from_end) for item in choice)
    flat = lengths.flat(choice)
    has_one = from_end <= len(flat) and type(flat[-from_end]) is int
    return lengths.replaced(choice, len(flat) - from_end, length) if has_one else choice


def _is_modest(setting: Setting) -> bool:
    return not setting.empty and setting.largest <= _MOST_ELEMENTS


def _sizing_parameters(setting: Setting) -> list[str]:
    """Those that look like a count or a shape, the largest first."""
    names = [name for name in setting.params if name in setting.choices and not setting.spec.args[name].axis]
    last = {name: size for name in names for size in lengths.flat(setting.choices[name])[-1:] if type(size) is int}
    return sorted((name for name in last if last[name] > 2), key=lambda name: -last[name])


def _row_lengths(setting: Setting) -> dict[str, int]:
    return {name: shaped.shape[-1] if shaped.ndim else 0 for name, shaped in setting.tensors()}


def _lengthened(setting: Setting, names: list[str], from_ends: tuple[int, ...] = (1,)) -> Iterator[Setting]:
    for from_end, length, name in itertools.product(from_ends, _lengths(setting), names):
        longer = setting.changed({name: _with_length(setting.choices[name], length, from_end)}, Role.LONG)
        if longer and _is_modest(longer) and longer.signature != setting.signature:
            yield longer


def _lengths(setting: Setting) -> tuple[int, ...]:
    return _BEYOND_A_VECTOR_OF_FLOATS if setting.spec.kind.name == "matrix" else _BEYOND_A_VECTOR


@lru_cache(maxsize=8)
def beyond_a_vector(central: Setting, is_valid: IsValid) -> Setting:
    """With rows of a vector and a tail: in the first tensor, or both of a product. Else with any axis that long."""
    spec, setting, enough = central.spec, central, _lengths(central)[0]
    tensors = list(_row_lengths(central))
    if not tensors:
        return next(filter(is_valid, _lengthened(central, _sizing_parameters(central))), central)
    sizes = [name for name in (FREE, *spec.symbols, BATCH) if name in central.choices]
    for tensor in tensors[: 2 if spec.kind.multiplies else 1]:
        if _row_lengths(setting)[tensor] < enough:
            longer = (each for each in _lengthened(setting, sizes) if _row_lengths(each)[tensor] >= enough)
            setting = next(filter(is_valid, longer), setting)
    if setting.longest >= enough:
        return setting
    others = _lengthened(central, [*sizes, *_sizing_parameters(central)], (1, 2))
    return next(filter(is_valid, (each for each in others if each.longest >= enough)), central)


class StagedPlanner:
    def __init__(self, planner: RecipePlanner, is_valid: IsValid) -> None:
        self.planner, self.kind, self.is_valid = planner, planner.kind, is_valid
        self.vector = beyond_a_vector(planner.central, is_valid)
        # Without tensors, it is the options that give the sizes.
        self.has_options = planner.first or (planner.depth == DEEP and planner.major) or not self.vector.largest

    @cached_property
    def options(self) -> list[Setting]:
        """Each option at the size beyond a vector, or at the spec's own where it does not fit that."""
        central, found = self.planner.central, {effect(self.vector): self.vector}
        for own in self.planner.having(Role.PARAMETER):
            change = {name: choice for name, choice in own.choices.items() if choice is not central.choices[name]}
            longer = self.vector.changed(change, Role.PARAMETER) if self.vector is not central else None
            setting = longer if longer and _is_modest(longer) and self.is_valid(longer) else own
            found.setdefault(effect(setting), setting)
        # For a framework that cannot pass one of the central setting's options.
        plain = OptionPlanner(self.planner.settings).with_defaults(RealSize(self.vector))
        if _is_modest(plain) and self.is_valid(plain):
            found.setdefault(effect(plain), plain)
        return [setting for setting in found.values() if setting is not self.vector and not setting.empty]

    def shapes(self) -> list[Setting]:
        """A product with an axis of one becomes a sum, which has its own rules for each dtype."""
        others = [each for each in self.planner.having(Role.SHAPE, Role.GIVEN) if _is_modest(each)]
        if self.has_options:
            return others
        spec, central = self.planner.spec, self.planner.central
        symbols = [name for name in spec.symbols if central.choices[name] != 1 and self.kind.multiplies]
        return [each for each in others if not each.choices[GIVEN] and any(each.choices[name] == 1 for name in symbols)]

    def recipes(self, setting: Setting, strategies: tuple[str, ...] = ()) -> Iterator[Recipe]:
        names = [ORDINARY, *(name for name in strategies if name in self.planner.strategies)]
        # A long sum of other 8-bit integers overflows, and is then not judged.
        if self.kind.accumulates and self.planner.dtype in ("int8", "uint8") and setting is self.vector:
            names.append("signs")
        for name in names:
            yield Recipe(setting, self.planner.mix, name, derivatives=("grad",) if STRATEGIES[name].grad else ())

    def static(self) -> Iterator[Recipe]:
        # Where the central setting is long enough, all of its cases run anyway.
        if self.vector is not self.planner.central:
            yield from self.recipes(self.vector, _VALUES)
        for setting in self.options if self.has_options else ():
            yield from self.recipes(setting, _VALUES_OF_OPTIONS)
        for setting in self.shapes():
            yield from self.recipes(setting)
        if self.planner.dtype in dtypes.FLOATS and "long" in self.planner.strategies:
            for setting in self.planner.having(Role.LONG)[:1]:
                yield Recipe(setting, self.planner.mix, "long")

    def dynamic(self) -> Iterator[Recipe]:
        if not self.vector.largest:
            return
        yield from self.recipes(self.vector, ("wide", "negative"))
        # The graph that was built for those must also hold at other sizes.
        rank = [shaped.ndim for _, shaped in self.vector.tensors()]
        for setting in self.planner.having(Role.CENTRAL, Role.SHAPE) if self.has_options else ():
            alike = [shaped.ndim for _, shaped in setting.tensors()] == rank and setting.shapes != self.vector.shapes
            if alike and all(min(shaped.shape, default=2) > 1 for _, shaped in setting.tensors()):
                yield from self.recipes(setting)
                break
        for setting in self.options if self.has_options else ():
            yield from self.recipes(setting)


def labelled(case: Case, word: str) -> Case:
    """As a case of `STAGED` or `DYNAMIC` shapes, which its id then says."""
    label = word if case.strategy == ORDINARY else f"{case.strategy}+{word}"
    name = ids.case_id(case.op, case.dtype, label, case.signature)
    return dataclasses.replace(case, id=name, central=False, staged=True, dynamic=word == DYNAMIC)


def is_named_by(word: str) -> bool:
    """Whether a word of `--case` asks for such cases."""
    return "".join(word.split("/")[2:3]).rpartition("+")[2] in (STAGED, DYNAMIC)
