"""A run's sweeps as HTML: tables and inline SVG, with no script. reports/templates/sweep.css styles them."""

import itertools
from collections.abc import Mapping
from typing import Any

import jinja2
from markupsafe import Markup

from ... import places
from ...sweep.records import SHADES
from ..text import sweep_text
from ..text.terminal import harmless
from . import sweep_plots


def sections(meta: Mapping[str, Any]) -> dict[str, Markup]:
    """A section for each operator that the run swept."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(places.bundled() / "reports" / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: harmless(value) if type(value) is str else value,
    )
    environment.globals.update(words=sweep_text, plots=sweep_plots, shades=SHADES)
    found = {}
    for op, records in meta.get("sweeps", {}).items():
        groups = {dtype: list(group) for dtype, group in itertools.groupby(records, lambda record: record["dtype"])}
        found[op] = Markup(environment.get_template("sweep.html").render(meta=meta, records=records, groups=groups))
    return found
