"""The command that reproduces a result, with whatever a run does not start by itself."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..targets.info import TargetInfo
from ..targets.target import Target


@dataclass(frozen=True)
class UserArguments:
    """What the user's own command named. Without `targets`, the run says how they were named."""

    suites: Sequence[str] = ()
    adapters: Sequence[str] = ()
    targets: Sequence[Target] = ()

    def _spelled(self, name: str, info: TargetInfo) -> str:
        """A target's name, unless only its whole text can start it."""
        for target in self.targets if not info.restart_text else ():
            alike = (target.framework.name, target.device) == (info.framework, info.device)
            if target.label == name or (alike and not target.label and target.version in (None, "", info.version)):
                return target.text
        return name

    def repro(self, folder: Path, what: str, name: str, targets: Mapping[str, TargetInfo]) -> str:
        """`targets` are the run's, of which `name` is one."""
        words = ["opconform", "repro", str(folder), what]
        if not (self.targets or targets[name].restart_text) and targets[name].options:
            words += targets[name].options
        elif len(targets) > 1 or not targets[name].restart_text:
            words += ["--target", self._spelled(name, targets[name])]
        for option, paths in (("--adapter", self.adapters), ("--suite", self.suites)):
            words += [word for path in paths for word in (option, path)]
        return shlex.join(words)
