"""A run into a baseline. What the run did not try stays as it was, and so do other versions' entries."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeVar

from .. import dtypes
from ..grouping import group_by
from ..store.results import StoredResult
from ..targets.info import TargetInfo, device_kind
from ..terms import CHECKS, GATING, MODES, PROFILES, STRICT, in_mode_order
from .baseline_file import Baseline, Entry, Kernel, R, Section, Support, applying, comparable, in_range
from .observed import Observed, present

Key = TypeVar("Key")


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


def _entry(finding: str, results: list[StoredResult], before: list[Entry], observed: Observed) -> list[Entry]:
    """What is to be known of one finding on one version."""
    kept = [untried for entry in before if (untried := observed.untried(entry))]
    if not results:
        return kept
    now = Entry(
        finding=finding,
        modes=sorted({result.mode for result in results}),
        strategies=sorted({result.strategy for result in results}),
        forms=sorted({result.form for result in results}),
        measured=observed.measure(results),
        unstable=any(result.needs_history for result in results),
    )
    versions = next((entry.versions for entry in before), "")
    return [_united([*kept, now]).model_copy(update={"versions": versions, **_notes(before)})]


def _known(before: list[Entry], observed: Observed, strict: bool) -> Iterator[Entry]:
    listed = group_by(before, lambda entry: entry.finding)
    for finding in sorted(listed.keys() | observed.failing.keys()):
        counted = STRICT if strict or finding in listed else GATING
        results = [result for result in observed.failing.get(finding, []) if result.verdict in counted]
        yield from _entry(finding, results, listed.get(finding, []), observed)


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


def _updated(before: set[Key], seen: dict[Key, StoredResult]) -> set[Key]:
    """The kernels or forms that the run found, and those of `before` that it did not try."""
    return (before - seen.keys()) | {key for key, result in seen.items() if present(result)}


def _supported(before: list[Support], observed: Observed) -> Iterator[Support]:
    listed = group_by(before, lambda support: support.op)
    for op in sorted(listed.keys() | observed.kernels.keys() | observed.forms.keys()):
        own = listed.get(op, [])
        kernels = _updated({kernel for support in own for kernel in support.each_kernel}, observed.kernels.get(op, {}))
        forms = _updated({form for support in own for form in support.forms}, observed.forms.get(op, {}))
        if kernels or forms:
            yield Support(op=op, forms=sorted(forms), kernels=_table(kernels), versions=own[0].versions if own else "")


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


def _section(before: Section, seen: dict[str, list[Observed]], strict: bool, prune: bool) -> Section:
    versions = {*seen, *(() if prune else before.accepted)}
    accepted = sorted(versions, key=lambda version: (comparable(version), version))
    known = {version: applying(before.known, version) for version in accepted}
    supported = {version: applying(before.supported, version) for version in accepted}
    for version, builds in seen.items():
        # Two builds or cards of one version share their entries: what fails on either, and what both support.
        found = [entry for observed in builds for entry in _known(known[version], observed, strict)]
        alike = group_by(found, lambda entry: entry.finding).values()
        known[version] = found if len(builds) == 1 else [_united(each) for each in alike]
        tables = [{support.op: support for support in _supported(supported[version], observed)} for observed in builds]
        supported[version] = [_common([t[op] for t in tables]) for op in tables[0] if all(op in t for t in tables)]

    def elsewhere(entries: list[R]) -> list[R]:
        return [] if prune else [e for e in entries if not any(in_range(e.versions, version) for version in accepted)]

    entries = [
        *_folded(known, lambda e: (e.finding, *e.modes, *e.strategies, *e.forms), _united),
        *elsewhere(before.known),
    ]
    supports = [*_folded(supported, lambda s: (s.op, *s.forms, str(s.kernels)), _common), *elsewhere(before.supported)]
    return Section(
        accepted=accepted,
        known=sorted(entries, key=lambda entry: (entry.finding, entry.versions)),
        supported=sorted(supports, key=lambda support: (support.op, support.versions)),
    )


def _common(supports: Sequence[Support]) -> Support:
    forms = sorted(set.intersection(*(set(support.forms) for support in supports)))
    kernels = _table(set.intersection(*(support.each_kernel for support in supports)))
    return supports[0].model_copy(update={"forms": forms, "kernels": kernels})


def accept(before: Baseline, targets: Sequence[tuple[TargetInfo, Observed]], strict: bool, prune: bool) -> Baseline:
    """With `prune`, the other versions of the targets' frameworks are forgotten."""
    seen: dict[tuple[str, str], dict[str, list[Observed]]] = defaultdict(lambda: defaultdict(list))
    for info, observed in targets:
        seen[info.framework, device_kind(info.device)][info.version].append(observed)
    frameworks = {framework: dict(devices) for framework, devices in before.frameworks.items()}
    for (framework, device), runs in seen.items():
        devices = frameworks.setdefault(framework, {})
        earlier = devices.get(device, Section())
        declared = [mode for info, _ in targets if info.framework == framework for mode in info.modes]
        asked = [mode for builds in runs.values() for observed in builds for mode in observed.selection.modes]
        own_modes = sorted({*earlier.own_modes, *declared, *asked} - MODES.keys())
        devices[device] = _section(earlier, runs, strict, prune).model_copy(update={"own_modes": own_modes})
    return before.model_copy(update={"frameworks": frameworks})
