"""A program's calls as its framework made them, and as the specs express them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeAlias


class Pattern(StrEnum):
    """How a tensor's values lie, where that matters to the call."""

    DISTINCT = "distinct"  # no integer repeats
    SORTED = "sorted"  # no element of a row is below the one before it
    CAUSAL = "causal"  # a mask whose row i hides each column after i + columns - rows


@dataclass(frozen=True)
class TensorSummary:
    """A tensor without its values. None stands for what is not known: a log has only shapes, dtypes and strides."""

    shape: tuple[int, ...]
    dtype: str  # as in dtypes.py, or the framework's name for one that is not there
    strides: tuple[int, ...] | None = None  # in elements; None if it is contiguous
    low: float | None = None  # these four describe the finite elements, without those that are `fill`
    high: float | None = None  # equal to `low` for a constant
    mean: float | None = None  # for a boolean tensor, the share that is true
    scale: float | None = None  # the standard deviation
    fill: float | None = None  # a value that marks elements: an ignored label, or a mask's -inf or lowest number
    fill_share: float = 0.0
    pattern: Pattern | None = None
    requires_grad: bool = False

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True)
class Opaque:
    """An argument that is neither a tensor nor a plain value, such as a random generator."""

    type_name: str


#: A dtype, a device or a memory format is its bare name: "bfloat16", "cuda:0", "channels_last". A sequence is a tuple.
#: `Any` stands for `...` and for a slice of these values, which only an index holds.
Argument: TypeAlias = "TensorSummary | Opaque | bool | int | float | complex | str | tuple[Argument, ...] | Any | None"


@dataclass(frozen=True)
class RecordedCall:
    """One distinct call, in its framework's own terms."""

    framework: str  # "torch" or "paddle"
    name: str  # "torch.nn.functional.linear", "torch.Tensor.__add__", "aten.mm.default", "paddle._C_ops.adamw_"
    args: tuple[Argument, ...] = ()  # a method's tensor comes first; an index is always one tuple
    kwargs: Mapping[str, Argument] = field(default_factory=dict)
    count: int = 1
    places: tuple[str, ...] = ()  # modules, or lines of the source or the log, that make it; the first one first
    backward: bool = False  # a gradient flowed back through it, to the tensors that require one
    results: tuple[TensorSummary, ...] = ()  # empty where they are not known
    autocast: str | None = None  # the dtype of the automatic mixed precision that it ran under


@dataclass(frozen=True)
class Workload:
    name: str
    calls: tuple[RecordedCall, ...]
    origin: Mapping[str, str] = field(default_factory=dict)  # what is known of the recording, such as the version
    complete: bool = True  # False if the program failed, or the recording was stopped


@dataclass(frozen=True)
class SpecCall:
    """A call in a spec's terms. An argument that is in neither mapping is left out."""

    op: str
    tensors: Mapping[str, TensorSummary | tuple[TensorSummary, ...]]  # in the spec's layout; a tuple for a list
    params: Mapping[str, Any] = field(default_factory=dict)  # as a spec writes them: a sequence is a list
    variant: str = ""
    scalars: Mapping[str, bool | int | float | complex] = field(default_factory=dict)  # tensors passed as numbers
    grad: tuple[str, ...] = ()  # the tensors whose gradients the program takes
    output: bool = True  # False for a backward call, which is only the `grad` check
    in_place: bool = False


@dataclass(frozen=True)
class Expressed:
    """Several spec calls stand for a call on lists of tensors, or for one with several results."""

    calls: tuple[SpecCall, ...]
    without: tuple[str, ...] = ()  # arguments that change the result but are not replayed, such as attention's dropout


@dataclass(frozen=True)
class LeftOut:
    """The call computes nothing: it allocates, makes a view, or asks about a tensor."""


class Obstacle(StrEnum):
    NO_OPERATOR = "no_operator"  # no spec knows the name
    ARGUMENTS = "arguments"  # the spec lacks an argument, or cannot take its value
    DTYPE = "dtype"
    SHAPE = "shape"


@dataclass(frozen=True)
class NotExpressed:
    obstacle: Obstacle
    op: str | None = None  # the operator that came nearest
    subject: str = ""  # the argument, the dtype or the constraint that is in the way


Translation: TypeAlias = Expressed | LeftOut | NotExpressed
