"""The script that a run keeps for each failing finding."""

import html
import os
import shlex
import subprocess
import sys

import pytest

from commands import ROOT, doubling, opconform, write_suite
from opconform import api
from opconform.gate.summary import Summary
from opconform.report.text.as_test import example_lines
from opconform.report.text.run_text import run_report
from opconform.repro.confirm import Ended
from opconform.run import small_examples
from opconform.run.repro_command import repro_command
from opconform.store.database import Store
from opconform.store.findings import findings

ADAPTER = ROOT / "tests/adapters/stateful.py"
CAPPED = """
op: own
summary: The sum of each row.
kind: reduction
args:
  x: {dtypes: [float32]}
  option: {values: [0, 1]}
where: [x.size > 0, x.ndim > 0]
reference: own.total
calls: {stateful: "stateful.capped(x, option)"}
"""
TOTAL = "\n@array\ndef total(x, option):\n    return x.sum(-1)\n"


def example_of(folder, kernel, check="output", dtypes="float32", spec="", **more):
    """That of the wrong values in a smoke run, and the text of its page."""
    spec = spec or doubling("own", f"stateful.{kernel}(x)", "stateful", dtypes)
    suite = write_suite(folder / "suite", {"own": spec}, TOTAL)
    chosen = {"ops": "own", "checks": check, "profile": "smoke", "jobs": 1, **more}
    api.run("stateful", adapters=ADAPTER, suites=suite, out=folder / "run", **chosen)
    with Store.open(folder / "run") as store:
        examples = [each.example for each in findings(store)]
    (example,) = [each for each in examples if (each.check, each.symptom) == (check, "value")]
    (page,) = (folder / "run/pages").glob(f"finding-own-{check}-value-*")
    return example, html.unescape(page.read_text())


def ending(folder, script, **environ):
    """The name of the exception that ends a script, if any does."""
    (folder / "bug.py").write_text(script)
    words = [sys.executable, folder / "bug.py"]
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | environ, check=False)
    return Ended(done.returncode, done.stdout, done.stderr).exception.partition(":")[0]


def repro(folder, example, code=0):
    named = ("--adapter", ADAPTER, "--suite", folder / "suite")
    return opconform("repro", folder / "run", example.finding, *named, code=code).stdout


def test_a_later_dtype_gives_the_example_if_its_input_is_more_ordinary(tmp_path):
    example, _ = example_of(tmp_path, "twofold", dtypes="[float32, float64]")
    assert (example.dtype, example.strategy) == ("float64", "ordinary")
    assert example.evidence.script


def test_a_fault_under_the_usual_options_goes_before_one_that_needs_another(tmp_path):
    example, page = example_of(tmp_path, "", spec=CAPPED)
    assert example.case.endswith("option=0")
    assert example.evidence.smallest.actual == "64.0"
    assert "got 64.0" in page
    assert "got 64.0" in repro(tmp_path, example)


def test_extreme_input_is_brought_back_while_the_fault_stays(tmp_path):
    example, _ = example_of(tmp_path, "", spec=CAPPED.replace("[0, 1]", "[0]"), cases="own/float32/wide")
    assert float(example.evidence.expected) > 1e8
    assert 64 < float(example.evidence.smallest.expected) < 1e3


@pytest.mark.parametrize(("check", "name"), [("grad", "cotangent"), ("jvp", "tangent of x")])
def test_a_derivative_is_shown_in_a_direction_of_ones(tmp_path, check, name):
    example, page = example_of(tmp_path, "right", check)
    smallest = example.evidence.smallest
    assert (smallest.directions, smallest.expected, smallest.actual) == ({name: "1.0"}, "2.0", "3.0")
    assert name.capitalize() in page
    # The case that the run judged has a random one, which gives its own expected value.
    assert float(example.evidence.expected) == pytest.approx(2 * float(example.evidence.directions[name]))
    assert f"  {name} = {example.evidence.directions[name]}" in example_lines(example)


def test_a_fault_that_ones_would_hide_gets_whole_numbers(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAD", "flipped")
    example, _ = example_of(tmp_path, "right", "grad")
    smallest = example.evidence.smallest
    assert float(smallest.directions["cotangent"]) in (1, 2, 3, 4, 5)
    assert float(smallest.expected) == 2 * float(smallest.directions["cotangent"]) != float(smallest.actual)
    assert ending(tmp_path, example.evidence.script) == "AssertionError"


def test_a_script_makes_the_earlier_call_that_its_fault_needs(tmp_path):
    example, page = example_of(tmp_path, "sticky")
    assert "The defect needs an earlier call" in page
    for script in (example.evidence.script, repro(tmp_path, example)):
        assert script.count("# The defect needs this earlier call.") == 1
        assert ending(tmp_path, script) == "AssertionError"
        assert ending(tmp_path, script, MENDED="1") == ""


def test_a_script_whose_call_did_not_fail_again_says_so(tmp_path):
    example, page = example_of(tmp_path, "tired")
    assert "Unconfirmed, and it may pass" in page
    assert example.evidence.script.startswith("# Unconfirmed")


def test_a_result_that_was_never_written_is_shown_on_used_memory(tmp_path):
    spec = CAPPED.replace("[0, 1]", "[0]").replace("x.size > 0, ", "").replace("capped(x, option)", "unwritten(x)")
    example, _ = example_of(tmp_path, "", spec=spec + "shapes: [{x: [2, 0]}, {x: [3, 0]}]\n")
    assert "for attempt in" in example.evidence.script
    assert ending(tmp_path, example.evidence.script) == "AssertionError"


def test_a_finding_without_a_script_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr(small_examples, "MOST_BYTES", 1000)
    example, page = example_of(tmp_path, "long_only")
    assert not example.evidence.script
    assert f"makes it {example.evidence.omitted_script_bytes / 1000:.0f} kB long." in page


def test_an_error_while_making_a_script_is_reported(tmp_path, monkeypatch):
    def broken(*arguments, **options):
        raise KeyError("a mistake of ours")

    monkeypatch.setattr(small_examples, "write", broken)
    monkeypatch.delenv("OPCONFORM_DEBUG", raising=False)
    suite = write_suite(tmp_path / "suite", {"own": doubling("own", "toy.shout(x)", dtypes="float32")})
    adapter = ROOT / "tests/adapters/toy.py"
    run = api.run("toy", adapters=adapter, suites=suite, cases="own/float32/nan", checks="output", out=tmp_path / "run")
    assert run.exit_code == 1
    with Store.open(run.folder) as store:
        printed = "\n".join(map(str, run_report(Summary.of(store), run.folder)))
    assert (
        "could not write 1 of the scripts; for own/output/float32/exception: KeyError('a mistake of ours')" in printed
    )
    (page,) = (run.folder / "pages").glob("finding-*")
    assert "a mistake of ours" in page.read_text()


def test_the_command_for_a_case_leads_to_the_check_that_it_names(tmp_path):
    example, _ = example_of(tmp_path, "twofold", "grad", "float64", checks="output,grad")
    with Store.open(tmp_path / "run") as store:
        assert {each.check for each in store.of_case(example.case) if each.verdict == "fail"} == {"output", "grad"}
        words = shlex.split(repro_command(store.folder, store.info, example, by_case=True))[1:]
        other = shlex.split(repro_command(store.folder, store.info, example._replace(check="output"), by_case=True))[1:]
    assert "gradient of" in opconform(*words, code=0).stdout
    assert "gradient of" not in opconform(*other, code=0).stdout
    assert "only with --mode eager" in opconform(*words, "--mode", "graph", code=2).stderr
