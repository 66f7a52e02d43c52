"""Findings by cause, and the one screen that the terminal gives them."""

import json

import pytest

from commands import opconform
from dashboard_runs import hostile, result, stored
from opconform import places
from opconform.errors import InputError
from opconform.gate.summary import Summary
from opconform.report import notes
from opconform.report.causes import by_cause, in_turns
from opconform.report.text.run_text import MOST_LINES
from opconform.store.database import Store
from opconform.terms import Symptom
from tunable_runs import TunableRuns

MINDSPORE, PADDLE = "mindspore==2.10.0", "paddle==3.3.1"


def failure(op, target="a==1", symptom="value", ulps=2.0**22, **more):
    evidence = {"call": f"lib.{op}(x)", "inputs": {"x": "[3] (float32)"}}
    more = {"message": "expected 6, got 7", "evidence": evidence, "ulps": ulps} | more
    return result(op, target, "fail", **more)._replace(symptom=Symptom(symptom))


def rounded(op, target=MINDSPORE):
    return failure(op, target, ulps=2.0**28, dtype="float64", case="scalar.y/4+0d")


def causes(folder, results):
    with Store.open(stored(folder / "run", results)) as store:
        return by_cause(Summary.of(store))


def printed(run, *words):
    return opconform("report", run, *words, code=0).stdout.splitlines()


def test_a_recorded_cause_is_one_group_with_its_operators(tmp_path):
    second = [failure(op, MINDSPORE, check="grad2") for op in ("var", "matmul")]
    groups = causes(tmp_path, [rounded("add"), rounded("divide"), rounded("pow"), *second])
    assert {group.causes[0].name: sorted(group.operators) for group in groups} == {
        "mindspore/python-floats": ["add", "divide", "pow"],
        "mindspore/eager-second-derivatives": ["matmul", "var"],
    }
    assert all(group.confirmed for group in groups)


def test_another_failure_of_the_same_finding_is_not_blamed_on_it(tmp_path):
    gross, known = causes(tmp_path, [rounded("add"), failure("add", MINDSPORE, ulps=2.0**51, dtype="float64")])
    assert (gross.severity, gross.summary, gross.example.strategy) == ("high", "", "ordinary")
    assert known.severity == "medium" and "Python floats" in known.summary
    lines = printed(tmp_path / "run")
    assert {line.split()[3] for line in lines if "opconform repro" in line} == {gross.example.case, known.example.case}


def test_the_causes_of_one_finding_are_told_apart(tmp_path):
    cases = ["spread/6x5+6/ignore_index=-100", "ordinary/6x5+6/ignore_index=1+label_smoothing=0.1"]
    groups = causes(tmp_path, [failure("cross_entropy", PADDLE, case=case) for case in cases])
    assert {group.example.case.split("/", 2)[2]: group.causes[0].name for group in groups} == {
        cases[0]: "paddle/softmax-clips-at-64",
        cases[1]: "paddle/smoothing-ignore-index",
    }


def test_a_failure_that_fits_two_records_names_both_unless_both_show_anyway(tmp_path):
    cases = ("offset/2x6+none+6", "offset/2x6+6+6", "ordinary/2x6+none+6")
    either, *sure = (failure("group_norm", PADDLE, case=case, check="grad") for case in cases)
    (group,) = causes(tmp_path, [either])
    assert (len(group.causes), group.summary) == (2, "")
    assert sum("recorded, perhaps" in line for line in printed(tmp_path / "run")) == 2
    (tmp_path / "all").mkdir()
    assert [len(group.causes) for group in causes(tmp_path / "all", [either, *sure])] == [1, 1]


def test_a_new_release_is_grouped_by_the_records_of_others_and_says_so(tmp_path):
    (group,) = causes(tmp_path, [rounded(op, "mindspore==9.0") for op in ("add", "subtract")])
    assert not group.confirmed
    assert any(line.startswith("  recorded for another version: Python floats") for line in printed(tmp_path / "run"))


def test_what_is_not_recorded_is_grouped_by_its_exception_or_its_operator(tmp_path):
    raising = [failure(op, symptom="exception", message=f"{op}: rank {len(op)} is too high") for op in ("f", "gg")]
    other = failure("h", symptom="exception", message="no memory")
    wrong = [failure("f", case="grid/4"), failure("f", check="grad"), failure("gg", case="grid/4")]
    groups = causes(tmp_path, [*raising, other, *wrong])
    assert [(group.operators, len(group.findings), group.severity) for group in groups] == [
        (["f"], 2, "high"),
        (["gg"], 1, "high"),
        (["f", "gg"], 2, "medium"),
        (["h"], 1, "medium"),
    ]


def test_the_same_wrong_dtype_is_one_cause(tmp_path):
    given = {"f": "float32", "g": "float32", "h": "float64"}
    wrong = [failure(op, symptom="dtype", message=f"expected dtype float16, got {got}") for op, got in given.items()]
    assert [group.operators for group in causes(tmp_path, wrong)] == [["f", "g"], ["h"]]


def test_of_equal_severity_what_is_easiest_to_meet_comes_first(tmp_path):
    often = [failure("often", case=f"ordinary/{size}") for size in range(1, 7)]
    mostly_extreme = [failure("rarely", case=case) for case in ("grid/4", *(f"wide/{size}" for size in range(1, 9)))]
    crashes = [result("dies", "a==1", "crash"), result("dies_if_empty", "a==1", "crash", case="ordinary/0x2")]
    groups = causes(tmp_path, [*often, *mostly_extreme, *crashes])
    assert [group.operators[0] for group in groups] == ["often", "dies", "rarely", "dies_if_empty"]


def test_a_layer_of_models_and_the_usual_options_weigh_more(tmp_path):
    results = [failure("a_option", evidence={"changed_options": 1}), failure("b_usual"), failure("c_layer")]
    operators = {each.op: {"family": "nn" if "layer" in each.op else "special", "summary": ""} for each in results}
    with Store.open(stored(tmp_path / "run", results, operators=operators)) as store:
        assert [group.operators[0] for group in by_cause(Summary.of(store))] == ["c_layer", "b_usual", "a_option"]


def test_each_target_gets_its_worst_and_then_severity_decides(tmp_path):
    mild = [failure(op, "b==1", "zero-sign") for op in "uv"]
    turns = in_turns(causes(tmp_path, [*map(failure, "xyz"), *mild]))
    assert [group.operators[0] for group in turns] == list("xuyzv")


@pytest.mark.parametrize(("operators", "targets"), [(3, 1), (9, 1), (20, 4), (80, 3), (4, 12), (2, 40)])
def test_the_terminal_has_one_screen_and_verbose_has_all(tmp_path, operators, targets):
    names = [f"t{number}==1" for number in range(targets)]
    mild = [
        failure(f"a{number}_", name, "zero-sign", message="a\nlong\nmessage " * 40)
        for number in range(operators)
        for name in names
    ]
    run = stored(tmp_path / "run", [*mild, *(failure("zebra", name) for name in names)])
    lines = printed(run)
    assert len(lines) <= MOST_LINES
    first = next(at for at, line in enumerate(lines) if line.startswith("FAIL"))
    assert "zebra" in lines[first] and "high" in lines[first]
    assert all(text in "".join(lines[first : first + 5]) for text in ("lib.zebra(x)", "x = [3]", "expected 6, got 7"))
    assert any("opconform repro" in line and "zebra/output/float32/value" in line for line in lines)
    assert sum(line.startswith("FAIL") for line in printed(run, "--verbose")) == (operators + 1) * targets


def test_a_stored_run_cannot_command_the_terminal(tmp_path):
    run = hostile(tmp_path / "run")
    for lines in (printed(run), printed(run, "-v")):
        assert any(line.startswith("FAIL") for line in lines) and "\x1b" not in "".join(lines)


def test_severity_chooses_what_is_shown(tmp_path):
    others = [result("fine", "a==1"), result("fine_enough", "a==1", "imprecise")]
    run = stored(tmp_path / "run", [failure("grave"), failure("slight", symptom="zero-sign"), *others])
    for words in (["report"], ["report", "-v"], *(["export", "--format", f] for f in ("jsonl", "csv", "markdown"))):
        for level, shown, hidden in (("high", "grave", "slight"), ("LOW,medium", "slight", "grave")):
            said = opconform(*words, run, "--severity", level, code=0).stdout
            assert shown in said and hidden not in said and "fine" not in said
    assert 'did you mean "high"' in opconform("report", run, "--severity", "hihg", code=2).stderr
    assert "JUnit" in opconform("export", run, "--format", "junit", "--severity", "high", code=2).stderr
    merged = opconform("merge", run, "--out", tmp_path / "merged", "--severity", "medium", code=0).stdout
    assert "FAIL" not in merged and "--severity hides 2 causes" in merged


def test_a_gated_run_leads_with_what_turned_it_red_and_severity_never_gates(tmp_path):
    runs, known = TunableRuns(tmp_path), {"error": 1, "dtype": "float32"}
    runs.accept([known], "--check", "output")
    faults = [known, {"raises": "no kernel today", "dtype": "float64", "size": 67}]
    lines = runs.gate(faults, "--check", "output", code=1).splitlines()
    assert "1 new or worse finding from 1 cause" in lines[0] and "float64  output  exception" in lines[1]
    assert lines[-2].startswith("Findings against the baseline: 1 new, 0 worse")
    said = runs.gate(faults, "--check", "output", "--severity", "high", code=1)
    assert "FAIL" not in said and "--severity hides 1 cause" in said and "1 new" in said


def test_many_lost_and_mended_operators_fit_the_screen(tmp_path):
    ops = [f"op{number}" for number in range(60)]
    before = [*(result(op, "a==1") for op in ops), *(failure(f"was_{op}") for op in ops), result("new", "a==1")]
    after = [*(result(op, "a==1", "unsupported") for op in ops), *(result(f"was_{op}", "a==1") for op in ops)]
    opconform("accept", stored(tmp_path / "old", before), "--baseline", tmp_path / "known.yaml", code=0)
    words = ("merge", stored(tmp_path / "new", [*after, failure("new")]), "--baseline", tmp_path / "known.yaml")
    lines = opconform(*words, "--out", tmp_path / "brief", code=1).stdout.splitlines()
    assert len(lines) <= MOST_LINES and "1 new, 0 worse, 60 lost, 60 mended" in lines[-2]
    whole = opconform(*words, "--out", tmp_path / "whole", "--verbose", code=1).stdout
    assert (whole.count("LOST"), whole.count("no longer fails")) == (60, 60)


@pytest.fixture
def own_records(tmp_path, monkeypatch):
    """An empty reports/findings/ in place of the bundled one."""
    monkeypatch.setattr(places, "bundled", lambda: tmp_path)
    (tmp_path / "reports/findings/shared/mine").mkdir(parents=True)
    yield tmp_path / "reports/findings"
    notes._own.cache_clear()
    notes._shared.cache_clear()


def test_both_kinds_of_file_give_defects(own_records):
    shown = {"findings": "output/*/value", "input": "f(1)", "actual": 3, "expected": 2}
    own = {"op": "mine_f", "defects": [{"framework": "mine", "versions": [1], "summary": "Own.", **shown}]}
    entries = [{"op": "mine_f", "detail": "So f.", **shown}, {"op": "mine_g", "versions": [2], **shown}]
    (own_records / "mine_f.yaml").write_text(json.dumps(own))
    shared = {"summary": "Shared.", "versions": [1], "link": "https://example.org", "operators": entries}
    (own_records / "shared/mine/both.yaml").write_text(json.dumps(shared))
    assert [(each.cause.name, each.op, each.summary, each.versions, each.link) for each in notes.all_defects()] == [
        ("mine/mine_f/1", "mine_f", "Own.", ["1"], ""),
        ("mine/both", "mine_f", "Shared. So f.", ["1"], "https://example.org"),
        ("mine/both", "mine_g", "Shared.", ["2"], "https://example.org"),
    ]


def test_a_mistake_in_a_record_names_its_line(own_records):
    (own_records / "shared/mine/typo.yaml").write_text("summary: S.\nversions: [1]\noperator: []\n")
    with pytest.raises(InputError, match=r"typo\.yaml:3"):
        notes.defects("mine", "f")
