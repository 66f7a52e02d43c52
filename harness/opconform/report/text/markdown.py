"""A run as Markdown, for a job's page or a pull request."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from ...errors import harmless
from ...gate.summary import Summary
from ...run.repro_command import repro_command
from ...store.findings import FindingGroup
from ...terms import SHOWN_VERDICTS, Severity, Verdict
from ..causes import worst_findings
from ..model_answer import CallVerdict, ModelAnswer
from . import model_words
from .as_test import example_lines, shrunk
from .gate_text import gate_lines, lost_operators
from .terminal import total_rows, varying_lines

#: A comment on GitHub holds 65,536 characters.
MOST_ROWS = 60
_MOST_CHARACTERS = 160
MOST_IN_EXAMPLES = 30_000
#: Up to the mark that would make a line a heading or an item of a list.
_BLOCK_MARK = re.compile(r"^(?=#+ |[-+] |-+$)|^\d+(?=[.)] )")
#: Of a mention, an issue, an emoji or an address; and in GitLab, of a merge request or a milestone.
_LINK_START = re.compile(r"[@#](?=[\w\\])|\bGH-(?=\d)|:(?=[\w/+-])|(?<=www)(?=\.)|[!%](?=\d)", re.IGNORECASE)


def text(words: object) -> str:
    """Text that stays text: no markup, link, mention or emoji comes of it."""
    flat = harmless(" ".join(str(words).split()))
    flat = flat.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    flat = re.sub(r"[\\`*\[\]|~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])", r"\\\g<0>", flat)
    flat = _BLOCK_MARK.sub(r"\g<0>\\", flat)
    # These become links even when they are escaped; a comment between the characters prevents it.
    return _LINK_START.sub(r"\g<0><!-- -->", flat)


def fenced(code: str, language: str = "text") -> str:
    """A block of code that its contents cannot end."""
    fence = "`" * max(3, *(len(ticks) + 1 for ticks in re.findall("`*", code)))
    return f"{fence}{language}\n{harmless(code.strip())}\n{fence}"


def brief(words: str) -> str:
    return words if len(words) <= _MOST_CHARACTERS else f"{words[:_MOST_CHARACTERS]}..."


def table(header: Sequence[str], rows: Iterable[Sequence[object]], most: int = MOST_ROWS) -> Iterator[str]:
    listed = list(rows)
    yield f"| {' | '.join(map(text, header))} |"
    yield f"|{'---|' * len(header)}"
    yield from (f"| {' | '.join(text(brief(str(cell))) for cell in row)} |" for row in listed[:most])
    yield ""
    if len(listed) > most:
        yield f"And {len(listed) - most:,} more, which the HTML report has.\n"


def _row(summary: Summary, finding: FindingGroup) -> list[str]:
    example = finding.example
    said = "; ".join(filter(None, (summary.remark(finding), example.message)))
    where = [example.subject, example.check, ", ".join(finding.dtypes), ", ".join(finding.ordered_modes)]
    return [
        f"{finding.verdict}: {example.symptom}",
        summary.title(example.target),
        *where,
        said,
        finding.severity or "",
    ]


def _example(summary: Summary, finding: FindingGroup, folder: Path) -> str:
    """The call, its inputs and the command for its script."""
    example = finding.example
    lines = [summary.remark(finding), *example_lines(shrunk(example))]
    if finding.verdict != Verdict.ERROR:
        lines.append(repro_command(folder, summary.info, example, by_case=summary.has_known_cases(example)))
    code = fenced("\n".join(filter(None, lines)))
    return f"**{text(example.finding)}** on {text(summary.title(example.target))}\n\n{code}\n"


def _examples(summary: Summary, shown: list[FindingGroup], folder: Path) -> Iterator[str]:
    length = 0
    for place, finding in enumerate(shown):
        block = _example(summary, finding, folder)
        if (length := length + len(block)) > MOST_IN_EXAMPLES:
            yield f"The HTML report has the inputs and commands of the other {len(shown) - place:,}.\n"
            return
        yield block


def _model(answer: ModelAnswer) -> Iterator[str]:
    yield f"**{text(model_words.sentence(answer))}**\n"
    header, *rows = model_words.table(answer)
    yield from table(["Calls", *header[1:]], rows)
    faults = [
        [
            each.verdict,
            model_words.title(target),
            model_words.layer(each.call),
            each.call.text,
            model_words.problem(each),
        ]
        for target in answer.targets
        for each in target.having(CallVerdict.WRONG, CallVerdict.IMPRECISE)
    ]
    yield from table(["Verdict", "Target", "Layer", "Call", "Result"], faults, MOST_ROWS // 3) if faults else ()
    if cut := len(model_words.cut_calls(answer.plan)):
        yield f"Batch axes of {cut:,} of its calls were cut to fit `--max-elements {answer.plan.max_elements}`.\n"


def run_summary(
    summary: Summary, folder: Path, severities: Collection[Severity] = (), answer: ModelAnswer | None = None
) -> Iterator[str]:
    assessment, count, gaps = summary.assessment, len(summary.red), summary.gaps()
    lost = [row[:4] for row in lost_operators(summary)]
    state = f"{count or 'no'} {'new ' * bool(assessment)}failing finding{'s' * (count != 1)}"
    yield f"## opconform: {'incomplete, ' * bool(gaps)}{state}{', lost support' * bool(lost)}\n"
    selection, shard = summary.info.selection, summary.info.shard
    part = f", shard {shard[0]}/{shard[1]}" if shard else ""
    source = f"workload {selection.workload.name}" if selection.workload else f"profile {selection.profile}"
    made = f"{source}, seed {selection.seed}{part}"
    operators = len(summary.info.operators)
    yield f"{operators} operator{'s' * (operators != 1)}, {text(made)}.\n"
    yield from _model(answer) if answer else ()
    yield from (f"**Incomplete:** {text(brief(gap))}\n" for gap in gaps[:20])
    yield from (f"{text(line)}\n" for line in (*gate_lines(summary), *summary.left_out))
    yield from table(["Target", *SHOWN_VERDICTS], total_rows(summary))
    shown = worst_findings(summary.red, severities)
    if len(shown) < count:
        yield f"`--severity` hides {count - len(shown):,} of the failing findings.\n"
    if shown:
        yield f"### {'New or worse' if assessment else 'Failing'}\n"
        header = ["Verdict", "Target", "Operator", "Check", "Dtypes", "Modes", "Example", "Severity"]
        yield from table(header, (_row(summary, finding) for finding in shown))
        yield from _examples(summary, shown, folder)
    if lost:
        yield "### Support lost\n"
        yield from table(["Target", "Operator", "Lost", "Message"], lost)
    if assessment and assessment.stale:
        yield "### No longer failing\n"
        stale = ([summary.title(target), entry.finding] for target, entry in assessment.stale)
        yield from table(["Target", "Baseline entry"], stale)
    yield from (f"{text(line)}\n" for line in varying_lines(summary))
