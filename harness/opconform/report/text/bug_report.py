"""A reproduction as a bug report for the framework's tracker."""

import platform

from ... import __version__
from ...errors import harmless
from ...repro.reproduction import Reproduction
from ...run.describing import processor
from ...store.database import Store
from .. import notes
from ..site.rendering import TEMPLATES
from . import markdown

TEMPLATES.filters.update(prose=markdown.text, fenced=markdown.fenced)


def report(found: Reproduction, store: Store) -> str:
    result, account, ended = found.result, found.account, found.ended
    ending = ended.exception.splitlines()[:12] if found.script.ending == "exception" else [ended.shown]
    alike = [other for other in store.of_case(result.case) if (other.check, other.mode) == (result.check, result.mode)]
    text = TEMPLATES.get_template("scripts/report.md").render(
        found=found,
        title=account.title,
        subject=account.subject,
        outcome=account.outcome,
        message=account.message,
        target=account.target,
        output="\n".join(ending)[:2000],
        defects=notes.explaining(account.target, result),
        others={other.target: other.verdict for other in reversed(alike) if other.target != result.target},
        processor=processor(),
        system=platform.platform(),
        version=__version__,
    )
    return harmless(f"{text}\n")
