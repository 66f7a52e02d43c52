"""Reductions, statistics, norms and scans against NumPy, SciPy, mpmath and ONNX's node cases."""

import mpmath
import numpy as np
import pytest
from scipy import integrate, special
from scipy.spatial import distance

from opconform.cases.literals import literal_case
from opconform.expect.compute import expect
from opconform.spec import suite
from reference_values import onnx_cases, reference

RNG = np.random.default_rng(0)
X = RNG.uniform(-3, 3, (3, 4, 5))
HOLES = np.where(RNG.random(X.shape) < 0.15, np.nan, X)
SPARSE = X * (RNG.random(X.shape) < 0.7) * np.array([1, 0, 1])[:, None, None]
NORMS = [2, 1, 3, 0, np.inf]


def agree(actual, expected, rtol=1e-12):
    assert np.shape(actual) == np.shape(expected)
    assert not np.ma.is_masked(actual)
    np.testing.assert_allclose(np.asarray(actual, complex), np.asarray(expected, complex), rtol=rtol)


def lower(function):
    return lambda x, axis, keepdims: function(x, 0.5, axis, method="lower", keepdims=keepdims)


@pytest.mark.parametrize(("axis", "keepdims"), [(-1, False), (1, True), (None, False), ([0, 2], True)])
@pytest.mark.parametrize(
    ("op", "theirs"),
    [
        *((op, getattr(np, op)) for op in ("sum", "prod", "mean", "max", "min", "all", "any", "var", "std")),
        ("nansum", np.nansum),
        ("nanmean", np.nanmean),
        ("vector_norm", np.linalg.vector_norm),
        ("logsumexp", special.logsumexp),
        ("median", lower(np.quantile)),
        ("nanmedian", lower(np.nanquantile)),
    ],
)
def test_reduces_as_numpy_does(op, theirs, axis, keepdims):
    for x in (SPARSE, HOLES):
        ours = reference(op, x=x, axis=axis, keepdims=keepdims)
        expected = theirs(x, axis=tuple(axis) if isinstance(axis, list) else axis, keepdims=keepdims)
        agree(ours[0] if "median" in op else ours, expected)


@pytest.mark.parametrize(("op", "value"), [("sum", 0), ("prod", 1), ("all", 1), ("any", 0), ("logsumexp", -np.inf)])
def test_an_empty_slice_gives_the_identity(op, value):
    agree(reference(op, x=np.zeros((2, 0)), axis=1), [value, value])


@pytest.mark.parametrize(("bits", "digits"), [(32, 24), (64, 53)])
def test_the_median_of_converted_integers_rounds_before_it_averages(bits, digits):
    x, spec = [0, 2**digits + 1, 2**digits + 5, 2 ** (digits + 1)], suite.load().specs["median"]
    case = literal_case(spec, f"int{bits}", {"x": x, "axis": 0}, 0, "try")
    values = expect(spec, case, ["output"], f"midpoint_of_float{bits}").checks["output"][0]
    with mpmath.workprec(digits):
        middle = [int(mpmath.mpf(each)) for each in x[1:3]]
    assert int(values.value) == sum(middle) // 2 != sum(x[1:3]) // 2


def test_integers_accumulate_in_int64():
    assert reference("sum", "int32", x=[2**31 - 1, 1]) == 2**31
    assert reference("cumulative_prod", "int32", x=[2**20, 2**20], axis=0).tolist() == [2**20, 2**40]


def test_logsumexp_at_infinities_and_near_zero():
    agree(reference("logsumexp", x=[[-np.inf, -np.inf], [np.inf, 1], [-np.inf, 2]], axis=1), [-np.inf, np.inf, 2])
    with mpmath.workdps(60):
        agree(reference("logsumexp", x=[0, -50], axis=0), float(mpmath.log(1 + mpmath.exp(-50))), 1e-15)


def test_a_variance_keeps_its_digits_under_an_offset():
    agree(reference("var", x=2.0**50 + np.array([1, 2, 6]), correction=1), 7, 1e-16)


@pytest.mark.parametrize("method", ["linear", "lower", "higher", "midpoint", "nearest"])
@pytest.mark.parametrize("op", ["quantile", "nanquantile"])
def test_quantiles(op, method):
    q = [0.0, 0.3127, 0.8, 1.0]
    agree(reference(op, x=HOLES, q=q, axis=2, interpolation=method), getattr(np, op)(HOLES, q, 2, method=method))


@pytest.mark.parametrize("p", NORMS)
def test_norms_and_distances(p):
    a, b = SPARSE[0], SPARSE[2]

    def metric(u, v):
        return np.linalg.norm(u - v, p)

    agree(reference("vector_norm", "complex128", x=a + 1j * b, p=p, axis=1), np.linalg.norm(a + 1j * b, p, 1))
    agree(reference("dist", x=a, y=b, p=p), metric(a.ravel(), b.ravel()))
    agree(reference("cdist", x=a, y=b[:3], p=p), distance.cdist(a, b[:3], metric))
    agree(reference("pdist", x=a, p=p), distance.pdist(a, metric))


@pytest.mark.parametrize("p", [1, 2, 3])
def test_renorm_caps_the_norm_of_each_slice(p):
    norms = np.linalg.vector_norm(X, axis=(0, 2), ord=p, keepdims=True)
    cap = float(np.median(norms))
    agree(reference("renorm", x=X, p=p, axis=1, maxnorm=cap), X * np.minimum(norms, cap) / norms)


@pytest.mark.parametrize("correction", [0, 1])
@pytest.mark.parametrize("fweights", [None, [1, 3, 2, 1, 4]])
@pytest.mark.parametrize("aweights", [None, [0.5, 1, 2, 3, 0.25]])
def test_cov(correction, fweights, aweights):
    z, weights = X[0] + 1j * X[1], {"fweights": fweights, "aweights": aweights}
    agree(reference("cov", "complex128", x=z, correction=correction, **weights), np.cov(z, ddof=correction, **weights))


@pytest.mark.parametrize("axis", [0, -1])
@pytest.mark.parametrize(
    ("op", "ufunc"),
    [
        ("cumulative_sum", np.add),
        ("cumulative_prod", np.multiply),
        ("logcumsumexp", np.logaddexp),
        ("cummax", np.maximum),
        ("cummin", np.minimum),
    ],
)
def test_scans(op, ufunc, axis):
    for x in (X, HOLES):
        ours = reference(op, x=x, axis=axis)
        with np.errstate(invalid="ignore"):
            agree(ours[0] if op in ("cummax", "cummin") else ours, ufunc.accumulate(x, axis))


POINTS = np.array([0, 0.5, 2, 3.25])
COUNTED = [4, 0, 4, 1]


@pytest.mark.parametrize(
    ("op", "args", "expected"),
    [
        ("count_nonzero", {"x": SPARSE, "axis": 1}, np.count_nonzero(SPARSE, 1)),
        ("corrcoef", {"x": X[0]}, np.corrcoef(X[0])),
        ("diff", {"x": X, "n": 2, "axis": 1, "prepend": SPARSE}, np.diff(X, 2, 1, prepend=SPARSE)),
        ("diff", {"x": X, "append": SPARSE}, np.diff(X, append=SPARSE)),
        ("trapezoid", {"y": X, "x": POINTS, "axis": 1}, integrate.trapezoid(X, POINTS, axis=1)),
        ("trapezoid", {"y": X, "dx": 0.1}, integrate.trapezoid(X, dx=0.1)),
        ("cumulative_trapezoid", {"y": X, "x": POINTS, "axis": 1}, integrate.cumulative_trapezoid(X, POINTS, axis=1)),
        ("bincount", {"x": COUNTED, "minlength": 7}, np.bincount(COUNTED, minlength=7)),
        ("bincount", {"x": COUNTED, "weights": POINTS}, np.bincount(COUNTED, POINTS)),
        ("histc", {"x": X, "bins": 7, "low": -2.5, "high": 2.0}, np.histogram(X, 7, (-2.5, 2))[0]),
        ("histc", {"x": X, "bins": 7}, np.histogram(X, 7)[0]),
    ],
)
def test_the_others(op, args, expected):
    agree(reference(op, "int64" if op == "bincount" else "float64", **args), expected)


@pytest.mark.xdist_group("onnx")
@pytest.mark.parametrize(
    ("node", "op", "fixed"),
    [
        *((f"Reduce{op.title()}", op, {}) for op in ("sum", "prod", "mean", "max", "min")),
        ("ReduceLogSumExp", "logsumexp", {}),
        ("ReduceL1", "vector_norm", {"p": 1}),
        ("ReduceL2", "vector_norm", {"p": 2}),
    ],
)
@pytest.mark.slow
def test_onnx_reductions(node, op, fixed):
    # ONNX alone gives the extreme of nothing a value.
    cases = [case for case in onnx_cases(node) if case.inputs[0].size or op not in ("max", "min")]
    assert cases
    for case in cases:
        x, *axes = case.inputs
        axis = (axes and axes[0].tolist()) or ([] if case.attributes.get("noop_with_empty_axes") else None)
        keepdims = bool(case.attributes.get("keepdims", 1))
        rtol = 1e-3 if x.dtype == np.float16 else 1e-5
        agree(reference(op, x=x.astype(float), axis=axis, keepdims=keepdims, **fixed), case.outputs[0], rtol)


@pytest.mark.xdist_group("onnx")
@pytest.mark.slow
def test_onnx_cumsum():
    cases = [case for case in onnx_cases("CumSum") if not any(case.attributes.values())]
    assert cases
    for case in cases:
        agree(reference("cumulative_sum", x=case.inputs[0], axis=int(case.inputs[1])), case.outputs[0])
