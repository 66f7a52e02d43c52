"""What a stored run settles for a later command: numbers and names, but nothing that is code."""

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..errors import InputError, one_of
from ..judge.tolerances import Table, load_table
from ..option_values import SelectionOptions, table
from ..selection import Selection
from ..spec import suite
from ..store.database import Store
from ..targets.target import Target
from ..terms import GATING, PROFILES, STRICT

#: How the cases were made and judged. Without these, a case that failed there could pass now.
SETTINGS = ("profile", "seed", "timeout", "tolerances", "workload")
#: Which results the run had.
FILTERS = ("programs", "dtypes", "modes", "forms", "checks", "cases")


def completed(store: Store, given: SelectionOptions, keys: Iterable[str]) -> Selection:
    """The options, with the run's values for those `keys` that they leave open."""
    stored = store.info.selection
    one_of("profile", stored.profile, PROFILES)
    return dataclasses.replace(Selection(**{key: getattr(stored, key) for key in keys}), **given)


def require_suites(store: Store, given: SelectionOptions) -> None:
    if store.info.selection.suites and not given.get("suites"):
        raise InputError(f"{store.folder}: the run used other suites; name them again with --suite")


def table_of(store: Store, selection: Selection, say: Callable[[str], None]) -> Table:
    """The selection's tolerances, with advice if they are the run's and are no longer what they were."""
    inherited = selection.tolerances == store.info.selection.tolerances
    roots = suite.load(selection.suites).roots
    try:
        found = load_table(selection.tolerances, roots)
    except InputError as mistake:
        advice = "; name the run's tolerance table again with --tolerances" if inherited else ""
        raise InputError(f"{mistake}{advice}") from None
    if inherited and found.digest != store.info.table:
        say(f"warning: the tolerance table {found.name} has changed since the run")
    return found


def _require_cases(store: Store, given: SelectionOptions) -> None:
    if store.info.is_sweep:
        raise InputError(f"{store.folder}: it is a sweep, which has no cases to run again")
    require_suites(store, given)


def failed_cases(store: Store, given: SelectionOptions, strict: bool, say: Callable[[str], None]) -> Selection:
    """For `--failed`."""
    _require_cases(store, given)
    cases = {result.case for result in store.with_symptoms() if result.verdict in (STRICT if strict else GATING)}
    if not cases:
        raise InputError(f"{store.folder}: the selection matches nothing: no case failed in that run")
    selection = completed(store, given, (*SETTINGS, "modes", "forms"))
    table_of(store, selection, say)
    return dataclasses.replace(selection, cases=tuple(sorted(cases)))


def failed_checks(store: Store, selection: Selection, strict: bool) -> frozenset[tuple[str, str]]:
    """The case and the check of each failing result that the selection admits."""
    return frozenset(
        (result.case, result.check)
        for result in store.with_symptoms()
        if result.verdict in (STRICT if strict else GATING)
        and result.check in selection.all_checks
        and result.mode in (selection.modes or [result.mode])
        and result.form in (selection.forms or [result.form])
    )


def resumed(store: Store, given: SelectionOptions) -> Selection:
    """For `--resume`, whose options may only repeat the run's."""
    _require_cases(store, given)
    stored, suites = store.info.selection, given.get("suites", ())
    before: dict[str, Any] = vars(stored) | {"tolerances": table(stored.tolerances)}
    for key, value in given.items():
        # The stored operators are those that were left after the other filters.
        among_them = key == "ops" and set(stored.ops) <= set(suite.load(suites).names(given["ops"]))
        if key != "suites" and value != before[key] and not among_them:
            raise InputError(
                f"{store.folder}: cannot resume with other {key}: the run has {before[key] or 'the default'}"
            )
    return dataclasses.replace(stored, suites=suites)


def target_texts(store: Store) -> tuple[str, ...]:
    info = store.info
    texts = (*(target.restart_text for target in info.targets.values()), *info.failures)
    if not all(text and "@" not in text for text in texts):
        raise InputError(
            f"{store.folder}: the run used an adapter or an interpreter of yours, which no file may start; "
            "name its targets again with --target"
        )
    return texts


def with_shortcuts(store: Store, targets: Sequence[Target]) -> list[Target]:
    """Devices may take shortcuts again if they did in the run."""
    allowed = any(target.shortcuts for target in store.info.targets.values())
    return [dataclasses.replace(t, shortcuts=True) if allowed and t.device != "cpu" else t for t in targets]
