"""How far a reader can trust the script that a run kept, or why it kept none."""

from ...judge.evidence import Recurrence
from ...store.results import StoredResult
from ...terms import GATING, Symptom, Verdict

_UNCONFIRMED = "Unconfirmed: a run does not execute its scripts."
_STRAY_ACCESS = " If the kernel goes out of bounds, what comes of it depends on the process's memory."
_OF_A_SCRIPT = {
    Recurrence.NOT_TRIED: _UNCONFIRMED,
    Recurrence.ALONE: f"{_UNCONFIRMED} Its call did fail again in another process.",
    Recurrence.AFTER_EARLIER_CALLS: f"{_UNCONFIRMED} The defect needs an earlier call, which the script makes first.",
    Recurrence.NOT_AGAIN: (
        "Unconfirmed, and it may pass: its call did not fail when the run made it again. "
        "The defect may need several earlier calls, or memory that was used before."
    ),
}


def script_status(result: StoredResult) -> str:
    evidence = result.evidence
    if evidence.script:
        return _OF_A_SCRIPT[evidence.recurrence] + _STRAY_ACCESS * (result.symptom in (Symptom.CRASH, Symptom.ACCEPTED))
    if evidence.script_error:
        return f"There is no script, since opconform could not write it: {evidence.script_error}"
    if evidence.omitted_script_bytes:
        return f"The run kept no script, since its input makes it {evidence.omitted_script_bytes / 1000:,.0f} kB long."
    if result.verdict == Verdict.ERROR:
        return "There is no script, since the fault is opconform's or the spec's."
    if result.verdict not in GATING:
        return "A run keeps scripts only for failing findings."
    if evidence.smallest:
        return "The run kept no script, since its input makes it too long."
    return "The run has no script for this case, since it keeps one at most for a finding's best example."
