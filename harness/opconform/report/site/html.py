"""Runs and comparisons as static sites that need no network."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

import jinja2

from ...compare.comparison import Comparison
from ...errors import InputError
from ...gate.summary import Summary
from ...store.database import Store
from . import comparison as compared
from .folder import INDEX, publish
from .folder import check_replaceable as check_replaceable
from .model import Run, Site
from .pages import pages
from .rendering import Renderer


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


def write_comparison(comparison: Comparison, folder: Path) -> None:
    """One page that stands alone."""
    publish([compared.page(Renderer(site=None), INDEX, comparison)], folder)
