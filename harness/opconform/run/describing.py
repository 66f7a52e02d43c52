"""What a run records about itself as it begins."""

import dataclasses
import platform
import re
import uuid
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from .. import __version__
from ..errors import Incomplete
from ..judge.tolerances import Table
from ..selection import Selection
from ..spec import description, suite
from ..spec.spec import Spec
from ..store.info import Machine, RunInfo
from ..targets.launch import StartedTarget


def processor() -> str:
    try:
        named = re.search(r"^model name\s*:\s*(.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    except OSError:
        named = None
    return named[1] if named else platform.processor() or platform.machine()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def describe(
    selection: Selection,
    specs: Sequence[Spec],
    table: Table,
    targets: Sequence[StartedTarget],
    failures: dict[str, str],
) -> RunInfo:
    """Raises Incomplete if no target has started."""
    if not targets:
        raise Incomplete("\n".join(f"{text} did not start: {why}" for text, why in failures.items()))
    return RunInfo(
        opconform=__version__,
        id=uuid.uuid4().hex,
        started=now(),
        machine=Machine(processor=processor(), system=platform.platform()),
        selection=dataclasses.replace(selection, ops=tuple(spec.op for spec in specs)),
        specs=suite.digest(specs),
        table=table.digest,
        operators={spec.op: description.describe(spec) for spec in specs},
        targets={target.name: target.info for target in targets},
        failures=failures,
    )
