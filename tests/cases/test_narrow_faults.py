"""Faults that only one kind of case shows. In each test the kernel without the fault passes."""

import math
import os
import subprocess
import sys

import numpy as np
import pytest
from scipy import stats

from commands import ROOT, exported, having, opconform, verdicts, write_suite
from opconform import api
from opconform.cases.profiles import real_size_cases
from opconform.errors import InputError
from opconform.expect.compute import expect
from opconform.judge.laws import judge_draws
from opconform.ref import Law
from opconform.spec.suite import load
from written_specs import cases_of, spec_of

CALLS = """
framework: taped
calls:
  relu6: {function: taped.relu6(x), method: taped.relu6_method(x)}
  hardshrink: {function: "taped.hardshrink(x, lambd)", method: "taped.hardshrink_method(x, lambd)"}
  unstack: {ones: "taped.unstack_ones(x, axis)", none: "taped.unstack_none(x, axis)"}
  add: taped.add(x, y)
  where: taped.where(condition, x, y)
"""
CASES = (
    *("relu6/float32", "hardshrink/float32", "unstack/float32/ordinary/3x4x5", "unstack/float32/some_outputs"),
    *("add/float16/real_size/16+2053x16", "add/bfloat16/real_size/16+2053x16", "add/float16/real_size/2053x16+16"),
    *("where/float16/real_size/2053x16+16+2053x16", "where/float16/real_size/2053x16+2053x16+16"),
)


@pytest.fixture(scope="module")
def taped(tmp_path_factory):
    suite = write_suite(tmp_path_factory.mktemp("suite"), {"calls": CALLS})
    return ("--adapter", ROOT / "tests/adapters/taped.py", "--target", "taped", "--suite", suite)


def run_on(taped, out, code, **env):
    cases = [word for case in CASES for word in ("--case", case)]
    opconform("run", *taped, *cases, "--check", "output,grad", "--jobs", 1, "--out", out, code=code, env=env)
    return out


@pytest.fixture(scope="module")
def run(taped, tmp_path_factory):
    return run_on(taped, tmp_path_factory.mktemp("run"), 1)


@pytest.fixture(scope="module")
def failed(run):
    return having(exported(run), verdict="fail")


def strategies(rows):
    return {row["case"].split("/")[2].partition(".")[0] for row in rows}


@pytest.mark.slow
class TestThroughAWorker:
    def test_kernels_without_the_faults_pass(self, taped, tmp_path):
        rows = exported(run_on(taped, tmp_path, 0, HONEST=1))
        for case in ("points", "some_outputs", "real_size/16+2053x16"):
            assert verdicts(rows, case=case, check="grad") <= {"pass", "skipped"}
            assert "pass" in verdicts(rows, case=case, check="grad")

    def test_another_forms_slope_at_a_kink(self, failed):
        rows = having(failed, case="relu6/", form="method", check="grad")
        assert rows == having(failed, case="relu6/") and "points" in strategies(rows) <= {"points", "grid"}

    def test_another_forms_value_at_the_threshold_of_another_parameter(self, failed):
        assert strategies(having(failed, case="hardshrink/", form="method", check="output")) == {"points"}

    @pytest.mark.parametrize(("form", "symptom"), [("ones", "value"), ("none", "shape")])
    def test_an_output_without_a_cotangent(self, failed, taped, run, tmp_path, form, symptom):
        finding = f"unstack/grad/float32/{symptom}"
        assert strategies(having(failed, form=form, finding=finding)) == {"some_outputs"}
        done = opconform("repro", run, finding, *taped, code=0)
        assert "confirmed" in done.stderr and "shrunk" in done.stderr
        script = tmp_path / "script.py"
        script.write_text(done.stdout)
        subprocess.run([sys.executable, script], env=os.environ | {"HONEST": "1"}, check=True)

    @pytest.mark.parametrize(
        ("kernel", "shapes"),
        [("add/float16", "16+2053x16"), ("add/bfloat16", "16+2053x16"), ("where/float16", "2053x16+16+2053x16")],
    )
    def test_a_half_precision_sum_for_the_first_operand(self, failed, kernel, shapes):
        assert {row["case"].split("/")[3] for row in having(failed, case=kernel)} == {shapes}


@pytest.mark.parametrize(
    ("op", "operands"),
    [
        ("lerp", "x y weight"),
        ("addcmul", "x y z"),
        ("where", "x y"),
        ("prelu", "weight"),
        ("broadcast_to", "x"),
        ("tile", "x"),
        ("repeat", "x"),
        ("addmm", "base"),
        ("baddbmm", "base"),
        ("conv2d", "bias"),
        ("linear", "bias"),
        ("layer_norm", "weight bias"),
    ],
)
def test_each_broadcast_operand_is_used_thousands_of_times(op, operands):
    spec, waiting = load().specs[op], set(operands.split())
    cases = real_size_cases(spec, ("float16",), "standard", 0)
    for case in sorted((case for case in cases if "grad" in case.derivatives), key=lambda case: case.size):
        if waiting:
            size = expect(spec, case, ["output"]).checks["output"][0].value.size
            waiting -= {name for name, values in case.arrays() if size >= 2048 * values.size}
    assert not waiting


def caught_only_by(strategy, kernel, op, **options):
    """`kernel` takes whether it is to be faulty, and gives the callable."""
    options["skip"] = ["real_size", *options.get("skip", ())]
    with pytest.raises(AssertionError, match=f"{op}/\\w+/{strategy}"):
        api.assert_conforms(kernel(True), op, **options)
    api.assert_conforms(kernel(False), op, **options)
    api.assert_conforms(kernel(True), op, **options | {"skip": [*options["skip"], strategy]})


def through_double(faulty, number):
    return int(max(min(float(number), 2**63 - 1), -(2**63))) if faulty and type(number) in (int, float) else number


def clip(faulty):
    def kernel(x, min=None, max=None):
        return np.clip(x, through_double(faulty, min), through_double(faulty, max))

    return kernel


def add(faulty):
    return lambda x, y, alpha=1: x + np.int64(through_double(faulty, alpha)) * y


def greater(faulty):
    return lambda x, y: x > (float(y) if faulty and type(y) is int and y < 0 else y)


@pytest.mark.parametrize("kernel", [clip, add, greater])
def test_an_integer_that_passes_through_a_double(kernel):
    caught_only_by("big_integers", kernel, kernel.__name__, dtypes="int64")


def test_an_offset_or_a_count_is_never_big():
    for op in ("roll", "tril", "topk", "diff", "eye"):
        assert "big_integers" not in {case.strategy for case in cases_of(load().specs[op], "int64", "standard")}


def test_a_variance_that_is_negative_on_long_constant_rows():
    def std(faulty):
        def kernel(x):
            rows = x.astype(np.float64)
            variance = np.square(rows - rows.mean(-1, keepdims=True)).mean(-1)
            if faulty and x.shape[-1] > 2000:
                # In one pass. The result is used only where that does the most harm.
                squares = np.cumsum(x * x, -1)[..., -1] / x.dtype.type(x.shape[-1])
                variance = np.where(variance == 0, squares - np.square(rows.mean(-1)), variance)
            return np.sqrt(variance).astype(x.dtype)

        return kernel

    caught_only_by("constant", std, "std", params={"axis": -1}, when="x.ndim > 0 and x.size > 0")


def test_an_argmax_that_prefers_a_later_block_of_equal_values():
    def argmax(faulty):
        def kernel(x):
            first = x.argmax(-1)
            if faulty and x.shape[-1] > 2048:
                return np.where(np.ptp(x[..., :2048], axis=-1) == 0, 2048, first)
            return first

        return kernel

    caught_only_by("constant", argmax, "argmax", params={"axis": -1}, when="x.ndim > 0 and x.size > 0")


def test_a_layer_norm_in_one_pass_gives_nan_on_long_constant_rows():
    def layer_norm(faulty):
        def kernel(x, weight=None, bias=None, *, normalized_shape, eps=1e-5):
            rows = x.astype(np.float32).reshape(-1, math.prod(normalized_shape))
            mean = rows.mean(1, keepdims=True)
            variance = np.square(rows - mean).mean(1, keepdims=True)
            if faulty:
                variance = np.cumsum(rows * rows, 1)[:, -1:] / rows.shape[1] - mean * mean
            result = ((rows - mean) / np.sqrt(variance + eps)).reshape(x.shape)
            return (result * (1 if weight is None else weight) + (0 if bias is None else bias)).astype(x.dtype)

        return kernel

    caught_only_by("constant", layer_norm, "layer_norm", dtypes="float16", when="x.size > 0")


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
def test_constant_rows_add_up_exactly_in_the_accumulator(dtype):
    cases = [case for case in cases_of(load().specs["layer_norm"], dtype, "standard") if case.strategy == "constant"]
    row = max((case.args["x"][0] for case in cases), key=len)
    assert len(row) > 2000 and (row == row[0]).all()
    total = np.cumsum(row.astype(np.float64 if dtype == "float64" else np.float32))[-1]
    assert total == np.longdouble(float(row[0])) * len(row)


def geometric_(faulty):
    def kernel(x, p):
        rate = np.log(np.float32(1 - p)) if faulty and p < 0.5 else np.log1p(-p)
        return np.maximum(np.ceil(np.log(np.random.random(x.shape)) / rate), 1).astype(x.dtype)

    return kernel


def uniform_(faulty):
    def kernel(x, low, high=1.0):
        width = np.float32(high - low) if faulty else high - low
        return np.clip(low + width * np.random.random(x.shape), low, np.inf).astype(x.dtype)

    return kernel


@pytest.mark.parametrize("kernel", [geometric_, uniform_])
def test_a_sampler_that_is_wrong_only_at_a_far_end(kernel):
    caught_only_by("far", kernel, kernel.__name__, skip=["bulk"])


def test_a_law_that_is_narrower_than_a_rounding_is_still_judged():
    law = Law(stats.norm(2.0**60, 1), (2000,))
    for value, verdict in ((2.0**60, "pass"), (2.0**60 + 2.0**37, "pass"), (2.0**60 + 2.0**42, "fail"), (0, "fail")):
        assert judge_draws(law, [np.full(2000, value, np.float32)] * 3).verdict == verdict


def test_a_narrow_law_may_be_drawn_by_a_formula_in_float32():
    """Marsaglia and Tsang's method, which at this concentration rejects next to nothing."""
    d, law = np.float32(2**32), Law(stats.gamma(2**32), (100_000,))
    first, second = np.random.default_rng(0).standard_normal((2, 100_000), np.float32)
    for factor, verdict in ((9, "pass"), (8, "fail")):
        draws = [d * (1 + normal / np.sqrt(factor * d)) ** 3 for normal in (first, second, first)]
        assert judge_draws(law, draws).verdict == verdict


def test_only_a_samplers_parameter_has_a_domain():
    with pytest.raises(InputError, match="parameters of a sampler"):
        spec_of("{x: {dtypes: floats}, p: {values: [1], domain: p > 0}}")
