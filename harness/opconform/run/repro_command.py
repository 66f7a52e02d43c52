"""The command that reproduces a result, with whatever a run does not start by itself."""

import shlex
from pathlib import Path

from ..store.info import RunInfo
from ..store.results import StoredResult


def _naming_options(info: RunInfo, target: str) -> list[str]:
    """The options that name one of a run's targets again, with its adapter and the run's suites."""
    facts = info.targets[target]
    words = facts.options if facts.options and not facts.restart_text else ("--target", target)
    return [*words, *(word for suite in info.selection.suites for word in ("--suite", suite))]


def repro_command(folder: Path, info: RunInfo, result: StoredResult, by_case: bool = False) -> str:
    """For the result's finding, or `by_case` for this very result, since a finding's other cases may have other causes.

    It works from any folder, and still means this run once `latest` leads to another.
    """
    mode = [] if result.mode == "eager" else ["--mode", result.mode]
    what = [result.finding] if result.finding and not by_case else [result.case, "--check", result.check, *mode]
    return shlex.join(["opconform", "repro", str(folder.resolve()), *what, *_naming_options(info, result.target)])
