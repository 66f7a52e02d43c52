"""What came of a program, as the result that a run stores."""

from collections.abc import Mapping, Sequence

from ..judge import messages, numbers
from ..judge.evidence import Evidence
from ..judge.outcome import Outcome
from ..spec.description import OperatorInfo
from ..store.results import ResultKey, StoredResult
from ..terms import GATING, PROGRAM, Verdict, in_mode_order
from .generation.builder import DTYPES
from .program import ProgramInput, SpecProgram
from .steps import ProgramExecution

OPERATOR = OperatorInfo(
    family="programs",
    summary="Generated programs of several operators. A finding is named after the calls that its failures shrink to.",
    dtypes=list(DTYPES),
)


def _shown(given: ProgramInput) -> str:
    return f"{numbers.array(given.values(), given.dtype)} ({', '.join(filter(None, [given.dtype, given.layout]))})"


def _are(modes: Sequence[str], state: str) -> str:
    *others, last = in_mode_order(modes)
    return f"{', '.join(others)} and {last} are {state}" if others else f"{last} is {state}"


def blame(mode: str, others: Mapping[str, Verdict]) -> str:
    right = [name for name, verdict in others.items() if verdict is Verdict.PASS]
    wrong = [mode, *(name for name, verdict in others.items() if verdict in GATING)]
    if right:
        return f"{_are(wrong, 'wrong')}, and {_are(right, 'right')}"
    return _are(wrong, "both wrong" if len(wrong) == 2 else "wrong") if len(wrong) > 1 else ""


def failure_message(failure: ProgramExecution, others: Mapping[str, Verdict]) -> str:
    """`others` has the verdicts of other modes."""
    outcome = failure.outcome
    said = messages.message(outcome._replace(needs_history=False))
    alone = "it did not fail again when it ran alone" if outcome.needs_history else ""
    # A framework's exception may be long, and is cut where it is shown.
    blamed = blame(failure.step.mode, others)
    return "; ".join(filter(None, [said, blamed, alone] if failure.faulty else [blamed, alone, said]))


def failure_evidence(failure: ProgramExecution, others: Mapping[str, Verdict]) -> Evidence:
    step = failure.step
    return failure.outcome.evidence.but(
        call="\n".join([*step.text.statements, f"return {', '.join(step.returned)}"]),
        inputs={each.name: _shown(each) for each in step.text.inputs},
        directions={f"cotangent of {each.name}": numbers.array(each.values(), each.dtype) for each in step.cotangents},
        program=step.program.as_json(),
        other_modes={mode: str(verdict) for mode, verdict in others.items()},
    )


def shrunk_name(failure: ProgramExecution) -> str:
    """What stands for the operator and the dtype in its finding's id."""
    step = failure.step
    return f"{PROGRAM}:{'+'.join(step.program.operators)}/{step.evaluation.calls[0].case.promoted}"


def left_out(generated: SpecProgram, ran: SpecProgram) -> str:
    lacking = [op for op in generated.operators if op not in ran.operators]
    return f"run without {', '.join(lacking)}, which the target lacks for these arguments" if lacking else ""


def result_of(key: ResultKey, outcome: Outcome, notes: Sequence[str]) -> StoredResult:
    return StoredResult(
        *key,
        outcome.verdict,
        outcome.symptom,
        undecided=outcome.undecided,
        message="; ".join(filter(None, [messages.message(outcome), *notes])),
        reason=outcome.reason,
        repeats=outcome.repeats,
        needs_history=outcome.needs_history,
        tally=outcome.tally.showing(outcome.symptom),
    )
