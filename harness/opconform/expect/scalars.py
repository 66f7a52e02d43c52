"""A scalar reference over whole tensors."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..ref.traced import ANY
from .evaluation import Computed, Place, Probing
from .points import Evaluator


def _distinct(columns: Sequence[Values]) -> tuple[list[tuple[Any, ...]], Values]:
    """The distinct rows as Python numbers, and which of them each row is. Their bytes tell the two zeros apart."""
    plain = [each.astype({"f": np.float64, "c": np.complex128}.get(each.dtype.kind, each.dtype)) for each in columns]
    bits = np.hstack([each.view(np.uint8).reshape(len(each), each.itemsize) for each in plain])
    _, first, which = np.unique(bits.view(f"V{bits.shape[1]}").ravel(), return_index=True, return_inverse=True)
    return list(zip(*(each[first].tolist() for each in plain), strict=True)), which


def _times(a: Any, b: Any) -> Values:
    """A product in which zero cancels an infinity."""
    return np.where((a == 0) | (b == 0), 0, a * b)


class ScalarEvaluation:
    """Arrays here have a row for each element of the broadcast result, and a column for each real coordinate."""

    def __init__(self, function: Callable[..., Any], args: Mapping[str, Any], dtype: str, order: int) -> None:
        self.tensors = {name: value for name, value in args.items() if isinstance(value, np.ndarray)}
        self.form = dtypes.format_of(dtype)
        self.shape = np.broadcast_shapes(*(values.shape for values in self.tensors.values()))
        flat = {name: np.broadcast_to(values, self.shape).ravel() for name, values in self.tensors.items()}
        evaluator = Evaluator(function, list(flat), {k: v for k, v in args.items() if k not in flat}, dtype)
        distinct, which = _distinct(list(flat.values()))
        points = [evaluator.at(numbers, order) for numbers in distinct]
        self.columns = [
            (name, unit) for name, v in flat.items() for unit in {"f": (1,), "c": (1, 1j)}.get(v.dtype.kind, ())
        ]
        n, m = len(which), len(self.columns)
        self.size = np.array([np.abs(flat[name]) for name, _ in self.columns], np.longdouble).reshape(m, n).T

        def table(rows: list[Any], *tail: int) -> Values:
            blank = np.zeros(tail).tolist()
            values = np.array([row or blank for row in rows] if tail else rows, np.clongdouble)
            return (values if values.imag.any() else values.real).reshape(len(rows), *tail)[which]

        self.value = table([point.value for point in points])
        self.slopes, self.slack = table([p.slopes for p in points], m), table([p.slack for p in points], m)
        self.curvature, self.third = table([p.curvature for p in points], m, m), table([p.third for p in points], m)
        held = np.abs(self.value) <= self.form.max
        self.sloped = np.array([bool(point.slopes) and not point.torn for point in points], bool)[which] & held
        self.curved = np.array([bool(point.third) for point in points], bool)[which] & held
        step, bends = self.form.u * self.size, np.abs(table([point.bends for point in points], m))
        bounds = {
            # At an extremum of sin(1e7) the slope is zero, and only the second term sees what one rounding does.
            "rounding": _times(np.abs(self.slopes) + _times(bends, step) / 2, step).sum(1),
            "undecided": np.array([not point.decided for point in points], bool)[which],
            "pole": np.array([point.pole for point in points], bool)[which],
        }
        value = self.value.astype(np.clongdouble) if dtype in dtypes.COMPLEX else self.value
        self.outputs = [Computed(value.reshape(self.shape), {k: v.reshape(self.shape) for k, v in bounds.items()})]

    def _out_of_range(self, power: int) -> Values:
        """Where a formula for the derivative may overflow on the way, through a power of an input or of the result."""
        sizes = np.column_stack([self.size**power, np.abs(self.value) ** power, np.abs(self.slopes)])
        over = (sizes > self.form.max).any(1)
        small = np.column_stack([self.size**power, np.abs(self.slopes)])
        return np.asarray(over | ((small < self.form.tiny) & (small > 0)).any(1))

    def _by_input(self, wrt: Sequence[Place], value: Values, bounds: dict[str, Values]) -> list[Computed]:
        """Coordinates become arguments again, summed over the axes along which they were broadcast."""
        results = []
        for name, _ in wrt:
            own = self.tensors[name].shape
            padded = (1,) * (len(self.shape) - len(own)) + own
            axes = tuple(axis for axis, size in enumerate(padded) if size != self.shape[axis])
            mine = [column for column, (owner, _) in enumerate(self.columns) if owner == name]

            def total(flat: Values, axes: tuple[int, ...] = axes, own: tuple[int, ...] = own) -> Values:
                return np.asarray(flat.reshape(self.shape).sum(axes)).reshape(own)

            summed = {key: total(np.broadcast_to(bound, value.shape)[:, mine].sum(1)) for key, bound in bounds.items()}
            summed["undecided"] = summed["undecided"] > 0
            joined = value[:, mine[0]] if len(mine) == 1 else np.ascontiguousarray(value[:, mine]).view(np.clongdouble)
            terms = int(np.prod([self.shape[axis] for axis in axes]))
            results.append(Computed(total(joined), {**summed, "terms": terms}))
        return results

    def derivative(self, check: str, probing: Probing) -> list[Computed]:
        wrt, _, cotangents, tangents = probing
        u, weight = self.form.u, cotangents[0].reshape(-1, 1)
        given = {
            name: np.broadcast_to(tangent, self.shape).ravel() for (name, _), tangent in zip(wrt, tangents, strict=True)
        }
        direction = np.zeros(self.size.shape, np.longdouble)
        for column, (name, unit) in enumerate(self.columns):
            direction[:, column] = (given[name] / unit).real if name in given else 0
        curvature = np.abs(self.curvature)
        moves = u * (np.abs(self.slopes) + _times(curvature, self.size[:, None, :]).sum(2))
        spill = self._out_of_range(4 if check == "grad2" else 2)[:, None] * ANY
        if check == "jvp":
            bounds = {"rounding": moves, "slack": self.slack, "spill": spill}
            flat = {key: _times(bound, np.abs(direction)).sum(1) for key, bound in bounds.items()}
            flat["undecided"] = ~self.sloped
            value = _times(self.slopes, direction).sum(1).reshape(self.shape)
            return [Computed(value, {key: bound.reshape(self.shape) for key, bound in flat.items()})]
        if check == "grad":
            value, slack, known = self.slopes, self.slack, self.sloped
        else:
            value, slack, known = _times(self.curvature, direction[:, None, :]).sum(2), self.slack * 0, self.curved
            drift = _times(self.third, self.size).sum(1, keepdims=True) * np.abs(direction).sum(1, keepdims=True)
            moves = u * (_times(curvature, np.abs(direction)[:, None, :]).sum(2) + drift)
        bounds = {
            "rounding": moves * np.abs(weight),
            "slack": slack * np.abs(weight),
            "spill": spill,
            "undecided": ~known[:, None],
        }
        return self._by_input(wrt, (np.conj(weight) * value).real, bounds)
