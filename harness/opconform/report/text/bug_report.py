"""A reproduction as a bug report for the framework's tracker."""

import platform
import re
from collections.abc import Mapping

import jinja2

from ... import __version__, places
from ...repro.reproduction import Reproduction
from ...run.describing import processor
from ...script.writer import headline


def _prose(text: object) -> str:
    """Text that Markdown shows as it is, and that mentions nobody."""
    return re.sub(r"([\\`*_\[\]<>|#&~$@])", r"\\\1", " ".join(str(text).split()))


def _fenced(text: str, language: str = "text") -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall(r"`+|$", text)))
    return f"{fence}{language}\n{text.strip()}\n{fence}"


def report(found: Reproduction, note: str, others: Mapping[str, str]) -> str:
    """`note` is what is known of the defect; `others` has the other targets' verdicts on the same case."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(places.bundled() / "reports" / "templates" / "scripts"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(prose=_prose, fenced=_fenced)
    failure, ended = found.failure, found.ended
    ending = ended.exception.splitlines()[:12] if found.script.ending == "exception" else [ended.shown]
    return environment.get_template("report.md").render(
        found=found,
        title=headline(failure),
        summary=failure.call.spec.model.summary,
        outcome=failure.outcome,
        message=failure.message,
        target=failure.target.info,
        output="\n".join(ending)[:2000],
        note=note,
        others=others,
        processor=processor(),
        system=platform.platform(),
        version=__version__,
    )
