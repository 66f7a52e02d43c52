"""The rules of schema 1, whose entries list a finding's strategies and have a count and a maximum for all of it.

They also hold for those entries of a later baseline that no accepted run has replaced yet.
"""

import itertools

from ..cases.ids import variant_in
from ..grouping import group_by
from ..spec.strategies import strategy_of
from ..store.results import StoredResult
from ..terms import GATING, STRICT, WORSE
from .assessment import Assessment
from .baseline_file import Entry, Section, applying
from .observed import Observed, present

#: No entry of schema 1 can list another strategy.
# fmt: off
_STRATEGIES_OF_SCHEMA_1 = frozenset({
    "ordinary", "wide", "small", "large", "offset", "grid", "zero", "subnormal", "extreme", "nan", "inf", "points",
    "roots", "overflow", "powers", "ties", "spread", "long", "negative", "pivot", "huge", "tens", "transposed",
    "stepped", "expanded", "channels_last", "conjugated", "uninitialised", "bulk", "edges", "scalar", "mixed",
    "outside", "invalid", "example",
})
# fmt: on


def _is_later_than_schema_1(result: StoredResult) -> bool:
    strategy = strategy_of(result.strategy)
    return bool(variant_in(result.case)) or (strategy.from_spec and strategy.name not in _STRATEGIES_OF_SCHEMA_1)


def _worse(entry: Entry, results: list[StoredResult], observed: Observed) -> str:
    before, now = entry.measured, observed.measure(results)
    if before is None or entry.unstable or before.basis != now.basis:
        return ""
    if before.ulps and now.ulps and now.ulps > WORSE * before.ulps:
        return f"worse than in the baseline: {now.ulps:.2g} ULP, up from {before.ulps:.2g}"
    if now.results > before.results:
        return f"worse than in the baseline: {now.results} results fail, up from {before.results}"
    return ""


def _add_fresh(found: Assessment, results: list[StoredResult], remark: str) -> None:
    for result in results:
        found.fresh[result.key] = result
        if remark:
            found.remarks[result.key] = remark
            found.worse.add((result.target, result.finding or ""))


def _add_finding(found: Assessment, results: list[StoredResult], entries: list[Entry], observed: Observed) -> None:
    for entry in entries:
        covered = [result for result in results if entry.covers(result)]
        results = [result for result in results if not entry.covers(result)]
        if remark := _worse(entry, covered, observed):
            _add_fresh(found, covered, remark)
        else:
            found.known.update(dict.fromkeys((result.key for result in covered), entry))
    if entries:
        # Otherwise each new strategy or variant would turn a job red for what its baseline lists already.
        found.known.update({result.key: entries[0] for result in results if _is_later_than_schema_1(result)})
        results = list(itertools.filterfalse(_is_later_than_schema_1, results))
    ways = sorted({f"{result.strategy} ({result.mode}, {result.form})" for result in results})
    remark = f"in the baseline, but not for {', '.join(ways[:4])}{', ...' * (len(ways) > 4)}"
    _add_fresh(found, results, remark if entries else "")


def assess(found: Assessment, section: Section, target: str, version: str, observed: Observed, strict: bool) -> None:
    listing = (entry for entry in applying(section.known, version) if entry.is_of_schema_1)
    entries = group_by(listing, lambda entry: entry.finding)
    for finding, results in observed.failing.items():
        gating = [result for result in results if result.verdict in (STRICT if strict else GATING)]
        _add_finding(found, gating, entries.get(finding, []), observed)
    for entry in itertools.chain(*entries.values()):
        still_fails = any(map(entry.covers, observed.failing.get(entry.finding, [])))
        if not still_fails and observed.untried(entry) is None:
            found.stale.append((target, entry))
    promised = []
    for support in applying(section.supported, version):
        if kernels := observed.kernels.get(support.op):
            promised += [kernels[kernel] for kernel in sorted(support.each_kernel & kernels.keys())]
        promised += [result for form, result in observed.forms.get(support.op, {}).items() if form in support.forms]
    for result in itertools.filterfalse(present, promised):
        found.lost[result.key], found.remarks[result.key] = result, "the baseline has it as supported"
