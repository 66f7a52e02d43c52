"""Which options, values and layouts the settings at real sizes meet, for one dtype in one profile."""

from collections.abc import Collection, Iterator, Sequence

from .. import dtypes
from ..spec.sizings import SIZINGS
from ..spec.strategies import REAL_SIZE
from .broadcasts import long_broadcasts
from .building import Recipe
from .options import OptionPlanner
from .real_sizes import RealSize, real_size_settings
from .real_values import PEAKS, POSITIVE
from .recipes import DEEP, SMOKE, RecipePlanner
from .settings import LONG, Setting

#: Beyond this many elements in a tensor, `standard` has only the first dtype's output.
_MODEST = 1 << 19
#: In `deep`, for all of a dtype's cases with other options and values together. The smaller ones come first.
_MOST_FOR_VARIANTS = 3_500_000
_VERY_LONG = 1 << 15
#: In all of a case's tensors. A loss of several large operands costs the most, and has the fewest paths.
_LIGHT = 300_000
_LAYOUTS = ("transposed", "channels_last")


def _has_long_rows(setting: Setting) -> bool:
    first = setting.first_tensor
    return first is not None and first.shape[-1:] == (setting.longest,)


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
            yield from self.thoroughly([*standard, *deep])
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

    def variants(self, size: RealSize) -> Iterator[Recipe]:
        if self.has_lines_of(LONG, size.setting):
            yield self.recipe(self.options.with_defaults(size), PEAKS)
        if self.half and self.kind.name == "reduction" and size.setting.longest >= _VERY_LONG:
            yield self.recipe(self.options.with_defaults(size), POSITIVE)
        yield from map(self.recipe, self.options.with_each_option(size))

    def thoroughly(self, sizes: Sequence[RealSize]) -> Iterator[Recipe]:
        if self.kind.sampler:
            yield from (self.recipe(size.setting) for size in sizes)
            return
        yield from self.sparingly(sizes)
        yield from (self.recipe(size.setting) for size in sizes)
        yield from (self.recipe(size.setting, layout=layout) for size in sizes[:2] for layout in _LAYOUTS)
        left = _MOST_FOR_VARIANTS
        for size in sorted(sizes, key=lambda size: size.setting.largest):
            for recipe in self.variants(size):
                left -= recipe.setting.largest
                if left < 0:
                    return
                yield recipe
