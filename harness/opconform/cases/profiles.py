"""Which strategies meet which settings and dtypes, in each profile."""

import dataclasses
from collections.abc import Iterator, Sequence

from .. import dtypes
from ..spec.kinds import LAYOUTS, NON_FINITE
from ..spec.spec import Spec
from ..terms import DERIVATIVES, PROFILES
from . import literals, sizes
from .building import MET, SHORT_CUTS, Probe, Recipe, build, promoted, scalar_values, takes_layout
from .case import Case, stable_hash
from .pairs import Pairs
from .settings import Setting, settings

SMOKE, STANDARD, DEEP = range(3)
_COMBINATIONS = (1, 8, 40)
_ALSO_ON = (0, 2, 8)  # how many settings beside the central one each value strategy gets, for array operators
_GRAPH_ONE_IN = (0, 150, 12)
_SMOKE_GRAPHS_ONE_IN = 4  # operators
_MIXES = (
    ("float32", "float64"),
    ("float16", "float32"),
    ("int32", "int64"),
    ("int32", "float32"),
    ("float32", "complex64"),
)
_FIRST_CHOICE = ("float32", "complex64", "int64")
_HALVES = ("float16", "bfloat16")
_MINOR = (*_HALVES, "uint8", "int8", "int16")
_PATTERNS = {"nan": ("ends",), "inf": ("row",), "zero": ("all",)}
_ONCE = ("negative", "pivot", "huge", "tens", "powers")  # strategies that meet one setting
_DRAWS = {True: 2_000_000, False: 400_000}  # which show a parameter that is 1% off, or 2%


def mixes(spec: Spec) -> list[tuple[str, ...]]:
    """The dtypes of the spec, each alone, then those that differ between tensors."""
    mixed = [tuple(mix) for mix in spec.model.mixed or []]
    operands = sum(arg.follows for arg in spec.args.values())
    if spec.model.mixed is None and spec.model.kind == "elementwise" and operands == 2:
        mixed = [order for mix in _MIXES if set(mix) <= set(spec.dtypes) for order in (mix, mix[::-1])]
    return [*((dtype,) for dtype in spec.dtypes), *(mixed if "mixed" not in spec.model.skip else [])]


def leading(spec: Spec) -> list[str]:
    """One dtype of each sort gets everything that does not depend much on the dtype."""
    return [dtype for dtype in _FIRST_CHOICE if dtype in spec.dtypes] or spec.dtypes[-1:]


def in_graph_sample(spec: Spec, case: Case, mode: str, profile: str, asked: bool) -> bool:
    """Graphs are costly to build and cheap to run again, so the sample is of graphs, each with all of its cases."""
    depth = PROFILES.index(profile)
    if case.validity != "valid" or (case.layouts and mode != "compile"):
        return False
    if (asked or mode in spec.model.modes) and (case.central or "+" in case.dtype):
        return True
    first = case.dtype == leading(spec)[0]
    if depth == SMOKE and stable_hash(spec.op) % _SMOKE_GRAPHS_ONE_IN:
        return False
    if case.central and not case.scalars and (first or (depth == DEEP and case.dtype not in _MINOR)):
        return True
    if depth == DEEP and first and case.layouts:
        return True
    return depth > SMOKE and stable_hash(case.graph) % _GRAPH_ONE_IN[depth] == 0


def _row_length(setting: Setting) -> int:
    first = next((shaped for _, shaped in setting.tensors()), None)
    return first.shape[-1] if first and first.ndim and first.size else 0


class _Planner:
    def __init__(self, spec: Spec, mix: tuple[str, ...], depth: int) -> None:
        self.spec, self.mix, self.depth = spec, mix, depth
        self.dtype = promoted(mix)
        self.leads = len(mix) == 1 and (self.dtype in leading(spec) or depth == DEEP)
        self.first = mix == (leading(spec)[0],)
        self.major = len(mix) == 1 and (self.dtype not in _MINOR or self.leads)
        self.settings = settings(spec, mix, _COMBINATIONS[depth] if self.leads else 0)
        self.central = self.settings[0]
        self.paired = Pairs(spec, mix, self.central)
        self.pointwise = spec.model.kind == "elementwise"
        self.orders = any(output.dtype == "index" for output in spec.outputs.values())
        self.operands = [name for name in dict(self.central.tensors()) if spec.args[name].follows]

    def having(self, *roles: str) -> list[Setting]:
        return [setting for setting in self.settings if setting.role in roles]

    def recipe(self, setting: Setting, strategy: str = "ordinary", variant: str = "", layout: str = "") -> Recipe:
        checks: tuple[str, ...] = () if strategy in (*NON_FINITE, "subnormal", "outside") else ("grad",)
        higher = ("ordinary",) if self.depth == SMOKE else ("ordinary", "spread", "large", "grid")
        if self.major and not layout and not variant and strategy in higher:
            if self.depth == DEEP or (setting.role == "central" and (self.leads or self.depth > SMOKE)):
                checks = DERIVATIVES
            elif setting.role == "parameter" and self.leads and strategy == "ordinary":
                # Some frameworks compile a graph for each forward derivative.
                checks = ("grad", "grad2")
        return Recipe(setting, self.mix, strategy, variant, layout, checks)

    def recipes(self) -> Iterator[Recipe]:
        thorough = self.depth > SMOKE and len(self.mix) == 1
        roles = ["central", "given"]
        roles += ["parameter"] if self.major or thorough else []
        roles += ["shape", "long", "combination"] if self.leads else ["long"] if thorough else []
        roles += ["shape"] if thorough and self.major else []
        yield from map(self.recipe, self.having(*roles))
        if len(self.mix) > 1:
            return
        yield from self.pairs()
        yield from self.bulk()
        yield from self.inner_axes()
        for strategy in self.strategies():
            yield from self.values(strategy)
        if self.leads:
            yield from self.layouts()
            yield self.recipe(self.central, "outside")
        elif thorough:
            # Its elements are apart, and the first is not at the start of the storage.
            yield self.recipe(self.central, layout="stepped")
        if self.leads or (self.major and thorough):
            for name in (name for name in self.operands if self.spec.args[name].scalar):
                values = [*scalar_values(self.dtype), *(SHORT_CUTS if thorough and self.dtype == "float32" else ())]
                yield from (self.recipe(self.central, "scalar", f"{name}={value}") for value in values)

    def pairs(self) -> Iterator[Recipe]:
        """The first dtype gets all pairs. The others get those of options, and options at each size, for the output."""
        pairs, thorough = self.paired, self.depth > SMOKE
        arrays = thorough and not self.pointwise and self.spec.model.kind != "sampler"
        if self.first or (self.depth == DEEP and self.major):
            yield from map(self.recipe, pairs.of_options())
            yield from map(self.recipe, (*pairs.of_size_and_option(), *pairs.of_sizes()) if arrays else ())
        elif arrays and (self.spec.accuracy != "exact" or self.orders):
            chosen = [*pairs.of_options(), *pairs.of_size_and_option()]
            if not self.major:
                chosen += (s for s in self.having("shape") if all(shaped.size for _, shaped in s.tensors()))
            yield from (Recipe(setting, self.mix) for setting in chosen)
        if arrays and "long" in self.strategies() and (self.first or self.dtype in _HALVES):
            chosen = [*pairs.of_length_and_option()]
            for setting in sizes.lengthened(self.spec, self.mix, self.central) if self.dtype in _HALVES else ():
                chosen += (setting, *Pairs(self.spec, self.mix, setting).with_each_option())
            yield from (Recipe(setting, self.mix, "long") for setting in chosen)
        if arrays and (self.first or self.dtype == "float64"):
            yield from self.options_with_values()

    def options_with_values(self) -> Iterator[Recipe]:
        present = self.strategies() if self.first else ()
        crossed = [(strategy, "") for strategy in ("nan", "inf", "zero", "ties", "offset") if strategy in present]
        crossed += [("nan", name) for name in self.operands[1:] if "nan" in present]
        for setting in self.paired.with_each_option():
            yield from (self.recipe(setting, strategy, variant) for strategy, variant in crossed)
            yield Recipe(setting, self.mix, layout="stepped")

    def bulk(self) -> Iterator[Recipe]:
        around, kind, thorough = (self.spec, self.mix, self.central), self.spec.model.kind, self.depth > SMOKE
        found: list[Setting] = []
        if kind == "sampler":
            if thorough and (self.first or self.dtype == "float64"):
                found += sizes.many_draws(*around, _DRAWS[self.first])
        elif self.pointwise:
            found += sizes.reshaped(*around, sizes.BLOCKED) if self.first or thorough else ()
        elif self.first:
            found += sizes.grown(*around)
            if kind == "movement":
                # Others may square their input's size, as diagflat does.
                found += sizes.reshaped(*around, *((3, 4099) if self.orders else (2, 3, 47)))
        elif thorough and self.orders and kind == "movement":
            found += sizes.reshaped(*around, 2, sizes.BLOCKED)
        for setting in found:
            yield Recipe(setting, self.mix, "bulk", derivatives=("grad",) if self.first else ())
        if self.first and thorough and kind in ("elementwise", "reduction"):
            yield from (Recipe(setting, self.mix, "bulk") for setting in sizes.reshaped(*around, sizes.THREADED))

    def inner_axes(self) -> Iterator[Recipe]:
        strategies = ["ordinary"] if self.first else []
        if self.depth > SMOKE and self.dtype in dtypes.FLOATS:
            # float16 is computed in float32, which its `spread` is too narrow to overflow.
            far = "wide" if self.dtype == "float16" else "spread"
            strategies += [s for s in self.strategies() if s == far or (s == "nan" and self.first)]
        for setting in sizes.inner_axis(self.spec, self.mix, self.central) if strategies else ():
            yield from (self.recipe(setting, strategy) for strategy in strategies)

    def strategies(self) -> Sequence[str]:
        strategies = [strategy for strategy in self.spec.kind.strategies if strategy != "ordinary"]
        if not self.operands or self.spec.model.kind == "sampler":
            return []
        if not dtypes.inexact(self.dtype):
            converts = any(output.dtype in ("float", "complex") for output in self.spec.outputs.values())
            whole: tuple[str, ...] = ("grid",) if self.dtype == "bool" else ("grid", "wide", "ties", "zero", "points")
            whole += ("large",) * (self.spec.model.kind == "product" and self.dtype in ("int32", "int64"))
            strategies = (
                [] if converts else [*(s for s in strategies if s in whole), *["edges"] * (self.dtype != "bool")]
            )
        if self.depth == SMOKE and not (self.leads or self.dtype == "float64"):
            return [strategy for strategy in strategies if strategy in ("nan", "grid", "long")]
        return strategies

    def values(self, strategy: str) -> Iterator[Recipe]:
        if strategy == "long":
            yield from (self.recipe(setting, strategy) for setting in self.having("long"))
            return
        if strategy in _ONCE:
            yield from self.once(strategy)
            return
        if strategy == "ties" and self.orders and self.leads:
            # Parameters such as `right` and `stable` mean nothing without ties.
            yield from (self.recipe(setting, strategy) for setting in self.having("parameter", "combination"))
        others = self.having("parameter") if self.major and self.depth > SMOKE else []
        if not self.pointwise and others:
            # Every kind of matrix meets every scale, and a few other settings meet each strategy.
            kinds = [setting for setting in others if setting.matrices != self.central.matrices]
            others = [*others, *self.having("shape")]
            others.sort(key=lambda setting: stable_hash(setting.id(self.spec, self.dtype, strategy)))
            others = [*kinds, *others[: _ALSO_ON[self.depth]]]
        yield from (self.recipe(setting, strategy) for setting in (self.central, *others))
        if strategy == "nan" and self.pointwise and len(self.operands) > 1 and self.major:
            yield self.recipe(self.central, strategy, MET)
        if strategy == "edges" and self.orders:
            yield from (self.recipe(setting, strategy, MET) for setting in self.having("central", "parameter"))
        if not (self.leads or (self.major and self.depth > SMOKE)):
            return
        if not self.pointwise:
            variants = [
                *_PATTERNS.get(strategy, ()),
                *(self.operands[1:] if strategy in ("nan", "inf", "zero") else ()),
                *(["all"] if strategy == "offset" and len(self.operands) > 1 and self.leads else ()),
            ]
        else:
            variants = self.operands if len(self.operands) > 1 and strategy in ("wide", "small", "large") else []
        yield from (self.recipe(self.central, strategy, variant) for variant in variants)

    def once(self, strategy: str) -> Iterator[Recipe]:
        if strategy != "negative":
            if self.dtype in dtypes.FLOATS if strategy == "powers" else self.major:
                yield Recipe(self.central, self.mix, strategy)
        elif self.leads and (self.orders or self.spec.model.kind != "movement"):
            # A vector loop that pads its tail with zeros goes wrong only on rows that are longer than a vector.
            yield self.recipe(max(self.having("central", "shape"), key=_row_length), strategy)

    def layouts(self) -> Iterator[Recipe]:
        crossed = [
            s
            for s in ("offset", "nan")
            if s in self.strategies() and self.depth > SMOKE and self.dtype in dtypes.FLOATS
        ]
        for layout in LAYOUTS:
            # Kernels for channels_last differ by rank, and compilers choose among them by shape.
            fitting: dict[object, Setting] = {}
            for setting in self.having("central", "shape", "parameter"):
                first = next((shaped for _, shaped in setting.tensors()), None)
                if first and takes_layout(layout, first.shape) and first.size > 4:
                    fitting.setdefault(first.shape if self.depth == DEEP else first.ndim, setting)
            most = 1 if layout != "channels_last" else None if self.depth == DEEP else 2
            for setting in list(fitting.values())[:most]:
                yield from (self.recipe(setting, strategy, layout=layout) for strategy in ("ordinary", *crossed))


def cases(spec: Spec, mix: tuple[str, ...], profile: str, seed: int, probe: Probe) -> list[Case]:
    """The cases of one dtype, the central ordinary one first. Those that may corrupt a process come last."""
    planner = _Planner(spec, mix, PROFILES.index(profile))
    skipped = spec.model.skip
    recipes = [
        recipe for recipe in planner.recipes() if recipe.strategy not in skipped and recipe.layout not in skipped
    ]
    built = [case for recipe in recipes if (case := build(spec, recipe, seed, probe))]
    if len(mix) == 1 and "example" not in skipped:
        built += literals.examples(spec, mix[0], seed)
    if mix == (leading(spec)[0],) and "invalid" not in skipped:
        built += literals.invalid(spec, planner.central, mix[0], seed, probe)
    unique: dict[str, Case] = {}
    for case in sorted(built, key=lambda case: case.validity in ("outside", "invalid")):
        checks = tuple(check for check in case.derivatives if check not in skipped)
        unique.setdefault(
            case.id, case if checks == case.derivatives else dataclasses.replace(case, derivatives=checks)
        )
    return list(unique.values())
