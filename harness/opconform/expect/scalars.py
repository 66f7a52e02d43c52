"""A scalar reference over whole tensors."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..ref.traced import Bound, reserve
from ..ref.workspace import workspace
from .derivatives import DerivativeRequest
from .differences import coordinates_of
from .expectation import ReferenceArray, Witness
from .point_tables import by_balls, in_float64, twin_agrees
from .points import ScalarFunction

#: Of the elements whose derivatives a witness sums, so many go to Arb.
_MOST_WITNESSES = 4096


def _times(a: Values, b: Values) -> Values:
    """A product in which zero cancels an infinity."""
    product = a * b
    return product if np.isfinite(product).all() else np.where(np.logical_and(a, b), product, 0)


def _order(checks: Sequence[str]) -> int:
    """The bound on each derivative needs the next one."""
    return 3 if "grad2" in checks else 2 if checks else 1


def twin_agrees_at(
    function: Callable[..., Any], args: Mapping[str, Any], dtype: str, checks: Sequence[str], witness: Witness
) -> bool:
    """Whether Arb bears out the twin at the points that the witness depends on."""
    tensors = {name: value for name, value in args.items() if isinstance(value, np.ndarray)}
    shape = np.broadcast_shapes(*(values.shape for values in tensors.values()))
    mask = np.zeros(tensors[witness.argument].shape if witness.argument else shape, bool)
    mask[witness.element] = True
    positions = np.flatnonzero(np.broadcast_to(mask, shape))[:_MOST_WITNESSES]
    columns = [dtypes.widen(np.broadcast_to(values, shape).flat[positions], np.float64) for values in tensors.values()]
    params = {name: value for name, value in args.items() if name not in tensors}
    scalar = ScalarFunction(function, list(tensors), params, dtype, _order(checks))
    return any(column.dtype.kind != "f" for column in columns) or twin_agrees(scalar, columns)


class ScalarEvaluation:
    """Arrays here have a row for each element of the broadcast result, and a column for each real coordinate."""

    def __init__(
        self,
        function: Callable[..., Any],
        args: Mapping[str, Any],
        dtype: str,
        output_dtype: str,
        checks: list[str],
        signed_zeros: bool = True,
    ) -> None:
        dtype = dtype if dtypes.inexact(dtype) else "float64"
        output_dtype = output_dtype if dtypes.inexact(output_dtype) else dtype
        self._tensors = {name: value for name, value in args.items() if isinstance(value, np.ndarray)}
        self._format, self._is_half = dtypes.format_of(dtype), dtypes.is_narrow(dtype)
        self._shape = np.broadcast_shapes(*(values.shape for values in self._tensors.values()))
        reserve((3, len(self._tensors), *self._shape))
        columns = [self._flat(values) for values in self._tensors.values()]
        self._coordinates = coordinates_of(columns)
        self._sizes = np.zeros((len(columns[0]), len(self._coordinates)), workspace().real)
        for axis, coordinate in enumerate(self._coordinates):
            self._sizes[:, axis] = np.abs(columns[coordinate.tensor])

        order = _order(checks)
        params = {name: value for name, value in args.items() if name not in self._tensors}
        scalar = ScalarFunction(function, list(self._tensors), params, dtype, order, output_dtype, signed_zeros)
        table = (in_float64 if workspace().real is np.float64 else by_balls)(scalar, columns)
        self._value, self._at = table.value, table.derivatives

        # At an extremum of sin(1e7) the slope is zero, and only the second term sees what one rounding does.
        step = self._format.u * self._sizes
        rounding = _times(np.abs(self._at.slope) + _times(np.abs(self._at.second), step) / 2, step).sum(1)
        output = ReferenceArray(
            self._value.reshape(self._shape),
            self._with_variance({Bound.ROUNDING: rounding.reshape(self._shape)}, self._value.reshape(self._shape)),
            undecided=~table.decided.reshape(self._shape),
            pole=table.pole.reshape(self._shape),
        )
        self.outputs = [output]

    def _flat(self, values: Values) -> Values:
        return np.broadcast_to(values, self._shape).ravel()

    def _with_variance(self, bounds: Mapping[Bound, Values], value: Values) -> Mapping[Bound, Values]:
        """A half type's roundings of the inputs and of the result are independent from one element to the next."""
        if not self._is_half:
            return bounds
        variance = np.square(bounds[Bound.ROUNDING]) + np.square(self._format.u * np.abs(value))
        return {**bounds, Bound.VARIANCE: np.where(np.isfinite(variance), variance, 0)}

    def _out_of_range(self, power: int) -> Values:
        """Where a formula for the derivative may leave the range on the way, by a power of an input or the result."""
        sizes = np.concatenate([self._sizes**power, np.abs(self._at.slope)], axis=1)
        outside = ((sizes > self._format.max) | ((sizes < self._format.tiny) & (sizes > 0))).any(1)
        return np.asarray(
            (outside | (np.abs(self._value) ** power > self._format.max))[:, None] * workspace().unbounded
        )

    def _direction(self, request: DerivativeRequest) -> Values:
        """The tangents, by coordinate."""
        tangents = {name: tangent for (name, _), tangent in zip(request.inputs, request.tangents, strict=True)}
        names, direction = list(self._tensors), np.zeros_like(self._sizes)
        for axis, (tensor, unit) in enumerate(self._coordinates):
            if names[tensor] in tangents:
                flat = self._flat(tangents[names[tensor]])
                direction[:, axis] = flat.real if unit == 1 else flat.imag
        return direction

    def _gradient(self, name: str, value: Values, bounds: Mapping[Bound, Values], known: Values) -> ReferenceArray:
        """An input's own coordinates, summed over the axes along which it was broadcast."""
        shape, position = self._tensors[name].shape, list(self._tensors).index(name)
        padded = (1,) * (len(self._shape) - len(shape)) + shape
        summed = tuple(axis for axis, size in enumerate(padded) if size != self._shape[axis])
        own = [axis for axis, coordinate in enumerate(self._coordinates) if coordinate.tensor == position]

        def total(flat: Values) -> Values:
            return np.asarray(flat.reshape(self._shape).sum(summed)).reshape(shape)

        return ReferenceArray(
            total(value[:, own[0]] if len(own) == 1 else np.ascontiguousarray(value[:, own]).view(np.clongdouble)),
            {kind: total(bound[:, own].sum(1)) for kind, bound in bounds.items()},
            undecided=total(~known) > 0,
            terms=math.prod(self._shape[axis] for axis in summed),
        )

    def derivatives(self, request: DerivativeRequest) -> dict[str, list[ReferenceArray]]:
        at, u, found = self._at, self._format.u, {}
        in_range = np.abs(self._value) <= self._format.max
        hessian_size = np.abs(at.hessian)
        slope_rounding = u * (np.abs(at.slope) + _times(hessian_size, self._sizes[:, None, :]).sum(2))
        weight = request.cotangents[0].reshape(-1, 1)

        def backward(value: Values, bounds: dict[Bound, Values], power: int, known: Values) -> list[ReferenceArray]:
            bounds = {kind: bound * np.abs(weight) for kind, bound in bounds.items()}
            bounds[Bound.OUT_OF_RANGE] = self._out_of_range(power).repeat(len(self._coordinates), 1)
            weighted = (np.conj(weight) * value).real
            bounds = dict(self._with_variance(bounds, weighted))
            return [self._gradient(name, weighted, bounds, known & in_range) for name, _ in request.inputs]

        slope_bounds = {Bound.ROUNDING: slope_rounding, Bound.SUBGRADIENT: at.kink_width}
        if "grad" in request.checks:
            found["grad"] = backward(at.slope, slope_bounds, 2, at.has_slope)
        if not request.tangents:
            return found
        direction = self._direction(request)
        length = np.abs(direction)
        if "grad2" in request.checks:
            third = _times(at.third_size, self._sizes).sum(1, keepdims=True) * length.sum(1, keepdims=True)
            rounding = u * (_times(hessian_size, length[:, None, :]).sum(2) + third)
            value = _times(at.hessian, direction[:, None, :]).sum(2)
            found["grad2"] = backward(value, {Bound.ROUNDING: rounding}, 4, at.has_hessian)
        if "jvp" in request.checks:
            bounds = {**slope_bounds, Bound.OUT_OF_RANGE: self._out_of_range(2)}
            bounds = {kind: _times(bound, length).sum(1).reshape(self._shape) for kind, bound in bounds.items()}
            forward = _times(at.slope, direction).sum(1).reshape(self._shape)
            undecided = ~(at.has_slope & in_range).reshape(self._shape)
            found["jvp"] = [ReferenceArray(forward, self._with_variance(bounds, forward), undecided)]
        return found
