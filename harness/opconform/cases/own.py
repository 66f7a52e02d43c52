"""Cases at the shapes or on the inputs that a caller gives, in place of the spec's."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from ..spec.model import as_list
from ..spec.spec import Spec
from ..spec.strategies import ORDINARY
from .building import Probe, Recipe
from .case import Case
from .given import given_case
from .options import OptionPlanner
from .profiles import built
from .real_size_recipes import RealSizePlanner
from .real_sizes import RealSize
from .recipes import STANDARD, RecipePlanner, leading
from .symbols import setting_for

#: Up to this many elements, a shape also meets the strategies of its kind, such as `nan` and `offset`.
_MOST_FOR_STRATEGIES = 1 << 14
#: Up to this many, it meets those of them that real sizes meet.
_MOST_FOR_OTHER_VALUES = 1 << 20
#: These find or place their values only on shapes of their own.
_ON_THEIR_OWN_SHAPES = ("roots", "overflow", "long")


def _size(planner: RecipePlanner, entry: Mapping[str, Any]) -> RealSize:
    return RealSize(setting_for(planner.central, entry), frozenset(entry))


def _recipes(planner: RecipePlanner, size: RealSize, needed: Collection[str]) -> Iterator[Recipe]:
    real = RealSizePlanner(planner, every_size=True, needed=needed)
    if size.setting.largest <= _MOST_FOR_STRATEGIES:
        strategies = [ORDINARY, *(name for name in planner.strategies if name not in _ON_THEIR_OWN_SHAPES)]
        yield from (planner.recipe(size.setting, strategy) for strategy in strategies)
    elif size.setting.largest <= _MOST_FOR_OTHER_VALUES:
        yield from real.with_other_values(size)
    yield from (real.recipe(size.setting), real.uneven(size.setting))
    yield from real.variants(size)


def at_shapes(
    spec: Spec, mix: tuple[str, ...], entry: Mapping[str, Any], seed: int, probe: Probe, needed: Collection[str]
) -> list[Case]:
    """The entry is as one of a spec's `real_sizes`. Raises ValueError if it is not valid."""
    planner = RecipePlanner(spec, mix, STANDARD)
    return built(spec, _recipes(planner, _size(planner, entry), needed), seed, probe)


def on_inputs(spec: Spec, given: Mapping[str, Any], seed: int) -> Sequence[Case]:
    """Parameters that are not given take each of their values. Raises ValueError if the arguments are not valid."""
    tensors = {name: given.get(name) for name in spec.tensors}
    shapes = {name: None if value is None else as_list(value)[0].shape for name, value in tensors.items()}
    planner = RecipePlanner(spec, (leading(spec)[0],), STANDARD)
    size = _size(planner, {**given, **shapes})
    present = {name: value for name, value in tensors.items() if value is not None}
    cases = []
    for setting in (size.setting, *OptionPlanner(planner.settings).with_each_option(size)):
        params = {name: value for name, value in setting.params.items() if name not in setting.omitted}
        if setting.shapes == size.setting.shapes:
            cases.append(given_case(spec, {**present, **params}, seed=seed))
    return cases
