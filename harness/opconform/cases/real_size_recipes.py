"""Which options, values and layouts the settings at real sizes meet, for one dtype in one profile."""

import math
from collections.abc import Collection, Iterator, Sequence

from .. import dtypes
from ..spec.sizings import SIZINGS
from ..spec.strategies import REAL_SIZE, STRATEGIES
from . import lengths
from .broadcasts import long_broadcasts
from .building import Recipe
from .options import OptionPlanner
from .real_sizes import RealSize, real_size_settings
from .real_values import PEAKS, POSITIVE, UNEVEN, has_free_values
from .recipes import DEEP, SMOKE, RecipePlanner
from .settings import LONG, Setting
from .sizes import inner_axis

#: Beyond this many elements in a tensor, `standard` has only the first dtype's output.
_MODEST = 1 << 19
#: In `deep`, for all of a dtype's cases with other options and values together. The smaller ones come first.
_MOST_FOR_VARIANTS = 4_000_000
#: Up to this many elements, the values of a strategy get gradients too.
_SMALL = 70_000
_VERY_LONG = 1 << 15
#: In all of a case's tensors. A loss of several large operands costs the most, and has the fewest paths.
_LIGHT = 300_000
_LAYOUTS = ("transposed", "channels_last")


def _has_long_rows(setting: Setting) -> bool:
    first = setting.first_tensor
    return first is not None and first.shape[-1:] == (setting.longest,)


def _has_long_inner_axis(setting: Setting) -> bool:
    """Unlike many rows, that changes how each result is worked out."""
    first = setting.first_tensor
    return first is not None and setting.longest >= LONG and (first.ndim < 2 or first.shape[0] != setting.longest)


class RealSizePlanner:
    """With `every_size`, the dtype is treated as in `deep`, which the one operator of `assert_conforms` can afford."""

    def __init__(self, planner: RecipePlanner, every_size: bool = False, needed: Collection[str] = ()) -> None:
        self.planner, self.kind, self.every_size = planner, planner.kind, every_size
        self.in_depth = every_size or planner.depth == DEEP
        self.floats = planner.dtype in dtypes.FLOATS
        self.half = self.floats and dtypes.is_narrow(planner.dtype)
        self.options = OptionPlanner(planner.settings, needed)

    def recipe(self, setting: Setting, variant: str = "", layout: str = "") -> Recipe:
        derivatives = ("grad",) if self.in_depth or setting.largest <= _MODEST else ()
        return Recipe(setting, self.planner.mix, REAL_SIZE, variant, layout, derivatives)

    def recipes(self) -> Iterator[Recipe]:
        planner = self.planner
        if len(planner.mix) > 1 or (planner.is_rare_half and not self.in_depth):
            return
        yield from self.usual()
        if self.half and planner.thorough:
            yield from map(self.recipe, long_broadcasts(planner.central))

    def usual(self) -> Iterator[Recipe]:
        planner = self.planner
        standard, deep = real_size_settings(planner.central)
        modest = [size for size in standard if size.setting.largest <= _MODEST]
        if planner.depth == SMOKE:
            wanted = self.every_size or (planner.first and self.kind.accumulates)
            yield from (self.recipe(size.setting) for size in standard[:1] if wanted)
        elif self.in_depth and (planner.first or self.half):
            yield from self.thoroughly(standard, deep)
        elif planner.first:
            yield from self.sparingly(standard)
        elif self.in_depth or (self.half and not self.kind.moves):
            yield from self.sparingly(modest)
        elif self.half:
            yield from (self.recipe(size.setting) for size in modest[: None if planner.gives_indices else 1])

    def has_lines_of(self, length: int, setting: Setting) -> bool:
        """Whether it has lines so long, and it matters where along them the greatest values lie."""
        return self.floats and (self.kind.accumulates or self.planner.gives_indices) and setting.longest >= length

    def sparingly(self, sizes: Sequence[RealSize]) -> Iterator[Recipe]:
        for size in sizes:
            defaults = self.options.with_defaults(size)
            if not self.has_lines_of(_VERY_LONG, size.setting):
                yield self.recipe(size.setting)
            elif sum(shaped.size for _, shaped in size.setting.tensors()) > _LIGHT:
                # Large counts are beyond float16's range, while bfloat16's faults show on shorter lines.
                yield from [self.recipe(defaults)] if self.planner.dtype != "bfloat16" else []
            elif _has_long_rows(size.setting):
                yield from (self.recipe(size.setting), self.recipe(defaults, PEAKS))
            else:
                # By default, a loss or a reduction adds up all of the many rows.
                yield self.recipe(defaults)
        # An elementwise operator's options have met half types on the small cases, with the same arithmetic.
        if sizes and SIZINGS[self.kind.name].options_in_standard and (self.planner.first or not self.kind.elementwise):
            yield from map(self.recipe, self.options.with_each_option(sizes[0]))
            yield from (self.recipe(sizes[0].setting, layout=layout) for layout in _LAYOUTS if self.planner.first)

    def uneven(self, setting: Setting) -> Recipe:
        is_free = self.floats and self.kind.accumulates and has_free_values(setting)
        return self.recipe(setting, UNEVEN if is_free else "")

    def variants(self, size: RealSize) -> Iterator[Recipe]:
        if self.has_lines_of(LONG, size.setting) and _has_long_inner_axis(size.setting):
            yield self.recipe(self.options.with_defaults(size), PEAKS)
        yield from map(self.uneven, self.options.with_each_option(size))
        if (first := size.setting.first_tensor) and first.ndim > 2 and size.pinned.isdisjoint(size.setting.params):
            yield from map(self.uneven, inner_axis(size.setting))

    def with_other_values(self, size: RealSize) -> Iterator[Recipe]:
        """A path for large tensors must take all that the one for small tensors takes."""
        setting = size.setting
        if not (self.floats and has_free_values(setting)) or (self.kind.moves and not self.planner.gives_indices):
            return
        for name in SIZINGS[self.kind.name].strategies:
            if name not in setting.spec.model.skip:
                derivatives = ("grad",) if STRATEGIES[name].grad and setting.largest <= _SMALL else ()
                yield Recipe(setting, self.planner.mix, REAL_SIZE, name, derivatives=derivatives)

    def of_one_sign(self, size: RealSize) -> Iterator[Recipe]:
        """Under each option, since those choose how many terms a sum has."""
        if self.half and self.kind.name == "reduction" and size.setting.largest > _SMALL:
            for setting in (size.setting, *self.options.with_each_option(size)):
                yield Recipe(setting, self.planner.mix, REAL_SIZE, POSITIVE)

    def cost(self, setting: Setting) -> int:
        """In elements. A product may hold an array for any two of its sizes, as attention does its scores."""
        sizes = sorted(math.prod(lengths.flat(setting.choices[name])) for name in setting.spec.symbols)
        return max(setting.largest, math.prod(sizes[-2:]) if self.kind.multiplies else 0)

    def thoroughly(self, standard: Sequence[RealSize], deep: Sequence[RealSize]) -> Iterator[Recipe]:
        sizes = [*standard, *deep]
        if self.kind.sampler:
            yield from (self.recipe(size.setting) for size in sizes)
            return
        yield from self.sparingly(standard)
        yield from (self.recipe(size.setting) for size in standard)
        yield from (self.uneven(size.setting) for size in sizes)
        yield from (self.recipe(size.setting, layout=layout) for size in sizes[:2] for layout in _LAYOUTS)
        for position, size in enumerate(standard):
            if position < 2 or _has_long_inner_axis(size.setting):
                yield from self.with_other_values(size)
            yield from self.of_one_sign(size) if size.setting.largest <= _MODEST else ()
        left = _MOST_FOR_VARIANTS
        for size in sorted(sizes, key=lambda size: self.cost(size.setting)):
            for recipe in self.variants(size):
                left -= self.cost(recipe.setting)
                if left < 0:
                    return
                yield recipe
