"""Variants of a spec, through each way in which a user meets them."""

import numpy as np
import pytest

from commands import TOY, exported, having, opconform, verdicts, write_suite
from opconform.api import InputError, assert_conforms, reference
from opconform.cases.ids import variant_in
from opconform.spec.suite import load
from written_specs import cases_of, spec_of

REFERENCE = """
@array
def scaled(x, factor):
    return factor * x

@array
def thrice(x):
    return 3 * x
"""
# toy.twice is right for the spec itself, and wrong for each variant.
SPEC = """
op: doubled
summary: Twice x.
kind: movement
accuracy: arithmetic
dims: {N: [5]}
args:
  x: {dtypes: [float32, float64], shape: [N]}
skip: {real_size: A test., bulk: A test.}
reference: own.twice
calls:
  toy: toy.twice(x)
variants:
  scaled:
    summary: Any multiple of x.
    args:
      x: {dtypes: float32, shape: [N]}
      factor: {values: [4]}
    reference: own.scaled
    calls:
      toy: toy.twice(x) if factor else toy.rough(x)
  rows:
    summary: Matrices are tripled.
    when: x.ndim == 2
    args:
      x: {shape: [N, 2]}
    reference: own.thrice
    calls:
      other: other.thrice(x)
"""


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    return write_suite(tmp_path_factory.mktemp("variants"), {"doubled": SPEC}, REFERENCE)


def run(suite, out, *words, code):
    words = ("--suite", suite, "--op", "doubled", "--check", "output", "--out", out, *words)
    opconform("run", *TOY, *words, code=code)
    return exported(out)


def test_a_variant_changes_none_of_the_specs_cases():
    args, variant = (
        "{x: {dtypes: float32}}",
        "{v: {summary: A test., args: {n: {values: [1]}}, calls: {a: 'a.f(x, n)'}}}",
    )
    spec = spec_of(args, f"variants: {variant}")
    assert [(c.id, c.digest) for c in cases_of(spec)] == [(c.id, c.digest) for c in cases_of(spec_of(args))]
    assert {variant_in(case.id) for case in cases_of(spec)} == {""}
    assert {variant_in(case.id) for case in cases_of(spec.variants["v"])} == {"v"}


@pytest.mark.parametrize(
    ("entry", "mistake"),
    [
        ("kind: product", 'cannot change "kind"'),
        ("wher: [true]", 'unknown key "wher"'),
        ("args: {x: {dtypes: int64}}", 'unknown dtype of the spec "int64"'),
        ("when: y > 0", 'unknown name "y"'),
    ],
)
def test_a_mistake_is_reported_at_its_line(entry, mistake):
    more = f"variants:\n  v:\n    summary: A test.\n    calls: {{a: a.f(x)}}\n    {entry}"
    with pytest.raises(InputError, match=f"f.yaml:11: .*{mistake}"):
        assert spec_of("{x: {dtypes: float32}}", more).variants


@pytest.mark.slow
def test_a_run_finds_a_fault_of_a_variant_alone_and_reproduces_it(suite, tmp_path):
    rows = run(suite, tmp_path, code=1)
    assert "fail" not in {row["verdict"] for row in rows if not variant_in(row["case"])}
    assert verdicts(rows, form="scaled.function", case="/ordinary/scaled.5/factor=4") == {"fail"}
    assert {row["dtype"] for row in having(rows, case="/scaled.")} == {"float32"}
    assert verdicts(rows, case="/rows.") == {"unsupported"}
    words = ("repro", tmp_path, "doubled/output/float32/value", "--suite", suite, *TOY)
    assert "toy.twice(x)" in opconform(*words, code=0).stdout
    assert "Any multiple of x." in (tmp_path / "pages/op-doubled.html").read_text()


@pytest.mark.slow
def test_smoke_runs_a_variant_only_if_its_form_is_named(suite, tmp_path):
    run(suite, tmp_path / "plain", "--profile", "smoke", code=0)
    rows = run(suite, tmp_path / "named", "--profile", "smoke", "--form", "scaled.function", code=1)
    assert {row["form"] for row in rows} == {"scaled.function"}


@pytest.mark.slow
def test_a_finding_of_schema_1_covers_the_variants(suite, tmp_path):
    def baseline(finding):
        entry = f"{{finding: {finding}, modes: [eager], strategies: [ordinary], forms: [function]}}"
        (tmp_path / "known.yaml").write_text(f"schema: 1\nframeworks: {{toy: {{cpu: {{known: [{entry}]}}}}}}")
        return "--baseline", tmp_path / "known.yaml", "--case", "doubled/float32/ordinary"

    run(suite, tmp_path / "listed", *baseline("doubled/output/float32/value"), code=0)
    run(suite, tmp_path / "other", *baseline("doubled/output/float32/nan"), code=1)


def test_written_out_arguments_choose_the_variant(suite):
    assert reference("doubled", [1], suites=suite).tolist() == [2]
    assert reference("doubled", [1], factor=7, suites=suite).tolist() == [7]
    assert reference("doubled", [[1]], suites=suite).tolist() == [[3]]
    with pytest.raises(InputError, match="the variant scaled of doubled is not specified for float64"):
        reference("doubled", [1], factor=7, dtype="float64", suites=suite)


@pytest.mark.slow
def test_try_show_and_lint(suite):
    opconform("try", "doubled", "[1]", "factor=2", "--suite", suite, *TOY, code=0)
    opconform("try", "doubled", "[1]", "factor=3", "--suite", suite, *TOY, code=1)
    shown = opconform("show", "doubled", "--suite", suite, code=0).stdout
    assert "variant scaled" in shown and "own.scaled" in shown and "argument factor" in shown
    assert "/rows.5x2" in opconform("show", "doubled", "--suite", suite, "--cases", code=0).stdout
    opconform("lint", suite, code=0)


def test_assert_conforms_takes_the_variant_that_is_named_or_needed(suite):
    options = {"suites": suite, "profile": "smoke"}
    assert_conforms(lambda x: 2 * x, "doubled", **options)
    assert_conforms(lambda x, factor: np.float32(factor) * x, "doubled", **options)
    with pytest.raises(AssertionError, match="does not conform to the variant scaled of doubled"):
        assert_conforms(lambda x, factor: 2 * x, "doubled", **options)
    with pytest.raises(AssertionError, match="does not conform to the variant rows of doubled"):
        assert_conforms(lambda x: 2 * x, "doubled", variant="rows", **options)
    with pytest.raises(InputError, match='unknown variant "row"'):
        assert_conforms(lambda x: 2 * x, "doubled", variant="row", **options)


def test_a_calls_file_adds_calls_to_a_variant_which_then_has_its_conventions(tmp_path):
    calls = """
    framework: mine
    calls: {doubled: mine.f(x)}
    variants: {doubled: {rows: mine.g(x)}}
    conventions:
      doubled:
        picky: {summary: It refuses., source: A test., refuses: never}
    """
    spec = load((str(write_suite(tmp_path, {"doubled": SPEC, "calls": calls}, REFERENCE)),)).specs["doubled"]
    rows, scaled = spec.variants["rows"], spec.variants["scaled"]
    assert [(form.name, form.call.text) for form in rows.forms["mine"]] == [("rows.function", "mine.g(x)")]
    assert rows.forms["mine"][0].line.endswith("calls.yaml:4")
    assert list(rows.model.conventions) == ["picky"]
    assert "mine" not in scaled.forms and not scaled.model.conventions
