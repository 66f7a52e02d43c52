"""What users give for an option, checked and put in one form. The command line, the API and the plugin share it.

It imports little, so that `--help` stays quick.
"""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, cast

from .errors import InputError, one_of
from .terms import CHECKS, MODES, PROFILES, Severity, in_mode_order

if TYPE_CHECKING:
    from .workloads.replay.plan import ReplayPlan

Words = list[str] | None
MOST_PROGRAMS = 100_000


class SelectionOptions(TypedDict, total=False):
    """Those fields of a Selection that the user has set."""

    ops: tuple[str, ...]
    dtypes: tuple[str, ...]
    modes: tuple[str, ...]
    forms: tuple[str, ...]
    checks: tuple[str, ...]
    cases: tuple[str, ...]
    profile: str
    seed: int
    timeout: float
    tolerances: str
    suites: tuple[str, ...]
    programs: int
    workload: "ReplayPlan"


def _split(text: str, path_in: Callable[[str], str]) -> Iterator[str]:
    """At its commas, except for those in the name of something that exists."""
    pieces = text.split(",")
    while pieces:
        count = len(pieces) if path_in(pieces[0]) else 1
        while count > 1 and not os.path.exists(os.path.expanduser(path_in(",".join(pieces[:count]).strip()))):
            count -= 1
        yield ",".join(pieces[:count]).strip()
        del pieces[:count]


def words(given: Words, path_in: Callable[[str], str] = lambda word: word.partition("@")[2]) -> tuple[str, ...]:
    """Repeatable options also take commas. A word may end in a path, as `@FILE` and `torch@PYTHON` do."""
    found = tuple(dict.fromkeys(word for text in given or () for word in _split(text, path_in) if word))
    if given and not found:
        raise InputError("an option was given an empty value")
    return found


def paths(given: Words) -> tuple[str, ...]:
    return tuple(str(Path(word).resolve()) for word in words(given, path_in=str))


def choices(what: str, given: Words, known: Sequence[str]) -> tuple[str, ...]:
    chosen = {one_of(what, word, known) for word in words(given)}
    return tuple(word for word in known if word in chosen)


def severities(given: Words) -> tuple[Severity, ...]:
    return tuple(map(Severity, choices("severity", given, list(Severity))))


def modes(given: Words, adapters: Words) -> tuple[str, ...]:
    """Those of the table, and those that adapters declare."""
    from .targets.frameworks import frameworks

    declared = [mode for adapter in frameworks(paths(adapters)).values() for mode in adapter.modes] if given else []
    return choices("mode", given, in_mode_order([*MODES, *declared]))


def dtype_names(given: Words) -> tuple[str, ...]:
    from . import dtypes

    names: list[str] = []
    try:
        for word in words(given):
            names += ["+".join(map(dtypes.canonical, word.split("+")))] if "+" in word else dtypes.expand(word)
    except ValueError as error:
        raise InputError(str(error)) from None
    return tuple(sorted(set(names)))


def seconds(timeout: float | None) -> float | None:
    if timeout is not None and not 0 < timeout <= 1e6:
        raise InputError(f"--timeout is a number of seconds above 0, not {timeout:g}")
    return timeout


def program_count(count: int | None) -> int | None:
    if count is not None and not 0 <= count <= MOST_PROGRAMS:
        raise InputError(f"--programs is a number from 0 to {MOST_PROGRAMS:,}, not {count}")
    return count


def table(choice: str | None) -> str | None:
    """A file by its whole path, so that a later command finds the run's table from any folder."""
    is_file = choice and Path(choice).stem != choice and os.path.isfile(choice)
    return os.path.abspath(choice) if choice and is_file else choice


def replay_plan(word: str, suites: Sequence[str], in_dtypes: Sequence[str], max_elements: int | None) -> "ReplayPlan":
    from . import dtypes
    from .spec.suite import load
    from .workloads.opening import open_workload
    from .workloads.replay.planning import plan

    if others := [name for name in in_dtypes if name not in dtypes.FLOATS]:
        raise InputError(f"with --workload, --dtype is what its floating-point calls are replayed in; not {others[0]}")
    if max_elements is not None and max_elements < 1:
        raise InputError(f"--max-elements is a number from 1, not {max_elements}")
    found = plan(open_workload(word), load(tuple(suites)), in_dtypes, max_elements)
    if not found.calls:
        raise InputError(f"{word}: none of its calls computes anything")
    if not found.cases:
        too_large = [call.too_large for call in found.calls if call.too_large]
        advice = f"the smallest needs --max-elements {min(too_large)}" if too_large else "`list --workload` says why"
        raise InputError(f"{word}: none of its {len(found.calls):,} calls can be replayed; {advice}")
    return found


def selection(given: Mapping[str, Any]) -> SelectionOptions:
    """`given` has the options under their names on the command line."""
    profile = given.get("profile")
    fields: dict[str, Any] = {
        "ops": words(given.get("op")),
        "dtypes": dtype_names(given.get("dtype")),
        "modes": modes(given.get("mode"), given.get("adapter")),
        "forms": words(given.get("form")),
        "checks": choices("check", given.get("check"), CHECKS),
        "cases": words(given.get("case")),
        "profile": None if profile is None else one_of("profile", profile, PROFILES),
        "seed": given.get("seed"),
        "timeout": seconds(given.get("timeout")),
        "tolerances": table(given.get("tolerances")),
        "suites": paths(given.get("suite")),
        "programs": program_count(given.get("programs")),
    }
    if (workload := given.get("workload")) is not None:
        if fields["programs"]:
            raise InputError("--programs and --workload both choose the cases; give one of them")
        fields["workload"] = replay_plan(workload, fields["suites"], fields.pop("dtypes"), given.get("max_elements"))
    elif given.get("max_elements") is not None:
        raise InputError("--max-elements cuts the calls of a workload, so it needs --workload")
    return cast(SelectionOptions, {key: value for key, value in fields.items() if value not in (None, ())})
