"""A whole baseline: the file that people edit, and the accepted results beside it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import pydantic

from ..errors import InputError
from ..records import Record
from ..spec.reading import Document
from ..store.info import RunInfo
from ..targets.info import TargetInfo, device_kind
from . import baseline_file
from .accepted_results import Blocks, TargetResults
from .baseline_file import BaselineFile, comparable

_ABOUT = "The results that a baseline accepted. Only `opconform accept` writes this file."


class ResultsFile(Record):
    opconform: str
    version: Literal[2] = pydantic.Field(alias="schema")
    targets: dict[str, Blocks]  # by framework, kind of device and version, as in "torch cpu 2.13.0"


def target_key(framework: str, device: str, version: str) -> str:
    return f"{framework} {device_kind(device)} {version}"


@dataclass(frozen=True)
class Baseline:
    file: BaselineFile = field(default_factory=lambda: BaselineFile(frameworks={}))
    results: dict[str, Blocks] = field(default_factory=dict)
    source: str = ""  # of the results, for messages

    def nearest(self, target: TargetInfo) -> str:
        """The key of the target's own version, or else of the latest before it, or else of the first after it."""
        prefix = target_key(target.framework, target.device, "")
        versions = sorted((key.removeprefix(prefix) for key in self.results if key.startswith(prefix)), key=comparable)
        earlier = [version for version in versions if comparable(version) <= comparable(target.version)]
        own = [version for version in versions if version == target.version]
        return prefix + next(iter([*own, *earlier[-1:], *versions]), target.version)

    def results_of(self, target: TargetInfo) -> TargetResults:
        return TargetResults(self.results.get(self.nearest(target), {}), self.source)

    def needed_by(self, info: RunInfo) -> dict[str, Blocks]:
        """The part of the results that a run's reports need."""
        keys = {self.nearest(target) for target in info.targets.values()} & self.results.keys()
        return {
            key: {name: block for name, block in self.results[key].items() if name.partition("/")[0] in info.operators}
            for key in sorted(keys)
        }

    def targets_missing_from(self, targets: Iterable[TargetInfo]) -> list[str]:
        """Its frameworks, each on its kinds of device, that are not among the targets."""
        present = {(target.framework, device_kind(target.device)) for target in targets}
        listed = [(framework, device) for framework, devices in self.file.frameworks.items() for device in devices]
        return [f"{framework} on {device}" for framework, device in listed if (framework, device) not in present]

    def versions_missing_from(self, targets: Iterable[TargetInfo]) -> list[str]:
        """Its other versions of the targets. These need not be missed, since a baseline keeps them after an upgrade."""
        present = list(targets)
        keys = {target_key(target.framework, target.device, target.version) for target in present}
        listed = [
            target_key(t.framework, t.device, version) for t in present for version in self.file.section(t).accepted
        ]
        return sorted(set(listed) - keys)


def results_path(path: Path) -> Path:
    """Where `accept` writes the results of the baseline at `path`."""
    return path.resolve().with_name(f"{path.resolve().stem}.results.json")


def read_results(path: Path) -> dict[str, Blocks]:
    advice = "restore the file, which only `opconform accept` should write"
    try:
        return ResultsFile.model_validate(json.loads(path.read_bytes())).targets
    except OSError as error:
        cause = f"the baseline's accepted results cannot be read: {error.strerror}"
        raise InputError(f"{path}: {cause}; `opconform accept` writes two files, and both belong together") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: {error.msg}; {advice}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: these are not the accepted results of a baseline; {advice}") from None


def results_text(results: dict[str, Blocks]) -> str:
    targets = {key: dict(sorted(results[key].items())) for key in sorted(results)}
    return json.dumps({"opconform": _ABOUT, "schema": 2, "targets": targets}, indent=0) + "\n"


def with_results(path: Path, file: BaselineFile) -> Baseline:
    if file.version == 1:
        return Baseline(file)
    beside = path.resolve().with_name(file.results)
    return Baseline(file, read_results(beside), str(beside))


def read(path: Path) -> Baseline:
    return with_results(path, baseline_file.read(path))


def recorded_in(info: RunInfo, folder: Path) -> Baseline | None:
    """The one that a run was held against."""
    if info.baseline is None:
        return None
    file = baseline_file.validate(Document(str(folder), {"frameworks": {}, **info.baseline}, {}))
    return Baseline(file, info.accepted_results, str(folder))
