"""A program in the making: its inputs and calls so far, with what the reference gives for them."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from ... import dtypes
from ...cases.building import takes_layout
from ...cases.settings import typed
from ...spec.expressions import DType
from ...spec.spec import Spec
from ..program import Call, Draw, Invalid, Layout, Number, ProgramInput, Shape
from ..reference.estimate import Estimate
from ..reference.evaluation import Evaluation, Specs

T = TypeVar("T")

#: With their weights. Small integers are where generated code most often computes in another type than it should.
DTYPES = {
    **{"float32": 36, "float64": 9, "float16": 6, "bfloat16": 7},
    **{"uint8": 12, "int8": 10, "int16": 3, "int32": 6, "int64": 7, "bool": 4},
}
FLOATS = tuple(name for name in DTYPES if dtypes.inexact(name))
#: On either side of the widths of vectors, and small enough to be unrolled.
_LENGTHS = (1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 12, 16, 17, 19, 20, 31, 32, 33, 40, 64, 67)
#: Where kernels begin to split a sum, or to share work among threads.
_LONG_LENGTHS = (1025, 4099, 8192, 16411, 20000, 32771)
_MOST_SMALL, _MOST_LARGE = 1500, 70_000
#: Floats are whole numbers over these. The primes fill a significand, and the powers of two fit one.
_SCALES = {"float16": 512, "bfloat16": 64, "float32": 99991, "float64": 99991}
#: Beyond these a later product could overflow, which C++ leaves undefined.
_LARGEST = {"int32": 2**24, "int64": 2**44}
_LARGEST_FLOAT = 1e7
_MOST_UNDECIDED = 0.2
_LAYOUT_COUNTS: dict[Layout, int] = {"transposed": 4, "channels_last": 2, "stepped": 1, "expanded": 1}
_LAYOUTS = tuple(layout for layout, count in _LAYOUT_COUNTS.items() for _ in range(count))


class Builder:
    def __init__(self, specs: Specs, rng: random.Random) -> None:
        self.specs, self.rng = specs, rng
        self.forget()

    def forget(self) -> None:
        self.evaluation = Evaluation(self.specs)
        self.inputs: list[ProgramInput] = []
        self.calls: list[Call] = []

    def __getitem__(self, name: str) -> Estimate:
        return self.evaluation[name]

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, *choices: T) -> T:
        return self.rng.choice(choices)

    def attempt(self, step: Callable[[], str]) -> str | None:
        """Gives the step's result, or None and leaves no trace if it is not valid."""
        before = self.evaluation.copy(), list(self.inputs), list(self.calls)
        try:
            return step()
        except Invalid:
            self.evaluation, self.inputs, self.calls = before
            return None

    # Shapes and dtypes

    def length(self, most: int = 67) -> int:
        return self.rng.choice([length for length in _LENGTHS if length <= most])

    def any_shape(self, rank: int = 0) -> Shape:
        rank = rank or self.pick(1, 1, 2, 2, 2, 3, 3, 4, 4)
        while math.prod(shape := tuple(self.length() for _ in range(rank))) > _MOST_SMALL:
            continue
        return shape

    def large_shape(self) -> Shape:
        if self.chance(0.2):
            return self.pick(64, 129, 256), self.pick(127, 128, 257)
        shape = [self.pick(*_LONG_LENGTHS)]
        for length in self.pick([], [2], [3], [3], [4], [8], [17], [2, 3]):
            if math.prod(shape) * length <= _MOST_LARGE:
                shape.insert(self.pick(0, len(shape), len(shape)), length)
        return tuple(shape)

    def any_dtype(self, among: Sequence[str] = tuple(DTYPES)) -> DType:
        return DType(self.rng.choices(among, [DTYPES[name] for name in among])[0])

    def axis(self, name: str, extra: int = 0) -> int:
        rank = len(self[name].shape) + extra
        if not rank:
            raise Invalid("it has no axes")
        return self.pick(-1, self.rng.randrange(rank), self.rng.randrange(rank))

    def number(self, dtype: str) -> Number:
        """Every dtype holds these exactly, and the first of them invite simplification."""
        if dtype == "bool":
            return self.chance(0.7)
        if dtypes.inexact(dtype):
            return self.pick(0.0, 1.0, -1.0, 2.0, 2, 0.5, 0.5, 0.125, 3.0, -1.5, 0.75)
        return self.pick(0, 1, 2, 2, 3, 5, 7, 100, *(() if dtype == "uint8" else (-1, -3)))

    # Tensors

    def _draw(self, dtype: str, span: tuple[float, float] | None) -> Draw:
        seed = self.rng.randrange(1000)
        if dtype == "bool":
            return Draw(seed=seed, low=0, high=1)
        if dtypes.inexact(dtype):
            scale = self.pick(1, 2) if span is None and self.chance(0.1) else _SCALES[dtype]
            low, high = span or self.pick((-2, 2), (-2, 2), (-2, 2), (-1, 3), (0.25, 3), (-3, -0.25))
            return Draw(seed=seed, low=math.ceil(low * scale), high=math.floor(high * scale), scale=scale)
        info: Any = np.iinfo(dtype)
        wide = (info.min, info.max) if info.bits <= 16 else (-(2 ** (info.bits // 2 + 2)), 2 ** (info.bits // 2 + 2))
        low, high = span or self.pick(wide, wide, (-9, 9), (-100, 100), (20, 120))
        return Draw(seed=seed, low=max(int(low), info.min), high=min(int(high), info.max))

    def input(self, shape: Sequence[int], dtype: str, span: tuple[float, float] | None = None, **fields: Any) -> str:
        layout = self.pick(*_LAYOUTS) if self.chance(0.45) else ""
        fields = {"layout": layout if layout and takes_layout(layout, tuple(shape)) else "", **fields}
        name = f"x{len(self.inputs)}"
        try:
            given = ProgramInput(
                name=name, dtype=dtype, shape=tuple(shape), **{"source": self._draw(dtype, span), **fields}
            )
        except ValueError as error:
            raise Invalid(str(error)) from None
        self.evaluation.add_input(given)
        self.inputs.append(given)
        return name

    def given(self, values: Any) -> str:
        """An input with just these values."""
        array = np.asarray(values)
        numbers = tuple(dtypes.widen(array, np.float64).ravel().tolist())
        return self.input(array.shape, dtypes.name_of(array.dtype), source=numbers, layout="")

    def existing(self, fits: Callable[[Estimate], bool]) -> list[str]:
        return [name for name in self.evaluation.memory.places if fits(self[name])]

    def operand(self, shape: Sequence[int], dtype: str, span: tuple[float, float] | None = None) -> str:
        """A tensor that the program already has, or else a new input."""
        known = self.existing(lambda each: (each.shape, each.dtype) == (tuple(shape), dtype))
        return self.pick(*known) if known and not span and self.chance(0.5) else self.input(shape, dtype, span)

    def broadcastable(self, shape: Shape) -> Shape:
        if not shape or self.chance(0.55):
            return shape
        return tuple(self.pick(length, length, 1) for length in shape[self.rng.randrange(len(shape)) :])

    # Calls

    def call(self, op: str, **args: Any) -> str:
        """A tensor goes by its name. The options of `call_with` may be among the arguments; others are ignored."""
        return self.call_with(op, args, **{key: args[key] for key in ("writes", "variant", "output") if key in args})

    def call_with(self, op: str, args: dict[str, Any], writes: bool = False, variant: str = "", output: int = 0) -> str:
        """With `writes`, the result goes into the first tensor."""
        spec = self.specs[op].variants[variant] if variant else self.specs[op]
        given = {name: args[name] for name in spec.tensors if args.get(name) is not None}
        numbers = {name: value for name, value in given.items() if isinstance(value, (int, float))}
        tensors = {name: value for name, value in given.items() if name not in numbers}
        if not all(spec.args[name].scalar for name in numbers):
            raise Invalid(f"{op} takes no Python numbers")
        passed = [name for name in spec.params if name in args and not _is_default(spec, name, args[name])]
        params = {name: typed(spec.args[name], args[name]) for name in passed}
        result = next(iter(tensors.values())) if writes else f"v{len(self.calls)}"
        fields: dict[str, Any] = {"variant": variant, "output": output, "form": self.pick(0, 0, 1, 2)}
        call = Call(op=op, result=result, tensors=tensors, numbers=numbers, params=params, **fields)
        self.evaluation.add_call(call)
        _check_usable(self.evaluation.calls[-1].result)
        self.calls.append(call)
        return result


def _is_default(spec: Spec, name: str, value: Any) -> bool:
    """Whether the argument can be left out, in every framework."""
    arg, conventions = spec.args[name], spec.model.conventions.values()
    return arg.has_default and arg.default == value and not any(name in c.defaults for c in conventions)


def _check_usable(result: Estimate) -> None:
    if result.dtype not in DTYPES:
        raise Invalid(f"programs have no {result.dtype}")
    if result.undecided.mean() > _MOST_UNDECIDED:
        raise Invalid("too much of the result is undecided")
    values = result.value.astype(float)
    finite = np.isfinite(values)
    if np.abs(values[finite]).max(initial=0) > _LARGEST.get(result.dtype, _LARGEST_FLOAT):
        raise Invalid("the result is too large")
    if np.isnan(values).mean() > 0.6 or not finite.any():
        raise Invalid("the result has too few numbers")
