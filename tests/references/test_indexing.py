"""References that sort, index, reshape and create, against Python's lists, loops, numpy, scipy and mpmath."""

import bisect
import itertools
import math
import statistics

import mpmath
import numpy as np
import pytest
import scipy.linalg

from opconform.ref import Equal
from opconform.spec import suite
from reference_values import reference

RNG = np.random.default_rng(0)
X = RNG.permutation(60).reshape(3, 4, 5) - 20.5
M = X[0]
TIED = RNG.integers(0, 4, 23).astype(float)
MASK = RNG.random((4, 5)) < 0.5
EDGES = [0.0, 1.0, 1.0, 3.0]
ROW = TIED.tolist()
RUNS = [[*run] for _, run in itertools.groupby(ROW)]
DISTINCT = sorted({*ROW})


def assigned(x, index, values):
    copy = x.copy()
    copy[index] = values
    return copy


def added(x, index, values):
    copy = x.copy()
    np.add.at(copy, index, values)
    return copy


def order(descending):
    return sorted(range(len(ROW)), key=ROW.__getitem__, reverse=descending)


TABLE = [
    ("sort", {"x": TIED}, [sorted(ROW), order(False)]),
    ("sort", {"x": TIED, "descending": True}, [sorted(ROW, reverse=True), order(True)]),
    ("sort", {"x": [2, math.nan, -math.inf]}, [[-math.inf, 2, math.nan], [2, 0, 1]]),
    ("argsort", {"x": TIED, "descending": True}, order(True)),
    ("kthvalue", {"x": X, "k": 2, "axis": 1}, [np.partition(X, 1, 1)[:, 1], np.argpartition(X, 1, 1)[:, 1]]),
    ("mode", {"x": TIED}, [statistics.mode(ROW), ROW.index(statistics.mode(ROW))]),
    ("argmax", {"x": TIED}, ROW.index(max(ROW))),
    ("argmin", {"x": TIED}, ROW.index(min(ROW))),
    ("searchsorted", {"x": TIED, "sequence": EDGES}, [bisect.bisect_left(EDGES, x) for x in ROW]),
    ("searchsorted", {"x": [math.nan], "sequence": EDGES}, np.searchsorted(EDGES, [math.nan])),
    ("bucketize", {"x": TIED, "boundaries": EDGES, "right": True}, [bisect.bisect_right(EDGES, x) for x in ROW]),
    ("unique", {"x": TIED}, [DISTINCT, [*map(DISTINCT.index, ROW)], [*map(ROW.count, DISTINCT)]]),
    (
        "unique_consecutive",
        {"x": TIED},
        [[run[0] for run in RUNS], [i for i, run in enumerate(RUNS) for _ in run], [*map(len, RUNS)]],
    ),
    ("isin", {"x": TIED, "candidates": EDGES, "invert": True}, [x not in EDGES for x in ROW]),
    ("take", {"x": X, "index": [[59, -2], [0, 0]]}, X.take([[59, -2], [0, 0]])),
    ("index_add", {"x": M, "axis": 0, "index": [2, 0, 2], "source": X[1, :3]}, added(M, [2, 0, 2], X[1, :3])),
    ("index_copy", {"x": M, "axis": 0, "index": [2, 0], "source": X[1, :2]}, np.array([X[1, 1], M[1], X[1, 0], M[3]])),
    ("index_fill", {"x": M, "axis": -1, "index": [3, 1], "value": 0}, M * [1, 0, 1, 0, 1]),
    ("index_put", {"x": M, "rows": [1, 0], "columns": [2, 4], "source": [7, 8]}, assigned(M, ([1, 0], [2, 4]), [7, 8])),
    (
        "index_put",
        {"x": M, "rows": [1, 1], "columns": [2, 2], "source": [7, 8], "accumulate": True},
        assigned(M, (1, 2), M[1, 2] + 15),
    ),
    ("masked_select", {"x": X, "mask": MASK}, [*itertools.compress(X.flat, itertools.cycle(MASK.flat))]),
    ("masked_fill", {"x": M, "mask": MASK, "value": 3}, np.ma.array(M, mask=MASK).filled(3)),
    ("masked_scatter", {"x": M, "mask": MASK, "source": TIED}, assigned(M, MASK, TIED[: MASK.sum()])),
    ("select_scatter", {"x": X, "axis": -3, "position": -1, "source": -M}, np.array([X[0], X[1], -M])),
    (
        "slice_scatter",
        {"x": M, "axis": 1, "start": 1, "stop": 99, "step": 2, "source": -M[:, 1::2]},
        M * [1, -1, 1, -1, 1],
    ),
    ("diagonal_scatter", {"x": M, "source": [0, 0, 0], "offset": -1}, M * (1 - np.eye(4, 5, -1))),
    ("slice", {"x": TIED, "start": -2, "stop": 3, "step": -3, "last": True}, ROW[-2:3:-3]),
    ("narrow", {"x": X, "axis": 1, "start": -3, "length": 2}, X[:, 1:3]),
    ("select", {"x": X, "axis": -2, "position": -1}, X[:, 3]),
    ("one_hot", {"x": [[2, 0], [3, 3]], "classes": 4}, np.eye(4)[[[2, 0], [3, 3]]]),
    ("flatten", {"x": X, "first": -2}, X.reshape(3, 20)),
    ("unflatten", {"x": X, "axis": -2, "sizes": [2, -1]}, X.reshape(3, 2, 2, 5)),
    ("moveaxis", {"x": X, "source": [0, 1], "destination": [-1, 0]}, np.einsum("ijk->jki", X)),
    ("repeat", {"x": M, "repeats": [2, 0, 1, 0], "axis": 0}, M[[0, 0, 2]]),
    ("stack", {"tensors": [M, -M], "axis": -1}, M[..., None] * [1, -1]),
    ("split", {"x": M, "sizes": 2, "axis": 1}, [M[:, :2], M[:, 2:4], M[:, 4:]]),
    ("unstack", {"x": X, "axis": 1}, [X[:, i] for i in range(4)]),
    ("flip", {"x": X, "axes": [0, -1]}, X[::-1, :, ::-1]),
    ("roll", {"x": TIED, "shift": 25}, ROW[-2:] + ROW[:-2]),
    ("rot90", {"x": M, "k": 1, "axes": [0, 1]}, M.T[::-1]),
    ("diag", {"x": EDGES, "offset": 0}, scipy.linalg.block_diag(*EDGES)),
    ("diagflat", {"x": M}, scipy.linalg.block_diag(*M.flat)),
    ("diagonal", {"x": X, "offset": 1, "axis1": 2, "axis2": 0}, np.einsum("iji->ji", X[1:, :, :2])),
    ("diag_embed", {"x": M, "axis1": 0, "axis2": -1}, np.einsum("bi,ij->ibj", M, np.eye(5))),
    ("diag_embed", {"x": M, "offset": -2}, np.array([np.diag(row, -2) for row in M])),
    ("unfold", {"x": M, "axis": -2, "size": 2, "step": 2}, np.array([M[:2].T, M[2:].T])),
    ("meshgrid", {"tensors": [EDGES, ROW, [1, 2]], "indexing": "xy"}, [*np.meshgrid(EDGES, ROW, [1, 2])]),
    ("meshgrid", {"tensors": [EDGES, ROW]}, [*np.meshgrid(EDGES, ROW, indexing="ij")]),
    ("zeros", {"shape": [2, 3]}, [[0] * 3] * 2),
    ("ones", {"shape": [2, 3]}, [[1] * 3] * 2),
    ("full", {"shape": [], "value": 0.1}, 0.1),
    ("zeros_like", {"x": [math.nan, 2]}, [0, 0]),
    ("ones_like", {"x": [math.inf, 2]}, [1, 1]),
    ("full_like", {"x": M, "value": -2}, [[-2] * 5] * 4),
    ("tril_indices", {"rows": 4, "columns": 7, "offset": 1}, np.array(np.tril_indices(4, 1, 7))),
    ("triu_indices", {"rows": 7, "columns": 4, "offset": -2}, np.array(np.triu_indices(7, -2, 4))),
]


@pytest.mark.parametrize(("op", "args", "expected"), TABLE, ids=[op for op, *_ in TABLE])
def test_values(op, args, expected):
    actual = reference(op, **args)
    for got, due in zip(actual, expected, strict=True) if isinstance(actual, list) else [(actual, expected)]:
        np.testing.assert_array_equal(got.astype(float), np.asarray(due, float), strict=True)


@pytest.mark.parametrize("include_self", [True, False])
@pytest.mark.parametrize(
    ("reduce", "function"), [("sum", sum), ("prod", math.prod), ("mean", statistics.mean), ("amax", max), ("amin", min)]
)
def test_scatter_reduce(reduce, function, include_self):
    index = np.random.default_rng(1).integers(0, 4, M.shape)
    expected = M.copy()
    for row, column in np.ndindex(M.shape):
        if sent := X[1, index[:, column] == row, column].tolist():
            expected[row, column] = function(sent + [M[row, column]] * include_self)
    actual = reference(
        "scatter_reduce", x=M, axis=0, index=index, source=X[1], reduce=reduce, include_self=include_self
    )
    np.testing.assert_allclose(actual.astype(float), expected, rtol=1e-15)


@pytest.mark.parametrize(
    ("reduce", "ufunc", "identity"),
    [("sum", np.add, 0), ("prod", np.multiply, 1), ("amax", np.maximum, -np.inf), ("amin", np.minimum, np.inf)],
)
def test_reductions_of_slices_match_numpy(reduce, ufunc, identity):
    rng, index = np.random.default_rng(2), np.array([0, 0, 0, 2, 3, 3])
    x, source, segments = rng.normal(size=(4, 2)), rng.normal(size=(6, 2)), np.full((4, 2), float(identity))
    updated = x.copy()
    ufunc.at(updated, index, source)
    ufunc.at(segments, index, source)
    shuffled = {"x": source[::-1], "segment_ids": index[::-1], "num_segments": 4}
    for actual, expected in (
        (reference("index_reduce", x=x.T, axis=1, index=index, source=source.T, reduce=reduce), updated.T),
        (reference("unsorted_segment_reduce", **shuffled, reduce=reduce), segments),
        (reference("segment_reduce", x=source, lengths=[3, 0, 1, 2], reduce=reduce), segments),
    ):
        np.testing.assert_allclose(actual.astype(float), expected, rtol=1e-14)


def test_negative_widths_crop():
    assert reference("pad", x=[[[1, 2, 3, 4]]], widths=[-1, 2], mode="reflect").tolist() == [[[2, 3, 4, 3, 2]]]
    # Whether the end wraps round to the 1 that was cropped is open.
    assert reference("pad", x=[[[1, 2, 3]]], widths=[-1, 1], mode="circular").tolist() == [[[2, 3, None]]]


def test_large_integers_stay_exact():
    big = 2**53 + 1
    assert reference("arange", "int64", start=big, stop=big + 5, step=2).tolist() == [big, big + 2, big + 4]
    assert reference("full", "int64", shape=[1], value=big).tolist() == [big]
    assert reference("masked_fill", "int64", x=[0, 1], mask=[True, False], value=big).tolist() == [big, 1]


@pytest.mark.parametrize(
    ("op", "args", "exact"),
    [
        ("arange", {"start": 0.1, "stop": 0.75, "step": 0.1}, lambda: mpmath.arange(0.1, 0.75, 0.1)),
        ("linspace", {"start": 0.1, "stop": 2.5, "count": 8}, lambda: mpmath.linspace(0.1, 2.5, 8)),
        (
            "logspace",
            {"start": -1, "stop": 2.5, "count": 6, "base": 0.7},
            lambda: [mpmath.power(0.7, power) for power in mpmath.linspace(-1, 2.5, 6)],
        ),
    ],
)
def test_ranges(op, args, exact):
    with mpmath.workdps(40):
        np.testing.assert_allclose(reference(op, **args).astype(float), [*map(float, exact())], rtol=3e-16)


LINE = {"x": np.array([5.0, 1, 5, 1, 3]), "axis": 0}


@pytest.mark.parametrize(
    ("op", "args", "results", "right"),
    [
        ("argsort", {**LINE, "descending": False, "stable": False}, [[3, 1, 4, 2, 0]], True),
        ("argsort", {**LINE, "descending": False, "stable": True}, [[3, 1, 4, 2, 0]], False),
        ("argsort", {**LINE, "descending": True, "stable": True}, [[0, 2, 4, 1, 3]], True),
        ("argsort", {**LINE, "descending": False, "stable": False}, [[1, 1, 4, 0, 2]], False),
        ("argsort", {**LINE, "descending": False, "stable": False}, [[1, 4, 3, 0, 2]], False),
        ("kthvalue", {**LINE, "k": 1, "keepdims": False}, [1.0, 3], True),
        ("kthvalue", {**LINE, "k": 1, "keepdims": False}, [1.0, 4], False),
        ("mode", {**LINE, "keepdims": False}, [1.0, 3], True),
        ("mode", {**LINE, "keepdims": False}, [3.0, 4], False),
        ("unique", {"x": LINE["x"]}, [[1, 3, 5], [2, 0, 2, 0, 1], [2, 1, 2]], True),
        ("unique", {"x": LINE["x"]}, [[1, 3, 5], [0, 1, 0, 1, 2], [2, 1, 2]], False),
    ],
)
def test_judges_take_every_right_answer_and_no_other(op, args, results, right):
    spec = suite.load().specs[op]
    claims = spec.function(spec.model.judge)([np.array(result) for result in results], **args)
    assert all(np.all(c.actual == c.expected if isinstance(c, Equal) else c.truth) for c in claims) == right
