"""A result that was better when the baseline was accepted turns the job red, and a harmless change does not."""

import json
import signal

import pytest
import yaml

from commands import exported, having
from tunable_runs import TunableRuns

pytestmark = pytest.mark.slow

ONE_OFF = {"error": 1e-3, "elements": [0, 1]}
ALL_OFF = {"error": 1e-3}
OVERWRITING = {"overwrite": 1, "size": 19, "check": "output"}
ONE_FAR = {"error": 100, "elements": [0, 1], "size": 1475}


@pytest.fixture
def runs(tmp_path):
    return TunableRuns(tmp_path)


# fmt: off
WORSE = {
    "imprecise": ([], [{"error": 2e-5, "dtype": "float32"}], "it was pass"),
    "others NaN": ([ONE_OFF], [ONE_OFF, {"fill": "nan", "elements": [1, None], "size": 1475}], "nan, 1 value"),
    "all zeros": ([ONE_OFF], [{"fill": 0, "size": 1475}], "where they were 1 value"),
    "one more element": ([ONE_OFF], [{"error": 1e-3, "elements": [0, 2]}], "2 value, where they were 1 value"),
    "other cases rise": ([ALL_OFF, ONE_FAR], [{"error": 1}, ONE_FAR], "times the budget, up from"),
    "other elements rise": ([ALL_OFF, ONE_FAR], [ALL_OFF, {"error": 0.1, "size": 1475}, ONE_FAR], "times as large"),
    "behind a wrong dtype": ([{"wider": 1}], [{"error": 0.1, "dtype": "float32"}, {"wider": 1}], "were 1 dtype"),
    "behind a mutation": ([OVERWRITING], [OVERWRITING, ALL_OFF | {"size": 19, "check": "output"}], "were 1 mutation"),
    "one form's dtype": ([], [{"refuse": 1, "dtype": "float64", "form": "method"}], "eager  method  ("),
    "the gradient": ([], [{"refuse": 1, "check": "grad", "dtype": "float64"}], "twice  float64  grad  eager"),
    "strided input": ([], [{"refuse": 1, "strided": True}], "it was pass in the baseline, but is now unsupported"),
    "other shapes": ([], [{"refuse": 1, "other_than_size": 67}], "0 new, 0 worse, 1 lost"),
    "from the fourth call on": ([], [{"raises": "worn out", "from_call": 4}], "it needs the calls before it"),
}
HARMLESS = {
    "the same": ([ONE_OFF], [ONE_OFF]),
    "another last bit": ([ONE_OFF], [ONE_OFF, {"ulps": 1}]),
    "a little larger": ([ALL_OFF], [{"error": 2e-3}]),
    "fewer elements": ([ALL_OFF], [ONE_OFF]),
    "wrong to imprecise": ([{"fill": "nan", "dtype": "float32"}], [{"error": 2e-5, "dtype": "float32"}]),
    "a new kernel": ([{"refuse": 1, "dtype": "float32"}], [{"error": 2e-5, "dtype": "float32"}]),
    "over the edge of the budget": ([{"ulps": 5, "dtype": "float32"}], [{"ulps": 7, "dtype": "float32"}]),
    "over the edge of the outer limit": ([{"error": 0.95e-4}], [{"error": 0.95e-4}, {"error": 0.1e-4}]),
}
# fmt: on


@pytest.mark.parametrize(("before", "now", "said"), WORSE.values(), ids=WORSE)
def test_what_got_worse_is_red_in_a_gate_and_in_a_comparison(runs, before, now, said):
    runs.accept(before)
    assert said in runs.gate(now, code=1)
    assert "Not safe" in runs.command("compare", "accepted", "run", code=1).stdout


@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_change_is_green(runs, name):
    before, now = HARMLESS[name]
    runs.accept(before)
    assert "0 new, 0 worse, 0 lost" in runs.gate(now, code=0)
    runs.command("compare", "accepted", "run", code=0)
    if "edge" in name:
        old, new = ([row["verdict"] for row in exported(runs.folder / run)] for run in ("accepted", "run"))
        assert old != new


@pytest.mark.parametrize("other", [("--profile", "smoke"), ("--profile", "standard", "--seed", "7")])
def test_another_profile_or_seed_is_gated_too(runs, other):
    known = {"error": 1e-3, "dtype": "float32", "size": 19}
    runs.accept([known], "--profile", "standard")
    assert ("so it sees only gross changes" in runs.gate([known], *other, code=0)) == ("--seed" in other)
    assert "0 new, 2 worse" in runs.gate([known | {"error": 1}], *other, code=1)
    assert "IMPRECISE" in runs.gate([known, {"error": 2e-11, "dtype": "float64"}], *other, code=1)
    assert "LOST" in runs.gate([known, {"refuse": 1, "strided": True}], *other, code=1)


def test_a_lost_mode_or_form_is_red_until_it_is_accepted(runs):
    runs.accept([], "--profile", "standard")
    assert "tunable has no graph mode" in runs.gate([], "--profile", "standard", code=1, WITHOUT_GRAPH=1)
    runs.gate([], "--profile", "standard", "--mode", "eager", code=0, WITHOUT_GRAPH=1)
    spec = runs.suite / "specs/twice.yaml"
    spec.write_text(spec.read_text().replace(", method: tunable.method(x)", ""))
    assert "the spec has no form method" in runs.gate([], code=1)
    assert "no form method" in runs.pytest([], code=1)
    runs.accept([], WITHOUT_GRAPH=1)
    runs.gate([], code=0, WITHOUT_GRAPH=1)


@pytest.mark.parametrize(
    ("message", "verdict"),
    [
        ("it broke", "fail"),
        ("iter.dtype() == kFloat INTERNAL ASSERT FAILED", "fail"),
        ("argument y must be Tensor, but got int", "unsupported"),
    ],
)
def test_an_exception_with_a_python_number_is_unsupported_only_if_it_is_about_types(runs, message, verdict):
    words = ("--op", "times", "--check", "output")
    runs.accept([], *words)
    runs.gate([{"raises": message, "scalar": True}], *words, code=1)
    assert {row["verdict"] for row in having(exported(runs.folder / "run"), case="/scalar")} == {verdict}


def test_an_accepted_hang_hides_no_other_case(runs):
    hang, limit = {"hang": 1, "dtype": "float32", "size": 1}, ("--timeout", "0.3")
    runs.accept([hang], *limit)
    runs.gate([hang], *limit, code=0)
    runs.gate([hang, ALL_OFF | {"dtype": "float64", "size": 67}], *limit, code=1)
    runs.gate([hang, ALL_OFF | {"dtype": "float32", "size": 19}], *limit, code=1)


def test_a_worker_that_was_killed_once_excuses_no_other_crash(runs):
    runs.accept([{"signal": signal.SIGKILL, "once": str(runs.folder / "killed")}])
    assert "/crash" in runs.baseline.read_text()
    assert "unstable" not in runs.baseline.read_text()
    assert "1 mended" in runs.gate([], code=0)
    runs.gate([{"signal": signal.SIGSEGV, "dtype": "float32"}], "--check", "output", code=1)


def test_unstable_excuses_its_own_finding_and_says_so(runs):
    runs.accept([])
    entry = "known:\n        - {finding: twice/output/float32/exception, unstable: true}"
    runs.baseline.write_text(runs.baseline.read_text().replace("known:", entry))
    raising = {"raises": "it broke", "dtype": "float32", "size": 19}
    assert "`unstable: true` excuses" in runs.gate([raising], code=0)
    runs.gate([raising, ONE_OFF], code=1)
    runs.accept([])
    assert "unstable: true" in runs.baseline.read_text()


def test_a_failure_is_known_only_while_its_entry_is_there(runs):
    runs.accept([ONE_OFF])
    written = yaml.safe_load(runs.baseline.read_text())
    del written["frameworks"]["tunable"]["cpu"]["known"][0]
    runs.baseline.write_text(yaml.safe_dump(written))
    runs.gate([ONE_OFF], code=1)


def test_accepting_a_harmless_change_leaves_both_files_as_they_were(runs):
    files = (runs.baseline, runs.folder / "baseline.results.json")
    runs.accept([ALL_OFF])
    before = [file.read_text() for file in files]
    runs.accept([{"error": 1.3e-3}], "--jobs", "1")
    assert [file.read_text() for file in files] == before
    runs.accept([{"error": 1e-1}])
    assert [file.read_text() == text for file, text in zip(files, before, strict=True)] == [True, False]
    runs.accept([ALL_OFF])
    runs.gate([{"error": 1e-1}], code=1)


def test_the_summaries_count_and_show_what_changed(runs):
    off = [ONE_OFF | {"check": "output"}, {"fill": "nan", "check": "grad", "size": 19}]
    runs.accept([*off, {"fill": "inf", "check": "grad", "size": 15}])
    now = [ALL_OFF | {"check": "output"}, off[1], ONE_OFF | {"check": "grad", "size": 1475}, {"refuse": 1, "size": 1}]
    last_lines = runs.gate(now, code=1).splitlines()[-2:]
    assert "1 new, 1 worse, 1 lost, 1 mended; 1 known." in last_lines[0]
    markdown = runs.command("export", "run", "--format", "markdown", code=0).stdout
    assert "1 new, 1 worse, 1 lost, 1 mended; 1 known." in markdown
    assert markdown.count("```text") == markdown.count("  x = ") == 2
    for line in (line for line in markdown.splitlines() if line.startswith("opconform repro")):
        assert "confirmed" in runs.command(*line.split()[1:], faults=now, code=0).stderr


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[: len(text) // 2], "restore the file"),
        (lambda text: text.replace('"targets"', '<<<<<<< HEAD\n"targets"'), "baseline.results.json:4:"),
        (lambda text: text.replace("elements=", "elemnts="), '"twice/float32 seed 0" is damaged'),
        (lambda text: json.dumps([1]), "not the accepted results"),
        (None, "both belong together"),
    ],
)
def test_damaged_results_are_named_and_never_pass(runs, damage, said):
    runs.accept([ONE_OFF])
    results = runs.folder / "baseline.results.json"
    results.write_text(damage(results.read_text())) if damage else results.unlink()
    assert said in runs.run([ONE_OFF], "--baseline", runs.baseline, code=2).stderr
    assert said in runs.command("accept", "accepted", "--baseline", runs.baseline, code=2).stderr
