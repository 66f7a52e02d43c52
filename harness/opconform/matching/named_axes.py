"""Axes that the user has named, and the inputs at other sizes along them."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..errors import InputError, unknown
from .problem import Input, MatchTrial


def _other_sizes(size: int) -> tuple[int, int, int]:
    """One longer, one shorter, and an odd size well below."""
    return size + 1, max(size - 1, 1), size * 5 // 9 | 1


class NamedAxes:
    def __init__(self, declared: Mapping[str, str], inputs: Sequence[Input]) -> None:
        """`declared` has a word for each axis of some inputs, as in {"x": "rows hidden"}. `_` leaves one unnamed."""
        shapes = {each.name: each.values.shape for each in inputs}
        self.sizes: dict[str, int] = {}
        self._names: dict[str, list[str]] = {}
        for name, words in declared.items():
            if name not in shapes:
                raise InputError(f"axes: {unknown('input', name, shapes)}")
            self._names[name] = words.replace(",", " ").split() if isinstance(words, str) else list(words)
            if len(self._names[name]) != len(shapes[name]):
                raise InputError(f"axes: {name} has the shape {list(shapes[name])}, so {words!r} cannot name its axes")
            for axis, size in zip(self._names[name], shapes[name], strict=True):
                if axis != "_" and self.sizes.setdefault(axis, size) != size:
                    raise InputError(f"axes: {axis} is {size} long in {name}, but {self.sizes[axis]} before it")

    def checked(self, option: str, axes: Sequence[str]) -> Sequence[str]:
        for axis in axes:
            if not self.sizes:
                raise InputError(f'{option} needs names for the axes, such as axes={{"x": "{axis} hidden"}}')
            if axis not in self.sizes:
                raise InputError(f"{option}: {unknown('axis', axis, self.sizes)}")
            if not self.sizes[axis]:
                raise InputError(f"{option}: the axis {axis} is empty")
        return axes

    def taken(self, given: MatchTrial, name: str, positions: Mapping[str, range]) -> MatchTrial:
        """The inputs at these positions of some axes. Past an axis's end, its values begin again."""
        values = dict(given.values)
        for each, axes in self._names.items():
            for number, axis in enumerate(axes):
                if axis in positions:
                    values[each] = np.take(values[each], positions[axis], number, mode="wrap")
        return MatchTrial(name, values, given.seed)

    def ragged_trials(self, given: MatchTrial, axes: Sequence[str]) -> Iterator[MatchTrial]:
        """All of the axes at other sizes at once, and then each of length 1."""
        if not axes:
            return
        own = {axis: self.sizes[axis] for axis in axes}
        together = [{axis: _other_sizes(size)[number] for axis, size in own.items()} for number in range(3)]
        tried = [own]
        for sizes in (*together, *(own | {axis: 1} for axis in axes)):
            if sizes not in tried:
                tried.append(sizes)
                name = f"with {', '.join(f'{axis} = {size}' for axis, size in sizes.items())}"
                yield self.taken(given, name, {axis: range(size) for axis, size in sizes.items()})
