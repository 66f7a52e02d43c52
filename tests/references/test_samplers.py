"""NumPy's samplers pass each law, and fail it once a parameter is slightly wrong."""

import numpy as np
import pytest
from scipy import special

from opconform.judge.laws import judge_draws
from opconform.spec import suite
from opconform.terms import Verdict

N = 100_000
FILLED = {"x": np.ones(N)}
MADE = {"size": [N], "dtype": "float64"}
WEIGHTS = np.array([[1, 2, 0, 5], [0, 0, 1, 0], [1, 1, 1, 1.0]])
ROWS = np.tile([1, 2, 0, 5.0], (N // 2, 1))
LOGITS = np.array([[0, 1, -np.inf, 2], [900, 900, 900, 900], [-900, -901, -903, -899.0]])


def verdict(op, args, draw):
    spec = suite.load().specs[op]
    law = spec.function(spec.model.reference, "reference")(**args)
    rng = np.random.default_rng(0)
    first, second = draw(rng), draw(rng)
    assert first.shape == law.shape
    return judge_draws(law, [first, second, first]).verdict


def with_replacement(rng, error):
    return np.stack([rng.choice(4, N // 3, p=row / row.sum()) for row in WEIGHTS ** (error**4)])


def from_logits(rng, error):
    return np.stack([rng.choice(4, N // 3, p=special.softmax(row * error**4)) for row in LOGITS], axis=1)


def without_replacement(rng, error):
    """The classes whose exponential clocks ring first."""
    with np.errstate(divide="ignore"):
        return np.argsort(rng.exponential(size=ROWS.shape) / ROWS ** (error**2))[:, :2]


# Each draw takes a factor: 1 for the law itself, and 1.08 for a mistake.
SAMPLERS = [
    ("rand", MADE, lambda rng, e: rng.random(N) / e),
    ("uniform_", {**FILLED, "low": -2, "high": 5}, lambda rng, e: rng.uniform(-2, 5 / e, N)),
    ("randn", MADE, lambda rng, e: rng.normal(0, e, N)),
    ("normal", {**FILLED, "mean": 1.5, "std": 2.5}, lambda rng, e: rng.normal(1.5 * e, 2.5, N)),
    ("log_normal_", {**FILLED, "mean": 0.5, "std": 0.75}, lambda rng, e: rng.lognormal(0.5, 0.75 * e, N)),
    ("exponential_", {**FILLED, "rate": 2.5}, lambda rng, e: rng.exponential(e / 2.5, N)),
    ("cauchy_", {**FILLED, "loc": 1.5, "scale": 2.5}, lambda rng, e: 1.5 + 2.5 * e * rng.standard_cauchy(N)),
    ("laplace", {**MADE, "loc": 1.5, "scale": 2.5}, lambda rng, e: rng.laplace(1.5, 2.5 * e, N)),
    ("gumbel", {**MADE, "loc": 1.5, "scale": 2.5}, lambda rng, e: rng.gumbel(1.5, 2.5 * e, N)),
    ("gamma", {**MADE, "concentration": 2.5, "rate": 4}, lambda rng, e: rng.gamma(2.5, e / 4, N)),
    ("gamma", {**MADE, "concentration": 1 / 32, "rate": 1}, lambda rng, e: rng.gamma(e / 32, 1, N)),
    ("beta", {**MADE, "a": 2.5, "b": 0.75}, lambda rng, e: rng.beta(2.5 * e, 0.75, N)),
    ("beta", {**MADE, "a": 2.5, "b": 1 / 32}, lambda rng, e: rng.beta(2.5, e / 32, N)),
    (
        "dirichlet",
        {"count": N, "dtype": "float64", "concentration": [2.5, 1, 4]},
        lambda rng, e: rng.dirichlet([2.5, 1, 4 * e], N),
    ),
    ("bernoulli", {**FILLED, "p": 0.3}, lambda rng, e: rng.binomial(1, 0.3 * e, N)),
    ("bernoulli", {**FILLED, "p": 1.0}, lambda rng, e: rng.binomial(1, 1 / e, N)),
    ("binomial", {**MADE, "count": 300, "p": 0.001}, lambda rng, e: rng.binomial(300, 0.001 * e, N)),
    ("poisson", {**MADE, "rate": 3.5}, lambda rng, e: rng.poisson(3.5 * e, N)),
    ("poisson", {**MADE, "rate": 6e9}, lambda rng, e: rng.poisson(6e9 + (e - 1) * 1e5, N)),
    ("geometric_", {**FILLED, "p": 0.3}, lambda rng, e: rng.geometric(0.3 * e, N)),
    ("randint", {**MADE, "low": -3, "high": 2**40}, lambda rng, e: rng.integers(-3, int(2**40 / e), N)),
    ("dropout", {**FILLED, "p": 0.3, "training": True}, lambda rng, e: rng.binomial(1, 1 - 0.3 * e, N) / 0.7),
    ("dropout", {**FILLED, "p": 0.3, "training": True}, lambda rng, e: rng.binomial(1, 0.7, N) * e / 0.7),
    ("multinomial", {"x": WEIGHTS, "count": N // 3, "replacement": True}, with_replacement),
    ("multinomial", {"x": ROWS, "count": 2, "replacement": False}, without_replacement),
    ("categorical", {"x": LOGITS, "count": N // 3}, from_logits),
    (
        "randperm",
        {"n": N, "dtype": "int64"},
        lambda rng, e: np.argsort(rng.random(N) + np.linspace(0, e - 1, N)),
    ),
]


@pytest.mark.parametrize(("op", "args", "draw"), SAMPLERS, ids=[row[0] for row in SAMPLERS])
@pytest.mark.parametrize(("error", "expected"), [(1, Verdict.PASS), (1.08, Verdict.FAIL)], ids=["right", "wrong"])
def test_law(op, args, draw, error, expected):
    assert verdict(op, args, lambda rng: draw(rng, error)) == expected


@pytest.mark.parametrize(
    ("op", "args", "result"),
    [
        ("rand", {"size": [2], "dtype": "float64"}, [0.5, 1.5]),
        ("randperm", {"n": 3, "dtype": "int64"}, [0, 2, 2]),
        ("dirichlet", {"count": 1, "dtype": "float64", "concentration": [1, 1]}, [[0.5, 0.4]]),
        ("multinomial", {"x": WEIGHTS, "count": 1, "replacement": True}, [[0], [1], [0]]),
        ("multinomial", {"x": WEIGHTS, "count": 1, "replacement": True}, [[0], [2], [4]]),
        ("multinomial", {"x": ROWS[:1], "count": 2, "replacement": False}, [[3, 3]]),
        ("categorical", {"x": LOGITS, "count": 1}, [[2, 0, 0]]),
    ],
)
def test_one_impossible_result_fails(op, args, result):
    assert verdict(op, args, lambda rng: np.array(result)) == Verdict.FAIL


@pytest.mark.parametrize(("words", "expected"), [(2**32, Verdict.PASS), (3 * 2**29, Verdict.FAIL)])
def test_the_bias_of_a_remainder(words, expected):
    law = suite.load().specs["randint"].function("samplers.randint_by_remainder", "reference")
    first, second = np.random.default_rng(0).integers(0, words, (2, N)) % (3 * 2**29) - 3
    assert judge_draws(law([N], "int32", -3, 3 * 2**29 - 3), [first, second, first]).verdict == expected
