"""reports/findings/: defects that have been confirmed, and what was learned about each.

`OP.yaml` has the causes that show in one way in one operator. `shared/FRAMEWORK/NAME.yaml` is one cause that shows in
several.
"""

import fnmatch
import functools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationError

from .. import places
from ..cases import ids
from ..grouping import group_by
from ..programs.program import SpecProgram
from ..spec.model import Name, Strict, Text, Texts
from ..spec.reading import read_file
from ..spec.strategies import DYNAMIC, strategy_of
from ..store.results import StoredResult, operator_of
from ..store.severity import is_close_in_norm, is_large_error
from ..targets.info import TargetInfo
from ..terms import Symptom

Loose = Annotated[Text, BeforeValidator(str)]
Versions = Annotated[list[Loose], Field(min_length=1)]


class _Showing(Strict):
    """How a cause shows in one operator."""

    findings: Texts
    """Each is `check/dtype/symptom`, and may hold globs."""
    when: Texts = Field(default_factory=list)
    """Globs, one of which must match one of a result's `traits`. They tell apart the causes that share a finding."""
    needs: Texts = Field(default_factory=list)
    """Globs, one of which a model's call must match to reach it. Unlike `when`, they have no say in explaining."""
    input: Loose
    actual: Loose
    expected: Loose
    link: str = ""


class _OwnEntry(_Showing):
    framework: Name
    versions: Versions
    summary: Text


class _OperatorFile(Strict):
    version: Literal[1] = Field(1, alias="schema")
    op: Name
    defects: list[_OwnEntry]


class _SharedEntry(_Showing):
    op: Name
    detail: str = ""
    """What the cause does to this operator, if the summary leaves that open."""
    versions: Versions | None = None


class _SharedFile(Strict):
    version: Literal[1] = Field(1, alias="schema")
    summary: Text
    versions: Versions
    link: str = ""
    operators: Annotated[list[_SharedEntry], Field(min_length=1)]


@dataclass(frozen=True)
class Cause:
    """One mistake of a framework, in code that operators share or repeated in several kernels."""

    name: str  # unique, such as `mindspore/python-floats`, or `torch/polygamma/1` for an operator's first entry
    summary: str
    operators: tuple[str, ...]


@dataclass(frozen=True)
class Defect:
    """A cause as it shows in one operator."""

    cause: Cause
    framework: str
    op: str
    versions: list[str]
    findings: list[str]
    when: list[str]
    needs: list[str]
    input: str
    actual: str
    expected: str
    link: str
    detail: str = ""

    @property
    def summary(self) -> str:
        return f"{self.cause.summary} {self.detail}".strip()

    def covers(self, framework: str, finding: str) -> bool:
        tail = finding.partition("/")[2]
        return framework == self.framework and any(fnmatch.fnmatchcase(tail, pattern) for pattern in self.findings)

    def applies_to(self, result: StoredResult) -> bool:
        return not self.when or any(fnmatch.filter(traits(result), pattern) for pattern in self.when)


def _program_traits(result: StoredResult) -> Iterator[str]:
    raised = result.evidence.actual if result.symptom is Symptom.EXCEPTION else ""
    yield from (result.mode, f"{result.mode} {result.subject.partition(':')[2]} {raised}".strip())
    try:
        program = SpecProgram.model_validate_json(result.evidence.program)
    except ValidationError:
        return
    yield from (each.layout for each in program.inputs)
    for call in program.calls:
        yield from (call.variant, "scalar" * bool(call.numbers))
        yield from (f"{name}={ids.spell(value)}" for name, value in call.params.items())


def traits(result: StoredResult) -> list[str]:
    """The words that `when` can name. docs/catalogue.md lists them."""
    case = result.case
    if result.shrunk_to:
        return list(filter(None, _program_traits(result)))
    found = [strategy_of(result.strategy).name, ids.variant_in(case), ids.shapes_in(case), *ids.parameters_in(case)]
    found += result.strategy.split("+")[1:]
    marks = {
        "empty": ids.has_empty_tensor(case),
        "0d": ids.begins_with_0d(case),
        DYNAMIC: result.strategy.endswith(DYNAMIC),
        "small-error": is_close_in_norm(result) or not is_large_error(result),
    }
    return [*filter(None, found), result.mode, *(word for word, holds in marks.items() if holds)]


def _folder() -> Path:
    return places.bundled() / "reports" / "findings"


@functools.cache
def _own(op: str) -> list[Defect]:
    path = _folder() / f"{op}.yaml"
    entries = read_file(path).validate(_OperatorFile).defects if op.isidentifier() and path.is_file() else []
    return [
        Defect(
            Cause(f"{framework}/{op}/{number}", entry.summary, (op,)), op=op, **entry.model_dump(exclude={"summary"})
        )
        for framework, own in group_by(entries, lambda entry: entry.framework).items()
        for number, entry in enumerate(own, 1)
    ]


@functools.cache
def _shared(framework: str) -> dict[str, list[Defect]]:
    """By operator."""
    found = []
    for path in sorted((_folder() / "shared" / framework).glob("*.yaml")) if framework.isidentifier() else ():
        file = read_file(path).validate(_SharedFile)
        operators = tuple(dict.fromkeys(entry.op for entry in file.operators))
        shared = Cause(f"{framework}/{path.stem}", file.summary, operators)
        for entry in file.operators:
            fields = entry.model_dump()
            fields.update(versions=entry.versions or file.versions, link=entry.link or file.link)
            found.append(Defect(shared, framework, **fields))
    return group_by(found, lambda defect: defect.op)


def defects(framework: str, op: str) -> list[Defect]:
    return [*(defect for defect in _own(op) if defect.framework == framework), *_shared(framework).get(op, ())]


def all_defects() -> list[Defect]:
    own = [defect for path in sorted(_folder().glob("*.yaml")) for defect in _own(path.stem)]
    frameworks = sorted(path.name for path in _folder().glob("shared/*"))
    return own + [defect for framework in frameworks for found in _shared(framework).values() for defect in found]


def recorded(target: TargetInfo, finding: str) -> list[Defect]:
    """The defects that cover the finding in the target's version; failing those, in its framework's other versions."""
    of_operator = defects(target.framework, operator_of(finding))
    known = [defect for defect in of_operator if defect.covers(target.framework, finding)]
    return [defect for defect in known if target.version in defect.versions] or known


def explaining(target: TargetInfo, result: StoredResult) -> list[Defect]:
    """Those of `recorded` that apply to the result. One with a `when` goes before those with none."""
    known = [defect for defect in recorded(target, result.finding or "") if defect.applies_to(result)]
    if not known and result.shrunk_to and "+" not in result.subject:
        # A program that shrinks to one call shows a defect of that operator.
        of_operator = recorded(target, (result.finding or "").partition(":")[2])
        known = [defect for defect in of_operator if defect.applies_to(result)]
    return [defect for defect in known if defect.when] or known


def cause(target: TargetInfo, finding: str) -> str:
    """The summary of a target's recorded defect. Of several causes that share the finding, none is sure to be it."""
    known = [defect for defect in recorded(target, finding) if target.version in defect.versions]
    return known[0].summary if len({defect.cause for defect in known}) == 1 else ""
