"""Settings at the sizes of real models. They follow from an operator's kind and symbols, unless its spec lists them."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..spec.model import as_list
from ..spec.sizings import SIZINGS, Sizing
from . import lengths, sizes
from .repairs import nearest
from .settings import BATCH, FREE, Choices, Role, Setting, variables
from .symbols import choices_for

#: The product of all sizes, which bounds the operator's own work.
_MOST_WORK = 1 << 27
_MANY_DRAWS = 1_200_000
#: Where conditions leave no tensor this large, the ordinary cases say as much.
_LEAST_ELEMENTS = 128
#: The gradient of an elementwise operand that is broadcast is a long sum.
_BROADCASTS = (((2053, 16), (16,)),)
_DEEP_BROADCASTS = (((4096,), (128, 4096)), ((129, 4099), (129, 1)), ((4, 1, 257), (131, 1)))


class RealSize(NamedTuple):
    setting: Setting
    pinned: frozenset[str] = frozenset()  # the variables that no option may change


class RealSizeSettings(NamedTuple):
    standard: Sequence[RealSize]
    deep: Sequence[RealSize]


class _GrowingAxis(NamedTuple):
    """A variable, which may stand for several axes. A tensor that states no shape has two: its rows and its columns."""

    variable: str
    columns: bool = False


def growing(central: Setting) -> list[str]:
    """The variables that count elements. One that starts below 2 counts groups or axes."""
    listed = variables(central.spec)
    names = [name for name in (FREE, BATCH, *central.spec.symbols) if name in listed]
    return [name for name in names if name in (FREE, BATCH) or min(lengths.flat(listed[name][0]), default=2) > 1]


def with_length(central: Setting, name: str, length: int) -> Setting | None:
    """With a symbol at that length, or the axes that it stands for at about as many elements, if that is valid."""
    choice = central.choices[name]
    long = lengths.like(choice, lengths.split(length, len(lengths.flat(choice))))
    return central.changed({name: long}, Role.REAL_SIZE) if long != choice else None


def _is_batch(central: Setting, name: str) -> bool:
    """`...` before a matrix; or the first of several symbols, if it starts at 2 or leads a batch of images."""
    spec = central.spec
    patterns = {tensor: as_list(spec.args[tensor].shape) for tensor, _ in central.tensors()}
    if name == BATCH:
        return any(BATCH in pattern and len(pattern) > 2 for pattern in patterns.values())
    leads_images = any(shaped.ndim > 3 and patterns[tensor][:1] == [name] for tensor, shaped in central.tensors())
    return spec.symbols[:1] == [name] != spec.symbols and (leads_images or variables(spec)[name][0] in (2, [2], []))


def _with_two_axes(central: Setting) -> Setting:
    """For the tensors that state no shape, if that is valid: most kernels see rows and columns."""
    if FREE not in central.choices:
        return central
    *rows, columns = central.choices[FREE][0] or (1,)
    return central.changed({FREE: ((max(math.prod(rows), 3), columns),)}, Role.REAL_SIZE) or central


def _halved(size: int) -> int:
    """An aligned size stays aligned, and an odd one odd."""
    return size // 2 | size % 2


class _SizeDerivation:
    def __init__(self, central: Setting) -> None:
        self.base = _with_two_axes(central)
        names = growing(central)
        self.batches = [name for name in names if _is_batch(central, name)]
        self.axes = [_GrowingAxis(name) for name in names if name not in self.batches and central.choices[name] != []]
        if FREE in names:
            self.axes.insert(1, _GrowingAxis(FREE, columns=True))

    def _choices(self, totals: Mapping[_GrowingAxis, int], batch: int | None) -> Choices:
        base, choices = self.base.choices, dict[str, Any]()
        for (name, columns), total in totals.items():
            if name != FREE:
                central = lengths.flat(base[name])
                # Other arguments may count on the least size that the spec lists, as offsets into it do.
                listed = (math.prod(lengths.flat(choice)) for choice in variables(self.base.spec)[name])
                total = max(total, min(filter(None, listed), default=1))
                # A run of axes must keep room for a window.
                keeps = len(central) > 1 and total <= math.prod(central)
                choices[name] = lengths.like(base[name], central if keeps else lengths.split(total, len(central)))
            elif columns:
                rank, rows = len(base[FREE][0]), totals[_GrowingAxis(FREE)]
                choices[FREE] = ((*lengths.split(rows, rank - 1), total) if rank > 1 else (rows * total,),)
        for name in self.batches:
            if batch:
                choices[name] = [batch] if isinstance(base[name], list) else batch
            elif batch == 0 and [] in variables(self.base.spec)[name]:
                choices[name] = []
        return choices

    def _within_limits(
        self, totals: dict[_GrowingAxis, int], halvable: Sequence[_GrowingAxis], sizing: Sizing
    ) -> Setting | None:
        while True:
            affordable = math.prod(totals.values()) * (sizing.batch or 1) <= _MOST_WORK
            setting = nearest(self.base, self._choices(totals, sizing.batch)) if affordable else None
            if setting and setting.largest <= sizing.most:
                return setting
            # Of equal axes the later gives way, so that images keep their channels.
            largest = max(reversed(halvable), key=totals.__getitem__, default=None)
            if largest is None or totals[largest] <= 3:
                return setting if setting and setting.largest <= 2 * sizing.most else None
            totals[largest] = _halved(totals[largest])

    def settings(self, sizing: Sizing) -> Iterator[Setting | None]:
        if not self.axes or (sizing.batch and not self.batches):
            return
        if not sizing.others:
            totals = dict(zip(self.axes, itertools.cycle(sizing.sizes)))
            if len(self.axes) == 1:
                totals[self.axes[0]] = math.prod(sizing.sizes[:2])
            yield self._within_limits(totals, self.axes, sizing)
            return
        for chosen in itertools.combinations(self.axes, len(sizing.sizes)):
            totals = dict.fromkeys(self.axes, sizing.others) | dict(zip(chosen, sizing.sizes, strict=True))
            if sizing.last and (chosen[0].columns or chosen[0] == self.axes[-1]):
                totals[chosen[0]] = sizing.last
            yield self._within_limits(totals, [axis for axis in self.axes if axis not in chosen], sizing)

    def real_sizes(self, sizings: Sequence[Sizing], broadcasts: Sequence[Any]) -> list[RealSize]:
        spec = self.base.spec
        found = [setting for sizing in sizings for setting in self.settings(sizing)]
        if spec.kind.elementwise and sum(spec.args[name].shape is None for name in spec.tensors) > 1:
            found += (self.base.changed({FREE: shapes}, Role.REAL_SIZE) for shapes in broadcasts)
        return [RealSize(setting) for setting in found if setting and setting.largest >= _LEAST_ELEMENTS]


def stated(central: Setting, entry: Mapping[str, Any]) -> RealSize | None:
    """For an entry of the spec's `real_sizes`; None if the conditions leave nothing of it."""
    spec, base = central.spec, _with_two_axes(central)
    with spec.at("real_sizes"):
        wanted = choices_for(base, entry)[0]
    # Parameters may be the very sizes, as for `zeros`, and a part of them means nothing.
    setting = base.changed(wanted, Role.REAL_SIZE) if entry.keys() & spec.params else nearest(base, wanted)
    return RealSize(setting, frozenset(entry)) if setting else None


def _distinct(found: Sequence[RealSize | None], seen: set[str]) -> Iterator[RealSize]:
    for each in filter(None, found):
        if each.setting.signature not in seen:
            seen.add(each.setting.signature)
            yield each


@lru_cache(maxsize=8)
def real_size_settings(central: Setting) -> RealSizeSettings:
    standard: Sequence[RealSize | None]
    deep: Sequence[RealSize | None]
    if listed := central.spec.model.real_sizes:
        standard, deep = ([stated(central, entry) for entry in each] for each in (listed.standard, listed.deep))
    elif central.spec.kind.sampler:
        standard, deep = [], list(map(RealSize, sizes.many_draws(central, _MANY_DRAWS)))
    else:
        derivation, sizings = _SizeDerivation(central), SIZINGS[central.spec.kind.name]
        standard = derivation.real_sizes(sizings.standard, _BROADCASTS)
        deep = derivation.real_sizes(sizings.deep, _DEEP_BROADCASTS)
    seen: set[str] = set()
    return RealSizeSettings(list(_distinct(standard, seen)), list(_distinct(deep, seen)))
