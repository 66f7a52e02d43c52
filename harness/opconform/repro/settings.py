"""What a stored run settles for a later command: numbers and names, but nothing that is code."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any

from ..errors import InputError, one_of
from ..judge.tolerances import Table, load_table
from ..run.selection import Selection
from ..spec import suite
from ..terms import PROFILES


def inherited(
    meta: Mapping[str, Any], suites: tuple[str, ...], tolerances: str | None, say: Callable[[str], None]
) -> tuple[Selection, Table]:
    stored = meta["selection"]
    if stored["suites"] and not suites:
        raise InputError("the run used other suites; name them again with --suite")
    selection = Selection(
        profile=one_of("profile", stored["profile"], PROFILES),
        seed=int(stored["seed"]),
        timeout=float(stored["timeout"]),
        tolerances=tolerances or str(stored["tolerances"]),
        suites=suites,
    )
    try:
        table = load_table(selection.tolerances, suite.load(suites).roots)
    except InputError as mistake:
        raise InputError(f"{mistake}; name the run's tolerance table again with --tolerances") from None
    if not tolerances and hashlib.sha256(repr(table.files).encode()).hexdigest() != meta["table"]:
        say(f"warning: the tolerance table {table.name} has changed since the run")
    return selection, table
