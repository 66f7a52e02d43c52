"""What an operator's page tells a porter."""

import pytest

from dashboard_runs import result, site_of, text
from opconform.spec.description import describe
from opconform.spec.suite import load


def page_of(tmp_path, op, target, **more):
    site = site_of(tmp_path, [result(op, target)], operators={op: describe(load().specs[op])}, **more)
    return text(site / f"pages/op-{op}.html")


@pytest.mark.parametrize(
    ("op", "target", "note"),
    [
        ("svd", "mindspore==2.10.0", "Returns (S, U, _), in another order than the definition's (U, S, Vh)."),
        ("svd", "mindspore==2.10.0", "Does not return Vh."),
        ("svd", "torch==2.13.0", "Returns (U, S, Vh)."),
        ("sort", "paddle==3.3.1", "Returns only values. Does not return indices."),
        ("scatter_reduce", "paddle==3.3.1", "For reduce, write 'add' for 'sum' and 'mul' for 'prod'."),
        ("uniform_", "torch==2.13.0", "Writes its result into x."),
        ("matmul", "torch==2.13.0", "Also found as matvec, vecmat"),
    ],
)
def test_a_call_has_the_specs_notes(tmp_path, op, target, note):
    assert note in page_of(tmp_path, op, target)


@pytest.mark.parametrize(("version", "shown"), [("2.6.2", False), ("3.0.0", True)])
def test_a_form_is_shown_only_for_the_versions_that_have_it(tmp_path, version, shown):
    assert ("stable=stable" in page_of(tmp_path, "sort", f"paddle=={version}")) == shown


def test_an_adapter_has_the_calls_of_the_framework_that_it_speaks(tmp_path):
    targets = {"mine": {"framework": "mine", "speaks": "torch", "version": "2.13.0"}}
    assert "torch.sort(x" in page_of(tmp_path, "sort", "mine", targets=targets)


@pytest.mark.parametrize("verdict", ["differs", "unsupported"])
def test_conventions_tell_tested_from_not_tested(tmp_path, verdict):
    conventions = {
        "away": {"summary": "Ties round away.", "source": "C99"},
        "wide": {"summary": "It widens.", "frameworks": ["b"]},
    }
    results = [result("f", "a==1", verdict, case=case, convention="away") for case in ("grid/4", "points/4")]
    results += [result("f", "b==1", case="points/4"), result("f", "c==1", "fail", case="grid/4")]
    results += [result("f", "d==1"), result("f", "d==1", "unsupported", case="grid/4")]
    on_other_numbers = ([result("f", "e==1", case="grid/4")], {"digest": "other numbers"})
    site = site_of(tmp_path, results, on_other_numbers, operators={"f": {"conventions": conventions}})
    page = text(site / "pages/op-f.html")
    tested = "≠ follows it 2 results ✓ tested, agrees with the reference, 1 result ✗ tested, fail 1 of 1 result"
    assert f"away: Ties round away. C99 {tested} · not tested · not tested wide:" in page
    assert "It widens. · not tested · not tested declared to follow it · not tested" in page


def test_a_long_path_may_break_before_its_last_name_and_stays_text(tmp_path):
    calls = {"a": [{"form": "function", "call": "a.nn.functional.binary_cross_entropy(x<y)"}]}
    page = (site_of(tmp_path, [result("f", "a==1")], operators={"f": {"calls": calls}}) / "pages/op-f.html").read_text()
    assert "a.nn.functional.<wbr>binary_cross_entropy(x&lt;y)" in page
