"""A form's `layout`: how a framework arranges the axes of a tensor that the spec arranges otherwise."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ..dtypes import Values

Shape = tuple[int, ...]
#: For each axis of a tensor, the names that it is made of. An axis of length 1 has none.
Side = tuple[tuple[str, ...], ...]

_REST = "..."
_NAME = r"[A-Za-z]\w*|\.\.\."
_AXIS = re.compile(rf"\(\s*(?:(?:{_NAME})(?![\w.])\s*)+\)|(?:{_NAME}|1)(?![\w.])", re.ASCII)


class Misfit(ValueError):
    """A tensor does not have the axes that a pattern names."""


@dataclass(frozen=True)
class Rearrangement:
    """A pattern, worked out for one shape: reshape to `split`, transpose by `order`, and reshape to `theirs`."""

    ours: Shape
    split: Shape
    order: Shape
    theirs: Shape

    @property
    def transposed(self) -> Shape:
        return tuple(self.split[axis] for axis in self.order)

    @property
    def inverse(self) -> Shape:
        return tuple(map(self.order.index, range(len(self.order))))

    @property
    def only_transposes(self) -> bool:
        return self.ours == self.split and self.theirs == self.transposed

    def theirs_for(self, shape: Shape) -> Shape:
        """For an array that a convention may have given another shape than `ours`."""
        fits = self.only_transposes and len(shape) == len(self.order)
        return tuple(shape[axis] for axis in self.order) if fits else self.theirs

    def apply(self, values: Values) -> Values:
        return values.reshape(self.split).transpose(self.order).reshape(self.theirs)

    def restore(self, values: Values) -> Values:
        """An array of the wrong shape is transposed if it can be, so that its shape compares with the spec's."""
        if self.only_transposes and values.ndim == len(self.order):
            return values.transpose(self.inverse)
        if values.shape == self.theirs:
            return values.reshape(self.transposed).transpose(self.inverse).reshape(self.ours)
        return values


def _side(text: str, whole: str) -> Side:
    if stray := _AXIS.sub("", text).strip():
        raise ValueError(f'cannot read "{stray}" in "{whole}": an axis is a name, 1, ... or names in parentheses')
    side = tuple(tuple(re.findall(_NAME, axis)) for axis in _AXIS.findall(text))
    names = [name for axis in side for name in axis]
    if repeated := next((name for name in names if names.count(name) > 1), ""):
        raise ValueError(f'"{repeated}" stands twice on one side of "{whole}"')
    return side


class AxisPattern:
    """`N H L E -> N L H E`: the spec's axes, and then the framework's."""

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.split())
        if text.count("->") != 1:
            raise ValueError(f'a layout gives the spec\'s axes and then the call\'s, as in "O I -> I O"; not "{text}"')
        self._ours, self._theirs = (_side(side, self.text) for side in text.split("->"))
        ours, theirs = ({name for axis in side for name in axis} for side in (self._ours, self._theirs))
        if ours != theirs:
            raise ValueError(f'"{min(ours ^ theirs)}" stands on only one side of "{self.text}"')
        if "(" in text.partition("->")[0] and any(_REST in axis and axis[1:] for axis in self._ours):
            raise ValueError(f'in "{self.text}", ... may be in parentheses only after the arrow')
        self._joins_rest = bool(re.search(r"\([^)]*\.\.\.", text.partition("->")[2]))

    def check_sizes(self, known: Mapping[str, object]) -> None:
        for axis in self._ours:
            if len([name for name in axis if name not in known]) > 1:
                raise ValueError(f'to split ({" ".join(axis)}), give all its lengths but one under "axis_sizes"')

    def of(self, shape: Shape, sizes: Mapping[str, int]) -> Rearrangement:
        """`sizes` has the lengths of named axes, for splitting."""
        self.check_sizes(sizes)
        has_rest = (_REST,) in self._ours
        spare = len(shape) - len(self._ours) + has_rest
        if spare < 0 or (spare and not has_rest):
            raise Misfit(f'"{self.text}" does not fit {len(shape)} axes')
        rest = tuple(map(str, range(spare)))
        lengths: dict[str, int] = {}
        for axis, length in zip(_with_rest(self._ours, rest, joined=False), shape, strict=True):
            lengths |= self._split(axis, length, sizes)
        theirs = _with_rest(self._theirs, rest, self._joins_rest)
        order = tuple(list(lengths).index(name) for axis in theirs for name in axis)
        joined = tuple(math.prod(lengths[name] for name in axis) for axis in theirs)
        return Rearrangement(shape, tuple(lengths.values()), order, joined)

    def _split(self, names: Sequence[str], length: int, sizes: Mapping[str, int]) -> dict[str, int]:
        given = {name: sizes[name] for name in names if name in sizes and len(names) > 1}
        lengths = {name: given.get(name, length // max(math.prod(given.values()), 1)) for name in names}
        if math.prod(lengths.values()) != length or min(lengths.values(), default=0) < 0:
            raise Misfit(f'"{self.text}" does not fit an axis of length {length}')
        return lengths


def _with_rest(side: Side, rest: tuple[str, ...], joined: bool) -> list[tuple[str, ...]]:
    """With a name for each axis that `...` stands for."""
    axes: list[tuple[str, ...]] = []
    for axis in side:
        if _REST in axis and not joined:
            axes += [(name,) for name in rest]
        else:
            axes.append(tuple(each for name in axis for each in (rest if name == _REST else (name,))))
    return axes


pattern = cache(AxisPattern)
