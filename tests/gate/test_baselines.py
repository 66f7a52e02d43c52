"""accept and run --baseline."""

import pytest
import yaml

from commands import ROOT, opconform
from opconform.errors import InputError
from opconform.gate import baseline_file

pytestmark = pytest.mark.slow


@pytest.fixture
def baseline(tmp_path):
    return tmp_path / "baseline.yaml"


@pytest.fixture
def accept(shifted, baseline, tmp_path):
    def run(*words, flags=(), **faults):
        shifted("accepted", *words, **faults)
        opconform("accept", tmp_path / "accepted", "--baseline", baseline, *flags, code=0)
        known = yaml.safe_load(baseline.read_text())["frameworks"]["shifting"]["cpu"]["known"] or []
        return {(entry["finding"], entry.get("versions", "")): entry for entry in known}

    return run


def test_only_what_is_new_or_worse_is_red(accept, shifted, baseline):
    known = {"a": "off", "b": "tail", "c": "right", "d": "right"}
    entries = accept(**known)
    assert list(entries) == sorted(entries)
    assert entries["s_b/output/float32/value", ""] == {"finding": "s_b/output/float32/value", "reason": ""}

    def run(code, *words, **faults):
        return shifted("run", "--baseline", baseline, *words, code=code, **known | faults).stdout

    assert "FAIL" not in run(0)
    assert "no longer fails" not in run(0, "--profile", "smoke", target="other=shifting", version="1.1")
    assert "times the budget, up from" in run(1, a="far")
    assert "worse than in the baseline: it was pass" in run(1, b="tails")
    assert "0 new, 1 worse" in run(1, b="strided")
    assert "s_c" in run(1, c="nan")
    assert "no longer fails: shifting 1.0 cpu  s_a/output/float32/value" in run(0, a="right")
    assert "LOST  shifting 1.0 cpu  s_d  float64" in run(1, d="lacking")
    assert "no such API" in shifted("run", "--baseline", baseline, code=1, d="absent").stdout
    assert "s_a" in run(1, target="shifting:cuda:1")


def test_accepting_again_keeps_what_people_wrote_and_what_was_not_tried(accept, baseline):
    accept(a="off", b="off", c="off")
    first = baseline.read_text()
    accept(a="off", b="off", c="off")
    assert baseline.read_text() == first
    edited = first.replace(
        'reason: ""', 'reason: "no: #1 \\u00e9\\nmore"  # ask\n          link: https://a.example/#1', 1
    )
    baseline.write_text(f"# ours\n{edited}")
    entries = accept("--dtype", "float32", a="far", b="right")
    assert [finding for finding, _ in entries if finding.endswith("value")] == [
        *("s_a/output/float32/value", "s_a/output/float64/value", "s_b/output/float64/value"),
        *("s_c/output/float32/value", "s_c/output/float64/value"),
    ]
    (entry,) = (entry for entry in entries.values() if entry["reason"])
    assert (entry["reason"], entry["link"]) == ("no: #1 \u00e9\nmore", "https://a.example/#1")
    assert [line.strip() for line in baseline.read_text().splitlines() if line.strip().startswith("#")][2:] == [
        "# ours",
        "# ask",
    ]
    assert accept("--seed", "1", "--profile", "smoke", c="right").keys() == entries.keys()


def test_one_baseline_serves_a_matrix_of_versions(accept, shifted, baseline):
    old, new = {"a": "tail", "b": "right", "c": "lacking"}, {"a": "right", "b": "tail", "c": "right"}
    accept("--dtype", "float64", **old)
    entries = accept("--dtype", "float64", version="2.0", **new)
    assert list(entries) == [("s_a/output/float64/value", "<2.0"), ("s_b/output/float64/value", ">=2.0")]
    for version, faults, code in (("1.0", old, 0), ("2.1", new, 0), ("2.1", old, 1), ("1.0", new, 1)):
        shifted("run", "--dtype", "float64", "--baseline", baseline, version=version, code=code, **faults)
    assert [finding for finding, _ in accept("--dtype", "float64", version="2.0", flags=["--prune"], **new)] == [
        "s_b/output/float64/value"
    ]


def test_strict_runs_have_their_soft_findings_accepted(accept, shifted, baseline):
    assert accept(a="thrice") == {}
    shifted("run", "--strict", "--baseline", baseline, code=1, a="thrice")
    assert ("s_a/output/float32/convention", "") in accept("--strict", a="thrice")
    shifted("run", "--strict", "--baseline", baseline, code=0, a="thrice")


def test_a_bad_baseline_costs_nothing(shifted, baseline, tmp_path):
    assert "opconform accept" in shifted("run", "--baseline", baseline, code=2, a="off").stderr
    shifted("run", a="off")
    baseline.write_text("schema: 3\n")
    assert "newer" in opconform("accept", tmp_path / "run", "--baseline", baseline, code=2).stderr
    assert baseline.read_text() == "schema: 3\n"
    shifted("none", code=3, a="absent")
    opconform("accept", tmp_path / "none", "--baseline", tmp_path / "other.yaml", code=3)
    assert not (tmp_path / "other.yaml").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("modes: [eager]", "modes: [eagre]", r':\d+: unknown mode "eagre"; did you mean "eager"'),
        ("float32/value", "float32/valeu", 'did you mean "value"'),
        ('versions: "<2.0"', "versions: 2.10", "write a range"),
        ("reason:", "raeson:", 'did you mean "reason"'),
        ("cpu:", "cuda:0:", 'write "gpu"'),
    ],
)
def test_mistakes_are_named(baseline, old, new, message):
    text = (ROOT / "tests/fixtures/v1/baseline.yaml").read_text()
    assert old in text
    baseline.write_text(text.replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        baseline_file.read(baseline)


def test_a_baseline_of_format_1_still_holds(shifted):
    words = ("--baseline", ROOT / "tests/fixtures/v1/baseline.yaml", "--dtype", "float32")
    shifted("run", *words, code=0, a="tail", b="nan")
    assert "s_a" in shifted("run", *words, version="2.0", code=1, a="tail", b="nan").stdout
    assert "LOST" in shifted("run", *words, code=1, b="absent").stdout
