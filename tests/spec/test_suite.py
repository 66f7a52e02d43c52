"""Calls files in the bundled suite, and suites that are edited."""

import pytest

from commands import doubling, write_suite
from opconform import places
from opconform.errors import InputError
from opconform.spec.suite import load, scan
from written_specs import spec_text

CALLS = "framework: mine\ncalls:\n  f: mine.f(x)\n"


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    """The folder of one family in a bundled suite that has the operators f and g."""
    family = tmp_path / "bundled" / "specs" / "family"
    family.mkdir(parents=True)
    for op in "fg":
        (family / f"{op}.yaml").write_text(spec_text("{x: {dtypes: floats}}", op=op))
    monkeypatch.setattr(places, "bundled", lambda: tmp_path / "bundled")
    return family


@pytest.mark.parametrize("place", ["mine.yaml", "../mine.yaml", "../f.yaml"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_bundled_calls_file_adds_calls_when_the_operator_is_read(bundled, place, encoding):
    (bundled / place).write_text(CALLS, encoding)
    catalogue, mistakes = scan([])
    assert (mistakes, list(catalogue.specs), catalogue.specs.read) == ([], ["f", "g"], {})
    assert catalogue.specs["f"].forms["mine"][0].line.endswith(".yaml:3")
    assert "mine" not in catalogue.specs["g"].forms


def test_a_suite_adds_to_the_calls_of_a_bundled_file(bundled, tmp_path):
    (bundled / "mine.yaml").write_text(CALLS)
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "more.yaml").write_text("framework: mine\ncalls:\n  f: {method: x.f()}\n")
    catalogue, mistakes = scan([str(tmp_path / "own")])
    assert (mistakes, [form.name for form in catalogue.specs["f"].forms["mine"]]) == ([], ["function", "method"])


def test_mistakes_in_a_bundled_calls_file_have_its_lines(bundled):
    (bundled / "mine.yaml").write_text(CALLS.replace("f(x)", "f(y)"))
    (bundled / "other.yaml").write_text(CALLS.replace("f:", "h:"))
    catalogue, (mistake,) = scan([])
    assert 'other.yaml:3: unknown operator "h"' in str(mistake)
    with pytest.raises(InputError, match=r'mine\.yaml:3: unknown name "y"'):
        catalogue.specs["f"]


def test_a_bundled_spec_must_still_be_named_after_its_operator(bundled):
    (bundled / "h.yaml").write_text(spec_text("{x: {dtypes: floats}}", op="k"))
    with pytest.raises(InputError, match=r"belongs in k\.yaml"):
        scan([])[0].specs["h"]


def test_an_edited_spec_is_read_again_but_not_in_the_middle_of_a_run(tmp_path):
    def dtypes_of(**options):
        return load((str(tmp_path),), **options).specs["own"].dtypes

    write_suite(tmp_path, {"own": doubling("own", "toy.twice(x)", dtypes="float32")})
    assert dtypes_of() == ["float32"]
    write_suite(tmp_path, {"own": doubling("own", "toy.twice(x)", dtypes="bfloat16")})
    assert dtypes_of(notice_edits=False) == ["float32"]
    assert dtypes_of() == ["bfloat16"]
