"""The command that reproduces a result, with whatever a run does not start by itself."""

import shlex
from pathlib import Path

from ..store.info import RunInfo


def _naming_options(info: RunInfo, target: str) -> list[str]:
    """The options that name one of a run's targets again, with its adapter and the run's suites."""
    facts = info.targets[target]
    words = facts.options if facts.options and not facts.restart_text else ("--target", target)
    return [*words, *(word for suite in info.selection.suites for word in ("--suite", suite))]


def repro_command(folder: Path, info: RunInfo, what: str, target: str) -> str:
    """It works from any folder, and still means this run once `latest` leads to another."""
    return shlex.join(["opconform", "repro", str(folder.resolve()), what, *_naming_options(info, target)])
