"""What cannot run, or never ran, is nowhere shown as passing or clean."""

import re

import pytest

from dashboard_runs import result, site_of, text


def refusal(op, target, **more):
    return result(op, target, case="invalid/4", check="raises", **more)


def test_refusing_invalid_input_is_no_pass_where_nothing_else_runs(tmp_path):
    site = site_of(tmp_path, [refusal("f", "a==1"), result("f", "a==1", "unsupported")])
    for page in ("pages/matrix.html", "pages/op-f.html", "pages/target-a_1.html"):
        assert not re.search(r'class="(badge )?pass"|\d pass', (site / page).read_text()), page
    overview = text(site / "index.html")
    assert "Nothing was judged" in overview and "None was judged" in overview
    assert "unsupported 1 1 ⊘ refused 0 1 0% covered" in overview
    assert "toys not judged" in overview
    assert "Nothing was judged. Not judged: 1 unsupported." in text(site / "pages/target-a_1.html")
    assert "no findings" not in text(site / "pages/target-a_1.html")


@pytest.mark.parametrize(
    ("others", "shown"),
    [
        ([], "⊘ refused"),
        ([("skipped", "float32")], "» skipped"),
        ([("pass", "float32")], "✓ pass 2/2"),
        ([("fail", "float32")], "✗ fail 1/2"),
        ([("unsupported", "float32"), ("pass", "float64")], "✓ pass 1/1"),
        ([("unsupported", "float32"), ("unsupported", "int8"), ("pass", "float64")], "✓ pass 1/1, 2 unsupported"),
    ],
)
def test_a_refusal_counts_only_beside_valid_input_of_its_dtype(tmp_path, others, shown):
    site = site_of(tmp_path, [refusal("f", "a==1"), *(result("f", "a==1", *other) for other in others)])
    assert text(site / "pages/matrix.html").endswith(f" f {shown}")


def test_a_target_that_refuses_everything_does_not_pass_beside_anothers_finding(tmp_path):
    accepted = refusal("f", "a==1", verdict="fail", symptom="accepted")
    site = site_of(tmp_path, [accepted, refusal("f", "b==1"), result("f", "b==1", "unsupported")])
    assert "⊘ refused b 1" in text(site / "pages/finding-f-raises-accepted-a_1.html")


def test_headlines_count_only_what_was_judged(tmp_path):
    results = [result("fine", "a==1"), result("absent", "a==1", "unsupported"), result("open", "a==1", "skipped")]
    results += [result("broken", "a==1"), result("broken", "a==1", "error", "float16", symptom="harness")]
    operators = {op: {"family": "toys"} for op in ("fine", "absent", "open", "broken")} | {"never": {"family": "odd"}}
    site = site_of(tmp_path, results, operators=operators)
    overview = text(site / "index.html")
    assert "No failure was found in 1 operator " in overview
    assert "Not judged: 4 operators on a 1." in overview
    assert "0 of 1 operator fail 4 more were not judged" in overview
    assert "odd not judged toys 0 of 1" in overview
    assert "Not judged: 1 error, 1 unsupported, 1 skipped, 1 not run." in text(site / "pages/target-a_1.html")


def test_a_baseline_does_not_make_an_unjudged_run_clean(tmp_path):
    site = site_of(tmp_path, [result("f", "a==1", "unsupported")], baseline={"schema": 1})
    assert "Nothing was judged" in text(site / "index.html")
    assert "No new failure" not in text(site / "index.html")


def test_no_page_has_a_plural_for_one(tmp_path):
    runs = [[result("f", "a==1", "fail"), result("f", "b==1")], [result("f", "a==2", "fail"), result("f", "b==2")]]
    for path in site_of(tmp_path, *runs).rglob("*.html"):
        nouns = "operators|results|findings|cases|causes|pairs|runs|dtypes|points"
        assert not re.search(rf"\b1 ((judged|shared|new|earlier|op/dtype) )?({nouns})\b", text(path)), path.name
