"""Sums of products of plain arrays. Large ones run on BLAS, also in extended precision, which BLAS does not have."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from .traced import Values, all_finite
from .workspace import workspace

#: Below this many multiply-adds, numpy's own loop is as quick.
_LEAST_FOR_BLAS = 1 << 16
_MOST_AT_ONCE = 1 << 32
#: Numbers within so many binades of their row's largest multiply without an underflow in float64.
_MOST_BINADES = 480


def _scaled(matrix: Values, axis: int) -> tuple[Values, Values] | None:
    """With each line brought below 1 by a power of two, and those powers. None if float64 cannot hold that."""
    sizes = np.abs(matrix)
    largest = sizes.max(axis, keepdims=True)
    least = sizes.min(axis, keepdims=True, initial=np.inf, where=sizes > 0)
    if not all_finite(largest) or (least * 2.0**_MOST_BINADES < largest).any():
        return None
    scale = np.ldexp(np.longdouble(1), np.frexp(largest)[1])
    return matrix / scale, scale


def _split(matrix: Values, bits: int) -> tuple[Values, Values]:
    """Into multiples of 2^-bits and the rest, both in float64."""
    high = np.rint(matrix.astype(float) * 2.0**bits) / 2.0**bits
    return high, (matrix - high).astype(float)


def _split_product(a: Values, b: Values) -> Values:
    """Of matrices below 1. The leading parts have so few bits that their product is exact, in any order of summing."""
    bits = (53 - a.shape[-1].bit_length()) // 2
    (a_high, a_low), (b_high, b_low) = _split(a, bits), _split(b, bits)
    b_whole = b.astype(float)
    result: Values = (a_high @ b_high).astype(np.longdouble)
    result += a_high @ b_low + a_low @ b_whole
    # The other two products are rounded. That is harmless where their terms are far smaller than the whole's.
    a_sizes, b_sizes = np.abs(a_high + a_low), np.abs(b_whole)
    rounded = 2.0**-bits * (a_sizes.sum(-1, keepdims=True) + b_sizes.sum(-2, keepdims=True))
    whole = a_sizes @ b_sizes
    doubtful = (rounded > whole * 2.0**-10) & (whole > 0)
    for batch, row in zip(*doubtful.any(-1).nonzero(), strict=True):
        columns = doubtful[batch, row]
        result[batch, row, columns] = a[batch, row] @ b[batch][:, columns]
    return result


def _product(a: Values, b: Values, precise: bool) -> Values:
    """Of two stacks of matrices."""
    if a.real.dtype == b.real.dtype == np.float64:
        return np.asarray(a @ b)
    if a.dtype.kind == "c" or b.dtype.kind == "c":
        result = np.empty((*a.shape[:-1], b.shape[-1]), np.clongdouble)
        parts = np.concatenate([a.real, a.imag], -1)
        result.real = _product(parts, np.concatenate([b.real, -b.imag], -2), precise)
        result.imag = _product(parts, np.concatenate([b.imag, b.real], -2), precise)
        return result
    rows, columns = _scaled(a, -1), _scaled(b, -2)
    if rows is None or columns is None:
        return np.asarray(a @ b)
    (a, row_scale), (b, column_scale) = rows, columns
    scaled = _split_product(a, b) if precise else a.astype(float) @ b.astype(float)
    return np.asarray(scaled * row_scale * column_scale)


def _in_panels(a: Values, b: Values, precise: bool) -> Values:
    """A very large product, some rows at a time, so that its progress shows."""
    count = min(a.size * b.shape[-1] // _MOST_AT_ONCE, a.shape[1] // 128)
    if count < 2:
        return _product(a, b, precise)
    result, step = np.empty((*a.shape[:-1], b.shape[-1]), np.result_type(a, b)), math.ceil(a.shape[1] / count)
    for start in range(0, a.shape[1], step):
        with workspace().part(start // step, count):
            result[:, start : start + step] = _product(a[:, start : start + step], b, precise)
    return result


def _stacked(values: Values, letters: str, groups: Sequence[str], sizes: Mapping[str, int]) -> Values:
    """With one axis for each group of letters. Letters in no group are summed."""
    shape = [math.prod(sizes[letter] for letter in group) for group in groups]
    return np.asarray(np.einsum(f"{letters}->{''.join(groups)}", values).reshape(shape))


def contract(
    terms: Sequence[str], out: str, sizes: Mapping[str, int], arrays: Sequence[Values], precise: bool
) -> Values:
    """`np.einsum`, where no term repeats a letter. Unless `precise`, the digits of float64 are enough."""
    # numpy 2.4's einsum can write past the end of an empty result.
    if 0 in sizes.values():
        return np.zeros([sizes[letter] for letter in out], np.result_type(*arrays))
    if len(arrays) == 1 or math.prod(sizes.values()) < _LEAST_FOR_BLAS:
        return np.asarray(np.einsum(f"{','.join(terms)}->{out}", *arrays))
    (left, right, *other_terms), (a, b, *others) = terms, arrays
    wanted = out + "".join(other_terms)
    batch = "".join(letter for letter in left if letter in right and letter in wanted)
    inner = "".join(letter for letter in left if letter in right and letter not in wanted)
    rows = "".join(letter for letter in left if letter not in right and letter in wanted)
    columns = "".join(letter for letter in right if letter not in left and letter in wanted)
    a, b = _stacked(a, left, [batch, rows, inner], sizes), _stacked(b, right, [batch, inner, columns], sizes)
    # Splitting an operand costs more than a few passes over it in extended precision do.
    is_thin = min(*a.shape[1:], b.shape[2]) < 16
    letters = batch + rows + columns
    result = (a @ b if is_thin else _in_panels(a, b, precise)).reshape([sizes[letter] for letter in letters])
    if others:
        return contract([letters, *other_terms], out, sizes, [result, *others], precise)
    return result.transpose([letters.index(letter) for letter in out])
