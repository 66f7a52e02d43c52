"""Writing the reports of runs and comparisons into folders. The sites are static, and need no network."""

import contextlib
import functools
import json
import os
import urllib.parse
from collections.abc import Sequence
from pathlib import Path

import jinja2

from ..compare.comparison import Comparison
from ..errors import InputError
from ..gate.baseline import Baseline
from ..gate.summary import Summary, record_gate
from ..store.database import COMPARISON, Store
from ..store.folders import INDEX, Content, FolderClaim, check_replaceable
from ..terms import Severity
from .site import names
from .site.finding_links import FindingLinks
from .site.folder import publish
from .site.model import OpenRun, Site
from .site.pages import comparison_page, pages
from .text import differences


def gate_and_write(folder: Path, baseline: Baseline | None, strict: bool) -> Summary:
    """Hold a finished run against the baseline, and write its own site into its folder."""
    with Store.open(folder, writing=True) as store:
        record_gate(store, baseline, strict)
    with Store.open(folder) as store:
        summary = Summary.of(store, baseline)
        publish(pages(Site([OpenRun(store, summary)])), store.folder)
    return summary


def write_runs(folders: Sequence[Path], out: Path, severities: Sequence[Severity] = ()) -> Site:
    check_replaceable(out, Content.REPORT)
    with contextlib.ExitStack() as stack:
        opened = [stack.enter_context(Store.open(folder)) for folder in folders]
        stores = {store.folder.resolve(): store for store in opened}.values()
        try:
            site = Site([OpenRun(store, Summary.of(store)) for store in stores])
            publish(pages(site, severities), out)
        except (ValueError, LookupError, TypeError, AttributeError, jinja2.UndefinedError) as error:
            # These runs may have come from anywhere, and SQLite does not vouch for the JSON in them.
            which = " or ".join(str(store.folder) for store in stores)
            raise InputError(f"{which}: the run is damaged: {type(error).__name__}: {error}") from error
    return site


def _page_link(run: Path, start: Path, page: str) -> str:
    path = run / names.FOLDER / page
    return urllib.parse.quote(os.path.relpath(path, start), errors="surrogateescape") if path.is_file() else ""


def _finding_links(comparison: Comparison, folder: Path) -> FindingLinks:
    """Stored runs have sites of their own. The comparison's own run gets one here."""
    links = FindingLinks()
    for run in {each.run for change in comparison.changes for each in change.failing}:
        with Store.open(run) as store:
            site = Site([OpenRun(store, Summary.of(store))])
            if run.parent == folder:
                publish(pages(site), run)
            links.add(site, functools.partial(_page_link, run, folder))
    return links


def write_comparison(comparison: Comparison, folder: Path) -> None:
    with FolderClaim(folder, Content.COMPARISON) as claim:
        (claim.take() / COMPARISON).touch()
        (folder / "comparison.json").write_text(json.dumps(differences.as_json(comparison), indent=1), encoding="utf-8")
        (folder / "comparison.md").write_text("\n".join(differences.as_markdown(comparison)), encoding="utf-8")
        publish([comparison_page(INDEX, comparison, _finding_links(comparison, folder.resolve()))], folder)
