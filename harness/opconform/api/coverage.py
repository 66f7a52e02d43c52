"""What `assert_conforms` was asked to judge, and could not. An assertion must not pass on the rest alone."""

from collections.abc import Iterator, Mapping, Sequence

from ..cases.case import Case
from ..grouping import group_by
from ..spec.strategies import ORDINARY, REAL_SIZE
from ..store.results import StoredResult
from ..terms import JUDGED, Reason, Verdict

#: Their values are well-behaved, so that a right kernel's results can be decided. On others, such as `extreme`, one
#: rounding of the input may change everything.
_MUST_BE_DECIDED = (ORDINARY, REAL_SIZE, "bulk", "long", "given")
_UNDECIDED = (Reason.ALL_UNDECIDED, Reason.BUDGET_TOO_WIDE, Reason.REFERENCE_PROBLEM)


def _nothing_judged(results: Sequence[StoredResult], key: str, words: Sequence[str]) -> Iterator[str]:
    for word in words:
        own = [result for result in results if getattr(result, key) == word]
        if not any(result.verdict in JUDGED for result in own):
            yield f"nothing was judged for {word}: {own[0].message if own else 'no case has it'}"


def _not_judged(what: str, results: Sequence[StoredResult], advice: str) -> str:
    first, count = results[0], len(results)
    return f"{count} {first.check} result{'s' * (count > 1)} {what}, such as {first.case}: {first.message}\n  {advice}"


def _is_mostly_decided(result: StoredResult) -> bool:
    """Among very many elements some are always badly conditioned, and the others were found right."""
    few = result.tally is not None and 2 * result.undecided < result.tally.elements
    return result.strategy == REAL_SIZE and result.reason is Reason.BUDGET_TOO_WIDE and few


def _left_out(results: Sequence[StoredResult], cases: Mapping[str, Case]) -> Iterator[str]:
    """Of one dtype and check, some of whose results were judged."""
    # No kernel owes Python operands.
    refused = [
        result
        for result in results
        if result.verdict == Verdict.UNSUPPORTED and result.reason is Reason.RAISED and not cases[result.case].scalars
    ]
    if refused:
        yield _not_judged(
            "went unjudged as unsupported", refused, "if it does not claim such input, say so: when=, skip="
        )
    judged = [result for result in results if result.verdict in JUDGED or _is_mostly_decided(result)]
    undecided = [
        result
        for result in results
        if result.verdict == Verdict.SKIPPED and result.reason in _UNDECIDED and result.strategy in _MUST_BE_DECIDED
    ]
    # Long rows of a half type are full of ties, at which no derivative is decided; one real size must do.
    if any(result.strategy == REAL_SIZE and result.check != "output" for result in judged):
        undecided = [result for result in undecided if result.strategy != REAL_SIZE]
    judged_sizes = [cases[result.case].size for result in judged]
    if undecided and max(cases[result.case].size for result in undecided) > max(judged_sizes):
        largest_first = sorted(undecided, key=lambda result: -cases[result.case].size)
        advice = "so nothing is known of it at that size; when= or skip= leaves such input out"
        yield _not_judged("could not be decided", largest_first, advice)


def unjudged(
    results: Sequence[StoredResult], cases: Mapping[str, Case], checks: Sequence[str], dtypes: Sequence[str]
) -> Iterator[str]:
    """A sentence for each gap. `checks` are those that the caller named."""
    yield from _nothing_judged(results, "dtype", dtypes)
    yield from _nothing_judged(results, "check", checks)
    for (dtype, check), own in group_by(results, lambda result: (result.dtype, result.check)).items():
        if any(result.verdict in JUDGED for result in own):
            yield from _left_out(own, cases)
        elif any(result.verdict in JUDGED for result in results if result.check == check):
            yield f"nothing was judged for {check} in {dtype}: {own[0].message}"
