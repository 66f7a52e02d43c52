"""Measure the dashboard of a run: the time to build it, its size, and the time to open it in Chromium from file://.

Usage: python benchmarks/dashboard.py RUN [--tenfold]. With --tenfold, also that of the run with ten copies of each
operator. Times are CPU seconds; a page's is that of its main thread, up to its first frame.
"""

import contextlib
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from speed import timed

from opconform.store.database import FILE, Store

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def tenfold(run: Path, folder: Path) -> Path:
    folder.mkdir()
    shutil.copy(run / FILE, folder)
    prefixes = [f"copy{number}_" for number in range(1, 10)]
    with contextlib.closing(sqlite3.connect(folder / FILE)) as db, db:
        db.execute("ATTACH ? AS original", [str(run / FILE)])
        for table in ("cases", "results"):
            columns = ", ".join(column[1] for column in db.execute(f"PRAGMA table_info({table})"))
            for prefix in prefixes:
                db.execute(f"INSERT INTO main.{table} SELECT ? || {columns} FROM original.{table}", [prefix])
    with Store.open(folder, writing=True) as store:
        operators = store.info.operators
        store.update_info(operators={prefix + op: each for prefix in ["", *prefixes] for op, each in operators.items()})
    return folder


def opening(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        session = context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(url, timeout=300_000)
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def measure(browser: Browser, run: Path, site: Path) -> None:
    usage = timed(sys.executable, "-m", "opconform", "report", run, "--out", site)
    built = f"{usage.cpu:.1f} s and {usage.megabytes:.0f} MB"
    sizes = {path: path.stat().st_size for path in site.rglob("*") if path.is_file()}
    with Store.open(run) as store:
        (results,) = next(store.rows("SELECT count(*) FROM results"))
    print(f"{results:,} results: built in {built}; {sum(sizes.values()) / 1e6:.1f} MB in {len(sizes):,} files")
    pages = [("index", ""), ("matrix", ""), ("matrix", "?verdict=failing&dtype=float32")]
    for kind, query in [*pages, ("target-", ""), ("op-", ""), ("finding-", "")]:
        if largest := max((path for path in sizes if path.name.startswith(kind)), key=sizes.get, default=None):
            seconds = opening(browser, largest.as_uri() + query)
            print(f"  {seconds:5.2f} s  {sizes[largest] / 1e3:7,.0f} kB  {largest.name}{query}")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--tenfold"]) or not Path(sys.argv[1], FILE).is_file():
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
        measure(chromium, Path(sys.argv[1]), Path(scratch, "site"))
        if sys.argv[2:]:
            measure(chromium, tenfold(Path(sys.argv[1]), Path(scratch, "run")), Path(scratch, "tenfold"))
