"""The cache gives back what was computed, by the code that its key names."""

import dataclasses
import os

import numpy as np
import pytest

from commands import doubling, write_suite
from opconform import api
from opconform.cases import profiles
from opconform.expect import cache
from opconform.spec import suite
from opconform.terms import CHECKS


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path / "cache"))


def described(item):
    """In a form that compares types and bits."""
    if dataclasses.is_dataclass(item):
        return [described(getattr(item, field.name)) for field in dataclasses.fields(item)]
    if isinstance(item, dict):
        return [(key, described(value)) for key, value in item.items()]
    if isinstance(item, (list, tuple)):
        return type(item), [described(entry) for entry in item]
    if isinstance(item, np.ndarray):
        return item.dtype, item.shape, item.tobytes()
    return type(item), item if isinstance(item, frozenset) else repr(item)


@pytest.mark.parametrize(
    ("op", "dtype"), [("sqrt", "complex64"), ("concat", "bfloat16"), ("astype", "int64"), ("max", "float32")]
)
def test_a_hit_equals_the_miss_before_it(op, dtype, monkeypatch):
    spec = suite.load().specs[op]

    def both():
        cases = cache.cases(spec, (dtype,), "smoke", 0)
        return described([cases, [case.digest for case in cases], cache.expectations(spec, cases, CHECKS)])

    computed = both()
    monkeypatch.delattr(cache, "expect")
    monkeypatch.delattr(profiles, "cases")
    assert both() == computed


def test_the_checks_that_were_asked_for_are_part_of_the_key():
    spec = suite.load().specs["square"]
    cases = cache.cases(spec, ("float32",), "smoke", 0)[:1]
    assert list(cache.expectations(spec, cases, ["output"])[0].checks) == ["output"]
    assert list(cache.expectations(spec, cases, ["output", "grad"])[0].checks) == ["output", "grad"]


@pytest.mark.parametrize("edited", ["own.py", "helper.py", "nested/deep.py"])
def test_an_edited_reference_runs_and_has_its_own_entries(tmp_path, edited):
    reference = """
        from .helper import FACTOR
        OWN = 1
        @array
        def scaled(x):
            from .nested.deep import LATE
            return OWN * FACTOR * LATE * x
    """
    spec_text = doubling("scaled", "toy.scaled(x)").replace("own.twice", "own.scaled")
    root = write_suite(tmp_path / "suite", {"scaled": spec_text}, reference)
    (root / "reference/nested").mkdir()
    (root / "reference/helper.py").write_text("FACTOR = 1\n")
    (root / "reference/nested/deep.py").write_text("LATE = 1\n")

    def factor(spec):
        cases = cache.cases(spec, ("float64",), "smoke", 0)[:1]
        (expectation,) = cache.expectations(spec, cases, ["output"])
        return round(float((expectation.checks["output"][0].value / cases[0].args["x"]).mean()))

    before = suite.load((str(root),)).specs["scaled"]
    assert api.reference("scaled", 1.0, suites=[root]) == 1
    # The same size and time stamp, which is all that Python's own bytecode cache looks at.
    path = root / "reference" / edited
    status = path.stat()
    path.write_text(path.read_text().replace("= 1\n", "= 3\n"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    assert factor(before) == 1
    assert factor(suite.load((str(root),)).specs["scaled"]) == 3
    assert api.reference("scaled", 1.0, suites=[root]) == 3
