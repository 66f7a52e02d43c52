"""Half types at real sizes: wrong kernels fail, and kernels that only round do not."""

import numpy as np
import pytest

from judging import TABLE
from opconform import dtypes, places
from opconform.cases.literals import literal_case
from opconform.errors import InputError
from opconform.expect.readings import PreparedCase
from opconform.judge.checks import Answer, Judge
from opconform.judge.messages import message
from opconform.judge.tolerances import load_table
from opconform.spec.suite import load


def r(values, dtype="bfloat16"):
    return dtypes.cast(values, dtype).astype(float)


def normal(*shape):
    return r(np.random.default_rng(shape).standard_normal(shape))


def outcome(op, args, result, dtype="bfloat16", check="output", table=TABLE):
    """For a gradient, `result` takes the cotangent."""
    spec = load(()).one(op)
    prepared = PreparedCase.of(spec, literal_case(spec, dtype, args, 0, "given"), [check])
    results = [result] if check == "output" else result(prepared.expectation.cotangents[0].astype(float))
    return Judge(table, "torch").outcomes([Answer(prepared, check, [dtypes.cast(each, dtype) for each in results])])[0]


def running_total(x, y, tile):
    total = 0
    for start in range(0, len(y), tile):
        total = r(total + x[:, start : start + tile] @ y[start : start + tile])
    return total


def rms_norm(x, weight, counted=None):
    return x / np.sqrt((x[:, :counted] ** 2).sum(-1, keepdims=True) / x.shape[1] + 1e-5) * weight


def softmax(x):
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


X, Y = normal(48, 4096), normal(4096, 40)
ROWS, WEIGHT = normal(512, 128), normal(128)
RMS_NORM = {"x": ROWS, "normalized_shape": [128], "weight": WEIGHT, "eps": 1e-5}
PRODUCTS = {
    "exact": (False, lambda: X @ Y),
    "split in 8": (False, lambda: sum(r(X[:, k::8] @ Y[k::8]) for k in range(8))),
    "a total rounded after each tile of 128": (False, lambda: running_total(X, Y, 128)),
    "without the last 32 terms": (True, lambda: X[:, :-32] @ Y[:-32]),
    "without the last term": (True, lambda: X[:, :-1] @ Y[:-1]),
    "a bfloat16 accumulator": (True, lambda: running_total(X, Y, 1)),
    "2% too large": (True, lambda: 1.02 * X @ Y),
    "50% too large": (True, lambda: 1.5 * X @ Y),
}


@pytest.mark.parametrize("name", PRODUCTS)
def test_long_products(name):
    is_wrong, product = PRODUCTS[name]
    assert (outcome("matmul", {"x": X, "y": Y}, product()).verdict == "fail") == is_wrong


@pytest.mark.parametrize(
    "result", [1.02 * rms_norm(ROWS, WEIGHT), 0.98 * rms_norm(ROWS, WEIGHT), rms_norm(ROWS, WEIGHT, 124)]
)
def test_a_bias_fails_though_each_element_is_within_its_budget(result):
    found = outcome("rms_norm", RMS_NORM, result)
    assert (found.verdict, found.symptom, found.reason) == ("fail", "value", "biased")
    assert "off in one direction" in message(found)
    assert found.tally.largest > 1 and found.tally.wrong == (("value", ROWS.size),)
    assert 0.01 < found.tally.normwise < 0.03


@pytest.mark.parametrize("part", [np.s_[-1], np.s_[:, 7], np.s_[-32:, -32:]])
def test_a_row_a_column_or_a_tile_that_is_off_fails_among_right_ones(part):
    x, y = normal(257, 64), normal(64, 259)
    result = x @ y
    result[part] *= 1.05
    found = outcome("matmul", {"x": x, "y": y}, result)
    assert (found.verdict, found.reason) == ("fail", "wrong-neighbours")
    assert "32 neighbours" in message(found)


def test_a_few_neighbours_within_their_outer_limit_are_only_imprecise():
    x, y = normal(257, 64), normal(64, 259)
    result = x @ y
    result[0, :4] += 0.6
    assert outcome("matmul", {"x": x, "y": y}, result).verdict == "imprecise"


def test_an_elementwise_function_that_is_two_percent_off_fails():
    assert outcome("tanh", {"x": ROWS}, 1.02 * np.tanh(ROWS)).reason == "biased"


@pytest.mark.parametrize(("tile", "verdict"), [(512, "pass"), (1, "fail")])
def test_a_weight_gradient_needs_a_wide_accumulator(tile, verdict):
    def gradients(g):
        unit = rms_norm(ROWS, 1)
        by_x = (g * WEIGHT - unit * (g * WEIGHT * unit).mean(-1, keepdims=True)) * unit / ROWS
        return by_x, running_total(np.ones((1, 512)), g * unit, tile)[0]

    assert outcome("rms_norm", RMS_NORM, gradients, check="grad").verdict == verdict


def test_the_lost_end_of_a_vocabulary_fails_though_it_is_within_atol():
    x = normal(2, 49152)

    def gradient(g):
        shares = np.pad(softmax(x[:, :49000]), [(0, 0), (0, 152)])
        return [g * (shares - np.eye(2, 49152)) / 2]

    found = outcome("cross_entropy", {"x": x, "labels": [0, 1]}, gradient, check="grad")
    assert (found.verdict, found.reason, found.evidence.count) == ("fail", "stray-elements", 304)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("values", ["normal", "offset", "constant rows", "three values"])
def test_composites_that_round_each_step_do_not_fail(values, seed, dtype):
    rng, shape = np.random.default_rng(seed), (1 + seed * 3, 2048)

    def q(values):
        return r(values, dtype)

    x, y = (
        q(
            {
                "normal": rng.standard_normal(shape),
                "offset": 4 + rng.standard_normal(shape),
                "constant rows": np.broadcast_to(rng.uniform(-2, 2, (shape[0], 1)), shape),
                "three values": rng.choice(rng.uniform(-2, 2, 3), shape),
            }[values]
        )
        for _ in range(2)
    )
    weights = q(np.exp(q(x - x.max(-1, keepdims=True))))
    centred = q(x - q(x.mean(-1, keepdims=True)))
    factor = q(1 / np.sqrt(q(q(q(centred**2).mean(-1, keepdims=True)) + 1e-5)))
    for op, args, result in [
        ("softmax", {"x": x, "axis": -1}, weights / q(weights.sum(-1, keepdims=True))),
        ("layer_norm", {"x": x, "normalized_shape": [2048], "eps": 1e-5}, centred * factor),
        ("matmul", {"x": x, "y": y.T}, q(x[:, None] * y).sum(-1)),
    ]:
        assert outcome(op, args, result, dtype).verdict != "fail", op


def test_a_sum_that_overflows_float16_is_no_excuse_unless_the_accumulator_is():
    args = {"x": np.zeros((20_000, 32)), "labels": np.zeros(20_000, int)}
    found = outcome("cross_entropy", args, np.inf, "float16")
    assert (found.verdict, found.symptom) == ("fail", "overflow")
    assert (
        outcome("cross_entropy", args, np.inf, "float16", table=TABLE.with_accumulator("float16")).verdict
        == "imprecise"
    )


def test_a_stated_half_accumulator_is_allowed_its_roundings():
    table = TABLE.with_accumulator("bfloat16")
    assert outcome("matmul", {"x": X, "y": Y}, running_total(X, Y, 1), table=table).verdict != "fail"
    with pytest.raises(InputError, match="accumulator"):
        TABLE.with_accumulator("int8")


def test_a_table_changes_one_limit_and_keeps_the_others(tmp_path):
    file = tmp_path / "own.yaml"
    file.write_text("half: {bfloat16: {bias: 4, spread: 4}}")
    table = load_table(str(file), [places.bundled()])
    assert outcome("rms_norm", RMS_NORM, 1.02 * rms_norm(ROWS, WEIGHT), table=table).verdict != "fail"
    assert outcome("matmul", {"x": X, "y": Y}, X[:, :-32] @ Y[:-32], table=table).verdict == "fail"
    file.write_text("half: {float32: {bias: 4}}")
    with pytest.raises(InputError, match="not a half type"):
        load_table(str(file), [places.bundled()])


def test_elements_beyond_the_range_do_not_spoil_the_figures_of_the_others():
    x = r(np.concatenate([np.linspace(-1, 1, 40), [11_000, 60_000]]), "float16")
    args = {"x": x[None], "target": np.zeros((1, 42)), "reduction": "none"}
    with np.errstate(over="ignore"):
        right = np.exp(x[None])
    off_by_two_ulp = right * (1 + 0.0015 * (np.arange(42) == 3))
    assert outcome("poisson_nll_loss", args, off_by_two_ulp, "float16").verdict == "pass"
    assert outcome("poisson_nll_loss", args, 1.006 * right, "float16").reason == "biased"


def test_differences_that_round_alike_may_share_the_gradient_of_their_largest():
    args = {"x": [[4, 4, 1]], "y": [[0.001, 0.002, 0]], "p": np.inf, "eps": 0.0}
    for shares, verdict in (([0.5, 0.5, 0], "pass"), ([0, 0, 1], "fail")):
        found = outcome("pairwise_distance", args, lambda g, s=shares: [g * [s], -g * [s]], check="grad")
        assert found.verdict == verdict


@pytest.mark.parametrize("op", ["vector_norm", "std"])
@pytest.mark.parametrize("special", [np.nan, np.inf])
def test_a_lost_nan_or_infinity_fails(op, special):
    assert outcome(op, {"x": [[1, special], [1, 1]], "axis": 1}, [0, np.sqrt(2) * (op != "std")]).verdict == "fail"
