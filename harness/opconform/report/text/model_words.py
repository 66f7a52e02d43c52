"""The words of the answer about a workload, which the terminal, Markdown and the dashboard share."""

from collections.abc import Sequence

from ...grouping import group_by
from ...spec.kinds import Shape
from ...terms import Verdict
from ...workloads.records import NotExpressed, Obstacle
from ...workloads.replay.plan import PlannedCall, ReplayPlan
from ..model_answer import CallVerdict, JudgedCall, ModelAnswer, TargetAnswer, has_few_undecided
from ..reachable import explaining
from ..site.wording import counted, listed
from .as_test import example_lines
from .cause_text import some_of

CHECKS = {"output": "output", "grad": "gradient", "distribution": "distribution"}
_OBSTACLES = {
    Obstacle.NO_OPERATOR: "no spec has this operator",
    Obstacle.ARGUMENTS: "the spec of {op} cannot take {subject}",
    Obstacle.DTYPE: "the spec of {op} does not have the dtype {subject}",
    Obstacle.SHAPE: "the spec of {op} does not take these shapes: {subject}",
}
_HEADLINES = {
    CallVerdict.WRONG: "gets wrong results on",
    CallVerdict.MISSING: "cannot run as it is on",
    CallVerdict.IMPRECISE: "runs with some imprecise calls on",
    CallVerdict.DIFFERENT: "runs with some calls that differ by design on",
    CallVerdict.NOT_JUDGED: "is right as far as it was judged on",
    CallVerdict.RIGHT: "is right on",
}


def obstacle(found: NotExpressed) -> str:
    return _OBSTACLES[found.obstacle].format(op=found.op, subject=found.subject).removesuffix(": ")


def without(names: Sequence[str]) -> str:
    return f"it is replayed without its {listed(names)}"


def operator(call: PlannedCall) -> str:
    """The framework's name for it, if no spec has it."""
    return call.op or call.text.partition("(")[0]


def layer(call: PlannedCall) -> str:
    """A record has only the first few places, so the others are not counted."""
    return f"{call.places[0]}{' and elsewhere' * (len(call.places) > 1)}" if call.places else "no place is recorded"


def _shape(shape: Shape) -> str:
    return f"[{', '.join(map(str, shape))}]"


def cuts(call: PlannedCall) -> str:
    """Empty if it was replayed whole."""
    every = (cut for part in call.parts for cut in part.cuts)
    return ", ".join(dict.fromkeys(f"{cut.name} {_shape(cut.recorded)} to {_shape(cut.replayed)}" for cut in every))


def cut_calls(plan: ReplayPlan) -> list[PlannedCall]:
    """In the first dtype, since the others have the same."""
    return [call for call in plan.calls if call.dtype == plan.calls[0].dtype and cuts(call)]


def subject(plan: ReplayPlan) -> str:
    return plan.name if plan.complete else f"the recorded part of {plan.name}"


def introduction(plan: ReplayPlan) -> str:
    calls = [call for call in plan.calls if call.dtype == plan.calls[0].dtype]
    made = counted(sum(call.count for call in calls), "time")
    stopped = "" if plan.complete else "; the recording is not complete, so the program may make others"
    return f"{counted(len(calls), 'distinct call')}, made {made}{stopped}"


def title(answer: TargetAnswer) -> str:
    return f"{answer.title}{f' in {answer.dtype}' if answer.dtype else ''}"


def table(answer: ModelAnswer) -> list[list[str]]:
    rows = [[title(each), *(f"{each.counts[verdict]:,}" for verdict in CallVerdict)] for each in answer.targets]
    return [["", *CallVerdict], *rows]


def why_not_judged(judged: JudgedCall) -> str:
    call = judged.call
    if call.not_expressed:
        return obstacle(call.not_expressed)
    if call.too_large:
        return f"no batch axis is left to cut; it needs --max-elements {call.too_large}"
    for result in judged.results:
        if result.verdict in (Verdict.SKIPPED, Verdict.ERROR) and not has_few_undecided(result):
            return f"its {CHECKS.get(result.check, result.check)}: {result.message}"
    if not judged.results:
        return "it is not part of this run"
    if judged.unjudged_checks == ("distribution",) and not call.without:
        return "it makes too few draws to test their law"
    if judged.unjudged_checks:
        return f"its {listed([CHECKS[check] for check in judged.unjudged_checks])} was not checked; the rest is right"
    return f"{without(call.without)}, and is right so"


def by_reason(calls: Sequence[JudgedCall]) -> dict[str, list[JudgedCall]]:
    """Of calls that were not judged, the commonest first. All that are too large go under the largest."""
    largest = max(calls, key=lambda each: each.call.too_large, default=None)
    groups = group_by(calls, lambda each: why_not_judged(largest if largest and each.call.too_large else each))
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def undecided(answer: ModelAnswer) -> str:
    """Empty unless a call counts as right with some of its elements left out."""
    calls = [each for target in answer.targets for each in target.having(CallVerdict.RIGHT)]
    partly = [(each.call, result) for each in calls for result in each.results if has_few_undecided(result)]
    if not partly:
        return ""
    share = max(result.undecided / result.tally.elements for _, result in partly if result.tally)
    operators = some_of(list(dict.fromkeys(operator(call) for call, _ in partly)))
    return f"up to {max(100 * share, 0.01):.2f}% of the elements of {operators} cancel too far to judge"


def remedy(judged: JudgedCall) -> str:
    """For a call that is missing. If several cases stand for it, this is about the first that is."""
    missing = judged.results[0]
    forms, others = list[str](), list[str]()
    for each in (
        each for result in judged.results if result.case == missing.case for each in result.evidence.alternatives
    ):
        wrongly = " (wrongly)" * each.is_wrong
        if each.dtype == missing.dtype:
            forms.append(f"as {each.call.partition('  #')[0]}{wrongly}")
        else:
            others.append(f"{each.dtype}{wrongly}")
    ways = [*forms, *([f"in {' or '.join(others)}"] if others else [])]
    subject = "it" if missing.op == judged.call.op else f"its {missing.op}"
    return f"{subject} runs {', or '.join(ways)}" if ways else "no other form or dtype runs"


def records(plan: ReplayPlan, target: TargetAnswer, judged: JudgedCall) -> list[str]:
    """What is recorded of a fault's cause."""
    defects = explaining(plan, target.info, judged.results[0])
    causes = {defect.cause: defect for defect in defects}.values()
    perhaps = ", perhaps" * (len(causes) > 1)
    elsewhere = " for another version" * all(target.info.version not in defect.versions for defect in causes)
    return [f"recorded{elsewhere}{perhaps}: {defect.summary}" for defect in causes]


def problem(judged: JudgedCall) -> str:
    """Empty for a call that is right."""
    if judged.verdict is CallVerdict.RIGHT:
        return ""
    if judged.verdict is CallVerdict.NOT_JUDGED:
        return why_not_judged(judged)
    result = judged.results[0]
    mode = "" if result.mode == "eager" else f" in {result.mode} mode"
    return f"{CHECKS.get(result.check, result.check)}{mode}: {' '.join(example_lines(result)[-1].split())}"


def missing_groups(answer: TargetAnswer) -> dict[tuple[str | None, str], list[JudgedCall]]:
    return group_by(answer.having(CallVerdict.MISSING), lambda each: (each.call.op, remedy(each)))


def unjudged_groups(answer: TargetAnswer) -> dict[tuple[str, str], list[JudgedCall]]:
    return group_by(answer.having(CallVerdict.NOT_JUDGED), lambda each: (operator(each.call), why_not_judged(each)))


def _headline(answer: TargetAnswer) -> str:
    if answer.counts[CallVerdict.NOT_JUDGED] == len(answer.calls):
        return "was not judged on"
    return _HEADLINES[answer.calls[0].verdict]


def _figures(answer: TargetAnswer) -> str:
    counts, total = answer.counts, len(answer.calls)
    others = [verdict for verdict in _HEADLINES if counts[verdict] and verdict is not CallVerdict.RIGHT]
    if not others:
        return "its one call is right" if total == 1 else f"all {total:,} of its calls are right"
    first, *rest = others
    begun = f"{counts[first]:,} of its {counted(total, 'call')} {'is' if counts[first] == 1 else 'are'} {first}"
    return listed([begun, *(f"{counts[verdict]:,} {verdict}" for verdict in rest)])


def target_sentence(name: str, answer: TargetAnswer) -> str:
    return f"{name} {_headline(answer)} {title(answer)}: {_figures(answer)}."


def _titles(some: Sequence[TargetAnswer], every: Sequence[TargetAnswer]) -> str:
    """A target whose dtypes all fare alike is named once."""
    names: list[str] = []
    for target, own in group_by(some, lambda answer: answer.target).items():
        is_whole = len(own) > 1 and len(own) == sum(answer.target == target for answer in every)
        names += [own[0].title] if is_whole else map(title, own)
    return listed(names)


def sentence(answer: ModelAnswer) -> str:
    """The whole answer."""
    name, targets = subject(answer.plan), answer.targets
    so_far = "" if answer.is_complete else "So far, "
    if len(targets) == 1:
        return f"{so_far}{target_sentence(name, targets[0])}"
    order = ["was not judged on", *_HEADLINES.values()][::-1]
    groups = sorted(group_by(targets, _headline).items(), key=lambda group: order.index(group[0]))
    *others, last = (f"{headline} {_titles(some, targets)}" for headline, some in groups)
    return f"{so_far}{name} {'; '.join([*others, f'and {last}' if others else last])}."
