"""Baselines of schema 1 keep their own rules until `accept` upgrades them."""

import shutil

import pytest
import yaml

from commands import ROOT, opconform

pytestmark = pytest.mark.slow

FIXTURES = ROOT / "tests/fixtures"
#: What the kernels did in the run that the fixtures accepted.
KNOWN = {"a": "off", "b": "tail", "c": "right", "d": "right"}


@pytest.fixture
def baseline(tmp_path):
    return shutil.copy(FIXTURES / "v1/accepted.yaml", tmp_path / "baseline.yaml")


@pytest.fixture
def gate(shifted, baseline):
    return lambda code, *words, **faults: (
        shifted("run", "--baseline", baseline, *words, code=code, **KNOWN | faults).stdout
    )


def test_its_own_rules_hold(gate):
    assert "schema 1" in gate(0)
    assert "ULP, up from" in gate(1, a="far")
    assert "2 results fail, up from 1" in gate(1, b="tails")
    assert "in the baseline, but not for channels_last" in gate(1, b="strided")
    assert "no longer fails: shifting 1.0 cpu  s_a/output/float32/value" in gate(0, a="right")
    assert "LOST  shifting 1.0 cpu  s_d  float64" in gate(1, d="lacking")
    gate(0, c="thrice")


def test_accept_upgrades_what_it_tried_and_keeps_the_rest(gate, shifted, baseline, tmp_path):
    baseline.write_text(baseline.read_text().replace('reason: ""', "reason: Ours.  # ask", 1))
    shifted("part", a="off", c="right")
    opconform("accept", tmp_path / "part", "--baseline", baseline, code=0)
    written = yaml.safe_load(baseline.read_text())
    section = written["frameworks"]["shifting"]["cpu"]
    assert (written["schema"], "# ask" in baseline.read_text()) == (2, True)
    assert [entry for entry in section["known"] if entry["reason"]] == [
        {"finding": section["known"][0]["finding"], "reason": "Ours."}
    ]
    assert {entry["finding"][:3] for entry in section["known"] if "measured" in entry} == {"s_b"}
    assert [support["op"] for support in section["supported"]] == ["s_b", "s_d"]
    assert "schema 1" not in gate(0)
    for worse in ({"c": "thrice"}, {"b": "tails"}, {"d": "lacking"}):
        gate(1, **worse)
    gate(0)
    opconform("accept", tmp_path / "run", "--baseline", baseline, code=0)
    assert not any(word in baseline.read_text() for word in ("measured", "supported", "strategies"))


@pytest.mark.parametrize(("reason", "kept"), [("", False), ("It corrupts the heap.", True)])
def test_a_crash_stays_unstable_only_with_a_reason(shifted, baseline, tmp_path, reason, kept):
    entry = {"finding": "s_a/output/float32/crash", "modes": ["eager"], "strategies": ["ordinary"], "unstable": True}
    section = {"accepted": ["1.0"], "known": [entry | {"reason": reason}]}
    baseline.write_text(yaml.safe_dump({"frameworks": {"shifting": {"cpu": section}}}))
    shifted("run", a="right")
    opconform("accept", tmp_path / "run", "--baseline", baseline, code=0)
    assert ("unstable: true" in baseline.read_text()) == kept


def test_a_stored_baseline_of_schema_2_still_holds(shifted):
    words = ("--baseline", FIXTURES / "v4/baseline.yaml", "--profile", "smoke", "--case", "s_b/float32/ordinary")
    shifted("run", *words, code=0, b="tail")
    shifted("run", *words, code=1, b="tails")
