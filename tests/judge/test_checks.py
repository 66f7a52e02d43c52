"""The verdict rules, each on the example that called for it. No framework is needed."""

import numpy as np
import pytest
from scipy import stats

from commands import write_suite
from judging import judged, prepare
from opconform import dtypes
from opconform.cases.literals import literal_case
from opconform.expect.compute import expect
from opconform.judge.laws import judge_draws
from opconform.judge.messages import message
from opconform.ref import Law
from opconform.spec.library import Library
from opconform.spec.reading import read_text
from opconform.spec.spec import Spec
from opconform.spec.suite import load

REFERENCES = """
@scalar(edges=np.sin)
def sin(x): return x.sin()
@scalar(edges=np.log)
def log(x): return x.log()
@scalar(edges=np.log1p)
def log1p(x): return x.log1p()
@scalar(edges=np.sinh)
def sinh(x): return x.sinh()
@scalar
def gelu(x): return x * (-x / ball(2).sqrt()).erfc() / 2
@scalar
def relu(x): return x if x > 0 else 0 * x
@array
def total(x): return x.sum()
@array
def norm(x): return np.sqrt((x * x).sum())
@array
def variance(x): return ((x - x.mean()) ** 2).mean()
@array
def softmax(x): return np.exp(x - x.max()) / np.exp(x - x.max()).sum()
@array
def rint(x): return np.rint(x)
@array
def away(x): return np.trunc(x + np.sign(x) / 2)
"""
AWAY = "conventions: {away: {summary: Away from zero., source: C99., frameworks: [paddle], reference: own.away}}"
SPECS = {
    "log1p": "kind: elementwise\natol: derivatives",
    "rint": f"kind: elementwise\naccuracy: exact\n{AWAY}",
    "softmax": "kind: normalisation",
    **dict.fromkeys(("total", "norm", "variance"), "kind: reduction"),
}


def outcome(spec, dtype, args, actual, check="output", framework="torch"):
    return judged(prepare(spec, dtype, args, check), actual, check, framework)


@pytest.fixture(scope="module")
def verdict(tmp_path_factory):
    library = Library(write_suite(tmp_path_factory.mktemp("rules"), {}, REFERENCES) / "reference")

    def verdict_of(op, dtype, x, actual, **options):
        text = f"op: {op}\nsummary: s\nargs: {{x: {{dtypes: floats}}}}\nreference: own.{op}\n"
        text += f"calls: {{torch: torch.f(x), paddle: paddle.f(x)}}\n{SPECS.get(op, 'kind: elementwise')}"
        spec = Spec(read_text(op, text), "own", library)
        return outcome(spec, dtype, {"x": x}, [dtypes.cast(actual, dtype)], **options).verdict

    return verdict_of


@pytest.mark.parametrize(
    ("op", "dtype", "x", "actual", "expected"),
    [
        ("sin", "float32", 1, np.sin(1) * (1 + 2e-7), "pass"),
        ("sin", "float32", 1, np.sin(1) * (1 + 2e-5), "imprecise"),
        ("sin", "float32", 1, np.sin(1) * (1 + 2e-4), "fail"),
        ("sin", "float64", 1, np.float32(np.sin(1)), "fail"),
        ("sin", "float32", 1e30, np.sin(float(np.float32(1e30))), "pass"),
        ("sin", "float32", 1e30, 0.25, "skipped"),
        ("sin", "float32", 1e30, np.nan, "fail"),
        ("sin", "float32", np.inf, np.nan, "pass"),
        ("sin", "float32", np.nan, 0, "fail"),
        ("sin", "float32", 1e-42, 0, "differs"),
        ("gelu", "float32", -6.5, 0, "imprecise"),
        ("gelu", "float32", np.inf, 1, "skipped"),
        ("log1p", "float32", 1e-10, 0, "fail"),
        ("log", "float32", 0, -np.inf, "pass"),
        ("log", "float32", 0, np.nan, "differs"),
        ("log", "float32", 0, -1e38, "fail"),
        ("log", "float32", -1, -np.inf, "fail"),
        ("sinh", "float32", 89.25, np.inf, "fail"),
        ("sinh", "float32", 90, np.inf, "pass"),
        ("sinh", "float32", 90, -np.inf, "fail"),
        ("sinh", "float32", 90, 3.4e38, "fail"),
        ("relu", "float32", -0.0, 0.0, "pass"),
        ("softmax", "float32", [1, 2], [0, 0], "fail"),
        ("total", "bfloat16", [1] * 6000, 256, "fail"),
        ("total", "float32", [3e38, 3e38, -3e38], np.inf, "imprecise"),
        ("total", "float32", [1e-20, 1e-20], 0, "fail"),
        ("norm", "float32", [1e25, 1e25], np.inf, "imprecise"),
        ("norm", "float32", [1e-30, 1e-30], 0, "imprecise"),
        ("norm", "float32", [1e10, 1e10], np.inf, "fail"),
        ("variance", "float32", [0.1] * 7, 5e-17, "skipped"),
        ("rint", "float32", 2.5, 2, "pass"),
        ("rint", "float32", 2.5, 3, "fail"),
        ("rint", "float32", 2.5, 2.0000002, "fail"),
    ],
)
def test_an_output(verdict, op, dtype, x, actual, expected):
    assert verdict(op, dtype, x, actual) == expected


def test_a_convention_holds_only_for_its_framework(verdict):
    assert verdict("rint", "float32", [0.5, 2.5], [1, 3], framework="paddle") == "differs"
    assert verdict("rint", "float32", [0.5, 2.5], [1, 4], framework="paddle") == "fail"


@pytest.mark.parametrize(
    ("slope", "expected"), [(0, "pass"), (0.5, "pass"), (1, "pass"), (1.1, "fail"), (np.nan, "differs")]
)
def test_any_subgradient_is_right(verdict, slope, expected):
    assert verdict("relu", "float32", 0, slope, check="grad") == expected


def test_a_long_sequential_sum_is_imprecise(verdict):
    x = np.full(300_000, 0.1, np.float32)
    assert verdict("total", "float32", x, x.cumsum()[-1]) == "imprecise"
    assert verdict("total", "float32", x, x.sum()) == "pass"


def test_a_one_pass_variance_fails(verdict):
    x = np.float32(3000) + np.random.default_rng(0).random(50, np.float32)
    assert verdict("variance", "float32", x, (x * x).mean() - x.mean() ** 2) == "fail"
    assert verdict("variance", "float32", x, x.var()) == "pass"


@pytest.mark.parametrize("seed", range(10))
def test_an_honest_long_product_passes(seed):
    x, y = np.random.default_rng(seed).standard_normal((2, 4096), np.float32)
    assert (
        outcome(load().specs["matmul"], "float32", {"x": x, "y": y}, [np.asarray((x * y).cumsum()[-1])]).verdict
        == "pass"
    )


@pytest.mark.parametrize(
    ("indices", "expected"), [([0, 2], "pass"), ([2, 0], "pass"), ([0, 0], "fail"), ([0, 1], "fail"), ([0, 9], "fail")]
)
def test_any_order_among_ties_is_right(indices, expected):
    actual = [np.float32([5, 5]), np.array(indices)]
    assert outcome(load().specs["topk"], "float32", {"x": [5, 1, 5], "k": 2}, actual).verdict == expected


def test_a_factorisation_is_judged_by_its_properties():
    a = np.random.default_rng(0).standard_normal((4, 3))
    u, s, vh = np.linalg.svd(a, full_matrices=False)
    outcomes = [
        outcome(load().specs["svd"], "float64", {"a": a, "full_matrices": False}, [-u, s, v]) for v in (-vh, vh)
    ]
    assert [(each.verdict, each.symptom) for each in outcomes] == [("pass", ""), ("fail", "property")]


def drawn(distribution, draw, dtype="float32"):
    first, second = (dtypes.cast(draw(), dtype) for _ in range(2))
    return judge_draws(Law(distribution, first.shape), [first, second, first])


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float64"])
def test_honest_samplers_pass(seed, dtype):
    rng, n = np.random.default_rng(seed), 100_000
    assert drawn(stats.uniform(), lambda: rng.random(n), dtype).verdict == "pass"
    assert drawn(stats.geom(0.002), lambda: rng.geometric(0.002, n), dtype).verdict == "pass"
    assert drawn(stats.cauchy(), lambda: rng.standard_cauchy(n), dtype).verdict == "pass"


def test_wrong_samplers_fail():
    rng, n = np.random.default_rng(0), 784_000
    assert drawn(stats.geom(0.3), lambda: rng.geometric(0.306, n)).symptom == "law"
    assert "outside the support" in message(drawn(stats.geom(0.3), lambda: rng.geometric(0.3, n) - 1))
    assert "tail mass" in message(drawn(stats.norm(), lambda: rng.standard_normal(n).clip(-3.5, 3.5)))
    assert drawn(stats.norm(), lambda: np.repeat(rng.standard_normal(n // 2), 2)[:20_000]).verdict == "fail"
    assert "a shift of 0.40%" in message(drawn(stats.norm(), lambda: rng.standard_normal(n)))


@pytest.mark.parametrize("y", [0, -3])
def test_no_slope_is_judged_on_a_cut_across_which_only_the_value_is_continuous(y):
    spec = load().specs["pow"]
    case = literal_case(spec, "complex64", {"x": [complex(-0.75, -0.0), 0.75], "y": [y, y]}, 0)
    expectation = expect(spec, case, ["grad"])
    assert expectation.checks["output"][0].undecided is None
    assert expectation.checks["grad"][1].undecided.tolist() == [True, False]
