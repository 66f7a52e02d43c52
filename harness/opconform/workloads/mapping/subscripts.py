"""`x[index]` and `x[index] = value`, which stand for different operators by what the index holds."""

import dataclasses
import itertools
from dataclasses import dataclass
from typing import Any

from ..records import TensorSummary
from . import views
from .functions import constant, distinct, in_dtype, known_value, number
from .refusal import Refusal

#: An operator, with its arguments by name.
Request = tuple[str, dict[str, Any]]

_INDEX_ARGUMENTS = ("rows", "columns", "third")


def _is_mask(item: Any) -> bool:
    return isinstance(item, TensorSummary) and item.dtype in ("bool", "uint8")


def _as_tensor(items: tuple[Any, ...]) -> TensorSummary:
    """A list of indices, as in `x[[0, 2]]`."""
    shape = [len(items)]
    while items and all(isinstance(item, tuple) and len(item) == len(items[0]) for item in items):
        shape.append(len(items[0]))
        items = tuple(itertools.chain(*items))
    if not all(isinstance(item, int) for item in items):
        raise Refusal("index", "index")
    if items and all(isinstance(item, bool) for item in items):
        return TensorSummary(tuple(shape), "bool", mean=sum(items) / len(items))
    return TensorSummary(tuple(shape), "int64", low=min(items, default=None), high=max(items, default=None))


def _axes_taken(item: Any) -> int:
    return 0 if item is None or item is ... or item is True else item.ndim if _is_mask(item) else 1


def _bound(value: Any) -> Any:
    if isinstance(value, TensorSummary) and (value := known_value(value)) is None:
        raise Refusal("index", "slice")
    return value


@dataclass(frozen=True)
class _Indexed:
    """What is left once the integers and slices have made their view."""

    x: TensorSummary
    cuts: list[Request]  # the steps to that view which leave elements out
    indices: dict[int, TensorSummary]  # by the axis of the view

    @classmethod
    def of(cls, x: TensorSummary, index: tuple[Any, ...]) -> "_Indexed":
        items = [_as_tensor(item) if isinstance(item, tuple) else item for item in index]
        cuts: list[Request] = []
        indices, axis = {}, 0
        spare = x.ndim - sum(map(_axes_taken, items))
        if spare < 0:
            raise Refusal("index", "index")
        for item in items:
            shape, strides = list(x.shape), list(views.strides_of(x))
            if item is ...:
                axis += spare
            elif isinstance(item, TensorSummary):
                indices[axis] = item
                axis += _axes_taken(item)
            elif item is None or item is True:
                x = views.view(x, [*shape[:axis], 1, *shape[axis:]], [*strides[:axis], 1, *strides[axis:]])
                axis += 1
            elif isinstance(item, slice):
                kept = range(shape[axis])[_bound(item.start) : _bound(item.stop) : _bound(item.step)]
                if kept != range(shape[axis]):
                    stop = kept.stop if 0 <= kept.stop < shape[axis] else None
                    cuts.append(("slice", {"x": x, "axis": axis, "start": kept.start, "stop": stop, "step": kept.step}))
                shape[axis], strides[axis] = len(kept), strides[axis] * abs(kept.step)
                x = views.view(x, shape, strides)
                axis += 1
            elif type(item) is int:
                cuts.append(("select", {"x": x, "axis": axis, "position": item}))
                del shape[axis], strides[axis]
                x = views.view(x, shape, strides)
            else:
                raise Refusal("index", "index")
        return cls(x, cuts, indices)

    @property
    def mask(self) -> TensorSummary | None:
        """The one mask, if there is no other index, with as many axes as the tensor."""
        if not any(map(_is_mask, self.indices.values())):
            return None
        if len(self.indices) > 1:
            raise Refusal("index", "masked_select")
        [(axis, mask)] = self.indices.items()
        shape = [1] * axis + list(mask.shape) + [1] * (self.x.ndim - axis - mask.ndim)
        return dataclasses.replace(views.reshaped(mask, shape), dtype="bool")

    def same_for_each_of_mask(self, source: TensorSummary) -> TensorSummary | None:
        """The source with the tensor's axes, if all that the mask selects gets the same values."""
        [(axis, mask)] = self.indices.items()
        shape = views.with_rank(source, self.x.ndim - mask.ndim + 1).shape
        return (
            views.reshaped(source, [*shape[:axis], *[1] * mask.ndim, *shape[axis + 1 :]]) if shape[axis] == 1 else None
        )

    def with_mask_as_indices(self, source: TensorSummary) -> "_Indexed":
        """The source tells how many elements of the mask are true."""
        [(axis, mask)] = self.indices.items()
        x = views.reshaped(self.x, [*self.x.shape[:axis], mask.size, *self.x.shape[axis + mask.ndim :]])
        if source.ndim != x.ndim:
            raise Refusal("accumulate", "index_put")
        return _Indexed(x, self.cuts, {axis: distinct(TensorSummary((source.shape[axis],), "int64"))})

    def with_indexed_axes_first(self, op: str) -> dict[str, Any]:
        if len(self.indices) > len(_INDEX_ARGUMENTS):
            raise Refusal("index", op)
        order = [*self.indices, *(axis for axis in range(self.x.ndim) if axis not in self.indices)]
        return {"x": views.permuted(self.x, order), **dict(zip(_INDEX_ARGUMENTS, self.indices.values(), strict=False))}

    def source_with_indexed_axes_first(self, source: TensorSummary) -> TensorSummary:
        """The axes of the indices stand where the indexed ones did, if those are neighbours, and otherwise first."""
        taken = views.broadcast_shape(*(index.shape for index in self.indices.values()))
        others = [size for axis, size in enumerate(self.x.shape) if axis not in self.indices]
        first = min(self.indices)
        before = first if max(self.indices) - first < len(self.indices) else 0
        source = views.expanded(source, [*others[:before], *taken, *others[before:]])
        after = before + len(taken)
        return views.permuted(source, [*range(before, after), *range(before), *range(after, source.ndim)])


def subscript(x: TensorSummary, index: tuple[Any, ...]) -> list[Request]:
    """Integers and slices only make a view. They compute something where a gradient goes back through them."""
    indexed = _Indexed.of(x, index)
    cuts = indexed.cuts if x.requires_grad else []
    if mask := indexed.mask:
        return [*cuts, ("masked_select", {"x": indexed.x, "mask": views.expanded(mask, indexed.x.shape)})]
    return [*cuts, ("index", indexed.with_indexed_axes_first("index"))] if indexed.indices else cuts


def assignment(x: TensorSummary, index: tuple[Any, ...], value: Any, accumulate: bool = False) -> list[Request]:
    indexed = _Indexed.of(x, index)
    x, mask, is_tensor = indexed.x, indexed.mask, isinstance(value, TensorSummary)
    if not is_tensor and not isinstance(value, (int, float, complex)):
        raise Refusal("value", "index_put")
    if accumulate and mask:
        indexed, mask = indexed.with_mask_as_indices(value), None
    if accumulate and not indexed.indices:
        raise Refusal("accumulate", "index_put")
    if not indexed.indices:
        if is_tensor:
            return [("copy_", {"x": x, "source": views.expanded(value, x.shape)})]
        return [("full_like", {"x": x, "value": in_dtype(value, x.dtype)})]
    if mask and is_tensor and value.size != 1:
        if repeated := indexed.same_for_each_of_mask(value):
            return [("where", {"condition": mask, "x": repeated, "y": x})]
        source = views.with_elements(value, x.size)
        return [("masked_scatter", {"x": x, "mask": views.expanded(mask, x.shape), "source": source})]
    if mask:
        return [("masked_fill", {"x": x, "mask": mask, "value": in_dtype(number(value), x.dtype)})]
    arguments = indexed.with_indexed_axes_first("index_put")
    rows = arguments["rows"]
    source = indexed.source_with_indexed_axes_first(value if is_tensor else constant(value, x.dtype))
    unrepeated = not accumulate and len(indexed.indices) == 1 and rows.size <= arguments["x"].shape[0]
    return [
        (
            "index_put",
            arguments | {"rows": distinct(rows) if unrepeated else rows, "source": source, "accumulate": accumulate},
        )
    ]


def _with_whole_axes(indices: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(slice(None) if index is None else index for index in indices)


def by_indices(x: TensorSummary, indices: tuple[Any, ...]) -> list[Request]:
    """As ATen has it: a tensor for each axis, or None for all of it."""
    return subscript(x, _with_whole_axes(indices))


def assignment_by_indices(x: TensorSummary, indices: tuple[Any, ...], value: Any, accumulate: bool) -> list[Request]:
    return assignment(x, _with_whole_axes(indices), value, accumulate)


PROCEDURES = {function.__name__: function for function in (subscript, assignment, by_indices, assignment_by_indices)}
