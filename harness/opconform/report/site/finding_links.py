"""Links from a comparison to the pages of its findings."""

from collections.abc import Callable
from pathlib import Path

from ...compare.changes import FailingSide
from ...store.results import StoredResult
from .model import Site


def _key(run: Path, result: StoredResult) -> tuple[object, ...]:
    return run, result.target, result.subject, result.check, result.symptom


class FindingLinks:
    def __init__(self) -> None:
        self._links: dict[tuple[object, ...], str] = {}

    def add(self, site: Site, link: Callable[[str], str] = str) -> "FindingLinks":
        """`link` gives the address of one of the site's pages, or nothing if that page is missing."""
        for column, finding in site.findings():
            for origin in set(map(column.origin, finding.results)):
                stored = finding.example._replace(target=origin.target)
                self._links[_key(origin.side.run, stored)] = link(column.page_of(finding))
        return self

    def of(self, failing: FailingSide) -> str:
        """Empty if its finding has no page."""
        return self._links.get(_key(failing.run, failing.result), "")
