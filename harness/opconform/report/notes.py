"""reports/findings/: defects that have been confirmed, and what was learned about each."""

import fnmatch
import functools
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from .. import places
from ..spec.model import Name, Strict, Text, Texts
from ..spec.reading import read_file
from ..targets.info import TargetInfo

Loose = Annotated[Text, BeforeValidator(str)]


class Defect(Strict):
    framework: Name
    versions: Annotated[list[Loose], Field(min_length=1)]
    findings: Texts
    """Each is `check/dtype/symptom`, and may hold globs."""
    summary: Text
    input: Loose
    actual: Loose
    expected: Loose
    link: str = ""

    def covers(self, framework: str, finding: str) -> bool:
        tail = finding.partition("/")[2]
        return framework == self.framework and any(fnmatch.fnmatchcase(tail, pattern) for pattern in self.findings)


class NotesFile(Strict):
    version: Literal[1] = Field(1, alias="schema")
    op: Name
    defects: list[Defect]


@functools.cache
def defects(op: str) -> list[Defect]:
    path = places.bundled() / "reports" / "findings" / f"{op}.yaml"
    return read_file(path).validate(NotesFile).defects if op.isidentifier() and path.is_file() else []


def recorded(target: TargetInfo, finding: str) -> list[Defect]:
    """The defects that cover the finding in the target's version; failing those, in its framework's other versions."""
    known = [defect for defect in defects(finding.partition("/")[0]) if defect.covers(target.framework, finding)]
    return [defect for defect in known if target.version in defect.versions] or known


def cause(target: TargetInfo, finding: str) -> str:
    """The summary of a target's recorded defect. Of several that share the finding, none is sure to be the cause."""
    known = [defect.summary for defect in recorded(target, finding) if target.version in defect.versions]
    return known[0] if len(known) == 1 else ""
