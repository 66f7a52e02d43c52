"""The catalogue on other releases than the pinned ones."""

import numpy as np
import pytest

from commands import exported, opconform, verdicts
from judging import TABLE, prepare
from opconform.judge.checks import Answer, Judge
from opconform.spec.suite import load


@pytest.mark.framework
@pytest.mark.xdist_group("old paddle")
def test_paddle_3_0_0_fails_for_its_defects_and_not_for_what_it_lacks(tmp_path):
    cases = [f"{op}/float32/ordinary" for op in ("topk", "ctc_loss", "stft", "cummax")] + ["ceil/int32/ordinary"]
    words = ("--case", ",".join(cases), "--check", "output", "--mode", "eager", "--profile", "smoke")
    opconform("run", "--target", "paddle==3.0.0", *words, "--out", tmp_path, code=1)
    rows = exported(tmp_path)
    assert verdicts(rows, op="topk") == {"pass", "unsupported"}
    assert verdicts(rows, op="ctc_loss", case="zero_infinity=false") == {"pass"}
    assert verdicts(rows, op="ctc_loss", case="zero_infinity=true") == {"unsupported"}
    assert verdicts(rows, op="stft") == {"pass"}
    assert verdicts(rows, op="ceil", form="function") == {"differs"}
    # A crash on an empty tensor is a defect in any release.
    assert "crash" in verdicts(rows, op="cummax")


@pytest.mark.parametrize(
    ("version", "actual", "verdict"),
    [
        ("0.12.2", [0, -0.0, 0.5], "differs"),
        ("0.12.2", [0, -0.0, 0.25], "fail"),
        ("0.10.2", [0, -0.0, 0.5], "fail"),
        ("0.10.2", [np.nan, np.nan, 0.5], "pass"),
    ],
)
def test_newer_jax_may_give_zero_for_the_fraction_of_infinity(version, actual, verdict):
    prepared = prepare(load().specs["frac"], "float32", {"x": [np.inf, -np.inf, 2.5]}, "output")
    (outcome,) = Judge(TABLE, "jax", version).outcomes([Answer(prepared, "output", [np.float32(actual)])])
    assert outcome.verdict == verdict
