"""Textbook kernels, which differ in the order of their sums and in whether a product is rounded before it is added."""

import math

import numpy as np

#: How many partial sums each order keeps, for n terms. A tree then adds those.
ORDERS = {"sequential": lambda n: 1, "blocked": lambda n: 16, "pairwise": lambda n: max(-(-n // 2), 1)}
#: A fused product is held in this type: exactly for float32, and with 11 more bits for float64.
_WIDER = {"float32": np.float64, "float64": np.longdouble}


def _working(x):
    return np.asarray(x, np.promote_types(x.dtype, np.float32))


def _rows(x, dim):
    """`x` with the reduced axes as one last axis, and the shape that keeps them."""
    dims = range(x.ndim) if dim is None else [d % x.ndim for d in np.atleast_1d(dim)]
    kept = [d for d in range(x.ndim) if d not in dims]
    rows = _working(x).transpose(*kept, *dims)
    shape = [1 if d in dims else size for d, size in enumerate(x.shape)]
    return rows.reshape(*rows.shape[: len(kept)], math.prod(rows.shape[len(kept) :])), shape


def _reduced(x, dim, keepdim, reduce):
    rows, shape = _rows(x, dim)
    y = np.asarray(reduce(rows)).astype(x.dtype)
    return y.reshape(shape) if keepdim else y


def _along(x, dim, change):
    return np.moveaxis(change(np.moveaxis(_working(x), dim, -1)), -1, dim).astype(x.dtype)


def _greatest(rows):
    return rows.max(-1, keepdims=True, initial=-np.inf)


class Kernels:
    """Half types are computed in float32 and rounded once."""

    def __init__(self, order, fused):
        self.lanes, self.fused = ORDERS[order], fused

    def _fma(self, a, b, c):
        return (a.astype(_WIDER[a.dtype.name]) * b + c).astype(a.dtype) if self.fused else a * b + c

    def _total(self, a, b=None):
        """The sum of `a`, or of `a * b`, along the last axis."""
        n, dtype = a.shape[-1], a.dtype
        lanes = self.lanes(n)
        terms = a if b is None else a.astype(_WIDER[dtype.name]) * b if self.fused else a * b
        steps = max(-(-n // lanes), 1)
        padding = np.zeros((*terms.shape[:-1], steps * lanes - n), terms.dtype)
        terms = np.moveaxis(np.concatenate([terms, padding], -1).reshape(*terms.shape[:-1], steps, lanes), -2, 0)
        if terms.dtype == dtype:
            sums = np.add.accumulate(terms)[-1]
        else:
            sums = np.zeros(terms.shape[1:], dtype)
            for term in terms:
                np.add(term, sums, out=sums, casting="same_kind")
        while sums.shape[-1] > 1:
            half = sums.shape[-1] // 2
            sums = np.concatenate([sums[..., :half] + sums[..., half : 2 * half], sums[..., 2 * half :]], -1)
        return sums[..., 0]

    def _mean(self, a, b=None):
        return self._total(a, b) / a.dtype.type(a.shape[-1])

    def _variance(self, rows, correction):
        centred = rows - self._mean(rows)[..., None]
        return self._total(centred, centred) / rows.dtype.type(max(rows.shape[-1] - correction, 0))

    def sum(self, x, dim=None, keepdim=False):
        return _reduced(x, dim, keepdim, self._total)

    def mean(self, x, dim=None, keepdim=False):
        return _reduced(x, dim, keepdim, self._mean)

    def var(self, x, dim=None, correction=1, keepdim=False):
        return _reduced(x, dim, keepdim, lambda rows: self._variance(rows, correction))

    def std(self, x, dim=None, correction=1, keepdim=False):
        return _reduced(x, dim, keepdim, lambda rows: np.sqrt(self._variance(rows, correction)))

    def vector_norm(self, x, ord=2, dim=None, keepdim=False):
        def norm(rows):
            sizes = np.abs(rows)
            if math.isinf(ord):
                return sizes.max(-1, initial=0) if ord > 0 else sizes.min(-1, initial=np.inf)
            if ord == 0:
                return self._total((sizes != 0).astype(rows.dtype))
            total = self._total(sizes ** (ord - 1), sizes)
            return np.cbrt(total) if ord == 3 else total ** (1 / ord)

        return _reduced(x, dim, keepdim, norm)

    def logsumexp(self, x, dim, keepdim=False):
        def shifted(rows):
            shift = np.where(np.isfinite(_greatest(rows)), _greatest(rows), 0)
            return np.log(self._total(np.exp(rows - shift))) + shift[..., 0]

        return _reduced(x, dim, keepdim, shifted)

    def cumsum(self, x, dim):
        def scan(rows):
            # Each lane scans a stretch of its own, and the stretches' totals are scanned in turn.
            n = rows.shape[-1]
            length = -(-n // self.lanes(n))
            if n <= max(length, 2):
                return np.add.accumulate(rows, -1)
            padded = np.concatenate([rows, np.zeros((*rows.shape[:-1], -n % length), rows.dtype)], -1)
            parts = np.add.accumulate(padded.reshape(*rows.shape[:-1], -(-n // length), length), -1)
            parts[..., 1:, :] += scan(parts[..., :-1, -1])[..., None]
            return parts.reshape(padded.shape)[..., :n]

        return _along(x, dim, scan)

    def softmax(self, x, dim):
        def shares(rows):
            powers = np.exp(rows - _greatest(rows))
            return powers * (1 / self._total(powers))[..., None]

        return _along(x, dim, shares)

    def log_softmax(self, x, dim):
        def logs(rows):
            shifted = rows - _greatest(rows)
            return shifted - np.log(self._total(np.exp(shifted)))[..., None]

        return _along(x, dim, logs)

    def dot(self, x, y):
        return self._total(_working(x), _working(y)).astype(x.dtype)

    def _product(self, x, y):
        x, y = _working(x), _working(y)
        if y.ndim == 1:
            return self._total(x, y)
        columns = y.swapaxes(-1, -2)
        return self._total(x, columns) if x.ndim == 1 else self._total(x[..., None, :], columns[..., None, :, :])

    def matmul(self, x, y):
        return self._product(x, y).astype(x.dtype)

    def linear(self, x, weight, bias=None):
        return (self._product(x, weight.T) + (0 if bias is None else _working(bias))).astype(x.dtype)

    def _normalised(self, x, shape, weight, bias, eps, centre):
        rows = _rows(x, range(-len(shape), 0))[0]
        rows = rows - self._mean(rows)[..., None] if centre else rows
        y = (rows * (1 / np.sqrt(self._mean(rows, rows) + eps))[..., None]).reshape(x.shape)
        y = self._fma(y, 1 if weight is None else _working(weight), 0 if bias is None else _working(bias))
        return y.astype(x.dtype)

    def layer_norm(self, x, shape, weight=None, bias=None, eps=1e-5):
        return self._normalised(x, shape, weight, bias, eps, centre=True)

    def rms_norm(self, x, shape, weight=None, eps=1e-5):
        return self._normalised(x, shape, weight, None, eps, centre=False)
