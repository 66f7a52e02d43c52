"""`--max-elements`: a call with its batch axes cut until each tensor fits."""

import bisect
import dataclasses
import math
from collections.abc import Sequence
from typing import Any

from ...spec.kinds import Shape
from ...spec.spec import Spec
from ..records import SpecCall, TensorSummary
from .batch_axes import BatchAxis, batch_axes
from .result_sizes import sizes_of

#: Kernels choose their fast paths by such multiples, so a cut axis stays as aligned as it was.
_ALIGNMENT = 64


def _cut_shape(shape: Sequence[int], position: int, axis: BatchAxis, length: int) -> Shape:
    multiple, rest = divmod(shape[position], axis.length)
    return tuple(shape) if rest else (*shape[:position], multiple * length, *shape[position + 1 :])


def _cut_tensor(tensor: Any, position: int, axis: BatchAxis, length: int) -> Any:
    if not isinstance(tensor, TensorSummary):
        return tuple(_cut_tensor(item, position, axis, length) for item in tensor)
    return dataclasses.replace(tensor, shape=_cut_shape(tensor.shape, position, axis, length))


def with_lengths(call: SpecCall, axes: Sequence[BatchAxis], lengths: Sequence[int]) -> SpecCall:
    tensors, params = dict(call.tensors), dict(call.params)
    for axis, length in zip(axes, lengths, strict=True):
        for name, position in axis.places.items():
            if name in tensors:
                tensors[name] = _cut_tensor(tensors[name], position, axis, length)
            else:
                params[name] = list(_cut_shape(params[name], position, axis, length))
        params |= {axis.counted_by: length} if axis.counted_by else {}
    return dataclasses.replace(call, tensors=tensors, params=params)


def _aligned(length: int, axis: BatchAxis) -> int:
    unit = math.gcd(axis.length, _ALIGNMENT, 1 << length.bit_length() - 1)
    return max(length // unit * unit, axis.least)


def _contiguous(tensor: Any) -> Any:
    if not isinstance(tensor, TensorSummary):
        return tuple(map(_contiguous, tensor))
    return dataclasses.replace(tensor, strides=None)


def smallest(spec: Spec, call: SpecCall, length: int = 1) -> SpecCall:
    """On contiguous tensors, with no batch axis longer than this."""
    call = dataclasses.replace(call, tensors={name: _contiguous(each) for name, each in call.tensors.items()})
    axes = batch_axes(spec, call)
    return with_lengths(call, axes, [max(axis.least, min(length, axis.length)) for axis in axes])


def largest_tensor(spec: Spec, call: SpecCall, spared_weight: int = 0) -> int:
    """Its elements. The weight of a `linear` does not count if it has no more than `spared_weight`."""
    weight = call.tensors.get("weight") if spec.op == "linear" else None
    is_spared = isinstance(weight, TensorSummary) and weight.size <= spared_weight
    sizes = zip([*call.tensors, "result"], sizes_of(spec, call), strict=True)
    return max(size for name, size in sizes if not (is_spared and name == "weight"))


def cut(spec: Spec, call: SpecCall, most: int, spared_weight: int = 0) -> SpecCall:
    """The call itself if it fits, and the smallest that can be made if none does. Its strides stay as recorded."""
    if largest_tensor(spec, call, spared_weight) <= most:
        return call
    axes = batch_axes(spec, call)
    lengths = [axis.least for axis in axes]
    # The axis that is the last to be cut is the first to get its length back.
    for place, axis in reversed(list(enumerate(axes))):

        def largest(length: int, place: int = place) -> int:
            tried = with_lengths(call, axes, [*lengths[:place], length, *lengths[place + 1 :]])
            return largest_tensor(spec, tried, spared_weight)

        fitting = bisect.bisect_right(range(axis.least, axis.length + 1), most, key=largest)
        lengths[place] = _aligned(axis.least + max(fitting - 1, 0), axis)
    return with_lengths(call, axes, lengths)
