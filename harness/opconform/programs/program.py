"""A program as data. It names no framework, and a run stores it as JSON."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, PlainSerializer, ValidationInfo

from .. import dtypes
from ..dtypes import Values
from ..records import Record
from ..spec.expressions import expression, literal

Shape = tuple[int, ...]
Number = bool | int | float
Layout = Literal["", "transposed", "channels_last", "stepped", "expanded"]

#: The most elements of any tensor in a program.
MOST_ELEMENTS = 300_000
#: Every so many elements of an input hold its special value.
SPECIAL_STEP = 7


class Invalid(Exception):
    """A program, or a call that is added to one, has no defined meaning."""


def _from_source(value: Any, info: ValidationInfo) -> Any:
    return expression(str(value))({}) if info.mode == "json" else value


def _within_limit(shape: Shape) -> Shape:
    if min(shape, default=1) < 1 or math.prod(shape) > MOST_ELEMENTS:
        raise ValueError(f"a tensor has from 1 to {MOST_ELEMENTS:,} elements")
    return shape


#: Inputs are x0, x1, ... and results v0, v1, ...
Name = Annotated[str, Field(pattern=r"^[xv][0-9]{1,4}$")]
#: JSON has no tuples, infinities or dtypes, so there a value is written as in a spec's expressions.
Parameter = Annotated[Any, BeforeValidator(_from_source), PlainSerializer(literal, when_used="json")]


class ProgramPart(Record):
    model_config = ConfigDict(ser_json_inf_nan="constants")


class Draw(ProgramPart):
    """Whole numbers from `low` to `high`, divided by `scale`. A script can say that in one line, at any size."""

    seed: int
    low: int
    high: int
    scale: int = 1


class ProgramInput(ProgramPart):
    name: Name
    dtype: Annotated[str, AfterValidator(dtypes.canonical)]
    shape: Annotated[Shape, AfterValidator(_within_limit)]
    source: Draw | tuple[Number, ...]  # numbers are repeated until they fill the shape
    layout: Layout = ""
    special: float | None = None  # NaN or an infinity

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def values(self) -> Values:
        source = self.source
        if isinstance(source, Draw):
            # numpy keeps this generator's stream the same in all its versions.
            whole = np.random.RandomState(source.seed).randint(source.low, source.high + 1, self.shape, np.int64)
            numbers = np.asarray(whole / source.scale if source.scale > 1 else whole)
        else:
            numbers = np.resize(np.array(source), self.shape)
        values = dtypes.cast_input(numbers, self.dtype)
        if self.special is not None:
            values.flat[::SPECIAL_STEP] = self.special
        return np.broadcast_to(values[:1], self.shape).copy() if self.layout == "expanded" else values


class Call(ProgramPart):
    """One call of a spec. If its result has the name of its first tensor, it is written into that."""

    op: str
    result: Name
    tensors: dict[str, Name | tuple[Name, ...]] = Field(default_factory=dict)
    numbers: dict[str, Number] = Field(default_factory=dict)  # tensors that are passed as Python numbers
    params: dict[str, Parameter] = Field(default_factory=dict)
    variant: str = ""
    output: int = 0  # which of the spec's outputs is the result
    form: int = 0  # counts round the forms that can express it

    @property
    def operands(self) -> list[str]:
        return [name for each in self.tensors.values() for name in ((each,) if isinstance(each, str) else each)]

    @property
    def writes(self) -> bool:
        return self.result in self.operands[:1]


class SpecProgram(ProgramPart):
    inputs: tuple[ProgramInput, ...]
    calls: tuple[Call, ...]
    outputs: tuple[Name, ...]
    differentiated: bool = False  # its gradients are checked too

    @property
    def operators(self) -> list[str]:
        """Each once, in the order of the calls."""
        return list(dict.fromkeys(call.op for call in self.calls))

    @property
    def elements(self) -> int:
        return sum(each.size for each in self.inputs)

    def names(self) -> Iterator[str]:
        yield from (each.name for each in self.inputs)
        yield from (call.result for call in self.calls)

    def as_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)
