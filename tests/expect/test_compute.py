"""Why a case has no expectation."""

from commands import doubling, write_suite
from opconform import dtypes
from opconform.cases import profiles
from opconform.expect.compute import expect, probe
from opconform.spec import suite


def first_expectation(spec, dtype):
    return expect(spec, profiles.cases(spec, (dtype,), "smoke", 0, probe(spec))[0], ["output"])


def test_without_extended_precision_only_float64_lacks_it(monkeypatch):
    monkeypatch.setattr(dtypes, "EXTENDED", False)
    spec = suite.load().specs["square"]
    wide, narrow = first_expectation(spec, "float64"), first_expectation(spec, "float32")
    assert wide.lacks_precision and wide.problem and not wide.checks
    assert narrow.checks and not narrow.lacks_precision


def test_a_reference_that_raises_is_a_problem_of_another_kind(tmp_path):
    text = doubling("broken", "toy.broken(x)").replace("own.twice", "own.broken")
    write_suite(tmp_path, {"broken": text}, "\n@scalar\ndef broken(x):\n    raise KeyError('why')\n")
    expectation = first_expectation(suite.load((str(tmp_path),)).specs["broken"], "float32")
    assert "own.py:" in expectation.problem and "KeyError" in expectation.problem
    assert not expectation.lacks_precision
