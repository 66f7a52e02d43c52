"""The command that reproduces a result, with whatever a run does not start by itself."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...targets.target import Target


@dataclass(frozen=True)
class UserArguments:
    """What the user's own command named."""

    suites: Sequence[str] = ()
    adapters: Sequence[str] = ()
    targets: Sequence[Target] = ()

    def _spelled(self, name: str, facts: Mapping[str, Any]) -> str:
        """A target's name, unless only its whole text can start it."""
        for target in self.targets if not facts.get("again") else ():
            alike = (target.framework.name, target.device) == (facts["framework"], facts["device"])
            if target.label == name or (alike and not target.label and target.version in (None, "", facts["version"])):
                return target.text
        return name

    def repro(self, folder: Path, what: str, name: str, targets: Mapping[str, Any]) -> str:
        """`targets` has the facts of the run's targets, of which `name` is one."""
        words = ["opconform", "repro", str(folder), what]
        if len(targets) > 1 or not targets[name].get("again"):
            words += ["--target", self._spelled(name, targets[name])]
        for option, paths in (("--adapter", self.adapters), ("--suite", self.suites)):
            words += [word for path in paths for word in (option, path)]
        return shlex.join(words)
