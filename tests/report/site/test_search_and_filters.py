"""Search and filters, in Chromium."""

import pytest
from playwright.sync_api import expect

from dashboard_runs import result, site_of
from opconform.spec.description import describe
from opconform.spec.suite import load

pytestmark = [pytest.mark.framework, pytest.mark.xdist_group("browser")]
OPERATORS = (
    "asin isinf sin sinc sinh cosine_similarity gelu layer_norm batch_norm multigammaln matmul addmm im2col unfold "
    "cross_entropy binary_cross_entropy max max_pool2d index_select take_along_axis"
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    operators = {op: describe(load().specs[op]) for op in OPERATORS.split()}
    return site_of(tmp_path_factory.mktemp("search"), [result(op, "a==1") for op in operators], operators=operators)


def rows(page):
    return page.locator(".matrix tbody th:visible").all_text_contents()


def test_search_puts_first_what_op_selects(page, site):
    page.goto((site / "pages/matrix.html").as_uri())
    before = rows(page)
    words = "sin max unfold F.gelu F.unfold F.gelu(x) nn.LayerNorm torch.mvlgamma BatchNorm2d paddle.nn.BatchNorm3D mm"
    for word in f"{words} torch.bmm aten::addmm nn.CrossEntropyLoss nn.MaxPool3d jnp.arcsin torch.gather".split():
        page.get_by_label("Search").fill(word)
        assert rows(page)[:1] == load().names([word]), word
    page.get_by_label("Search").fill("sin")
    assert rows(page)[:3] == ["sin", "sinc", "sinh"]
    assert {"asin", "isinf", "cosine_similarity"} < set(rows(page))
    page.get_by_label("Search").fill("layer norm")
    assert rows(page)[0] == "layer_norm"
    page.get_by_label("Search").fill("")
    assert rows(page) == before


@pytest.mark.parametrize("start", ["index.html", "pages/matrix.html"])
def test_enter_opens_a_sole_or_exact_match_and_nothing_else(page, site, start):
    for word, op in {"sin": "sin", "F.gelu": "gelu", "mvlg": "multigammaln"}.items():
        page.goto((site / start).as_uri())
        page.locator("[name=q]").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text(op)
    page.go_back()
    assert page.url.partition("?")[0] == (site / start).as_uri()
    for word, count in {"gather": "2 of 20", "entrop": "2 of 20", "nosuch": "0 of 20"}.items():
        page.goto((site / start).as_uri())
        page.locator("[name=q]").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("#count")).to_have_text(f"{count} operators")
        assert page.url.endswith(f"matrix.html?q={word}")


def test_only_respects_the_chosen_version(page, tmp_path):
    failing = {"a==1": "old", "a==2": "new", "b==1": "both"}
    results = [
        result(op, target, "fail" if op == own else "pass")
        for target, own in failing.items()
        for op in failing.values()
    ]
    site = site_of(tmp_path, [*results, result("both", "a==2", "fail", "float16")])
    for query, ops in {
        "only=a": ["new", "old"],
        "only=a&target=a_1": ["old"],
        "only=b&target=a_1": ["both"],
        "only=b": [],
    }.items():
        page.goto(f"{(site / 'pages/matrix.html').as_uri()}?{query}")
        assert rows(page) == ops, query
    page.goto((site / "pages/target-a_2.html").as_uri())
    page.get_by_text("Where only a fails").click()
    expect(page.locator(".matrix tbody th:visible")).to_have_text(["new"])


def test_no_filter_makes_a_bare_refusal_a_pass(page, tmp_path):
    results = [result("f", "a==1", case="invalid/4", check="raises"), result("f", "a==1", "unsupported")]
    matrix = (site_of(tmp_path, results) / "pages/matrix.html").as_uri()
    for query, cells in {
        "dtype=float32": ["\N{EN DASH} unsupported "],
        "check=raises": ["⊘ refused "],
        "verdict=pass": [],
    }.items():
        page.goto(f"{matrix}?{query}")
        assert page.locator(".matrix td:visible").all_text_contents() == cells


def test_a_targets_filters_all_hold_of_one_result(page, tmp_path):
    results = [result("dies", "a==1", "crash"), result("rough", "a==1", "imprecise", "float16", check="grad")]
    results += [result("mixed", "a==1", "fail"), result("mixed", "a==1", "fail", "float16", "extreme/4")]
    results += [result("rare", "a==1", "fail", case="nan/4")]
    target = (site_of(tmp_path, results) / "pages/target-a_1.html").as_uri()
    names = page.locator(".rows li:visible a b")
    wanted = {
        "": "dies mixed rare rough",
        "verdict=crash": "dies",
        "dtype=float16": "mixed rough",
        "severity=medium": "rare",
        "severity=low": "",
        "severity=low&dtype=float16": "mixed",
        "verdict=failing&input=ordinary": "dies mixed",
        "verdict=failing&input=ordinary&dtype=float16": "",
        "check=grad": "rough",
    }
    for query, ops in wanted.items():
        page.goto(f"{target}?{query}")
        assert names.all_text_contents() == ops.split(), query
        assert page.locator("#empty").is_visible() == (not ops)
    page.goto(target)
    page.get_by_text("Failing on ordinary input 2").click()
    expect(page.locator("#count")).to_have_text("2 of 4 findings")
    page.get_by_label("Input").select_option("extreme")
    assert page.url == f"{target}?verdict=failing&input=extreme"
    assert page.locator(".rows .severity:visible").all_text_contents() == ["low"]
