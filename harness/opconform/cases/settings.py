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
from enum import StrEnum
from functools import lru_cache
from typing import Any

from .. import dtypes
from ..errors import InputError
from ..spec.expressions import DType, Shaped, expression, resolve
from ..spec.model import Arg, as_list
from ..spec.spec import Spec
from . import ids, lengths
from .case import stable_hash

MAX_ELEMENTS = 1 << 22
#: For a setting at real sizes, which may be a user's own.
MAX_REAL_ELEMENTS = 1 << 25
MAX_RANK = 8
LONG = 1000

#: For each variable, its choice.
Choices = Mapping[str, Any]
OMITTED: Any = type("Omitted", (), {})()
#: The variables that have no name in the spec: the shapes of tensors that state none, `...`, and an entry of `shapes`.
FREE, BATCH, GIVEN = "<shape>", "...", "<given>"
#: What a spec's expressions, and sums on their results, raise for choices that do not go together.
UNFIT = (ValueError, TypeError, IndexError, AttributeError, ZeroDivisionError)

_BATCHES: tuple[list[int], ...] = ([2], [], [2, 3], [1], [0])
_BROADCASTS = (((3, 1), (1, 5)), ((19,), ()), ((), (19,)), ((2, 1, 4), (3, 1)), ((2, 0), (1,)))
_AXES = (-1, 0, 1, -2)
_SIZES = (3, 4, 2, 5)
_RANDOM_REPAIRS = 60
_RANDOM_SIZES = 5000


class Role(StrEnum):
    """How a setting differs from the central one."""

    CENTRAL = "central"
    PARAMETER = "parameter"
    SHAPE = "shape"
    LONG = "long"
    GIVEN = "given"
    COMBINATION = "combination"
    REAL_SIZE = "real size"


@dataclass(frozen=True, eq=False)
class Setting:
    """Unless `Spec.settings_depend_on_dtype`, it serves any dtype, whichever its `Shaped` name."""

    spec: Spec
    mix: tuple[str, ...]
    role: Role
    shapes: dict[str, Any]  # a Shaped, a list of them, or None
    params: dict[str, Any]
    omitted: frozenset[str]
    matrices: dict[str, str]
    scope: dict[str, Any]
    choices: Choices
    signature: str  # the end of its cases' ids

    def tensors(self) -> Iterator[tuple[str, Shaped]]:
        for name, shaped in self.shapes.items():
            for item in filter(None, as_list(shaped)):
                yield name, item

    @property
    def first_tensor(self) -> Shaped | None:
        return next((shaped for _, shaped in self.tensors()), None)

    @property
    def empty(self) -> bool:
        """Whether a tensor has no elements."""
        return any(0 in shaped.shape for _, shaped in self.tensors())

    @property
    def largest(self) -> int:
        """The elements of its largest tensor."""
        return max((shaped.size for _, shaped in self.tensors()), default=0)

    @property
    def longest(self) -> int:
        """The length of its longest axis."""
        return max((size for _, shaped in self.tensors() for size in shaped.shape), default=0)

    def changed(self, changes: Choices, role: Role) -> "Setting | None":
        """With some other choices, if that is valid and not too large."""
        try:
            return make_setting(self.spec, self.mix, {**self.choices, **changes}, role)
        except (*UNFIT, InputError):
            return None


def matrix_variable(tensor: str) -> str:
    """The variable whose choices are the tensor's kinds of matrix."""
    return f"<matrix {tensor}>"


@lru_cache(maxsize=64)
def tensor_dtypes(spec: Spec, mix: tuple[str, ...]) -> Mapping[str, str]:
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


def _beyond_float32(values: Sequence[Any], spec: Spec) -> list[float]:
    """A float that float32 does not hold, if a parameter's floats are all such as 0.5. It shows a narrowed one."""
    floats = [value for value in values if type(value) is float and 1e-30 < abs(value) < 1e30]
    rounded = floats and all(float(dtypes.cast_input(value, "float32")) == value for value in floats)
    return [float(f"{0.9 * floats[0]:.6g}")] if rounded and not spec.kind.sampler else []


@lru_cache(maxsize=8)
def variables(spec: Spec) -> Mapping[str, list[Any]]:
    """The choices of each variable."""
    found: dict[str, list[Any]] = {}
    free = [name for name in spec.tensors if spec.args[name].shape is None]
    if free:
        broadcasts = _BROADCASTS if spec.kind.elementwise and len(free) > 1 else ()
        found[FREE] = [*((shape,) for shape in spec.kind.shapes), *broadcasts]
    if any(isinstance(arg.shape, list) and BATCH in arg.shape for arg in spec.args.values()):
        found[BATCH] = list(_BATCHES)
    for position, symbol in enumerate(spec.symbols):
        found[symbol] = spec.model.dims.get(symbol) or [_SIZES[position % len(_SIZES)], 1]
    for name, arg in spec.args.items():
        if arg.is_tensor:
            counts, absent = arg.count or [1], [OMITTED] if arg.optional else []
            found[name] = [*absent, *counts] if arg.mostly_absent else [*counts, *absent]
            found[matrix_variable(name)] = list(arg.matrix) or [None]
        elif not arg.dtypes:
            values = arg.values or (_AXES if arg.axis else [arg.default])
            found[name] = [*values, *_beyond_float32(values, spec), *([OMITTED] if arg.has_default else [])]
    found[GIVEN] = [{}, *spec.model.shapes]
    return found


class _Scope(dict[str, Any]):
    """Works out each name when it is first asked for, so shapes and parameters may depend on each other."""

    def __init__(self, spec: Spec, mix: tuple[str, ...], choices: Choices, most_elements: int) -> None:
        self.spec, self.mix, self.choices, self.most_elements = spec, mix, choices, most_elements
        self.dtypes = tensor_dtypes(spec, mix)
        self.pending: list[str] = []

    def __contains__(self, name: object) -> bool:
        return name in self.spec.args or name in self.choices

    def __missing__(self, name: str) -> Any:
        if name in self.pending:
            raise self.spec.document.error(f"{' and '.join(self.pending)} depend on themselves", "args", name)
        self.pending.append(name)
        arg = self.spec.args.get(name)
        if arg is None:
            self[name] = self.choices[name]
        else:
            self[name] = self.tensor(name, arg) if arg.is_tensor else self.param(name, arg)
        self.pending.pop()
        return self[name]

    def param(self, name: str, arg: Arg) -> Any:
        choice = self.mix[0] if arg.dtypes else self.choices[name]
        value = typed(arg, resolve(arg.default if choice is OMITTED else choice, self))
        if arg.axis and value is not None:
            rank = as_list(self[arg.axis])[0].ndim + arg.extra
            axes = value if isinstance(value, (list, tuple)) else [value]
            if not all(-rank <= axis < rank for axis in axes) or len({axis % rank for axis in axes}) < len(axes):
                raise ValueError(f"{name}={value} is not an axis of {arg.axis}")
        return value

    def size(self, entry: Any) -> Any:
        if entry == BATCH:
            return self[BATCH]
        return expression(entry)(self) if isinstance(entry, str) else entry

    def shape(self, name: str, arg: Arg) -> list[int]:
        given = self.choices[GIVEN]
        if name in given:
            return list(given[name])
        if arg.shape is None:
            free = [other for other in self.spec.tensors if self.spec.args[other].shape is None]
            shapes = [given[other] for other in free if other in given] or self.choices[FREE]
            return list(shapes[free.index(name) % len(shapes)])
        sizes = map(self.size, as_list(arg.shape))
        return [size for entry in sizes for size in (entry if isinstance(entry, (list, tuple)) else [entry])]

    def tensor(self, name: str, arg: Arg) -> Any:
        if self.choices[name] is OMITTED:
            return None
        shape = self.shape(name, arg)
        if not all(type(size) is int and size >= 0 for size in shape):
            raise ValueError(f"the shape of {name} comes to {shape}")
        if math.prod(max(size, 1) for size in shape) * self.choices[name] > self.most_elements or len(shape) > MAX_RANK:
            limit = f"the limit is {self.most_elements:,} elements and {MAX_RANK} axes"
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
        for shaped in filter(None, as_list(self[name])):
            bound = self.size(arg.index)
            needed = shaped.size if arg.unique is True else shaped.shape[self.size(arg.unique)] if arg.unique else 1
            if shaped.size and bound < needed:
                raise ValueError(f"there are too few indices for {name} to choose from")


def make_setting(spec: Spec, mix: tuple[str, ...], choices: Choices, role: Role = Role.GIVEN) -> Setting:
    """Raises one of UNFIT if the choices break a constraint."""
    scope = _Scope(spec, mix, choices, MAX_REAL_ELEMENTS if role == Role.REAL_SIZE else MAX_ELEMENTS)
    for name in (*spec.args, *spec.symbols):
        scope[name]  # works it out
    for text in spec.model.where:
        if not expression(text)(scope):
            raise ValueError(f'"{text}" does not hold')
    for name in spec.tensors:
        if spec.args[name].index is not None:
            scope.check_indices(name, spec.args[name])
    shapes, params = {name: scope[name] for name in spec.tensors}, {name: scope[name] for name in spec.params}
    omitted = frozenset([name for name in spec.args if choices.get(name) is OMITTED])
    matrices = {name: choices[matrix_variable(name)] for name in spec.tensors if spec.args[name].matrix}
    signature = ids.signature(spec, scope, omitted, matrices)
    return Setting(spec, mix, role, shapes, params, omitted, matrices, dict(scope), choices, signature)


def is_long(choice: Any) -> bool:
    if isinstance(choice, (list, tuple)):
        return any(map(is_long, choice))
    return type(choice) is int and choice >= LONG


class _SettingSearch:
    """Finds valid settings near the choices that are wanted."""

    def __init__(self, spec: Spec, mix: tuple[str, ...]) -> None:
        self.spec, self.mix, self.variables = spec, mix, variables(spec)
        self.sized = {FREE, BATCH, *spec.symbols}
        #: The choices that a repair or a combination may make.
        self.short: dict[str, list[Any]] = {
            name: [choice for choice in choices if name not in self.sized or not is_long(choice)] or choices[:1]
            for name, choices in self.variables.items()
        }
        self.short[GIVEN] = [{}]
        self.refusals: list[str] = []
        #: Whether the constraints hold only at sizes that are long, or not listed.
        self.enlarged = False
        self.central = self._central()
        self.one_at_a_time = list(self._one_at_a_time())

    def _repairs(self, kept: str, role: Role, salt: int) -> Iterator[Choices]:
        """No change; then, beside a variable that is `kept`, each single change; then several at random."""
        yield {}
        others = {name: choices for name, choices in self.short.items() if name != kept}
        singles = [{name: choice} for name in others if kept and name != GIVEN for choice in others[name]]
        if role == Role.CENTRAL:
            # Every strategy is tried on the central setting, so it must have elements for them.
            singles.sort(key=lambda change: FREE in change and math.prod(change[FREE][0]) < 2)
        yield from singles
        rng = random.Random(stable_hash(self.spec.op, kept, salt))
        for _ in range(_RANDOM_REPAIRS):
            yield {name: rng.choice(choices) for name, choices in others.items() if rng.random() < 0.5}

    def _nearest(self, wanted: Choices, kept: str, role: Role, salt: int) -> Setting | None:
        for repair in self._repairs(kept, role, salt):
            try:
                return make_setting(self.spec, self.mix, {**wanted, **repair}, role)
            except UNFIT as refusal:
                self.refusals.append(str(refusal))
            except InputError as too_large:
                if not self.enlarged:
                    raise
                self.refusals.append(str(too_large))
        return None

    def _central(self) -> Setting:
        firsts = {name: choices[0] for name, choices in self.variables.items()}
        if central := self._nearest(firsts, GIVEN, Role.CENTRAL, 0):
            return central
        if central := self._at_other_sizes(firsts):
            self.enlarged = True
            return self._plainest(central, firsts)
        message = f"no choice of shapes and values is valid for {self.mix[0]}: {self.refusals[0]}"
        raise self.spec.document.error(message, "where")

    def _at_other_sizes(self, firsts: Choices) -> Setting | None:
        """Any setting with elements, at a long size of the spec's or at sizes that its constraints name."""
        rng, named = random.Random(stable_hash(self.spec.op)), lengths.named_in(self.spec.model.where)
        listed = {name: choices for name, choices in self.variables.items() if name != GIVEN}
        for _ in range(_RANDOM_SIZES):
            choices = {name: rng.choice([firsts[name], rng.choice(each)]) for name, each in listed.items()}
            share = rng.random() if named else 0
            for name in (name for name in listed if name in self.sized):
                sizes = [rng.choice(named) if rng.random() < share else size for size in lengths.flat(choices[name])]
                choices[name] = lengths.like(choices[name], sizes)
            with contextlib.suppress(*UNFIT, InputError):
                if not (setting := make_setting(self.spec, self.mix, {**firsts, **choices}, Role.CENTRAL)).empty:
                    return setting
        return None

    def _plainest(self, setting: Setting, firsts: Choices) -> Setting:
        """With the first choice of each variable that may have it, and else with the least sizes that are valid."""
        for name, first in firsts.items():
            if plain := setting.changed({name: first}, Role.CENTRAL):
                setting = plain
                continue
            for position in range(len(lengths.flat(setting.choices[name])) if name in self.sized else 0):
                sizes = [size for size in (_SIZES[0], *lengths.named_in(self.spec.model.where)) if size > 2]
                tried = ({name: lengths.replaced(setting.choices[name], position, size)} for size in sorted(sizes))
                setting = next(filter(None, (setting.changed(change, Role.CENTRAL) for change in tried)), setting)
        return setting

    def _role(self, name: str, choice: Any) -> Role:
        if name in self.sized:
            return Role.LONG if is_long(choice) else Role.SHAPE
        return Role.GIVEN if name == GIVEN else Role.PARAMETER

    def _one_at_a_time(self) -> Iterator[Setting]:
        central = self.central.choices
        for name, choices in self.variables.items():
            for position, choice in enumerate(choices):
                if choice is central[name]:
                    continue
                if setting := self._nearest({**central, name: choice}, name, self._role(name, choice), position):
                    yield setting
                elif name == GIVEN:
                    message = f"these shapes are not valid: {self.refusals[-1]}"
                    raise self.spec.document.error(message, "shapes", position - 1)

    def combinations(self, count: int) -> Iterator[Setting | None]:
        # Otherwise a framework that cannot pass a bias would meet no stride or padding either.
        without = dict.fromkeys(self.spec.model.also_without, OMITTED)
        for setting in (self.central, *self.one_at_a_time) if count and without else ():
            if setting.role in (Role.CENTRAL, Role.PARAMETER, Role.SHAPE):
                yield setting.changed(without, Role.COMBINATION)
        for number in range(count):
            rng = random.Random(stable_hash(self.spec.op, number))
            wanted = {name: rng.choice(choices) for name, choices in self.short.items()}
            yield self._nearest(wanted, "", Role.COMBINATION, number)


_search = lru_cache(maxsize=8)(_SettingSearch)


@lru_cache(maxsize=8)
def settings(spec: Spec, mix: tuple[str, ...], combinations: int) -> Sequence[Setting]:
    """The central setting first. The list depends on the spec alone, so ids are the same under every seed."""
    search = _search(spec, mix)
    unique = {search.central.signature: search.central}
    for setting in filter(None, itertools.chain(search.one_at_a_time, search.combinations(combinations))):
        known = unique.setdefault(setting.signature, setting)
        if setting.role == Role.GIVEN and known.role != Role.CENTRAL:
            unique[setting.signature] = setting
    return tuple(unique.values())
