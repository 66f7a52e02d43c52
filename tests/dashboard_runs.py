"""Made-up runs, for the dashboard's tests. A target is `FRAMEWORK==VERSION[:DEVICE]`."""

import html
import re

from opconform.judge.evidence import Evidence
from opconform.report.writing import write_runs
from opconform.store.database import Store
from opconform.store.info import RunInfo
from opconform.store.results import Batch, StoredResult

EVIL = "\"'><script>document.title='taken'</script><img src=x onerror=alert(1)>{{ 7 * 7 }}\x1b[2J"
_SYMPTOMS = {"fail": "value", "crash": "crash", "imprecise": "precision", "differs": "convention"}


def result(op, target, verdict="pass", dtype="float32", case="ordinary/4", mode="eager", check="output", **more):
    more["evidence"] = Evidence.model_validate(more.get("evidence", {}))
    form, symptom = more.pop("form", "function"), more.pop("symptom", _SYMPTOMS.get(verdict, ""))
    return StoredResult(f"{op}/{dtype}/{case}", target, form, mode, check, verdict, symptom, **more)


def _facts(target):
    framework, _, rest = target.partition("==")
    version, _, device = rest.partition(":")
    system = {"build": version, "hardware": "", "python": "3.11", "numpy": "2"}
    return {"framework": framework, "version": version, "device": device or "cpu", **system}


def stored(folder, results, day=1, digest="numbers", **more):
    info = {
        "opconform": "0.1.0",
        "started": f"2026-01-{day:02}T00:00:00+00:00",
        "finished": "later",
        "machine": {"processor": "a processor"},
        "selection": {"profile": "smoke", "seed": 0, "tolerances": "default"},
        "specs": "specs",
        "table": "table",
        "operators": {each.op: {"family": "toys", "summary": ""} for each in results},
        "targets": {each.target: _facts(each.target) for each in results},
        "failures": {},
        "problems": {},
    }
    folder.mkdir()
    Store.create(folder, RunInfo.model_validate(info | more))
    with Store.open(folder, writing=True) as store:
        store.add(Batch("", "", "", results, {each.case: digest for each in results}))
    return folder


def hostile(folder):
    """A run with markup or a path in every text."""
    part = "..\\" + EVIL.replace("/", "")
    curve = {"axis": EVIL, "x": [1], "ulps": [None], "budget": [4]}
    evidence = dict.fromkeys(["call", "expected", "actual", "log", "script", "array"], EVIL)
    evidence |= {"inputs": {EVIL: EVIL}, "curve": curve}
    results = [
        result(part, f"../../{EVIL}=={version}", verdict, part, mode=EVIL, check=EVIL, message=EVIL, evidence=evidence)
        for version, verdict in (("1", "pass"), (EVIL, "fail"))
    ]
    operator = dict.fromkeys(["family", "summary", "kind", "definition"], EVIL)
    operator["calls"] = {f"../../{EVIL}": [{"form": EVIL, "call": EVIL}]}
    operator["conventions"] = {EVIL: {"summary": EVIL, "source": EVIL}}
    return stored(folder, results, operators={part: operator}, problems={EVIL: EVIL})


def site_of(folder, *runs, **more):
    """The site of some runs, a day apart. Each is its results, or those and what else its store is to have."""
    runs = [run if isinstance(run, tuple) else (run, {}) for run in runs]
    write_runs(
        [stored(folder / f"run{day}", own, day, **more | info) for day, (own, info) in enumerate(runs, 1)],
        folder / "site",
    )
    return folder / "site"


def text(path):
    body = path.read_text().partition("<main")[2].partition("</main>")[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())


def assert_linked(site):
    """Every link leads to a page, and every page is linked to."""
    pages = {path.resolve(): path.read_text() for path in site.rglob("*.html")}
    reached = set()
    for path, page in pages.items():
        for link, anchor in re.findall(r'href="(?!data:|https:)([^"?#]*)[^"#]*#?([^"]*)"', page):
            linked = (path.parent / link).resolve() if link else path
            assert linked.is_file(), (path, link)
            assert not anchor or f'id="{anchor}"' in pages[linked], (path, link, anchor)
            reached |= {linked} - {path}
    assert reached >= pages.keys()
