"""The benchmark of assert_conforms reaches into the harness, and so can break when that changes."""

import subprocess
import sys

import pytest

from commands import ROOT


@pytest.mark.framework
def test_it_runs_on_one_fault():
    words = [sys.executable, ROOT / "benchmarks/conforms.py", "--only", "faults", "softmax_is_2_percent_too_large"]
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    assert (done.returncode, "1 of 1 faults caught" in done.stdout) == (0, True), done.stdout + done.stderr
