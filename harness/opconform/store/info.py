"""What a run records about itself."""

from typing import Any

from ..records import Record
from ..selection import Selection
from ..spec.description import OperatorInfo
from ..targets.info import TargetInfo
from .sweep_records import SweepRecord


class Machine(Record):
    processor: str = ""
    system: str = ""


class HeldShards(Record):
    """Into how many shards a target's work was split, and which of them a merged run holds."""

    of: int
    shards: list[int]


class RunInfo(Record):
    opconform: str  # its version
    id: str = ""  # tells it from a later run in the same folder
    started: str
    finished: str | None = None
    machine: Machine = Machine()
    selection: Selection = Selection()
    specs: str = ""  # a digest of the specs and their references
    table: str = ""  # a digest of the tolerances
    operators: dict[str, OperatorInfo]
    targets: dict[str, TargetInfo]
    failures: dict[str, str] = {}  # why a target did not start
    problems: dict[str, str] = {}  # why an operator was not finished
    superseded: str = ""  # when a later run was begun in its folder, which then stored nothing
    lacking: dict[str, list[str]] = {}  # for a dtype or a check that was asked for, the named operators without it
    shard: tuple[int, int] | None = None
    merged: dict[str, HeldShards] | None = None
    baseline: dict[str, Any] | None = None  # the one that it was held against, as its file has it
    accepted_results: dict[str, dict[str, dict[str, str]]] = {}  # of that baseline, as far as the run needs them
    missing_targets: list[str] = []  # those that the baseline has and a merged run lacks
    strict: bool = False
    #: The target, operator, dtype, mode and check of the results that `compare` could not repeat.
    unstable: list[tuple[str, ...]] = []
    sweeps: dict[str, list[SweepRecord]] | None = None
    extent: dict[str, Any] | None = None  # of a sweep: its options, for the record

    @property
    def is_sweep(self) -> bool:
        return self.sweeps is not None

    @property
    def swept_range(self) -> list[str]:
        """The two ends of a sweep's `--range`; empty without one."""
        return list((self.extent or {}).get("within") or ())

    @property
    def sweep_records(self) -> list[SweepRecord]:
        return [record for records in (self.sweeps or {}).values() for record in records]

    def title(self, target: str) -> str:
        info = self.targets[target]
        plain = f"{info.framework} {info.version} {info.device}"
        return plain if target.startswith(f"{info.framework}==") else f"{target} ({plain})"

    def shards_of(self, target: str) -> HeldShards:
        index, count = self.shard or (1, 1)
        return self.merged[target] if self.merged else HeldShards(of=count, shards=[index])

    def made_otherwise(self, other: "RunInfo") -> str:
        """What the two runs were made with that is not the same; empty if their results belong together."""
        if self.opconform != other.opconform:
            return "another version of opconform"
        if self.specs != other.specs:
            return "other specs or references"
        return "other tolerances" if self.table != other.table else ""

    def unfinished_work(self) -> list[str]:
        gaps = [f"{target} did not start: {why}" for target, why in self.failures.items()]
        gaps += [f"{op} was not finished: {why}" for op, why in self.problems.items()]
        for target, held in (self.merged or {}).items():
            if absent := [f"{index}/{held.of}" for index in range(1, held.of + 1) if index not in held.shards]:
                gaps.append(f"{target} is missing shard{'s' * (len(absent) > 1)} {', '.join(absent[:20])}")
        if self.superseded:
            gaps.append(f"the run is out of date: one that was to replace it at {self.superseded} stored nothing")
        remedy = "" if self.is_sweep else "; --resume finishes it"
        return gaps if self.finished else [*gaps, f"the run was interrupted{remedy}"]
