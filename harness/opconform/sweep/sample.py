"""The inputs of a sweep, in ascending order. They depend on the subject and the seed, never on a target."""

import math
from dataclasses import dataclass

import numpy as np

from .. import dtypes
from ..cases import root_finding
from ..cases.case import generator
from ..cases.draws import Source
from ..cases.specials import neighbours
from ..dtypes import Values
from ..expect.compute import probe
from ..spec.expressions import resolve
from .axis import Axis
from .subject import SweptOperator


@dataclass(frozen=True)
class Extent:
    """`size` is about how many points a dtype gets that is too wide for all of its values."""

    size: int
    seed: int = 0
    within: tuple[float, float] | None = None


@dataclass(frozen=True, eq=False)
class Sample:
    x: Values  # a complex grid goes row by row, each of one imaginary part
    inside: Values  # the domain
    axis: Axis
    exhaustive: bool


def _ascending(values: Values) -> Values:
    """Each bit pattern once: -0 before 0, and the NaNs last."""
    values = np.unique(values.view(f"u{values.itemsize}")).view(values.dtype)
    wide = dtypes.widen(values)
    return values[np.lexsort((~np.signbit(wide), wide))]


def _own_points(subject: SweptOperator) -> list[complex]:
    scope = subject.plainest().scope
    return [complex(resolve(point, scope)) for point in subject.spec.args[subject.spec.tensors[0]].points]


def _landmarks(subject: SweptOperator, source: Source) -> tuple[list[float], list[float]]:
    """The spec's points, the ends of the domain and the roots; and the inputs whose results nearly overflow."""
    value_at, args, name = probe(subject.spec), subject.plainest().args, subject.spec.tensors[0]

    def curve(x: float) -> float:
        return value_at({**args, name: np.array([x], np.longdouble)}, subject.dtype)

    points = [point.real for point in _own_points(subject) if not point.imag]
    points += [bound for _, bound in source.domain.tests] + root_finding.roots(curve, source)
    return list(filter(math.isfinite, points)), root_finding.under_overflow(curve, source)


def _every_binade(source: Source, size: int) -> Values:
    form = dtypes.format_of(source.dtype)
    exponents = np.arange(math.frexp(form.least)[1], math.frexp(form.max)[1] + 1)
    each = max(size // (2 * len(exponents)), 1)
    fractions = 0.5 + (np.arange(each) + source.rng.random((2, len(exponents), each))) / (2 * each)
    return np.asarray(np.ldexp(fractions * np.array([1, -1])[:, None, None], exponents[:, None]).ravel())


def _stratified(subject: SweptOperator, source: Source, axis: Axis, extent: Extent) -> Values:
    form = dtypes.format_of(subject.dtype)
    points, band = _landmarks(subject, source)
    parts = [_every_binade(source, extent.size // 5), np.array(neighbours(points, subject.dtype))]
    parts.append(np.outer([1, -1], [0, 1, form.least, form.tiny, form.max, math.inf, math.nan]).ravel())
    centres = [centre for centre in (*points, *band) if axis.low <= centre <= axis.high]
    for centre in centres:
        distances = source.binades(-form.bits, -1, (extent.size // 6 // len(centres),))
        parts.append(centre + (abs(centre) or 1) * distances)
    for side in filter(None, ([x for x in band if x < 0], [x for x in band if x > 0])):
        parts.append(min(side) + (max(side) - min(side)) * source.strata((extent.size // 40,)))
    x = np.concatenate(parts)
    if extent.within:
        x = x[(x >= extent.within[0]) & (x <= extent.within[1])]
    low, high = max(source.span[0], axis.low), min(source.span[1], axis.high)
    rest = max(extent.size - len(x), extent.size // 2)
    usual = low + (high - low) * source.strata((rest // 2 if low < high else 0,))
    return np.concatenate([x, usual, axis.number(source.strata((rest - len(usual),))), [axis.low, axis.high]])


def _grid(subject: SweptOperator, source: Source, axis: Axis, size: int) -> Values:
    """Both zeros are among the parts, so both sides of a branch cut along either axis are tried."""
    form = dtypes.format_of(subject.dtype)
    own = [part for point in _own_points(subject) for part in (point.real, point.imag) if math.isfinite(part)]
    named = np.outer([1, -1], [0, 1, 1 - form.u**0.5, 1 + form.u**0.5, form.least, form.max, *own]).ravel()
    named = _ascending(named[(named >= axis.low) & (named <= axis.high)])
    side = math.isqrt(size)

    def parts() -> Values:
        drawn = axis.number(source.strata((max(side - len(named), side // 2),)))
        return _ascending(dtypes.cast(np.concatenate([named, drawn]), dtypes.real_of(subject.dtype)))

    real, imaginary = np.meshgrid(parts(), parts())
    return np.asarray(np.stack([real, imaginary], axis=-1).view(subject.dtype).ravel())


def sample(subject: SweptOperator, extent: Extent) -> Sample | None:
    """None if the dtype has no number within the extent."""
    dtype, form = subject.dtype, dtypes.format_of(subject.dtype)
    source = subject.source(generator(subject.spec.op, dtype, "sweep", extent.seed))
    low, high = extent.within or (-math.inf, math.inf)
    low, high = max(low, -form.max), min(high, form.max)
    if low > high:
        return None
    if dtype in dtypes.FLOATS and max(low, source.domain.low) < min(high, source.domain.high):
        low, high = max(low, source.domain.low), min(high, source.domain.high)
    axis, exhaustive = Axis(dtype, low, high), dtypes.is_narrow(dtype)
    with np.errstate(all="ignore"):
        if dtype in dtypes.COMPLEX:
            x = _grid(subject, source, axis, extent.size)
        elif exhaustive:
            x = _ascending(np.arange(1 << 16, dtype=np.uint16).view(dtypes.numpy_dtype(dtype)))
        else:
            x = _ascending(dtypes.cast(_stratified(subject, source, axis, extent), dtype))
        if extent.within and dtype in dtypes.FLOATS:
            x = x[(dtypes.widen(x) >= extent.within[0]) & (dtypes.widen(x) <= extent.within[1])]
    return Sample(x, source.domain.admits(x), axis, exhaustive) if len(x) else None
