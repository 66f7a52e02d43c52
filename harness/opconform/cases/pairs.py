"""Settings in which two choices leave the central ones together, since many faults need both.

Sizes, kinds of matrix and optional tensors change alone or in twos, since a size of 1, an identity or an absence hides
much. Options are packed several to a setting.
"""

import itertools
import math
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from .settings import BATCH, FREE, GIVEN, OMITTED, Role, Setting, is_long, matrix_variable, variables

#: For some variables, the place of a choice.
Change = dict[str, int]
_MOST_OPTIONS = 4


class Pairs:
    def __init__(self, central: Setting) -> None:
        spec = central.spec
        self.central, self.choices = central, variables(spec)
        sized = (FREE, BATCH, *spec.symbols, *spec.tensors, *map(matrix_variable, spec.tensors))
        others = [
            (name, place)
            for name, choices in self.choices.items()
            for place, choice in enumerate(choices)
            if name != GIVEN and self._is_other(name, choice)
        ]
        self.options = [{name: place} for name, place in others if name not in sized]
        sizes = [{name: place} for name, place in others if name in sized]
        self.long = [size for size in sizes if self._is_long(size)]
        self.sizes = [size for size in sizes if size not in self.long]

    def _is_other(self, name: str, choice: Any) -> bool:
        arg = self.central.spec.args.get(name)
        spelled_out = arg and choice is OMITTED and arg.has_default and arg.default in self.choices[name]
        return not spelled_out and repr(choice) != repr(self.central.choices[name])

    def _is_long(self, size: Change) -> bool:
        """By one axis, or by the several that a symbol stands for."""
        (choice,) = self._chosen(size).values()
        flat = isinstance(choice, list) and all(type(length) is int for length in choice)
        return is_long(math.prod(choice) if flat else choice)

    def _chosen(self, change: Change) -> dict[str, Any]:
        return {name: self.choices[name][place] for name, place in change.items()}

    def _setting(self, change: Change) -> Setting | None:
        setting = self.central.changed(self._chosen(change), Role.COMBINATION)
        return setting if setting and not setting.empty else None

    def _packed(self, base: Change, wanted: list[Change]) -> Iterator[Setting]:
        """Settings with `base`, which between them have each of `wanted` that is valid with it."""
        while wanted:
            row, *wanted = wanted
            if not (setting := self._setting(base | row)):
                continue
            for more in wanted:
                fits = all(row.get(name, place) == place for name, place in more.items())
                if fits and len(row) < len(row | more) <= _MOST_OPTIONS and (both := self._setting(base | row | more)):
                    row, setting = row | more, both
            wanted = [more for more in wanted if not more.items() <= row.items()]
            yield setting

    @cached_property
    def with_each_option(self) -> list[Setting]:
        """A few settings that between them have each option, to cross with what is no choice of the spec's."""
        return list(self._packed({}, self.options))

    @cached_property
    def of_options(self) -> list[Setting]:
        return list(self._packed({}, _twos(self.options)))

    @cached_property
    def of_size_and_option(self) -> list[Setting]:
        found: list[Setting] = []
        for size in self.sizes:
            setting = self._setting(size)
            if setting is None or any(shaped.size > 1 for _, shaped in setting.tensors()):
                found += self._packed(size, self.options)
        return found

    @cached_property
    def of_sizes(self) -> list[Setting]:
        return list(filter(None, map(self._setting, _twos(self.sizes))))

    @cached_property
    def of_length_and_option(self) -> list[Setting]:
        """With the first long choice of each size."""
        names = dict.fromkeys(name for size in self.long for name in size)
        firsts = [next(size for size in self.long if name in size) for name in names]
        return [setting for size in firsts for setting in self._packed(size, self.options)]


def _twos(changes: list[Change]) -> list[Change]:
    return [first | second for first, second in itertools.combinations(changes, 2) if first.keys() != second.keys()]
