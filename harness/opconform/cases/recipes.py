"""Which strategies meet which settings, for one dtype of an operator in one profile."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np

from .. import dtypes
from ..spec.spec import Spec
from ..spec.strategies import (
    BIG_INTEGERS,
    CONSTANT,
    FAR,
    LAYOUTS,
    ORDINARY,
    SOME_OUTPUTS,
    STRATEGIES,
    Strategy,
    strategies_of,
)
from ..terms import DERIVATIVES
from . import big_integers, constant_rows, far_ends, ids, sizes
from .building import ALL, MET, Recipe, promoted, takes_layout
from .case import Through, stable_hash
from .pairs import Pairs
from .settings import Role, Setting, settings

SMOKE, STANDARD, DEEP = range(3)
# By profile:
_COMBINATIONS = (1, 8, 40)
_FURTHER_SETTINGS = (0, 2, 8)  # beside the central one, for each value strategy of an array operator

_LEADING = ("float32", "complex64", "int64")
#: In smoke, these stand for the other dtypes of an operator that only moves elements.
_MOVED_IN_SMOKE = ("float32", "float64", "int64")
_ON_ONE_SETTING = ("negative", "pivot", "huge", "tens", "powers")
_WITH_EACH_OPTION = ("nan", "inf", "zero", "ties", "offset")
_WITH_EACH_LAYOUT = ("offset", "nan")
#: These show a sampler's parameter that is 1% off, and 2%.
_DRAWS_OF_FIRST_DTYPE, _DRAWS_OF_FLOAT64 = 2_000_000, 400_000
_FLOAT_SCALARS = (0.1, 2, -1.5, 0.5)
_INT_SCALARS = (3, -2, 2**24 + 1, 2**53 + 1)
#: Numbers for which kernels have short cuts, as for the exponent of `pow`.
_SHORT_CUTS = (-0.5, -1, -2, 0, 1, 3)

_pairs_around = lru_cache(maxsize=8)(Pairs)


def leading(spec: Spec) -> list[str]:
    """One dtype of each sort gets everything that does not depend much on the dtype."""
    ranked = dict.fromkeys([spec.model.leading, *_LEADING])
    return [dtype for dtype in ranked if dtype and dtype in spec.dtypes] or spec.dtypes[-1:]


def _scalars(dtype: str) -> list[float]:
    if dtype not in dtypes.INTS:
        return list(_FLOAT_SCALARS) if dtypes.inexact(dtype) else []
    return [value for value in _INT_SCALARS if np.iinfo(dtype).min <= value <= np.iinfo(dtype).max]


def _row_length(setting: Setting) -> int:
    first = setting.first_tensor
    return first.shape[-1] if first and first.ndim and first.size else 0


class RecipePlanner:
    def __init__(self, spec: Spec, mix: tuple[str, ...], depth: int) -> None:
        self.spec, self.kind, self.mix, self.depth = spec, spec.kind, mix, depth
        self.dtype = promoted(mix)
        self.thorough = depth > SMOKE
        # The first dtype gets the most cases, then the other leading ones, then the major ones.
        self.first = mix == (leading(spec)[0],)
        self.leads = len(mix) == 1 and (self.dtype in leading(spec) or depth == DEEP)
        self.major = len(mix) == 1 and (self.dtype not in dtypes.MINOR or self.leads)
        # Mostly all dtypes can share the settings of one.
        settings_mix = mix if spec.settings_depend_on_dtype else (leading(spec)[0],)
        self.settings = settings(spec, settings_mix, _COMBINATIONS[depth] if self.leads else 0)
        self.central = self.settings[0]
        self.gives_indices = any(output.dtype == "index" for output in spec.outputs.values())
        self.operands = [name for name, shaped in self.central.shapes.items() if shaped and spec.args[name].follows]

    @property
    def is_converted(self) -> bool:
        """Whether it is an integer or boolean dtype that the operator turns into a float before it computes."""
        outputs = self.spec.outputs.values()
        return not dtypes.inexact(self.dtype) and any(output.dtype in ("float", "complex") for output in outputs)

    @property
    def is_rare_half(self) -> bool:
        """Whether it is a half type of a factorisation or a transform, which libraries refuse or convert."""
        return dtypes.is_narrow(self.dtype) and self.kind.name in ("matrix", "transform")

    @property
    def only_central(self) -> bool:
        """In smoke, whether the dtype has little to show beyond whether there is a kernel for it."""
        if self.thorough or self.first or len(self.mix) > 1:
            return False
        only_moved = self.kind.moves and self.spec.accuracy == "exact" and not self.gives_indices
        if only_moved:
            # A fill value may pass through float32 on its way to int32, which is more than a move.
            return self.dtype not in _MOVED_IN_SMOKE and not (
                self.dtype == "int32" and self.spec.settings_depend_on_dtype
            )
        return self.is_converted or self.is_rare_half

    @cached_property
    def strategies(self) -> dict[str, Strategy]:
        """The value strategies of this dtype, beside `ordinary`."""
        if not self.operands or self.kind.sampler:
            return {}
        rows = strategies_of(self.kind)
        if not dtypes.inexact(self.dtype):
            if self.is_converted:
                return {}
            if self.dtype == "bool":
                rows = [row for row in rows if row.booleans]
            else:
                multiplies = self.kind.multiplies and self.dtype not in dtypes.MINOR
                rows = [row for row in rows if row.integers or (multiplies and row.name == "large")]
                rows.append(STRATEGIES["edges"])
        if not (self.thorough or self.leads):
            rows = [row for row in rows if row.always_in_smoke or (self.dtype == "float64" and row.float64_in_smoke)]
        return {row.name: row for row in rows}

    def having(self, *roles: Role) -> list[Setting]:
        return [setting for setting in self.settings if setting.role in roles]

    def derivatives(self, setting: Setting, strategy: str, plain: bool) -> tuple[str, ...]:
        row = STRATEGIES[strategy]
        if not (self.thorough or (plain and self.has_gradient_in_smoke(setting, row))):
            return ()
        if self.major and plain and row.higher_derivatives and (self.thorough or strategy == ORDINARY):
            if self.depth == DEEP or (setting.role == Role.CENTRAL and (self.leads or self.thorough)):
                return DERIVATIVES
            if setting.role == Role.PARAMETER and self.leads and self.thorough and strategy == ORDINARY:
                # Some frameworks compile a graph for each forward derivative.
                return ("grad", "grad2")
        return ("grad",) if row.grad else ()

    def has_gradient_in_smoke(self, setting: Setting, strategy: Strategy) -> bool:
        """A gradient costs twice as much as an output, so smoke has it on the cases that show most for their cost."""
        if self.first:
            return setting.role != Role.LONG
        roles = (Role.CENTRAL, Role.GIVEN, *([Role.PARAMETER] if self.dtype == "float64" else []))
        return strategy.name == ORDINARY and (setting.role in roles or setting.empty)

    def recipe(self, setting: Setting, strategy: str = ORDINARY, variant: str = "", layout: str = "") -> Recipe:
        """With derivative checks. A bare `Recipe` has none."""
        derivatives = self.derivatives(setting, strategy, plain=not layout and not variant)
        return Recipe(setting, self.mix, strategy, variant, layout, derivatives)

    def recipes(self) -> Iterator[Recipe]:
        if self.only_central:
            yield self.recipe(self.central)
            yield from [self.recipe(self.central, layout="conjugated")] if self.dtype == "complex64" else []
            return
        yield from self.ordinary()
        if len(self.mix) > 1:
            return
        yield from self.pairs()
        yield from self.bulk()
        yield from self.inner_axes()
        for strategy in self.strategies.values():
            yield from self.values(strategy)
        if self.leads:
            yield from self.layouts()
            yield self.recipe(self.central, "outside")
        elif self.thorough:
            # Its elements are apart, and the first is not at the start of the storage.
            yield self.recipe(self.central, layout="stepped")
        if self.leads or (self.major and self.thorough):
            yield from self.scalars()
        if self.thorough:
            yield from self.some_outputs()
            yield from self.big_integers()
            yield from self.constant_rows()
            yield from self.far_ends()

    def ordinary(self) -> Iterator[Recipe]:
        thorough = self.thorough and len(self.mix) == 1
        wanted = {
            Role.CENTRAL: True,
            Role.GIVEN: True,
            Role.PARAMETER: self.major or thorough,
            Role.SHAPE: self.leads or (thorough and self.major),
            Role.LONG: self.leads or thorough,
            Role.COMBINATION: self.leads,
        }
        return (self.recipe(setting) for setting in self.settings if wanted[setting.role])

    def pairs(self) -> Iterator[Recipe]:
        """The first dtype gets all pairs. The others get those of options, and options at each size, for the output."""
        pairs = _pairs_around(self.central)
        arrays = self.thorough and not self.kind.elementwise and not self.kind.sampler
        if self.first or (self.depth == DEEP and self.major):
            yield from map(self.recipe, pairs.of_options)
            yield from map(self.recipe, (*pairs.of_size_and_option, *pairs.of_sizes) if arrays else ())
        elif arrays and (self.spec.accuracy != "exact" or self.gives_indices):
            chosen = [*pairs.of_options, *pairs.of_size_and_option]
            if not self.major:
                chosen += (setting for setting in self.having(Role.SHAPE) if not setting.empty)
            yield from (Recipe(setting, self.mix) for setting in chosen)
        if arrays and "long" in self.strategies:
            yield from self.options_with_long_axes()
        if arrays and (self.first or self.dtype == "float64"):
            yield from self.options_with_values()

    def options_with_long_axes(self) -> Iterator[Recipe]:
        narrow = dtypes.is_narrow(self.dtype)
        chosen = list(_pairs_around(self.central).of_length_and_option) if self.first or narrow else []
        for setting in sizes.lengthened(self.central) if narrow else ():
            chosen += (setting, *Pairs(setting).with_each_option)
        return (Recipe(setting, self.mix, "long") for setting in chosen)

    def options_with_values(self) -> Iterator[Recipe]:
        present = self.strategies if self.first else {}
        crossed = [(strategy, "") for strategy in _WITH_EACH_OPTION if strategy in present]
        crossed += [("nan", name) for name in self.operands[1:] if "nan" in present]
        for setting in _pairs_around(self.central).with_each_option:
            yield from (self.recipe(setting, strategy, variant) for strategy, variant in crossed)
            yield Recipe(setting, self.mix, layout="stepped")

    def bulk(self) -> Iterator[Recipe]:
        """Sizes at which kernels take another path."""
        central, kind = self.central, self.kind
        found: list[Setting] = []
        if kind.sampler:
            if self.thorough and (self.first or self.dtype == "float64"):
                found += sizes.many_draws(central, _DRAWS_OF_FIRST_DTYPE if self.first else _DRAWS_OF_FLOAT64)
        elif kind.elementwise:
            found += sizes.reshaped(central, sizes.BLOCKED) if self.first or self.thorough else ()
        elif self.first:
            found += sizes.grown(central)
            if kind.moves:
                # Others may square their input's size, as diagflat does.
                found += sizes.reshaped(central, *((3, 4099) if self.gives_indices else (2, 3, 47)))
        elif self.thorough and self.gives_indices and kind.moves:
            found += sizes.reshaped(central, 2, sizes.BLOCKED)
        for setting in found:
            yield Recipe(setting, self.mix, "bulk", derivatives=("grad",) if self.first else ())
        if self.first and self.thorough and kind.threaded:
            yield from (Recipe(setting, self.mix, "bulk") for setting in sizes.reshaped(central, sizes.THREADED))

    def inner_axes(self) -> Iterator[Recipe]:
        strategies = [ORDINARY] if self.first else []
        if self.thorough and self.dtype in dtypes.FLOATS:
            # float16 is computed in float32, which its `spread` is too narrow to overflow.
            far = "wide" if self.dtype == "float16" else "spread"
            strategies += [name for name in self.strategies if name == far or (name == "nan" and self.first)]
        for setting in sizes.inner_axis(self.central) if strategies else ():
            yield from (self.recipe(setting, strategy) for strategy in strategies)

    def values(self, strategy: Strategy) -> Iterator[Recipe]:
        name = strategy.name
        if name == "long":
            yield from (self.recipe(setting, name) for setting in self.having(Role.LONG))
            return
        if name in _ON_ONE_SETTING:
            yield from self.on_one_setting(name)
            return
        if name == "ties" and self.gives_indices and self.leads:
            # Parameters such as `right` and `stable` mean nothing without ties.
            yield from (self.recipe(setting, name) for setting in self.having(Role.PARAMETER, Role.COMBINATION))
        yield from (self.recipe(setting, name) for setting in (self.central, *self.further_settings(name)))
        if name == "nan" and self.kind.elementwise and len(self.operands) > 1 and self.major:
            yield self.recipe(self.central, name, MET)
        if name == "edges" and self.gives_indices:
            yield from (self.recipe(setting, name, MET) for setting in self.having(Role.CENTRAL, Role.PARAMETER))
        if self.leads or (self.major and self.thorough):
            yield from (self.recipe(self.central, name, variant) for variant in self.variants(strategy))

    def further_settings(self, strategy: str) -> list[Setting]:
        """Those that a value strategy meets beside the central one."""
        parameters = self.having(Role.PARAMETER) if self.major and self.thorough else []
        if self.kind.elementwise or not parameters:
            return parameters

        def rank(setting: Setting) -> int:
            return stable_hash(ids.case_id(self.spec.op, self.dtype, strategy, setting.signature))

        # Every kind of matrix meets every scale, and a few other settings meet each strategy.
        matrices = [setting for setting in parameters if setting.matrices != self.central.matrices]
        return [*matrices, *sorted([*parameters, *self.having(Role.SHAPE)], key=rank)[: _FURTHER_SETTINGS[self.depth]]]

    def variants(self, strategy: Strategy) -> list[str]:
        several = len(self.operands) > 1
        if self.kind.elementwise:
            return self.operands if several and strategy.each_elementwise_operand else []
        return [
            *strategy.patterns,
            *(self.operands[1:] if strategy.each_array_operand else ()),
            *([ALL] if strategy.name == "offset" and several and self.leads else ()),
        ]

    def on_one_setting(self, strategy: str) -> Iterator[Recipe]:
        if strategy == "negative":
            if self.leads and (self.gives_indices or not self.kind.moves):
                # A vector loop that pads its tail with zeros goes wrong only on rows that are longer than a vector.
                yield self.recipe(max(self.having(Role.CENTRAL, Role.SHAPE), key=_row_length), strategy)
        elif self.dtype in dtypes.FLOATS if strategy == "powers" else self.major:
            yield Recipe(self.central, self.mix, strategy)

    def layouts(self) -> Iterator[Recipe]:
        strategies = [ORDINARY]
        if self.thorough and self.dtype in dtypes.FLOATS:
            strategies += [name for name in _WITH_EACH_LAYOUT if name in self.strategies]
        firsts = [
            (setting, first)
            for setting in self.having(Role.CENTRAL, Role.SHAPE, Role.PARAMETER)
            if (first := setting.first_tensor) and first.size > 4
        ]
        # In smoke, the real dtypes stand for the complex one, but for its own kind of view.
        for layout in LAYOUTS if self.thorough or self.first or self.dtype in dtypes.INTS else ("conjugated",):
            # Kernels for channels_last differ by rank, and compilers choose among them by shape.
            fitting: dict[object, Setting] = {}
            for setting, first in firsts:
                if takes_layout(layout, first.shape):
                    fitting.setdefault(first.shape if self.depth == DEEP else first.ndim, setting)
            most = 1 if layout != "channels_last" else None if self.depth == DEEP else 2
            for setting in list(fitting.values())[:most]:
                yield from (self.recipe(setting, strategy, layout=layout) for strategy in strategies)

    def scalars(self) -> Iterator[Recipe]:
        values = [*_scalars(self.dtype), *(_SHORT_CUTS if self.thorough and self.dtype == "float32" else ())]
        for name in self.operands:
            for value in values if self.spec.args[name].scalar else ():
                yield Recipe(self.central, self.mix, "scalar", name, derivatives=("grad",), scalar=value)

    def some_outputs(self) -> Iterator[Recipe]:
        count = len(self.spec.differentiable_outputs)
        is_list = count == len(self.spec.outputs) == 1 and self.spec.returns_list
        if not dtypes.inexact(self.dtype) or not (is_list or count > 1):
            return
        parts = [Through.FIRST, Through.LAST, *([] if count == 2 else [Through.ALTERNATE])]
        roles = (Role.CENTRAL, Role.PARAMETER, Role.SHAPE) if self.first else (Role.CENTRAL,)
        for setting in (each for each in self.having(*roles) if not each.empty):
            derivatives = ("grad", "grad2") if self.major and setting is self.central else ("grad",)
            yield from (Recipe(setting, self.mix, SOME_OUTPUTS, part.value, derivatives=derivatives) for part in parts)

    def big_integers(self) -> Iterator[Recipe]:
        if self.dtype not in big_integers.BEYOND_FLOATS or self.kind.sampler:
            return
        for name, setting in big_integers.with_big_parameters(self.central, self.dtype):
            yield Recipe(setting, self.mix, BIG_INTEGERS, name)
        big = big_integers.BEYOND_FLOATS[self.dtype]
        for name in (name for name in self.operands if self.spec.args[name].scalar):
            yield from (Recipe(self.central, self.mix, BIG_INTEGERS, name, scalar=value) for value in (big, -big))

    def constant_rows(self) -> Iterator[Recipe]:
        along_rows = self.kind.name in ("reduction", "normalisation") or (self.kind.moves and self.gives_indices)
        if self.dtype not in dtypes.FLOATS or not along_rows or not self.operands:
            return
        long = constant_rows.long_settings(self.central)
        for setting in long:
            yield from (self.recipe(setting, CONSTANT, variant) for variant in constant_rows.variants(setting))
        for setting in Pairs(long[0]).with_each_option if long and self.first else ():
            yield self.recipe(setting, CONSTANT)

    def far_ends(self) -> Iterator[Recipe]:
        if self.kind.sampler:
            found = far_ends.far_settings(self.central, self.dtype, in_pairs=self.first or self.depth == DEEP)
            yield from (Recipe(setting, self.mix, FAR) for setting in found)
