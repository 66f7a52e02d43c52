"""From a recipe to a case: a setting gets its values."""

import functools
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform_worker.views import Strided

from .. import dtypes
from ..dtypes import Values
from ..spec.domains import Domain
from ..spec.expressions import expression, resolve
from ..spec.kinds import Shape
from ..spec.model import as_list
from ..spec.spec import Spec
from ..spec.strategies import BIG_INTEGERS, CONSTANT, ORDINARY, REAL_SIZE, SOME_OUTPUTS, strategy_of
from . import big_integers, constant_rows, draws, ids, placing, root_finding, specials
from .case import Case, Through, Validity, generator
from .draws import Source
from .matrices import matrix
from .real_values import RealValues
from .settings import Role, Setting, tensor_dtypes

#: The reference's value for single numbers, from the arguments and the dtype.
Probe = Callable[[Mapping[str, Any], str], float]

#: The variant in which special values meet: NaN the infinities and zeros, and an integer's ends each other.
MET = "met"
#: The variant in which a strategy that is usually for the first operand is for all of them.
ALL = "all"
#: The strategies whose points are found by asking the reference.
_SEARCHES = {"roots": root_finding.roots, "overflow": root_finding.under_overflow}
#: The central shape of an elementwise operator.
_VECTOR = (67,)


@dataclass(slots=True)
class Recipe:
    """A case before its values are drawn."""

    setting: Setting
    mix: tuple[str, ...]
    strategy: str = ORDINARY
    variant: str = ""  # the operand that the strategy is for, a pattern, MET or ALL
    layout: str = ""
    derivatives: tuple[str, ...] = ()
    scalar: float | None = None  # the Python number that is passed for the operand in `variant`

    @property
    def label(self) -> str:
        """The third part of the id."""
        label = f"{self.strategy}.{self.variant}" if self.variant else self.strategy
        if self.scalar is not None:
            label += f"={self.scalar}"
        if self.layout:
            return self.layout if label == ORDINARY else f"{label}+{self.layout}"
        return label


def promoted(mix: tuple[str, ...]) -> str:
    return functools.reduce(dtypes.promote, mix)


def domain_of(spec: Spec, name: str, dtype: str, scope: Mapping[str, Any]) -> Domain:
    arg = spec.args[name]
    return Domain.of(name, arg.domain if dtypes.inexact(dtype) else arg.domain + arg.int_domain, scope)


def takes_layout(layout: str, shape: Shape) -> bool:
    if strided := Strided.named(layout):
        return len(shape) == len(strided.order) and 0 not in shape
    enough_axes = len(shape) >= strategy_of(layout).layout_rank
    return enough_axes and 0 not in shape and (layout != "expanded" or shape[0] > 1)


@functools.lru_cache(maxsize=256)
def _named_parameters(make: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(make).parameters)[1:]


def remade(spec: Spec, name: str, values: Values, known: Mapping[str, Any]) -> Values:
    """The values as the tensor's `make` function shapes them, unrounded. It takes what it names from `known`."""
    make = spec.function(spec.args[name].make or "", "args", name, "make")
    named = _named_parameters(make)
    return np.asarray(make(dtypes.widen(values), **{key: known[key] for key in named if key in known}))


class _CaseBuilder:
    def __init__(self, spec: Spec, recipe: Recipe, seed: int, probe: Probe) -> None:
        self.spec, self.recipe, self.setting, self.seed, self.probe = spec, recipe, recipe.setting, seed, probe
        self.dtype, self.label = "+".join(recipe.mix), recipe.label
        self.rng = generator(ids.case_id(spec.op, self.dtype, self.label, self.setting.signature), seed)
        self.elementwise = spec.kind.elementwise
        self.args: dict[str, Any] = dict(self.setting.params)
        self.sources: dict[str, Source] = {}
        #: The tensors that a strategy may fill as it likes.
        self.free: list[str] = []
        for name, dtype in tensor_dtypes(spec, recipe.mix).items():
            if self.setting.shapes[name]:
                arg, domain = spec.args[name], domain_of(spec, name, dtype, self.setting.scope)
                self.sources[name] = Source(self.rng, dtype, domain, arg.range, self.elementwise)
                if arg.index is None and not (arg.matrix or arg.make or arg.overwritten):
                    self.free.append(name)

    @functools.cached_property
    def real_values(self) -> RealValues:
        return RealValues(self.setting, self.recipe.variant, self.rng)

    def case(self) -> Case | None:
        recipe, strategy = self.recipe, self.recipe.strategy
        if strategy == "pivot" and not any(map(self.pivots, self.sources)):
            return None
        if strategy == "outside" and not self.bounded():
            return None
        self.draw_tensors()
        if not self.put_own_values():
            return None
        layouts = self.lay_out() if recipe.layout else {}
        if recipe.layout and not layouts:
            return None
        signature = self.signature()
        return Case(
            id=ids.case_id(self.spec.op, self.dtype, self.label, signature),
            op=self.spec.op,
            dtype=self.dtype,
            promoted=promoted(recipe.mix),
            strategy=strategy,
            signature=signature,
            seed=self.seed,
            args={name: self.args[name] for name in self.spec.args},
            omitted=self.setting.omitted,
            scalars=frozenset(() if recipe.scalar is None else [recipe.variant]),
            layouts=layouts,
            matrices=self.setting.matrices,
            validity=self.validity(),
            derivatives=recipe.derivatives,
            through=recipe.variant if strategy == SOME_OUTPUTS else Through.ALL.value,
            central=self.setting.role == Role.CENTRAL,
        )

    def signature(self) -> str:
        """The setting's, unless the strategy has changed a shape."""
        setting = self.setting
        for name in self.sources:
            if isinstance(values := self.args[name], np.ndarray) and values.shape != setting.shapes[name].shape:
                return ids.signature(self.spec, self.args, setting.omitted, setting.matrices)
        return setting.signature

    def bounded(self) -> bool:
        return any(source.domain.tests for source in self.sources.values())

    def validity(self) -> Validity:
        if self.recipe.strategy == "nan" and self.bounded():
            return Validity.REFUSABLE
        return Validity.OUTSIDE if self.recipe.strategy == "outside" else Validity.VALID

    def draw_tensors(self) -> None:
        for name, wanted in self.setting.shapes.items():
            with self.spec.at("args", name):
                if isinstance(wanted, list):
                    self.args[name] = [self.draw_tensor(name, item.shape) for item in wanted]
                else:
                    self.args[name] = wanted and self.draw_tensor(name, wanted.shape)

    def strategy_for(self, name: str) -> str:
        strategy, variant = self.recipe.strategy, self.recipe.variant
        if variant in self.spec.args:
            return strategy if name == variant else ORDINARY
        if not self.elementwise and variant != ALL and strategy_of(strategy).first_operand_only:
            return strategy if name == next(iter(self.sources)) else ORDINARY
        return strategy

    def pivots(self, name: str) -> bool:
        return self.recipe.strategy == "pivot" and self.setting.matrices.get(name) in ("general", "invertible")

    def draw_tensor(self, name: str, shape: Shape) -> Values:
        arg, source, scope = self.spec.args[name], self.sources[name], self.setting.scope
        if arg.overwritten:
            return np.broadcast_to(dtypes.cast_input(7, source.dtype), shape)
        if arg.index is not None:
            bound, unique = (expression(v)(scope) if isinstance(v, str) else v for v in (arg.index, arg.unique))
            values = draws.indices(self.rng, bound, shape, unique)
            if self.recipe.strategy == REAL_SIZE and unique is False and values.size:
                # Few draws from a vocabulary would seldom meet its last part.
                values.flat[-1] = bound - 1
        elif arg.matrix:
            values = matrix(source, "pivot" if self.pivots(name) else self.setting.matrices[name], shape)
            scalable = dtypes.inexact(source.dtype)
            values = values * source.scale(self.strategy_for(name)) if scalable else np.round(values)
        else:
            values = self.draw_values(self.strategy_for(name), source, shape)
            if not arg.make:
                return values
        if arg.make:
            values = remade(self.spec, name, values, {**scope, **self.args, "rng": self.rng})
        return dtypes.cast_input(values, source.dtype)

    def draw_values(self, strategy: str, source: Source, shape: Shape) -> Values:
        if strategy == REAL_SIZE:
            return self.real_values.draw(source, shape)
        if strategy == CONSTANT:
            return constant_rows.draw(source, shape, self.recipe.variant)
        return source.draw(strategy, shape)

    def put_own_values(self) -> bool:
        """Put the values that the strategy lists among the drawn ones. False if it has none for this operator."""
        strategy = self.recipe.strategy
        # A strategy that can both draw and list its values lists them for elementwise operators.
        lists = self.elementwise or self.recipe.variant == MET or not draws.has_values(strategy)
        if strategy in _SEARCHES:
            return self.put_searched()
        if lists and specials.has_values(strategy):
            return self.put_listed()
        if strategy == "outside":
            return self.put_outside()
        if strategy == BIG_INTEGERS:
            self.put_big_integers()
        if self.recipe.scalar is not None:
            return self.put_scalar()
        return True

    def all_are_vectors(self) -> bool:
        return all(getattr(self.args[name], "shape", None) == _VECTOR for name in self.sources)

    def put_searched(self) -> bool:
        """The first operand takes what the search finds, while each other one is held at a single value."""
        if not self.free or self.sources[self.free[0]].dtype not in dtypes.FLOATS or not self.all_are_vectors():
            return False
        strategy, name = self.recipe.strategy, self.free[0]
        source = self.sources[name]
        held = self.args | {other: dtypes.widen(self.args[other][:1]) for other in self.sources}

        @functools.cache  # bisections towards several values begin alike
        def curve(x: float) -> float:
            return self.probe(held | {name: np.array([x], np.longdouble)}, source.dtype)

        found = specials.listed(strategy, source, _SEARCHES[strategy](curve, source))
        if not len(found):
            return False
        for other in self.sources:
            self.args[other] = np.resize(found if other == name else self.args[other][:1], _VECTOR)
        self.args[name][-3:] = found[[0, len(found) // 2, -1]]
        return True

    def listed(self, name: str) -> Values:
        strategy, source = self.recipe.strategy, self.sources[name]
        if (strategy, self.recipe.variant) == ("nan", MET):
            return np.concatenate([specials.listed(each, source) for each in ("nan", "inf", "zero")])
        points = [resolve(point, self.setting.scope) for point in self.spec.args[name].points]
        return specials.listed(strategy, source, points)

    def put_listed(self) -> bool:
        variant = self.recipe.variant
        listed = {name: self.listed(name) for name in self.free}
        usable = [name for name in self.free if len(listed[name])]
        if not usable:
            return False
        if self.elementwise and len(self.free) == len(self.sources) and self.all_are_vectors():
            columns = placing.crossed(list(listed.values()), list(self.sources.values()))
            self.args.update(zip(listed, columns, strict=True))
            return True
        name = variant if variant in self.spec.args else usable[0]
        whole = self.args[name]
        first = as_list(whole)[0]
        if name not in usable or not first.size:
            return False
        first = placing.sprinkled(first, listed[name], "" if variant == name else variant, self.rng)
        self.args[name] = [first, *whole[1:]] if isinstance(whole, list) else first
        return True

    def put_outside(self) -> bool:
        for name in self.free:
            source = self.sources[name]
            if source.domain.tests and isinstance(self.args[name], np.ndarray):
                near = [bound + step for _, bound in source.domain.tests for step in (0, -0.5, 0.5, -3, 3)]
                values = dtypes.cast_input(near, source.dtype)
                if len(outside := values[~source.domain.admits(values)]) and self.args[name].size:
                    self.args[name] = placing.sprinkled(self.args[name], outside, "", self.rng)
                    return True
        return False

    def put_big_integers(self) -> None:
        """Beside the parameter or the Python operand, for an operator that may compare its input with that."""
        scalar, variant = self.recipe.scalar, self.recipe.variant
        if scalar is None and self.spec.accuracy != "exact":
            return
        centre = self.setting.params[variant] if scalar is None else scalar
        for name in self.free:
            if self.spec.args[name].follows and isinstance(self.args[name], np.ndarray):
                self.args[name] = big_integers.with_neighbours(self.args[name], int(centre), self.sources[name])

    def put_scalar(self) -> bool:
        if not self.free:
            return False
        name = self.recipe.variant
        source = self.sources[name]
        self.args[name] = np.array(self.recipe.scalar, source.dtype if source.dtype in dtypes.INTS else None)
        return bool(source.domain.admits(self.args[name]))

    def lay_out(self) -> dict[str, str]:
        """The tensors that can take the recipe's layout, each with it."""
        layout, layouts = self.recipe.layout, {}
        for name in self.sources:
            arg, given = self.spec.args[name], self.args[name]
            arrays = as_list(given)
            if not all(takes_layout(layout, array.shape) for array in arrays):
                continue
            if layout == "conjugated" and arrays[0].dtype.kind != "c":
                continue
            if layout == "uninitialised" and not arg.overwritten:
                continue
            if layout == "expanded":
                # Only the last free tensor, so that the case still has variety; a matrix is repeated as a whole.
                chosen = name == self.free[-1] if self.free else arrays[0].ndim > 2 and bool(arg.matrix)
                if isinstance(given, list) or not chosen:
                    continue
                self.args[name] = np.array(np.broadcast_to(given[:1], self.setting.shapes[name].shape))
            layouts[name] = layout
        return layouts


def build(spec: Spec, recipe: Recipe, seed: int, probe: Probe) -> Case | None:
    """None where the strategy has nothing to offer this operator."""
    return _CaseBuilder(spec, recipe, seed, probe).case()
