"""Sums, products, extremes and counts. Integers accumulate in int64, and wrap."""

from collections.abc import Iterator

import numpy as np

from opconform.ref import Holds, Tensor, add_at, array, kink, plain, properties, undecided

from .axes import Axes, slices
from .formats import epsilon, is_whole

_BFLOAT16_EPSILON, _FLOAT16_MAX = 2.0**-7, 65504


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
    bins = np.zeros(max(int(x.max()) + 1 if x.size else 0, minlength), np.int64)
    return add_at(bins, x, 1 if weights is None else weights)


def _bin_edges(values: Tensor, bins: int, low: float, high: float) -> tuple[Tensor, Tensor]:
    """The values that are counted, in order, and the edges between the bins with both ends."""
    start, stop = (values.min(), values.max()) if low == high else (np.longdouble(low), np.longdouble(high))
    return np.sort(values[(values >= start) & (values <= stop)]), start + (stop - start) * np.arange(bins + 1) / bins


def _counts_below(inside: Tensor, edges: Tensor, shift: float = 0) -> Tensor:
    """How many values lie below each edge, once the inner ones are moved by this share of the whole range."""
    return np.concatenate([[0], np.searchsorted(inside, edges[1:-1] + shift * (edges[-1] - edges[0])), [inside.size]])


@array
def histc(x: Tensor, bins: int, low: float, high: float) -> Tensor:
    """Each bin includes its lower edge, and the last its upper edge too. Equal bounds stand for those of the data."""
    inside, edges = _bin_edges(plain(x).ravel(), bins, low, high)
    counts = np.diff(_counts_below(inside, edges))
    if epsilon(x) < 2.0**-20:
        return counts
    # A half type has so few numbers that some lie within a rounding of an edge, and may fall on either side of it.
    contested = _counts_below(inside, edges, -2 * epsilon(x)) != _counts_below(inside, edges, 2 * epsilon(x))
    return undecided(counts, contested[:-1] | contested[1:])


@properties
def counts_fit(results: list[Tensor], x: Tensor, bins: int, low: float, high: float) -> Iterator[Holds]:
    """What holds of the counts that `histc` leaves undecided. The margins are those of the coarsest dtypes."""
    inside, edges = _bin_edges(x.ravel(), bins, low, high)
    fewest, most = (_counts_below(inside, edges, shift) for shift in (-2 * _BFLOAT16_EPSILON, 2 * _BFLOAT16_EPSILON))
    surely = (fewest[1:] - most[:-1]) * (1 - _BFLOAT16_EPSILON)
    possibly = (most[1:] - fewest[:-1]) * (1 + _BFLOAT16_EPSILON)
    yield Holds("each bin counts at least the elements that are well inside it", results[0] >= surely)
    yield Holds("no bin counts elements that are well outside it", np.minimum(results[0], _FLOAT16_MAX) <= possibly)
