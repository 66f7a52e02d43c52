"""An operator's cases in a profile, and which of them run in graph modes."""

import dataclasses
import math
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from .. import dtypes
from ..spec.spec import Spec
from ..spec.strategies import DYNAMIC, REAL_SIZE, STAGED
from ..terms import PROFILES, mode_named
from . import literals, staged
from .building import Probe, Recipe, build
from .case import Case, Validity, stable_hash
from .real_size_recipes import RealSizePlanner
from .recipes import DEEP, SMOKE, RecipePlanner, leading

__all__ = ["built", "cases", "in_graph_sample", "is_compiled", "leading", "mixes", "real_size_cases", "staged_cases"]

_GRAPH_ONE_IN = (0, 150, 12)  # by profile
_SMOKE_COMPILES_ONE_IN = 16  # operators
_MIXES = (
    ("float32", "float64"),
    ("float16", "float32"),
    ("int32", "int64"),
    ("int32", "float32"),
    ("float32", "complex64"),
)


def mixes(spec: Spec) -> list[tuple[str, ...]]:
    """The dtypes of the spec, each alone, then those that differ between tensors."""
    mixed = [tuple(mix) for mix in spec.model.mixed or []]
    operands = sum(arg.follows for arg in spec.args.values())
    if spec.model.mixed is None and spec.kind.elementwise and operands == 2:
        mixed = [order for mix in _MIXES if set(mix) <= set(spec.dtypes) for order in (mix, mix[::-1])]
    return [*((dtype,) for dtype in spec.dtypes), *(mixed if "mixed" not in spec.model.skip else [])]


def is_compiled(spec: Spec, profile: str) -> bool:
    """Whether the profile gives the operator anything that a framework must compile, without being asked to."""
    return PROFILES.index(profile) > SMOKE or stable_hash(spec.op) % _SMOKE_COMPILES_ONE_IN == 0


def in_graph_sample(spec: Spec, case: Case, mode: str, profile: str, asked: bool) -> bool:
    """Graphs are costly to build and cheap to run again, so the sample is of graphs, each with all of its cases."""
    depth = PROFILES.index(profile)
    if case.validity != Validity.VALID or (case.layouts and not mode_named(mode).takes_views):
        return False
    if case.staged:
        return True
    if (asked or mode in spec.model.modes) and (case.central or len(case.mix) > 1):
        return True
    if not is_compiled(spec, profile):
        return False
    first = case.dtype == leading(spec)[0]
    if case.central and not case.scalars and (first or (depth == DEEP and case.dtype not in dtypes.MINOR)):
        return True
    if depth == DEEP and first and case.layouts:
        return True
    return depth > SMOKE and stable_hash(case.graph) % _GRAPH_ONE_IN[depth] == 0


def _for_smoke(examples: Iterable[Case], first_dtype: bool) -> list[Case]:
    """Other dtypes keep only those that say what the reference must give. None gets a gradient."""
    return [dataclasses.replace(case, derivatives=()) for case in examples if first_dtype or case.expect]


def _without_skipped_checks(spec: Spec, case: Case) -> Case:
    if spec.model.skip.keys().isdisjoint(case.derivatives):
        return case
    return dataclasses.replace(case, derivatives=tuple(c for c in case.derivatives if c not in spec.model.skip))


def _no_probe(args: Mapping[str, Any], dtype: str) -> float:
    """For strategies that do not search."""
    return math.nan


def built(spec: Spec, recipes: Iterable[Recipe], seed: int, probe: Probe = _no_probe) -> list[Case]:
    """A case for each distinct recipe that the spec does not skip."""
    skipped = spec.model.skip
    by_recipe: dict[tuple[str, str], Case] = {}
    for recipe in recipes:
        key = (recipe.label, recipe.setting.signature)
        wanted = key not in by_recipe and recipe.strategy not in skipped and recipe.layout not in skipped
        if wanted and (case := build(spec, recipe, seed, probe)):
            by_recipe[key] = _without_skipped_checks(spec, case)
    return list(by_recipe.values())


def cases(spec: Spec, mix: tuple[str, ...], profile: str, seed: int, probe: Probe) -> list[Case]:
    """The cases of one dtype, the central ordinary one first. Those that may corrupt a process come last."""
    planner = RecipePlanner(spec, mix, PROFILES.index(profile))
    skipped = spec.model.skip
    found = built(spec, planner.recipes(), seed, probe)
    if len(mix) == 1 and "example" not in skipped:
        examples = literals.examples(spec, mix[0], seed)
        found += examples if planner.thorough else _for_smoke(examples, planner.first)
    if planner.first and "invalid" not in skipped:
        found += literals.invalid(spec, planner.central, mix[0], seed, probe)
    unique: dict[str, Case] = {}
    for case in sorted(found, key=lambda case: case.validity in (Validity.OUTSIDE, Validity.INVALID)):
        unique.setdefault(case.id, _without_skipped_checks(spec, case))
    return list(unique.values())


def staged_cases(spec: Spec, mix: tuple[str, ...], profile: str, seed: int, is_valid: staged.IsValid) -> list[Case]:
    """What graph modes get beside their sample of the others. No graph holds a sampler."""
    if len(mix) > 1 or spec.kind.sampler or PROFILES.index(profile) == SMOKE:
        return []
    planner = staged.StagedPlanner(RecipePlanner(spec, mix, PROFILES.index(profile)), is_valid)
    recipes = {STAGED: planner.static(), DYNAMIC: planner.dynamic()}
    return [staged.labelled(case, word) for word, each in recipes.items() for case in built(spec, each, seed)]


def real_size_cases(
    spec: Spec, mix: tuple[str, ...], profile: str, seed: int, every_size: bool = False, needed: Collection[str] = ()
) -> list[Case]:
    """They are kept apart, since they are quicker to make than to store, and too large to judge all at once."""
    if REAL_SIZE in spec.model.skip:
        return []
    planner = RealSizePlanner(RecipePlanner(spec, mix, PROFILES.index(profile)), every_size, needed)
    return built(spec, planner.recipes(), seed)
