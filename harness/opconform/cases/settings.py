"""Settings: the shapes and parameter values of a case, before any tensor has values.

Each symbol, parameter and optional tensor is a variable with a list of choices. The first choices make the central
setting; the others are tried one at a time, and in a few random combinations. pairs.py tries them in twos.
"""

import contextlib
import itertools
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .. import dtypes
from ..spec.expressions import DType, Shaped, expression, resolve
from ..spec.model import Arg
from ..spec.spec import Spec
from .case import case_id, stable_hash

MAX_ELEMENTS = 1 << 22
MAX_RANK = 8
LONG = 1000

OMITTED: Any = type("Omitted", (), {})()
FREE, BATCH, GIVEN = "<shape>", "...", "<given>"
_BATCHES: tuple[list[int], ...] = ([2], [], [2, 3], [1], [0])
_BROADCASTS = (((3, 1), (1, 5)), ((19,), ()), ((), (19,)), ((2, 1, 4), (3, 1)), ((2, 0), (1,)))
_AXES = (-1, 0, 1, -2)
_SIZES = (3, 4, 2, 5)
_REPAIRS = 60


class Unfit(ValueError):
    """The choices do not go together."""


@dataclass(frozen=True, eq=False)
class Setting:
    role: str  # central, parameter, shape, long, given, combination or pair
    shapes: dict[str, Any]  # a Shaped, a list of them, or None
    params: dict[str, Any]
    omitted: frozenset[str]
    matrices: dict[str, str]
    scope: dict[str, Any]
    choices: Mapping[str, Any]

    def id(self, spec: Spec, dtype: str, strategy: str, shapes: Mapping[str, Any] | None = None) -> str:
        shown = {n: v for n, v in self.params.items() if n not in self.omitted and not spec.args[n].dtypes}
        kinds = {name: kind for name, kind in self.matrices.items() if len(spec.args[name].matrix) > 1}
        return case_id(spec.op, dtype, strategy, shapes or self.shapes, {**kinds, **shown})

    def tensors(self) -> Iterator[tuple[str, Shaped]]:
        for name, shaped in self.shapes.items():
            for item in shaped if isinstance(shaped, list) else filter(None, [shaped]):
                yield name, item


def tensor_dtypes(spec: Spec, mix: tuple[str, ...]) -> dict[str, str]:
    """The dtype of each tensor. In a mix, tensors beyond those that it names have its first dtype."""
    following = iter(mix)
    found = {}
    for name in spec.tensors:
        arg = spec.args[name]
        if arg.dtype:
            found[name] = dtypes.real_of(mix[0]) if arg.dtype == "real" else dtypes.canonical(arg.dtype)
        else:
            found[name] = next(following, mix[0]) if arg.follows else "int64"
    return found


def typed(arg: Arg, value: Any) -> Any:
    return DType(dtypes.canonical(value)) if arg.type == "dtype" and value is not None else value


def _unrounded(values: Sequence[Any], spec: Spec) -> list[float]:
    """A float that float32 does not hold, if a parameter's floats are all such as 0.5. It shows a narrowed one."""
    floats = [value for value in values if type(value) is float and 1e-30 < abs(value) < 1e30]
    rounded = floats and all(float(dtypes.cast(value, "float32")) == value for value in floats)
    return [float(f"{0.9 * floats[0]:.6g}")] if rounded and spec.model.kind != "sampler" else []


def variables(spec: Spec) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    free = [name for name in spec.tensors if spec.args[name].shape is None]
    if free:
        broadcasts = _BROADCASTS if spec.model.kind == "elementwise" and len(free) > 1 else ()
        found[FREE] = [*((shape,) for shape in spec.kind.shapes), *broadcasts]
    if any(isinstance(arg.shape, list) and BATCH in arg.shape for arg in spec.args.values()):
        found[BATCH] = list(_BATCHES)
    for position, symbol in enumerate(spec.symbols):
        found[symbol] = spec.model.dims.get(symbol) or [_SIZES[position % len(_SIZES)], 1]
    for name, arg in spec.args.items():
        if arg.is_tensor:
            found[name] = [*(arg.count or [1]), *([OMITTED] if arg.optional else [])]
            found[f"<matrix {name}>"] = list(arg.matrix) or [None]
        elif not arg.dtypes:
            values = arg.values or (_AXES if arg.axis else [arg.default])
            found[name] = [*values, *_unrounded(values, spec), *([OMITTED] if arg.has_default else [])]
    found[GIVEN] = [{}, *spec.model.shapes]
    return found


class _Scope(dict[str, Any]):
    """Works out each name when it is first asked for, so shapes and parameters may depend on each other."""

    def __init__(self, spec: Spec, mix: tuple[str, ...], choices: Mapping[str, Any]) -> None:
        self.spec, self.mix, self.choices = spec, mix, choices
        self.dtypes = tensor_dtypes(spec, mix)
        self.open: list[str] = []

    def __contains__(self, name: object) -> bool:
        return name in self.spec.args or name in self.choices

    def __missing__(self, name: str) -> Any:
        if name in self.open:
            raise self.spec.document.error(f"{' and '.join(self.open)} depend on themselves", "args", name)
        self.open.append(name)
        arg = self.spec.args.get(name)
        self[name] = self.choices[name] if arg is None else (self.tensor if arg.is_tensor else self.param)(name, arg)
        self.open.pop()
        return self[name]

    def param(self, name: str, arg: Arg) -> Any:
        choice = self.mix[0] if arg.dtypes else self.choices[name]
        value = typed(arg, resolve(arg.default if choice is OMITTED else choice, self))
        if arg.axis and value is not None:
            owner = self[arg.axis]
            rank = (owner[0] if isinstance(owner, list) else owner).ndim + arg.extra
            axes = value if isinstance(value, (list, tuple)) else [value]
            if not all(-rank <= axis < rank for axis in axes) or len({axis % rank for axis in axes}) < len(axes):
                raise Unfit(f"{name}={value} is not an axis of {arg.axis}")
        return value

    def size(self, entry: Any) -> Any:
        if entry == BATCH:
            return self[BATCH]
        return expression(entry)(self) if isinstance(entry, str) else entry

    def shape(self, name: str, arg: Arg) -> list[int]:
        if name in self.choices[GIVEN]:
            return list(self.choices[GIVEN][name])
        if arg.shape is None:
            free = [other for other in self.spec.tensors if self.spec.args[other].shape is None]
            shapes = [self.choices[GIVEN][other] for other in free if other in self.choices[GIVEN]] or self.choices[
                FREE
            ]
            return list(shapes[free.index(name) % len(shapes)])
        sizes = map(self.size, [arg.shape] if isinstance(arg.shape, str) else arg.shape)
        return [size for entry in sizes for size in (entry if isinstance(entry, (list, tuple)) else [entry])]

    def tensor(self, name: str, arg: Arg) -> Any:
        if self.choices[name] is OMITTED:
            return None
        shape = self.shape(name, arg)
        if not all(type(size) is int and size >= 0 for size in shape):
            raise Unfit(f"the shape of {name} comes to {shape}")
        if math.prod(max(size, 1) for size in shape) * self.choices[name] > MAX_ELEMENTS or len(shape) > MAX_RANK:
            limit = f"the limit is {MAX_ELEMENTS:,} elements and {MAX_RANK} axes"
            place = ("shapes",) if name in self.choices[GIVEN] else ("args", name, "shape")
            raise self.spec.document.error(f"{name} would have shape {shape}; {limit}", *place)
        dtype = DType(self.dtypes[name])
        if arg.count is None:
            return Shaped(tuple(shape), dtype)
        # The tensors of a list may differ along an axis that is itself an axis of the list.
        self[name] = items = [Shaped(tuple(shape), dtype)] * self.choices[name]
        axis = self.size(arg.vary)
        if axis is None:
            return items
        axis %= len(shape)
        sizes = [(shape[axis], 1, shape[axis] + 2, 0)[position % 4] for position in range(len(items))]
        return [Shaped((*shape[:axis], size, *shape[axis + 1 :]), dtype) for size in sizes]

    def check_indices(self, name: str, arg: Arg) -> None:
        for shaped in self[name] if isinstance(self[name], list) else filter(None, [self[name]]):
            bound = self.size(arg.index)
            needed = shaped.size if arg.unique is True else shaped.shape[self.size(arg.unique)] if arg.unique else 1
            if shaped.size and bound < needed:
                raise Unfit(f"there are too few indices for {name} to choose from")


def realise(spec: Spec, mix: tuple[str, ...], choices: Mapping[str, Any], role: str) -> Setting:
    """Raises ValueError if the choices break a constraint."""
    scope = _Scope(spec, mix, choices)
    for name in (*spec.args, *spec.symbols):
        scope[name]
    for text in spec.model.where:
        if not expression(text)(scope):
            raise Unfit(f'"{text}" does not hold')
    for name in spec.tensors:
        if spec.args[name].index is not None:
            scope.check_indices(name, spec.args[name])
    return Setting(
        role,
        {name: scope[name] for name in spec.tensors},
        {name: scope[name] for name in spec.params},
        frozenset(name for name in spec.args if choices.get(name) is OMITTED),
        {name: choices[f"<matrix {name}>"] for name in spec.tensors if spec.args[name].matrix},
        dict(scope),
        choices,
    )


def _is_tiny(shapes: Any) -> bool:
    return bool(shapes) and math.prod(shapes[0]) < 2


def is_long(choice: Any) -> bool:
    if isinstance(choice, (list, tuple)):
        return any(map(is_long, choice))
    return type(choice) is int and choice >= LONG


def settings(spec: Spec, mix: tuple[str, ...], combinations: int) -> list[Setting]:
    """The central setting first. The list depends on the spec alone, so ids are the same under every seed."""
    choices = variables(spec)
    sized = {FREE, BATCH, *spec.symbols}
    short = {
        name: [c for c in each if name not in sized or not is_long(c)] or each[:1] for name, each in choices.items()
    }
    short[GIVEN] = [{}]
    reasons: list[str] = []

    def nearest(start: dict[str, Any], fixed: str, role: str, salt: object) -> tuple[Setting, dict[str, Any]] | None:
        """`start` if it is valid; else with one other choice changed; else with several."""
        rng = random.Random(stable_hash(spec.op, fixed, salt))
        singles: Iterator[dict[str, Any]]
        singles = ({name: choice} for name in short if name not in (fixed, GIVEN) for choice in short[name])
        if role == "central":
            # Every strategy is tried on the central setting, so it must have elements for them.
            singles = iter(sorted(singles, key=lambda change: _is_tiny(change.get(FREE))))
        several = (
            {n: rng.choice(short[n]) for n in short if n != fixed and rng.random() < 0.5} for _ in range(_REPAIRS)
        )
        for changes in itertools.chain([{}], singles if fixed else (), several):
            try:
                return realise(spec, mix, {**start, **changes}, role), {**start, **changes}
            except (ValueError, TypeError, IndexError, AttributeError, ZeroDivisionError) as reason:
                reasons.append(str(reason))
        return None

    first = nearest({name: each[0] for name, each in choices.items()}, GIVEN, "central", 0)
    if first is None:
        raise spec.document.error(f"no choice of shapes and values is valid for {mix[0]}: {reasons[0]}", "where")
    found, central = [first], first[1]
    for name, each in choices.items():
        for position, choice in enumerate(each):
            role = (
                "given"
                if name == GIVEN
                else "parameter"
                if name not in sized
                else "long"
                if is_long(choice)
                else "shape"
            )
            if choice is not central[name] and (other := nearest({**central, name: choice}, name, role, position)):
                found.append(other)
            elif choice is not central[name] and name == GIVEN:
                raise spec.document.error(f"these shapes are not valid: {reasons[-1]}", "shapes", position - 1)
    for setting, chosen in list(found) if combinations and spec.unpassed else ():
        # Otherwise a framework that cannot pass a bias would meet no stride or padding either.
        without = {**chosen, **dict.fromkeys(spec.unpassed, OMITTED)}
        if setting.role in ("central", "parameter", "shape"):
            with contextlib.suppress(ValueError, TypeError, IndexError, AttributeError):
                found.append((realise(spec, mix, without, "combination"), without))
    for number in range(combinations):
        rng = random.Random(stable_hash(spec.op, number))
        if other := nearest({name: rng.choice(each) for name, each in short.items()}, "", "combination", number):
            found.append(other)
    unique: dict[str, Setting] = {}
    for setting, _ in found:
        key = setting.id(spec, "", "")
        if key not in unique or (setting.role == "given" and unique[key].role != "central"):
            unique[key] = setting
    return list(unique.values())
