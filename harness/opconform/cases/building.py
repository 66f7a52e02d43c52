"""Give a setting its values."""

import functools
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..spec.domains import Domain
from ..spec.expressions import Shaped, expression, resolve
from ..spec.spec import Spec
from . import draws, landmarks, specials
from .case import Case, generator
from .draws import Source
from .matrices import matrix
from .settings import Setting

#: The reference's value for single numbers, from the arguments and the dtype.
Probe = Callable[[Mapping[str, Any], str], float]

NAMED = ("nan", "inf", "zero", "subnormal", "extreme", "points", "roots", "overflow", "powers")
#: The variant in which special values meet: NaN the infinities and zeros, and an integer's ends each other.
MET = "met"
_SCALARS = {"int": (3, -2, 2**24 + 1, 2**53 + 1), "float": (0.1, 2, -1.5, 0.5)}
#: Numbers for which kernels have short cuts, as for the exponent of `pow`.
SHORT_CUTS = (-0.5, -1, -2, 0, 1, 3)


@dataclass(frozen=True)
class Recipe:
    """A case before its values are drawn. `variant` names the operand that the strategy is for, or a pattern."""

    setting: Setting
    mix: tuple[str, ...]
    strategy: str = "ordinary"
    variant: str = ""
    layout: str = ""
    derivatives: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        strategy = ".".join(filter(None, (self.strategy, self.variant)))
        return (
            self.layout if self.layout and strategy == "ordinary" else "+".join(filter(None, (strategy, self.layout)))
        )


def promoted(mix: tuple[str, ...]) -> str:
    return functools.reduce(dtypes.promote, mix)


def domain_of(spec: Spec, name: str, dtype: str, scope: Mapping[str, Any]) -> Domain:
    arg = spec.args[name]
    return Domain.of(name, [*arg.domain, *([] if dtypes.inexact(dtype) else arg.int_domain)], scope)


def scalar_values(dtype: str) -> list[Any]:
    if dtypes.inexact(dtype):
        return list(_SCALARS["float"])
    return [
        value
        for value in _SCALARS["int"]
        if dtype != "bool" and np.can_cast(np.min_scalar_type(-abs(value) if dtype[0] == "i" else value), dtype)
    ]


def takes_layout(layout: str, shape: tuple[int, ...]) -> bool:
    rank = {"transposed": 2, "channels_last": 4, "expanded": 2}.get(layout, 1)
    return len(shape) >= rank and 0 not in shape and (layout != "expanded" or shape[0] > 1)


class _Builder:
    def __init__(self, spec: Spec, recipe: Recipe, seed: int, probe: Probe) -> None:
        self.spec, self.recipe, self.setting, self.probe = spec, recipe, recipe.setting, probe
        self.dtype = "+".join(recipe.mix)
        self.rng = generator(recipe.setting.id(spec, self.dtype, recipe.label), seed)
        self.pointwise = spec.model.kind == "elementwise"
        self.args: dict[str, Any] = dict(self.setting.params)
        present = dict(self.setting.tensors())
        self.sources = {name: self.source(name, shaped) for name, shaped in present.items()}
        #: The tensors that a strategy may fill as it likes.
        self.open = [
            name
            for name in present
            if (arg := spec.args[name]).index is None and not (arg.matrix or arg.make or arg.overwritten)
        ]

    def source(self, name: str, shaped: Shaped) -> Source:
        domain = domain_of(self.spec, name, shaped.dtype, self.setting.scope)
        return Source(self.rng, str(shaped.dtype), domain, self.spec.args[name].range, self.pointwise)

    def strategy_for(self, name: str) -> str:
        strategy, variant = self.recipe.strategy, self.recipe.variant
        if variant in self.spec.args:
            return strategy if name == variant else "ordinary"
        if strategy in ("offset", "spread", "wide") and not self.pointwise and variant != "all":
            return strategy if name == next(iter(self.sources)) else "ordinary"
        return strategy

    def pivots(self, name: str) -> bool:
        return self.recipe.strategy == "pivot" and self.setting.matrices.get(name) in ("general", "invertible")

    def tensor(self, name: str, shaped: Shaped) -> Values:
        arg, source, strategy = self.spec.args[name], self.sources[name], self.strategy_for(name)
        scope = self.setting.scope
        if arg.overwritten:
            return np.broadcast_to(dtypes.cast(7, source.dtype), shaped.shape)
        if arg.index is not None:
            bound, unique = (expression(v)(scope) if isinstance(v, str) else v for v in (arg.index, arg.unique))
            values = draws.indices(self.rng, bound, shaped.shape, unique)
        elif arg.matrix:
            values = matrix(source, "pivot" if self.pivots(name) else self.setting.matrices[name], shaped.shape)
            values = values * source.scale(strategy) if dtypes.inexact(source.dtype) else np.round(values)
        else:
            values = source.draw(strategy, shaped.shape)
        if arg.make:
            make = self.spec.function(arg.make, "args", name, "make")
            known = {**scope, **self.args, "rng": self.rng}
            wanted = list(inspect.signature(make).parameters)[1:]
            values = make(dtypes.widen(values), **{key: known[key] for key in wanted if key in known})
        return dtypes.cast(values, source.dtype)

    def points(self, name: str) -> list[Any]:
        strategy, source = self.recipe.strategy, self.sources[name]
        if strategy not in ("roots", "overflow"):
            return [resolve(point, self.setting.scope) for point in self.spec.args[name].points]
        if source.dtype not in dtypes.FLOATS:
            return []
        held = {other: dtypes.widen(self.args[other]).ravel()[:1] for other in self.sources}

        def curve(x: float) -> float:
            return self.probe({**self.args, **held, name: np.array([x], np.longdouble)}, source.dtype)

        return (landmarks.roots if strategy == "roots" else landmarks.under_overflow)(curve, source)

    def name_values(self) -> bool:
        """Put the strategy's own values in. False if it has none for this operator."""
        strategy, variant = self.recipe.strategy, self.recipe.variant
        flat = all(isinstance(self.args[name], np.ndarray) and self.args[name].shape == (67,) for name in self.sources)
        if strategy in ("roots", "overflow"):
            found = specials.named(strategy, self.sources[self.open[0]], self.points(self.open[0])) if flat else ()
            for name in self.sources if len(found) else ():
                self.args[name] = np.resize(found if name == self.open[0] else self.args[name][:1], 67)
            if len(found):
                self.args[self.open[0]][-3:] = found[[0, len(found) // 2, -1]]  # type: ignore[call-overload]
            return len(found) > 0
        named = {name: specials.named(strategy, self.sources[name], self.points(name)) for name in self.open}
        if (strategy, variant) == ("nan", MET):
            others = {name: [specials.named(s, self.sources[name], ()) for s in ("inf", "zero")] for name in named}
            named = {name: np.concatenate([named[name], *others[name]]) for name in named}
        if self.pointwise and flat and self.open == list(self.sources):
            if not any(map(len, named.values())):
                return False
            self.args.update(
                zip(named, specials.crossed(list(named.values()), list(self.sources.values())), strict=True)
            )
            return True
        usable = [name for name in self.open if len(named[name])]
        name = variant if variant in self.spec.args else next(iter(usable), "")
        if name not in usable:
            return False
        whole = self.args[name]
        first = whole[0] if isinstance(whole, list) else whole
        if first.size:
            first = specials.sprinkled(first, named[name], "" if variant == name else variant, self.rng)
            self.args[name] = [first, *whole[1:]] if isinstance(whole, list) else first
        return bool(first.size)

    def step_outside(self) -> bool:
        for name in self.open:
            source = self.sources[name]
            if source.domain.tests and isinstance(self.args[name], np.ndarray):
                near = [bound + step for _, bound in source.domain.tests for step in (0, -0.5, 0.5, -3, 3)]
                values = dtypes.cast(near, source.dtype)
                if len(outside := values[~source.domain.admits(values)]) and self.args[name].size:
                    self.args[name] = specials.sprinkled(self.args[name], outside, "", self.rng)
                    return True
        return False

    def make_scalar(self) -> bool:
        name, _, text = self.recipe.variant.partition("=")
        source = self.sources[name]
        value = next(value for value in (*scalar_values(source.dtype), *SHORT_CUTS) if str(value) == text)
        self.args[name] = np.array(value, source.dtype if source.dtype in dtypes.INTS else None)
        return bool(source.domain.admits(self.args[name]))

    def lay_out(self) -> dict[str, str]:
        layout = self.recipe.layout
        layouts = {}
        for name, shaped in self.setting.shapes.items():
            arrays = self.args[name] if isinstance(shaped, list) else [self.args[name]]
            if not shaped or not all(takes_layout(layout, array.shape) for array in arrays):
                continue
            if layout == "conjugated" and arrays[0].dtype.kind != "c":
                continue
            if layout == "expanded":
                # Only the last open tensor, so that the case still has variety; a matrix is repeated as a whole.
                batched = arrays[0].ndim > 2 and self.spec.args[name].matrix
                if isinstance(shaped, list) or name != next(reversed(self.open), name if batched else ""):
                    continue
                self.args[name] = np.array(np.broadcast_to(self.args[name][:1], shaped.shape))
            if layout != "uninitialised" or self.spec.args[name].overwritten:
                layouts[name] = layout
        return layouts

    def case(self, seed: int) -> Case | None:
        recipe, strategy = self.recipe, self.recipe.strategy
        if strategy == "pivot" and not any(map(self.pivots, self.sources)):
            return None
        for name, shaped in self.setting.shapes.items():
            with self.spec.at("args", name):
                many = isinstance(shaped, list)
                self.args[name] = (
                    [self.tensor(name, item) for item in shaped] if many else shaped and self.tensor(name, shaped)
                )
        listed = strategy in NAMED or recipe.variant == MET or (self.pointwise and strategy in ("grid", "edges"))
        finish = (
            self.name_values if listed else {"outside": self.step_outside, "scalar": self.make_scalar}.get(strategy)
        )
        if finish and not (self.open and finish()):
            return None
        layouts = self.lay_out() if recipe.layout else {}
        if recipe.layout and not layouts:
            return None
        shapes = {
            name: Shaped(self.args[name].shape, shaped.dtype) if isinstance(shaped, Shaped) else shaped
            for name, shaped in self.setting.shapes.items()
        }
        bounded = any(source.domain.tests for source in self.sources.values())
        return Case(
            self.setting.id(self.spec, self.dtype, recipe.label, shapes),
            self.dtype,
            promoted(recipe.mix),
            strategy,
            seed,
            {name: self.args[name] for name in self.spec.args},
            self.setting.omitted,
            frozenset([recipe.variant.partition("=")[0]] if strategy == "scalar" else []),
            layouts,
            "outside" if strategy == "outside" else "refusable" if strategy == "nan" and bounded else "valid",
            recipe.derivatives,
            self.setting.role == "central",
        )


def build(spec: Spec, recipe: Recipe, seed: int, probe: Probe) -> Case | None:
    """None where the strategy has nothing to offer this operator."""
    return _Builder(spec, recipe, seed, probe).case(seed)
