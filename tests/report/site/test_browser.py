"""The site in real Chromium, from file://."""

import shutil

import pytest
from playwright.sync_api import expect

from commands import PADDLE, TORCH, TOY, doubling, exported, having, opconform, write_suite
from dashboard_runs import hostile, result, stored
from opconform.report import writing as report
from opconform.store.database import Store

pytestmark = [pytest.mark.framework, pytest.mark.xdist_group("browser")]
#: The least contrast of any visible text with what lies behind it, as WCAG measures it.
CONTRAST = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const light = colours => {
    for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(c => ((c / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = node => node ? [...behind(node.parentElement), getComputedStyle(node).backgroundColor] : [];
  const worded = [...document.querySelectorAll("main *")].filter(
    node => [...node.childNodes].some(child => child.nodeType === 3 && child.data.trim()));
  return Math.min(...worded.map(node => {
    const [a, b] = [light(behind(node)), light([getComputedStyle(node).color])];
    return Math.max(a / b, b / a);
  }));
}"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dashboard") / "run"
    cases = "log_softmax/float64/spread,log_softmax/float64/ordinary,geometric_/float32/ordinary/200x500"
    chosen = ("--case", cases, "--mode", "eager", "--check", "output,distribution", "--jobs", 1)
    opconform("run", "--target", f"{TORCH},{PADDLE}", *chosen, "--out", folder, code=1)
    return folder


@pytest.fixture(scope="module")
def matrix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("matrix")
    results = [result(op, target) for op in ("alone", "both", "fine") for target in ("a==1", "b==1")]
    results += [result("alone", "a==1", "fail", "float16"), result("alone", "b==1", "imprecise", "float16")]
    results += [result("both", "a==1", "crash", mode="graph"), result("both", "b==1", "fail", check="grad")]
    results += [result("rare", "a==1", "fail"), result("rare", "b==1", "unsupported"), result("fine", "b==1:cuda")]
    operators = {op: {"family": "toys"} for op in ("alone", "both", "fine")}
    operators["rare"] = {"family": "odd", "summary": "Seldom seen.", "calls": {"a": [{"form": "", "call": "a.mvl(x)"}]}}
    report.write_runs([stored(folder / "run", results, operators=operators)], folder / "site")
    return (folder / "site/pages/matrix.html").as_uri()


def rows(page):
    return page.locator(".matrix tbody tr:not([hidden]) th").all_text_contents()


def test_from_the_overview_to_a_copied_script_by_keyboard(page, run):
    page.goto((run / "index.html").as_uri())
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator(":focus").inner_text().startswith("log_softmax"):
            break
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("log_softmax gives wrong values in float64.")
    expect(page.locator(".callout")).to_contain_text("clipped at -64")
    expect(page.locator(".tiles .fail dd")).to_contain_text("-64")
    expect(page.locator("#elsewhere")).to_contain_text("✓ passtorch")
    page.locator("[data-copy=command]").press("Enter")
    expect(page.locator("[data-copy=command]")).to_have_text("Copied")
    command = f"opconform repro {run} log_softmax/output/float64/value --target {PADDLE}"
    assert page.evaluate("navigator.clipboard.readText()") == command
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-copy=script]")).to_have_text("Copied")
    with Store.open(run) as store:
        scripts = [each.evidence.script for each in store.with_symptoms() if each.op == "log_softmax"]
    assert page.evaluate("navigator.clipboard.readText()") in scripts


def test_the_overview_stands_alone_without_javascript(browser, run, tmp_path):
    shutil.copy(run / "index.html", tmp_path)
    failed = len(having(exported(run), target=PADDLE, verdict="fail"))
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "index.html").as_uri())
        assert page.locator("h1").inner_text() == "2 of 2 operators fail on at least one target"
        assert f"fail\t2\t{failed}\n" in page.locator(".target").last.inner_text() + "\n"
        assert "geometric_ draws from the wrong law" in page.locator("#findings").inner_text()
        first, second = (card.bounding_box() for card in page.locator(".target").all())
        assert first["y"] == second["y"]


def test_an_operator_has_its_definition_calls_and_plots(page, run):
    page.goto((run / "pages/op-log_softmax.html").as_uri())
    expect(page.locator("pre")).to_contain_text("def log_softmax")
    expect(page.locator(".calls").last).to_contain_text("paddle.nn.functional.log_softmax(")
    torch, paddle = page.locator("details[open] figure").all()
    assert (torch.locator(".beyond").count(), torch.locator(".within").count()) == (0, 1)
    assert paddle.locator(".beyond").bounding_box()["y"] < paddle.locator(".budget").bounding_box()["y"]
    page.goto((run / "pages/op-geometric_.html").as_uri())
    torch, paddle = page.locator("details[open] figure").all()
    expect(torch).to_contain_text("100,000 draws would show a shift of 1.12% in the CDF")

    def gap(figure):
        return abs(figure.locator(".draws").bounding_box()["y"] - figure.locator(".law").bounding_box()["y"])

    assert gap(torch) < 8 < gap(paddle)


def test_a_sweep_is_linked_from_the_overview_and_its_operator(page, tmp_path):
    suite = write_suite(tmp_path / "suite", {"twice": doubling("twice", "toy.twice(x)")})
    opconform("sweep", "twice", "--dtype", "float32", *TOY, "--suite", suite, "--out", tmp_path / "sweep", code=0)
    page.goto((tmp_path / "sweep/index.html").as_uri())
    expect(page.locator(".sweep figure svg")).to_be_visible()
    report.write_runs([tmp_path / "sweep", stored(tmp_path / "run", [result("twice", "toy==1.0")])], tmp_path / "site")
    assert (tmp_path / "site/index.html").read_text().count('<article class="card target">') == 1
    for start in ("index.html", "pages/op-twice.html"):
        page.goto((tmp_path / "site" / start).as_uri())
        page.locator(".chips a").click()
        expect(page.locator(".sweep-budget").first).to_have_css("fill", "none")


def test_each_filter_works_from_the_url(page, matrix):
    wanted = {
        "": ["rare", "alone", "both", "fine"],
        "q=SELDOM": ["rare"],
        "q=mvl": ["rare"],
        "q=fine/float32/ordinary": ["fine"],
        "verdict=crash": ["both"],
        "verdict=failing&target=b_1": ["both"],
        "verdict=failing&dtype=float32&family=toys": ["both"],
        "mode=graph": ["both"],
        "check=grad": ["both"],
        "device=cuda": ["fine"],
        "only=a": ["alone"],
        "only=a&check=output": ["alone", "both"],
        "only=b": [],
        "dtype=float8": [],
    }
    for query, ops in wanted.items():
        page.goto(f"{matrix}?{query}")
        assert rows(page) == ops, query
        assert page.locator("#empty").is_visible() == (not ops)


def test_filters_recount_the_cells_and_live_in_the_url(page, matrix):
    page.goto(matrix)
    cells = page.locator(".matrix td:not([hidden])")
    built = cells.all_text_contents()
    page.keyboard.press("/")
    page.keyboard.type("alone")
    page.get_by_label("Dtype").select_option("float32")
    assert page.url == f"{matrix}?q=alone&dtype=float32"
    page.reload()
    assert page.locator("tr:not([hidden]) td").all_text_contents() == ["✓ pass 1/1", "✓ pass 1/1", "· not run "]
    expect(page.locator("#count")).to_have_text("1 of 4 operators")
    page.get_by_label("Search").fill("")
    page.get_by_label("Dtype").select_option("")
    assert (page.url, cells.all_text_contents()) == (matrix, built)


def test_every_page_fits_a_phone_and_is_legible_in_light_and_dark(page, run, tmp_path):
    versions = [result("f", f"a=={n}", verdict) for n, verdict in enumerate(("imprecise", "crash", "differs"))]
    report.write_runs([run, stored(tmp_path / "versions", versions)], tmp_path / "site")
    page.set_viewport_size({"width": 360, "height": 740})
    for path in (tmp_path / "site").rglob("*.html"):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name
        colours = set()
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(CONTRAST) >= 4.5, (path.name, scheme)
            colours.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert len(colours) == 2


def test_a_runs_text_stays_text(page, tmp_path):
    report.write_runs([hostile(tmp_path / "run")], tmp_path / "site")
    for path in (tmp_path / "site").rglob("*.html"):
        page.goto(f"{path.as_uri()}?verdict=fail&only=<img src=x>")
        assert page.locator("img, main script").count() == 0
        assert r"<img src=x onerror=alert(1)>{{ 7 * 7 }}\x1b[2J" in page.locator("main").text_content(), path.name
