"""Specs as pytest tests: in this repository, and in a user's."""

import shutil

import junitparser
import pytest

from commands import ROOT, SHIFTING, TORCH, opconform, run_pytest


@pytest.mark.framework
def test_the_bundled_specs_run_here():
    words = ("specs/special", "--opconform-profile", "smoke", "--opconform-target", TORCH, "--opconform-mode", "eager")
    said = run_pytest(ROOT, *words, "-k", "(i0 or ndtri) and not i0e and float64 and output", code=1)
    assert "1 failed, 1 passed" in said
    assert "i0/output/float64/overflow" in said
    assert "--opconform-target torch" in run_pytest(ROOT, "specs/special/erf.yaml", code=2)


@pytest.mark.slow
def test_a_users_repository(shifting_suite, shifted, tmp_path):
    home = tmp_path / "home"
    shutil.copytree(shifting_suite, home / "ops")
    shutil.copy(SHIFTING[1], home / "adapter.py")
    (home / "other.yaml").write_text("op: [not ours")
    (home / "test_own.py").write_text(
        "import sys\n\ndef test_cost():\n    assert not {'numpy', 'yaml', 'pydantic'} & set(sys.modules)\n"
    )
    assert "1 passed" in run_pytest(home, code=0, forked=False)

    keys = ("suites = ops", "adapter = adapter.py", "target = shifting", "baseline = known.yaml")
    (home / "pytest.ini").write_text("[pytest]\n" + "".join(f"opconform_{key}\n" for key in keys))
    shifted("run", a="off", c="off", d="right")
    opconform("accept", tmp_path / "run", "--baseline", home / "known.yaml", code=0)
    words = ("--ignore", "test_own.py", "-n", "2", "--junitxml", tmp_path / "junit.xml", "-k", "output")
    said = run_pytest(home, *words, code=1, a="off", b="tail", d="lacking")
    assert "3 failed, 11 passed, 2 xfailed" in said
    assert "s_c/output/float32/value is in the baseline, but no longer fails" in said
    (suite,) = junitparser.JUnitXml.fromfile(str(tmp_path / "junit.xml"))
    assert (suite.tests, suite.failures) == (16, 3)

    (home / "ops/specs/s_a.yaml").write_text("op: s_a\nsumary: x\n")
    assert 's_a.yaml:2: unknown key "sumary"' in run_pytest(home / "ops", code=2)
