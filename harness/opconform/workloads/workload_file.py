"""The workload file: YAML for people to read, edit and share. docs/capture.md describes it."""

import math
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from ..spec.model import RecordedFramework
from ..spec.reading import Key, Mistake, read_file, read_scalar
from .file_values import read_argument, read_tensor, spell
from .limits import MAX_CALLS, MAX_COUNT
from .records import RecordedCall, Workload

WORKLOAD_SCHEMA = 1
#: How many times as large as a spec a workload may be.
_LIMIT_FACTOR = 16
_HEADING = "# The distinct calls of a program, without its weights or data. Replay: opconform run --workload FILE\n"


class _FilePart(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True)


class _CallEntry(_FilePart):
    call: Annotated[str, Field(min_length=1, max_length=200)]
    count: Annotated[StrictInt, Field(ge=1, le=MAX_COUNT)] = 1
    where: list[str] = Field(default=[])
    backward: StrictBool = False
    autocast: str | None = None
    args: list[Any] = Field(default=[])
    kwargs: dict[str, Any] = Field(default={})
    results: list[Any] = Field(default=[])

    def recorded(self, framework: str, *path: Key) -> RecordedCall:
        return RecordedCall(
            framework,
            self.call,
            tuple(read_argument(value, *path, "args", index) for index, value in enumerate(self.args)),
            {key: read_argument(value, *path, "kwargs", key) for key, value in self.kwargs.items()},
            self.count,
            tuple(self.where),
            self.backward,
            tuple(read_tensor(value, *path, "results", index) for index, value in enumerate(self.results)),
            self.autocast,
        )


class _WorkloadDocument(_FilePart):
    version: Annotated[StrictInt, Field(alias="schema", ge=1)]
    framework: RecordedFramework
    origin: dict[str, str] = Field(default={})
    complete: StrictBool = True
    calls: Annotated[list[_CallEntry], Field(min_length=1, max_length=MAX_CALLS)]


def read_workload(path: Path) -> Workload:
    document = read_file(path, _LIMIT_FACTOR)
    file = document.validate(_WorkloadDocument, WORKLOAD_SCHEMA)
    try:
        calls = tuple(entry.recorded(file.framework, "calls", index) for index, entry in enumerate(file.calls))
    except Mistake as mistake:
        raise document.error(str(mistake), *mistake.path) from None
    return Workload(path.stem, calls, file.origin, file.complete)


class _OneLine:
    """A list or mapping that is written on one line."""

    def __init__(self, value: Any) -> None:
        self.value = value


class _WorkloadDumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        # Our reader takes some words for numbers that YAML does not, such as `inf`.
        plain = read_scalar(text) == text and text.isprintable()
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if plain else '"')

    def represent_one_line(self, line: _OneLine) -> yaml.Node:
        node = self.represent_data(line.value)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = True
        return node


_WorkloadDumper.add_representer(str, _WorkloadDumper.represent_text)
_WorkloadDumper.add_representer(_OneLine, _WorkloadDumper.represent_one_line)


def _entry(call: RecordedCall) -> dict[str, Any]:
    kwargs = {key: spell(value) for key, value in call.kwargs.items()}
    is_short = not any(isinstance(value, dict) for value in kwargs.values())
    entry = {
        "call": call.name,
        "count": call.count,
        "where": list(call.places),
        "backward": call.backward,
        "autocast": call.autocast,
        "args": [_OneLine(spell(value)) for value in call.args],
        "kwargs": _OneLine(kwargs) if kwargs and is_short else {key: _OneLine(value) for key, value in kwargs.items()},
        "results": call.results and _OneLine(spell(call.results)),
    }
    return {key: value for key, value in entry.items() if value}


def workload_text(workload: Workload) -> str:
    """For a workload of one framework, with one call or more."""
    document = {
        "schema": WORKLOAD_SCHEMA,
        "framework": workload.calls[0].framework,
        "origin": dict(workload.origin),
        "complete": workload.complete,
        "calls": [_entry(call) for call in workload.calls],
    }
    return _HEADING + yaml.dump(document, Dumper=_WorkloadDumper, sort_keys=False, allow_unicode=True, width=math.inf)
