"""The functions that a rule's expressions may use, beside those of a spec's."""

import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import Any

from ... import dtypes
from ...spec.expressions import BUILTINS
from ..limits import checked_tensor
from ..records import Pattern, TensorSummary
from . import views

Number = bool | int | float | complex

_MAX_PARTS = 1 << 16


class PerAxis(tuple[int, ...]):
    """Sizes that differ between the axes, for a parameter that a spec tries only with one size for all."""


def is_tensor(value: Any) -> bool:
    return isinstance(value, TensorSummary)


def is_list(value: Any) -> bool:
    return isinstance(value, (tuple, list))


def tensor(shape: Sequence[int], dtype: str) -> TensorSummary:
    """One whose values are not known."""
    return checked_tensor(TensorSummary(tuple(shape), str(dtype)))


def like(x: TensorSummary) -> TensorSummary:
    """Its shape, strides and dtype, without what is known of its values."""
    return TensorSummary(x.shape, x.dtype, x.strides)


def constant(value: Number, dtype: str, shape: Sequence[int] = ()) -> TensorSummary:
    if isinstance(value, complex):
        raise ValueError("a summary holds no complex number")
    if not math.isfinite(value):
        return TensorSummary(tuple(shape), dtype, fill=value, fill_share=1.0)
    return TensorSummary(tuple(shape), dtype, low=value, high=value, mean=value, scale=0.0)


def distinct(x: TensorSummary) -> TensorSummary:
    return dataclasses.replace(x, pattern=Pattern.DISTINCT)


def cast(x: TensorSummary, dtype: str | None) -> TensorSummary:
    return dataclasses.replace(x, dtype=str(dtype or x.dtype))


def wrt(x: TensorSummary | None, wanted: bool = True) -> TensorSummary | None:
    """In a backward rule, a tensor whose gradient is taken."""
    return x and dataclasses.replace(x, requires_grad=bool(wanted))


def known_value(x: TensorSummary) -> Number | None:
    """That of a tensor of one element. If it changed from call to call, the largest."""
    value = x.fill if x.high is None else x.high
    return in_dtype(value, x.dtype) if x.size == 1 and value is not None else None


def in_dtype(value: Number, dtype: str) -> Number:
    if dtype == "bool":
        return bool(value)
    return int(value.real) if dtype in dtypes.INTS else value


def number(value: Any, otherwise: Number = 1) -> Any:
    """The number in a tensor of one element. A log does not have it, so `otherwise` stands in, as a draw would."""
    if not isinstance(value, TensorSummary):
        return value
    if value.size != 1:
        raise ValueError("the tensor has more than one element")
    known = known_value(value)
    return otherwise if known is None else known


def per_axis(value: Any) -> Any:
    """One size if all axes have it, and None for an empty list."""
    if not is_list(value):
        return value
    return None if not value else value[0] if all(size == value[0] for size in value) else PerAxis(value)


def sizes(rest: Sequence[Any]) -> list[Any]:
    """Those of `f(2, 3)` or of `f((2, 3))`."""
    items = rest[0] if len(rest) == 1 and is_list(rest[0]) else rest
    return [known_value(item) if is_tensor(item) else item for item in items]


def kept_sizes(x: TensorSummary, shape: Sequence[int]) -> list[int]:
    """A shape in which 0 stands for the tensor's own size."""
    return [size or x.shape[axis] for axis, size in enumerate(shape)]


def pooled(x: TensorSummary, output_size: Any, count: int) -> Any:
    """The output size of adaptive pooling along so many axes, where None stands for the input's."""
    wanted = output_size if is_list(output_size) else [output_size] * count
    return per_axis([own if size is None else size for own, size in zip(x.shape[-count:], wanted, strict=True)])


def widths(padding: Any, count: int, data_format: str | None) -> Any:
    """Paddle's padding of so many axes, as pairs only if two ends differ. It may have pairs for batch and channel."""
    if not is_list(padding):
        return padding
    if is_list(padding[0]) and len(padding) > count:
        padding = padding[1:-1] if data_format and data_format.endswith("C") else padding[2:]
    pairs = BUILTINS["sides"](padding, count)
    return per_axis([before for before, _ in pairs]) if all(len(set(pair)) == 1 for pair in pairs) else pairs


def slices(x: TensorSummary, axes: Sequence[int], *bounds: Sequence[Any]) -> tuple[slice, ...]:
    """The index that has these starts, stops and steps along these axes."""
    index = [slice(None)] * x.ndim
    for axis, *ends in zip(axes, *bounds, strict=True):
        index[axis] = slice(*ends)
    return tuple(index)


def even_starts(length: int, parts: int) -> list[int]:
    if parts > _MAX_PARTS:
        raise ValueError("too many parts")
    return [part * length // parts for part in range(parts)]


def step_of(power: TensorSummary, beta: float) -> int:
    """The step of an optimiser that keeps beta to the power of it."""
    return max(round(math.log(number(power, beta), beta)), 1) if 0 < beta < 1 else 1


def dtype_among(values: Sequence[Any], otherwise: str) -> str:
    """What `x.to(...)` converts to: a dtype, or that of a tensor. Other words name devices."""
    names = [value.dtype if is_tensor(value) else value for value in values]
    words = [name for name in names if isinstance(name, str)]
    return next(
        (word for word in words if word.startswith(("bool", "int", "uint", "bf", "float", "complex"))), otherwise
    )


def in_memory_format(x: TensorSummary, memory_format: str | None) -> bool:
    if memory_format in ("channels_last", "channels_last_3d"):
        return views.moved(x, 1, -1).strides is None
    return memory_format != "contiguous_format" or views.view(x, x.shape, views.strides_of(x)).strides is None


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(is_tensor, is_list, tensor, like, constant, cast, wrt, number, in_dtype),
        *(per_axis, sizes, kept_sizes, pooled, widths, slices, even_starts, step_of, dtype_among, in_memory_format),
        *(views.permuted, views.moved, views.transposed, views.channels_first, views.reshaped, views.reshape_copies),
        *(
            views.with_rank,
            views.classes_second,
            views.with_elements,
            views.broadcast_shape,
            views.expanded,
            views.with_size,
            views.corner,
        ),
    )
}
