"""A run into a baseline. What the run did not try stays as it was, and so do other versions' entries."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from .. import dtypes
from ..grouping import group_by
from ..store.database import Store
from ..store.results import operator_of
from ..targets.info import device_kind
from ..terms import CHECKS, GATING, MODES, PROFILES, STRICT, Symptom, in_mode_order
from .accepted_results import TargetResults
from .accepting_results import ResultsUpdate
from .baseline import Baseline, target_key
from .baseline_file import SCHEMA, Entry, Kernel, R, Section, Support, applying, comparable, in_range
from .target_run import TargetRun


def _united(entries: Sequence[Entry]) -> Entry:
    """The first entry, widened to cover the others."""
    first = entries[0]
    sizes = [entry.measured for entry in entries if entry.measured]
    measured = max(sizes, key=lambda size: PROFILES.index(size.profile), default=None)
    if measured:
        alike = [size for size in sizes if size.basis == measured.basis]
        results, ulps = max(size.results for size in alike), max(size.ulps or 0 for size in alike)
        measured = measured.model_copy(update={"results": results, "ulps": ulps or None})
    update = {
        "modes": in_mode_order(mode for entry in entries for mode in entry.modes),
        "strategies": sorted({strategy for entry in entries for strategy in entry.strategies}),
        "forms": sorted({form for entry in entries for form in entry.forms}) if all(e.forms for e in entries) else [],
        "measured": measured,
        "unstable": any(entry.unstable for entry in entries),
    }
    return first.model_copy(update=update | _notes(entries))


def _notes(entries: Sequence[Entry]) -> dict[str, str]:
    return {
        key: "; ".join(dict.fromkeys(filter(None, (getattr(e, key) for e in entries)))) for key in ("reason", "link")
    }


def _left_of_schema_1(entry: Entry, runs: Sequence[TargetRun]) -> Entry:
    """The part of an entry of schema 1 that the runs did not try. If none is left, a plain entry."""
    # Under schema 1, `accept` itself marked a crash as unstable, which then excused every crash of that finding.
    by_accept = entry.finding.endswith(f"/{Symptom.CRASH}") and not (entry.reason or entry.link)
    was_run = any(tried[:3] == tuple(entry.finding.split("/")[:3]) for run in runs for tried in run.observed.tried)
    unstable = entry.unstable and not (by_accept and was_run)
    left: Entry | None = entry.model_copy(update={"unstable": False})
    for run in runs:
        left = left and run.observed.untried(left)
    plain = Entry(finding=entry.finding, versions=entry.versions, reason=entry.reason, link=entry.link)
    return (left or plain).model_copy(update={"unstable": unstable})


def _is_still_accepted(finding: str, accepted: TargetResults) -> bool:
    return any(fault.finding == finding for block in accepted.blocks_with(finding) for fault in block.faults())


def _known(before: list[Entry], runs: Sequence[TargetRun], update: ResultsUpdate, strict: bool) -> Iterator[Entry]:
    """The entries of one version, once `update` has taken its runs."""
    counted, listed = STRICT if strict else GATING, group_by(before, lambda entry: entry.finding)
    failing = {finding for finding, verdict in update.findings if verdict in counted}
    yield from (Entry(finding=finding) for finding in failing - listed.keys())
    for finding, entries in listed.items():
        entry = _united([_left_of_schema_1(each, runs) if each.is_of_schema_1 else each for each in entries])
        was_run = any(operator_of(finding) in run.ops for run in runs)
        if entry.unstable or entry.is_of_schema_1 or not was_run or _is_still_accepted(finding, update.accepted):
            yield entry


def _table(kernels: set[Kernel]) -> dict[str, list[str]]:
    """Checks that have the same dtypes share a key, and dtypes go by their groups' names."""
    ways: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for mode, check in ((mode, check) for mode in in_mode_order(mode for mode, *_ in kernels) for check in CHECKS):
        left, names = {dtype for *way, dtype in kernels if way == [mode, check]}, []
        for group, members in sorted(dtypes.GROUPS.items(), key=lambda item: -len(item[1])):
            if left >= set(members):
                left -= set(members)
                names.append(group)
        if left or names:
            ways[(*names, *sorted(left))].append(check if mode == "eager" else f"{mode}.{check}")
    return {" ".join(checks): list(names) for names, checks in ways.items()}


def _supported(before: list[Support], runs: Sequence[TargetRun]) -> Iterator[Support]:
    """Those kernels and forms of schema 1 that the runs did not try. The accepted results have the others."""
    for op, own in group_by(before, lambda support: support.op).items():
        kernels = {kernel for support in own for kernel in support.each_kernel}
        forms = {form for support in own for form in support.forms}
        for run in runs:
            kernels -= run.observed.kernels.get(op, {}).keys()
            forms -= run.observed.forms.get(op, {}).keys()
        if kernels or forms:
            yield Support(op=op, forms=sorted(forms), kernels=_table(kernels), versions=own[0].versions)


def _range(having: Sequence[str], accepted: Sequence[str]) -> str:
    """A range that holds just these of the accepted versions, open at each end that they reach."""
    first, last = accepted.index(having[0]), accepted.index(having[-1])
    parts = [f">={having[0]}"] * (first > 0) + [f"!={v}" for v in accepted[first:last] if v not in having]
    if last + 1 < len(accepted):
        # `<2.0` would leave out 2.0's own pre-releases.
        below = f"<{accepted[last + 1]}"
        parts.append(below if in_range(below, having[-1]) else f"<={having[-1]}")
    return ",".join(parts)


def _folded(views: dict[str, list[R]], key: Callable[[R], Hashable], unite: Callable[[list[R]], R]) -> Iterator[R]:
    """What several versions have alike becomes one entry with a range. A range that is still right is kept.

    `views` has each accepted version's entries, the oldest version first.
    """
    accepted = list(views)
    groups: dict[Hashable, dict[str, R]] = defaultdict(dict)
    for version in accepted:
        for entry in views[version]:
            groups[key(entry)][version] = entry
    for group in groups.values():
        having, entries = list(group), list(group.values())
        fitting = (
            e.versions for e in entries if e.versions and [v for v in accepted if in_range(e.versions, v)] == having
        )
        yield unite(entries[::-1]).model_copy(update={"versions": next(fitting, None) or _range(having, accepted)})


def _section(
    before: Section, seen: dict[str, list[TargetRun]], updates: dict[str, ResultsUpdate], strict: bool, prune: bool
) -> Section:
    """`seen` has the runs of each version, which its update has taken."""
    versions = {*seen, *(() if prune else before.accepted)}
    accepted = sorted(versions, key=lambda version: (comparable(version), version))
    known = {version: applying(before.known, version) for version in accepted}
    supported = {version: applying(before.supported, version) for version in accepted}
    for version, runs in seen.items():
        known[version] = list(_known(known[version], runs, updates[version], strict))
        supported[version] = list(_supported(supported[version], runs))

    def elsewhere(entries: list[R]) -> list[R]:
        return [] if prune else [e for e in entries if not any(in_range(e.versions, version) for version in accepted)]

    entries = [
        *_folded(known, lambda e: (e.finding, *e.modes, *e.strategies, *e.forms), _united),
        *elsewhere(before.known),
    ]
    supports = [
        *_folded(supported, lambda s: (s.op, *s.forms, str(s.kernels)), lambda alike: alike[0]),
        *elsewhere(before.supported),
    ]
    declared = [mode for runs in seen.values() for run in runs for mode in (*run.info.modes, *run.selection.modes)]
    return Section(
        accepted=accepted,
        own_modes=sorted({*before.own_modes, *declared} - MODES.keys()) if before.has_parts_of_schema_1 else [],
        known=sorted(entries, key=lambda entry: (entry.finding, entry.versions)),
        supported=sorted(supports, key=lambda support: (support.op, support.versions)),
    )


def accept(before: Baseline, store: Store, results_name: str, strict: bool, prune: bool) -> Baseline:
    """With `prune`, the other versions of the run's frameworks are forgotten, and its operators' other seeds."""
    info = store.info
    has_all_cases = not info.selection.cases and (info.shard or (1, 1))[1] == 1
    runs = [TargetRun.of(store, name) for name in info.targets]
    frameworks = {framework: dict(devices) for framework, devices in before.file.frameworks.items()}
    results = dict(before.results)
    for (framework, device), own in group_by(runs, lambda r: (r.info.framework, device_kind(r.info.device))).items():
        seen, updates = group_by(own, lambda run: run.info.version), {}
        for version, builds in seen.items():
            # A new version begins with the results that it was held against until now.
            update = updates[version] = ResultsUpdate(before.results_of(builds[0].info), prune)
            for run in builds:
                update.add(run, store.digests if has_all_cases else None)
        if prune:
            results = {
                key: each for key, each in results.items() if not key.startswith(target_key(framework, device, ""))
            }
        results |= {target_key(framework, device, version): each.accepted.blocks for version, each in updates.items()}
        devices = frameworks.setdefault(framework, {})
        devices[device] = _section(devices.get(device, Section()), seen, updates, strict, prune)
    file = before.file.model_copy(update={"version": SCHEMA, "results": results_name, "frameworks": frameworks})
    return Baseline(file, results)
