"""The references of linear algebra against numpy, scipy, mpmath and ONNX."""

import mpmath
import numpy as np
import pytest
from scipy import linalg

from opconform.ref import Equal
from opconform.spec import suite
from reference_values import onnx_cases, reference

DTYPES = ["float64", "complex128"]


def draw(dtype, *shapes):
    rng = np.random.default_rng(7)
    return [rng.normal(size=shape) + (1j * rng.normal(size=shape) if dtype == "complex128" else 0) for shape in shapes]


def close(actual, expected, tolerance=1e-12):
    assert np.shape(actual) == np.shape(expected)
    assert np.abs(actual - expected).max(initial=0) <= tolerance * np.abs(expected).max(initial=0)


SQUARES, TALL, WIDE, SIDES = {"a": (2, 4, 4)}, {"a": (2, 5, 3)}, {"a": (3, 5)}, {"a": (4, 4), "b": (4, 2)}
SCALES = {"beta": 0.3, "alpha": -2.0}
TABLE = [
    ("matmul", {"x": (2, 1, 3, 4), "y": (3, 4, 2)}, {}, np.matmul),
    ("dot", {"x": (5,), "y": (5,)}, {}, np.dot),
    ("vecdot", {"x": (4, 3), "y": (4, 3)}, {"axis": -2}, lambda x, y: np.vecdot(x, y, axis=-2)),
    ("inner", {"x": (2, 3, 4), "y": (5, 4)}, {}, np.inner),
    ("outer", {"x": (3,), "y": (4,)}, {}, np.outer),
    ("cross", {"x": (3, 4), "y": (3, 4)}, {"axis": 0}, lambda x, y: np.cross(x, y, axis=0)),
    ("kron", {"x": (2, 3, 2), "y": (3, 4)}, {}, np.kron),
    ("tensordot", {"x": (2, 3), "y": (2, 4)}, {"axes": [[0], [0]]}, lambda x, y: x.T @ y),
    ("einsum", {"x": (3, 3), "y": (3, 4)}, {"equation": "ii,ij->j"}, lambda x, y: np.diag(x) @ y),
    ("addmm", {"base": (4,), "x": (3, 2), "y": (2, 4)}, SCALES, lambda c, x, y: 0.3 * c - 2 * x @ y),
    ("addmv", {"base": (3,), "x": (3, 2), "y": (2,)}, SCALES, lambda c, x, y: 0.3 * c - 2 * x @ y),
    ("baddbmm", {"base": (3, 1), "x": (2, 3, 2), "y": (2, 2, 4)}, SCALES, lambda c, x, y: 0.3 * c - 2 * x @ y),
    ("multi_dot", {"a": (3,), "b": (3, 4), "c": (4, 2), "d": (2, 5)}, {}, lambda *chain: np.linalg.multi_dot(chain)),
    ("trace", {"x": (2, 3, 5)}, {"offset": 1}, lambda x: np.linalg.trace(x, offset=1)),
    ("vander", {"x": (4,)}, {}, np.vander),
    ("vander", {"x": (4,)}, {"n": 6, "increasing": True}, lambda x: np.vander(x, 6, True)),
    *(("matrix_power", SQUARES, {"n": n}, lambda a, n=n: np.linalg.matrix_power(a, n)) for n in (0, 5, -3)),
    ("matrix_exp", SQUARES, {}, linalg.expm),
    *(
        ("matrix_norm", TALL, {"ord": p}, lambda a, p=p: np.linalg.matrix_norm(a, ord=p))
        for p in ("fro", "nuc", 1, -1, 2, -2, np.inf, -np.inf)
    ),
    *(("cond", SQUARES, {"p": p}, lambda a, p=p: np.linalg.cond(a, p)) for p in (None, -2, "fro", "nuc", 1, np.inf)),
    ("det", {"a": (2, 9, 9)}, {}, np.linalg.det),
    ("slogdet", SQUARES, {}, lambda a: np.array(np.linalg.slogdet(a))),
    ("inv", SQUARES, {}, np.linalg.inv),
    ("solve", {"a": (2, 4, 4), "b": (4,)}, {}, np.linalg.solve),
    ("solve", {"a": (4, 4), "b": (2, 4)}, {"left": False}, lambda a, b: b @ np.linalg.inv(a)),
    ("solve_triangular", SIDES, {"upper": True}, linalg.solve_triangular),
    (
        "solve_triangular",
        SIDES,
        {"upper": False, "unitriangular": True},
        lambda a, b: linalg.solve_triangular(a, b, lower=True, unit_diagonal=True),
    ),
    *(("lstsq", {"a": (m, 4), "b": (m, 2)}, {}, lambda a, b: linalg.lstsq(a, b)[0]) for m in (6, 3)),
    *(("pinv", a, {"rtol": r}, lambda a, r=r: np.linalg.pinv(a, r)) for a in (TALL, WIDE) for r in (1e-9, 0.6)),
    ("matrix_rank", TALL, {"rtol": 0.6}, lambda a: np.linalg.matrix_rank(a, rtol=0.6)),
    *(("eigvalsh", SQUARES, {"uplo": side}, lambda a, side=side: np.linalg.eigvalsh(a, side)) for side in "LU"),
    *(("svdvals", a, {}, np.linalg.svdvals) for a in (TALL, WIDE)),
]


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(("op", "shapes", "params", "oracle"), TABLE, ids=[row[0] for row in TABLE])
def test_against_numpy_and_scipy(op, shapes, params, oracle, dtype):
    tensors = draw(dtype, *shapes.values())
    close(np.asarray(reference(op, dtype, **dict(zip(shapes, tensors, strict=True)), **params)), oracle(*tensors))


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("upper", [False, True])
def test_cholesky_and_its_solves(dtype, upper):
    root, b = draw(dtype, (4, 6), (4, 2))
    a = root @ root.conj().T
    factor = linalg.cholesky(a, lower=not upper)
    close(reference("cholesky", dtype, a=a, upper=upper), factor)
    close(reference("cholesky_solve", dtype, b=b, factor=factor, upper=upper), np.linalg.solve(a, b))
    close(reference("cholesky_inverse", dtype, factor=factor, upper=upper), np.linalg.inv(a))


@pytest.mark.parametrize("shape", [(5, 5), (5, 3), (3, 5)])
def test_lu_factor_is_lapacks(shape):
    (a,) = draw("float64", shape)
    packed, pivots = reference("lu_factor", a=a)
    close(packed, linalg.lu_factor(a)[0])
    assert (pivots == linalg.lu_factor(a)[1] + 1).all()


@pytest.mark.parametrize("dtype", DTYPES)
def test_householder_product_rebuilds_q(dtype):
    (a,) = draw(dtype, (5, 3))
    (packed, tau), _ = linalg.qr(a, mode="raw")
    close(reference("householder_product", dtype, a=packed, tau=tau), np.linalg.qr(a)[0])


def test_the_default_rank_tolerance_follows_the_dtype():
    a = np.diag([1, 1e-10])
    assert [reference("matrix_rank", dtype, a=a) for dtype in ("float32", "float64")] == [1, 2]


def test_a_zero_beta_hides_nan():
    assert reference("addmm", base=[[np.nan]], x=[[2]], y=[[3]], beta=0) == 6


def test_integer_products_are_exact_until_they_overflow():
    product = reference("matmul", "int64", x=[[2**53 + 1]], y=[[1, 2**11]])
    assert product.tolist() == [[2**53 + 1, None]]


@pytest.mark.parametrize("a", [[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 2, 3], [2, 4, 6], [3, 6, 9]]])
def test_the_gradient_of_a_zero_determinant_is_the_cofactors(a):
    cofactors = np.cross(np.roll(a, -1, 0), np.roll(a, 1, 0))
    assert np.abs(reference("det", check="grad", a=a) - cofactors).max() < 1e-15


@pytest.mark.skipif(np.finfo(np.longdouble).eps > 1e-18, reason="needs extended precision")
@pytest.mark.parametrize(
    ("op", "oracle"),
    [
        ("inv", mpmath.inverse),
        ("det", lambda a: [mpmath.det(a)]),
        ("matrix_exp", mpmath.expm),
        ("cholesky", mpmath.cholesky),
        ("eigvalsh", lambda a: mpmath.eigsy(a, eigvals_only=True)),
        ("svdvals", lambda a: mpmath.svd_r(a, compute_uv=False)),
    ],
)
def test_beyond_float64_against_mpmath(op, oracle):
    a = linalg.hilbert(4) + np.eye(4) / 4
    with mpmath.workdps(40):
        expected = np.array([np.longdouble(str(value)) for value in oracle(mpmath.matrix(a.tolist()))])
    close(np.ravel(reference(op, a=a)), expected, 1e-17)


def accepted(op, results, **args):
    spec = suite.load().specs[op]
    return all(
        np.allclose(claim.actual, claim.expected, 0, 1e-12) if isinstance(claim, Equal) else np.all(claim.truth)
        for claim in spec.function(spec.model.judge, "judge")(list(results), **args)
    )


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    ("op", "shape", "params", "oracle"),
    [
        ("qr", (2, 5, 3), {"mode": "reduced"}, np.linalg.qr),
        ("qr", (5, 3), {"mode": "complete"}, linalg.qr),
        ("lu", (5, 3), {}, linalg.lu),
        ("svd", (3, 5), {"full_matrices": True}, np.linalg.svd),
        ("eigh", (2, 4, 4), {"uplo": "L"}, np.linalg.eigh),
        ("eigvals", (2, 4, 4), {}, lambda a: [np.linalg.eigvals(a)[..., ::-1] + 0j]),
    ],
)
def test_judges_accept_lapack_and_refuse_a_changed_factor(op, shape, params, oracle, dtype):
    (a,) = draw(dtype, shape)
    results = list(oracle(a))
    expected = reference(op, dtype, a=a, **params)
    assert [each.shape for each in (expected if len(results) > 1 else [expected])] == [each.shape for each in results]
    assert accepted(op, results, a=a, **params)
    for changed in results:
        assert not accepted(op, [each * 1.001 if each is changed else each for each in results], a=a, **params)


@pytest.mark.xdist_group("onnx")
@pytest.mark.parametrize(("node", "op", "names"), [("MatMul", "matmul", "xy"), ("Det", "det", "a")])
@pytest.mark.slow
def test_onnx_cases(node, op, names):
    for case in onnx_cases(node):
        close(reference(op, **dict(zip(names, case.inputs, strict=True))), case.outputs[0], 1e-5)


@pytest.mark.xdist_group("onnx")
@pytest.mark.slow
def test_onnx_gemm():
    cases = [case for case in onnx_cases("Gemm") if case.inputs[0].ndim == case.inputs[1].ndim == 2]
    assert cases
    for case in cases:
        (x, y, base), given = [*case.inputs, [0]][:3], case.attributes.get
        x, y = x.T if given("transA") else x, y.T if given("transB") else y
        actual = reference("addmm", base=base, x=x, y=y, beta=given("beta", 1), alpha=given("alpha", 1))
        close(actual, case.outputs[0], 1e-5)


@pytest.mark.xdist_group("onnx")
@pytest.mark.slow
def test_onnx_einsum():
    cases = [case for case in onnx_cases("Einsum") if len(case.inputs) == 2 and case.outputs[0].dtype == float]
    assert cases
    for case in cases:
        x, y = case.inputs
        close(reference("einsum", equation=case.attributes["equation"], x=x, y=y), case.outputs[0])
