"""Cases at real sizes in a run: their verdicts, the cache, and shrinking."""

import numpy as np
import pytest

from commands import doubling, write_suite
from opconform.api import assert_conforms, in_process
from opconform.api.fitting import fitted
from opconform.cases.profiles import real_size_cases
from opconform.execute.runner import CaseRunner
from opconform.expect import disk_cache
from opconform.judge.tolerances import load_table
from opconform.run.preparing import prepared_groups
from opconform.shrink.search import Trial, shrink
from opconform.spec.suite import load


def test_large_cases_are_prepared_one_at_a_time_and_not_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path))
    spec = load().specs["dot"]
    cases = real_size_cases(spec, ("float32",), "standard", 0)
    assert [len(group) for group in prepared_groups(spec, cases, ["output"])] == [1] * len(cases)
    assert not disk_cache.folder().exists()


def test_a_reference_that_cannot_take_derived_sizes_leaves_them_unjudged(tmp_path):
    spec = doubling("own_twice", "toy.twice(x)", dtypes="float32").replace("own.twice", "own.small_only")
    reference = "@array\ndef small_only(x):\n    assert x.size < 60_000\n    return 2 * x\n"
    suite = write_suite(tmp_path, {"own_twice": spec}, reference)
    with pytest.raises(AssertionError, match="could not be decided, such as own_twice/float32/real_size"):
        assert_conforms(lambda x: x + x, "own_twice", suites=suite, profile="smoke")
    assert_conforms(lambda x: x + x, "own_twice", suites=suite, profile="smoke", skip="real_size")


def test_a_large_failing_case_shrinks_to_the_size_at_which_the_fault_begins():
    def matmul(x, y):
        return (x @ y) * (np.arange(y.shape[-1]) < 128).astype(x.dtype)

    spec, _ = fitted(load().specs["matmul"], matmul, "matmul", {}, None)
    target = in_process.target(matmul, "matmul", in_process.adapter_of("numpy"), "cpu")
    runner = CaseRunner(spec, target, load_table("default", load().roots), 5, target.worker())
    trial = Trial(runner, runner.forms()[0], "output", "eager")
    (case,) = real_size_cases(spec, ("float32",), "smoke", 0)
    small = shrink(trial.run(case), trial, 200).step.call.case
    assert (small.args["x"].shape, small.args["y"].shape) == ((1, 1), (1, 129))
