"""The catalogue on an older release than the pinned one."""

import pytest

from commands import exported, opconform, verdicts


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
