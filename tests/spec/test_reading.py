"""YAML as people type it, and mistakes in specs and tables."""

import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from commands import ROOT, doubling, write_suite
from opconform import places
from opconform.errors import InputError
from opconform.judge.tolerances import load_table
from opconform.lint import check_spec
from opconform.spec.library import Library
from opconform.spec.model import SpecModel
from opconform.spec.reading import read_file, read_text
from opconform.spec.spec import Spec
from opconform.spec.suite import scan

GOOD = doubling("mine", "torch.mul(x, 2)", "torch")
BOMB = "\n".join(["a0: &a0 [1, 1]", *(f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]" for i in range(1, 12))])


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("1e-5", 1e-5), ("1E5", 1e5), ("-.5", -0.5), ("inf", math.inf), ("-Inf", -math.inf), (".inf", math.inf)],
        *[("1+2j", 1 + 2j), ("-1e-3 - 2j", -1e-3 - 2j), ("3j", 3j), ("(1+infj)", complex(1, math.inf)), ("010", 10)],
        *[("1_000", 1000), ("n", "n"), ("no", "no"), ("none", "none"), ("None", None), ("True", True), ("'1'", "1")],
        *[("12:30", "12:30"), ("2026-01-02", "2026-01-02"), ("j", "j"), ("2.13.0", "2.13.0")],
    ],
)
def test_scalars(text, value):
    read = read_text("f", f"key: {text}").data["key"]
    assert (read, type(read)) == (value, type(value))


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.one_of(st.floats(), st.complex_numbers(), st.integers(-(2**70), 2**70)))
def test_any_number_that_python_prints_reads_back(number):
    assert repr(read_text("f", f"- {number!r}").data[0]) == repr(number)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bom_and_crlf(encoding):
    typed = GOOD.replace("[float32, float64]", "[fp32, Float64]").replace("\n", "\r\n").encode(encoding)
    assert Spec(read_text("f", typed), "own", Library(ROOT / "reference")).dtypes == ["float32", "float64"]


def test_anchors_and_merges():
    assert read_text("f", "a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}").data["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("float32", "flaot32", ':5: unknown dtype "flaot32"; did you mean "float32"?'),
        ("summary", "sumary", ':2: unknown key "sumary"; did you mean "summary"?'),
        ("{dtypes", "{point: [1], dtypes", ':5: unknown key "point"; did you mean "points"?'),
        ("elementwise", "elementwize", ':3: unknown kind "elementwize"; did you mean "elementwise"?'),
        ("own.twice", "own.twise", ':6: unknown reference "own.twise"; did you mean "own.twice"?'),
        ("reference: own.twice\n", "", ':1: the key "reference" is missing'),
        ("kind", "op: other\nkind", ':3: duplicate key "op", first on line 1'),
        ("kind", "schema: 2\nkind", ":3: schema 2 is newer"),
        ("  x:", "\tx:", ":5: not valid YAML: indent with spaces"),
        ("(x, 2)", "(xx, 2)", ':8: unknown name "xx"; did you mean "x"?'),
        ("(x, 2)", "(x, 2", ":8: cannot read"),
        ("torch.mul(x, 2)", "torch.mul(x + 1, 2)", "not a composition"),
        ("torch.mul(x, 2)", "torch.neg(torch.neg(x))", "not a composition"),
        ("torch.mul(x, 2)", "x.neg().neg()", "is neither"),
        ("torch.mul(x, 2)", "os.system(x)", 'a call starts with "torch."'),
        ("torch.mul(x, 2)", "torch.mul(x, open('f'))", 'unknown function "open"'),
        ("torch.mul(x, 2)", "x.__class__(x)", "private name"),
        ("torch.mul(x, 2)", "torch._C._abort(x)", "private name"),
        ("Twice x.", "!!python/object/apply:os.getcwd []", ":2: tags such as"),
        ("{dtypes", "{shape: [100000, 100000], dtypes", ":5: x would have shape [100000, 100000]; the limit is"),
        ("{dtypes", "{shape: [9**9**9], dtypes", "the result is too large"),
        ("{dtypes", "{shape: [-1], dtypes", ":5: a size is a whole number"),
        ("{dtypes", "{domain: y > 0, dtypes", ':5: a domain compares "x" with bounds'),
        ("calls", "where: [x.ndim > 9]\ncalls", ":7: no choice of shapes and values is valid"),
        (
            "calls",
            "examples: [{x: [1], expect: [3]}]\ncalls",
            ":7: the example expects [3], but the reference gives [2.0]",
        ),
        ("calls", "examples: [{x: [[1], [2, 3]]}]\ncalls", ":7: the rows of x differ in length"),
        ("calls", "skip: {grd: Why.}\ncalls", ':7: unknown strategy or check "grd"; did you mean'),
        ("calls", "conventions: {c: {summary: s, set: {x: 1}}}\ncalls", ':7: the key "source" is missing'),
        ("calls", f"deep: {'[' * 50}{']' * 50}\ncalls", ":7: nested more than 24 levels"),
        ("calls", f"{BOMB}\ncalls", "with aliases expanded"),
        ("calls", f"# {'x' * (1 << 20)}\ncalls", "larger than the limit of 1 MiB"),
        ("calls", "---\ncalls", ":8: a second document"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, message):
    write_suite(tmp_path, {"mine": GOOD.replace(old, new, 1)})
    with pytest.raises(InputError) as caught:
        check_spec(Spec(read_file(tmp_path / "specs/mine.yaml"), "own", Library(tmp_path / "reference")))
    assert str(caught.value).startswith(f"{tmp_path}/specs/mine.yaml:")
    assert message in str(caught.value)


def test_a_duplicate_operator_names_both_files(tmp_path):
    (mistake,) = scan([write_suite(tmp_path, {"a": GOOD, "b": GOOD})])[1]
    assert f'b.yaml:1: duplicate operator "mine", first in {tmp_path}/specs/a.yaml:1' in str(mistake)


def test_a_table_changes_only_what_it_names(tmp_path):
    (tmp_path / "t.yaml").write_text(
        "k: {special: {fp32: 3}}\nframeworks: {paddle: {outer: {f64: {rtol: 1e-5, atol: 0}}}}"
    )
    table = load_table(str(tmp_path / "t.yaml"), [places.bundled()])
    assert [table.lookup("torch", "special", dtype, False).k for dtype in ("complex64", "float64")] == [3, 16]
    assert [table.lookup(name, "special", "float64", False).rtol for name in ("paddle", "torch")] == [1e-5, 1e-10]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("k:\n  specail: 3", ':2: unknown accuracy class "specail"; did you mean "special"?'),
        ("outer:\n  float32: {rtol: -1, atol: 0}", ":2: rtol: input should be greater than or equal to 0"),
        ("outer:\n  float32: {rtol: nan, atol: 0}", ":2: rtol: input should be a finite number"),
        ("k:\n  special:\n    fp32: 1\n    float32: 2", ":4: float32 is given twice"),
    ],
)
def test_a_mistake_in_a_table(tmp_path, text, message):
    (tmp_path / "t.yaml").write_text(text)
    with pytest.raises(InputError) as caught:
        load_table(str(tmp_path / "t.yaml"), [places.bundled()])
    assert message in str(caught.value)


def test_the_default_table_favours_no_framework():
    assert not load_table("default", [places.bundled()]).files[0].frameworks


def test_the_published_schema_has_every_key():
    published, current = json.loads((ROOT / "docs/spec.schema.json").read_text()), SpecModel.model_json_schema()

    def keys(schema):
        return {name: list(part["properties"]) for name, part in {"": schema, **schema["$defs"]}.items()}

    assert keys(published) == keys(current), "run: opconform lint --schema > docs/spec.schema.json"


def test_a_markdown_fence_is_named():
    with pytest.raises(InputError, match="f:1: not valid YAML: remove the Markdown fence"):
        read_text("f", f"```yaml\n{GOOD}```\n")
