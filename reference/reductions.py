"""Sums, products, extremes and counts. Integers accumulate in int64, and wrap."""

import numpy as np

from opconform.ref import Tensor, add_at, array, kink, plain, undecided

from .axes import Axes, slices
from .formats import epsilon, is_whole


def accumulator(x: Tensor) -> Tensor:
    return x if x.dtype.kind in "fc" else x.astype(np.int64)


def factors(x: Tensor, axis: int) -> Tensor:
    """`x`, with no derivative judged in a slice where some product of its elements nears the ends of the range.

    Kernels divide the product by each factor, so its overflow or underflow on the way is theirs too.
    """
    if x.dtype.kind not in "fc":
        return accumulator(x)
    sizes, (tiny, huge) = np.where(x == 0, 1, np.abs(plain(x))), x.limits
    most, least = (bound(sizes, 1).prod(axis, keepdims=True) for bound in (np.maximum, np.minimum))
    return kink(x, (most > huge / 8) | (least < tiny * 8))


def with_gaps(values: Tensor, rng: np.random.Generator) -> Tensor:
    """A quarter of the values become NaN, so that the derivatives of operators that skip them meet some."""
    return values if is_whole(values) else np.where(rng.random(values.shape) < 0.25, np.nan, values)


@array
def total(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return slices(accumulator(x), axis, keepdims).sum(-1)


@array
def prod(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return factors(slices(x, axis, keepdims), -1).prod(-1)


@array
def mean(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return slices(x, axis, keepdims).mean(-1)


@array
def largest(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return slices(x, axis, keepdims).max(-1)


@array
def smallest(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return slices(x, axis, keepdims).min(-1)


def _to_every_tie(rows: Tensor, best: Tensor) -> Tensor:
    """`best`, whose whole gradient goes to each element of its row that equals it."""
    if rows.dtype.kind != "f":
        return best[..., 0]
    return best[..., 0] + np.where((rows == best) & np.isfinite(best), rows - plain(rows), 0).sum(-1)


@array
def largest_of_every_tie(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    rows = slices(x, axis, keepdims)
    return _to_every_tie(rows, plain(rows).max(-1, keepdims=True))


@array
def smallest_of_every_tie(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    rows = slices(x, axis, keepdims)
    return _to_every_tie(rows, plain(rows).min(-1, keepdims=True))


@array
def every(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return slices(x != 0, axis, keepdims).all(-1)


@array
def some(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return slices(x != 0, axis, keepdims).any(-1)


@array
def count_nonzero(x: Tensor, axis: Axes) -> Tensor:
    return slices(x != 0, axis).sum(-1)


@array
def nansum(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return total(np.where(np.isnan(x), 0, x), axis, keepdims)


@array
def nanmean(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    return nansum(x, axis, keepdims) / total(~np.isnan(x), axis, keepdims)


@array
def logsumexp(x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    """The 1 that the largest term contributes is kept out of the sum, so that a result near zero keeps its digits."""
    rows = slices(x, axis, keepdims)
    top = plain(rows).max(-1, initial=-np.inf)
    shifted = rows - np.where(np.isfinite(top), top, 0)[..., None]
    leader = (shifted == 0) & (np.cumsum(shifted == 0, -1) == 1)
    rest = np.where(leader, np.expm1(shifted), np.exp(shifted)).sum(-1)
    return np.where(np.isfinite(top), np.log1p(rest) + top, top)


@array
def bincount(x: Tensor, weights: Tensor, minlength: int) -> Tensor:
    bins = np.zeros(max(x.max(initial=-1) + 1, minlength), np.int64)
    return add_at(bins, x, 1 if weights is None else weights)


@array
def histc(x: Tensor, bins: int, low: float, high: float) -> Tensor:
    """Each bin includes its lower edge, and the last its upper edge too. Equal bounds stand for those of the data."""
    values = plain(x).ravel()
    start, stop = (values.min(), values.max()) if low == high else (np.longdouble(low), np.longdouble(high))
    inside = values[(values >= start) & (values <= stop)]
    edges = start + (stop - start) * np.arange(1, bins) / bins
    counts = np.bincount(np.searchsorted(edges, inside, side="right"), minlength=bins)
    if epsilon(x) < 2.0**-20:
        return counts
    # A half type has so few numbers that some lie within a rounding of an edge, and may fall on either side of it.
    reach = 2 * epsilon(x) * (stop - start)
    gaps = np.abs(np.unique(inside)[:, None] - edges)
    contested = (gaps <= reach).any(0)
    return undecided(counts, np.append(contested, False) | np.append(False, contested))
