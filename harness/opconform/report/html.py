"""Runs and comparisons as static sites that need no network."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import jinja2

from ..errors import InputError
from ..store.database import Store
from .site import history
from .site.folder import INDEX, check_replaceable, publish
from .site.model import Run, Site
from .site.pages import pages
from .site.rendering import Renderer
from .summary import Summary

if TYPE_CHECKING:
    from .compare import Comparison


def write(summary: Summary, folder: Path) -> None:
    """A run's own site, in its folder."""
    with Store.open(folder) as store:
        publish(pages(Site([Run(store, summary)])), store.folder)


def write_runs(folders: Sequence[Path], out: Path) -> Site:
    check_replaceable(out)
    with contextlib.ExitStack() as stack:
        opened = [stack.enter_context(Store.open(folder)) for folder in folders]
        stores = {store.folder.resolve(): store for store in opened}.values()
        try:
            site = Site([Run(store, Summary.of(store)) for store in stores])
            publish(pages(site), out)
        except (ValueError, LookupError, TypeError, AttributeError, jinja2.UndefinedError) as error:
            # These runs may have come from anywhere, and SQLite does not vouch for the JSON in them.
            which = " or ".join(str(store.folder) for store in stores)
            raise InputError(f"{which}: the run is damaged: {type(error).__name__}: {error}") from error
    return site


def write_comparison(comparison: "Comparison", folder: Path) -> None:
    """One page that stands alone."""
    render = Renderer(site=None, by_operator=history.by_operator)
    publish([render(INDEX, "comparison.html", comparison=comparison, column=None)], folder)
