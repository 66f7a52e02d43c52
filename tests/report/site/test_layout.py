"""Four targets on a laptop and on a phone, in Chromium."""

import pytest

from dashboard_runs import result, site_of
from opconform.store.database import Store

pytestmark = [pytest.mark.framework, pytest.mark.xdist_group("browser")]
TARGETS = ("torch==2.13.0", "paddle==3.3.1", "mindspore==2.10.0", "jax==0.10.2")
LONG = "binary_cross_entropy_with_logits"
PAGES = ("index.html", "pages/matrix.html", f"pages/op-{LONG}.html", "pages/target-jax_0.10.2.html")
#: The texts that touch another text or a bar, leave their cell or card, or are a name or a number on two lines.
MISPLACED = """() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const boxes = [...document.querySelectorAll(".bar")].map(bar => ["a bar", bar.getBoundingClientRect()]), wrong = [];
  for (let node; node = walker.nextNode();) {
    const parent = node.parentElement;
    if (!parent.checkVisibility() || parent.closest("pre, select")) continue;
    for (const word of node.data.matchAll(/\\S+/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [box, ...more] = range.getClientRects();
      if (!box) continue;
      const frames = [parent.closest("td, th"), parent.closest(".card"), document.body].filter(Boolean);
      if (frames.some(frame => box.right > frame.getBoundingClientRect().right + 1)) wrong.push(`cut: ${word[0]}`);
      if (more.length && /^[\\w,]+$/.test(word[0])) wrong.push(`broken: ${word[0]}`);
      boxes.push([word[0], box, parent.closest("td, th")]);
    }
  }
  boxes.sort((a, b) => a[1].top - b[1].top);
  boxes.forEach(([word, a, cell], place) => {
    for (let next = place + 1; boxes[next]?.[1].top < a.bottom - 4; next++) {
      const [other, b, otherCell] = boxes[next], gap = cell === otherCell ? -1 : 3;
      if (a.left < b.right + gap && b.left < a.right + gap) wrong.push(`${word} touches ${other}`);
    }
  });
  return wrong;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    ops = [LONG, *(f"op{number}" for number in range(120))]
    verdicts = ("fail", "unsupported", "imprecise", "pass")
    results = [result(op, target, verdicts[number % 4]) for number, op in enumerate(ops) for target in TARGETS]
    operators = {op: {"family": f"transcendental{number // 110}"} for number, op in enumerate(ops)}
    operators[LONG]["conventions"] = {"away": {"summary": "Ties round away from zero.", "source": "C99"}}
    results += [result(LONG, target, "differs" if "jax" in target else "pass", case="grid/4") for target in TARGETS]
    tallies = Store.detailed_tallies

    def as_in_a_deep_run(store):
        return ((op, target, tally._replace(results=tally.results * 3_000)) for op, target, tally in tallies(store))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Store, "detailed_tallies", as_in_a_deep_run)
        later = [result(LONG, "paddle==3.3.1", "crash", case="grid/4"), result(LONG, "paddle==3.3.1", mode="graph")]
        return site_of(tmp_path_factory.mktemp("layout"), results, later, operators=operators)


@pytest.mark.parametrize("width", [1280, 360])
def test_nothing_collides_breaks_or_is_cut_off(page, site, width):
    page.set_viewport_size({"width": width, "height": 740})
    for name in (*PAGES, "pages/changes-paddle_3.3.1.html", f"pages/finding-{LONG}-output-value-jax_0.10.2.html"):
        page.goto((site / name).as_uri())
        assert set(page.evaluate(MISPLACED)) == set(), name
    page.evaluate("document.querySelector('h1').style.cssText = 'width: 3em'")
    assert f"broken: {LONG}" in page.evaluate(MISPLACED)


@pytest.mark.parametrize("name", ["matrix.html", "matrix.html?q=op", "target-jax_0.10.2.html?dtype=float32"])
def test_back_keeps_the_place_on_a_phone(page, site, name):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{site.as_uri()}/pages/{name}")
    link = page.locator("main a", has_text="op115")
    link.scroll_into_view_if_needed()
    top = link.bounding_box()["y"]
    with page.expect_navigation():
        link.click()
    page.go_back()
    page.wait_for_function("scrollY > 0")
    assert link.bounding_box()["y"] == pytest.approx(top, abs=2)
