"""What a run records of a target that has started."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field

from ..records import Record


def device_kind(device: str) -> str:
    kind = device.partition(":")[0].lower()
    return "gpu" if kind == "cuda" else kind


class TargetInfo(Record):
    framework: str
    speaks: str = ""  # the framework whose calls it makes, if that is another
    version: str
    build: str = ""  # the version with its local part, such as +cpu
    device: str = "cpu"
    modes: tuple[str, ...] = ("eager",)
    lacks: dict[str, str] = Field(default_factory=dict)  # for each check and dtype that it does not have, why
    hardware: str = ""
    instruction_set: str = ""  # of the framework's CPU kernels, such as AVX512; several if the run's parts differ
    driver: str = ""
    settings: dict[str, Any] = Field(default_factory=dict)
    shortcuts: bool = False
    python: str = ""
    numpy: str = ""
    packages: tuple[str, ...] = ()
    own_code: str = ""  # a digest of the adapter, and of what it imports from outside the installed packages
    options: tuple[str, ...] = ()  # that name it, for the commands that reports show; nothing is started from them
    again: str = ""  # its text, unless it runs an interpreter or an adapter of the user's

    @property
    def device_details(self) -> str:
        """The card, or the instruction set on a CPU. Older runs have torch's instruction set as its hardware."""
        return ", ".join(filter(None, (self.hardware, self.instruction_set)))

    def with_instruction_sets_of(self, others: Iterable["TargetInfo"]) -> "TargetInfo":
        """For a run whose shards, or whose beginning and end, ran on several machines."""
        names = {name for each in (self, *others) for name in each.instruction_set.split("+") if name}
        return self.but(instruction_set="+".join(sorted(names)))

    @property
    def spoken(self) -> str:
        """The framework whose calls and conventions it has."""
        return self.speaks or self.framework

    @property
    def restart_text(self) -> str:
        """The text that starts the target again; empty if that names a file, since a run is data."""
        return "" if "@" in self.again else self.again
