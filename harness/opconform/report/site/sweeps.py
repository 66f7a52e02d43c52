"""A run's sweeps as HTML: tables and inline SVG, with no script. reports/templates/sweep.css styles them."""

import itertools

import jinja2
from markupsafe import Markup

from ... import places
from ...errors import harmless
from ...store.info import RunInfo
from ...sweep.records import SHADES
from ...terms import GATING
from ..text import sweep_text
from . import sweep_plots


def sections(info: RunInfo) -> dict[str, Markup]:
    """A section for each operator that the run swept."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(places.bundled() / "reports" / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: harmless(value) if type(value) is str else value,
    )
    environment.globals.update(words=sweep_text, plots=sweep_plots, shades=SHADES, gating=GATING)
    found = {}
    for op, records in (info.sweeps or {}).items():
        groups = {dtype: list(group) for dtype, group in itertools.groupby(records, lambda record: record.dtype)}
        found[op] = Markup(environment.get_template("sweep.html").render(info=info, records=records, groups=groups))
    return found
