"""YAML as people type it, with the line of every value, within stated limits. Nothing in a file is executed."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, get_args

import pydantic
import yaml

from ..errors import InputError, unknown
from ..terms import SCHEMA

MAX_BYTES = 1 << 20
MAX_DEPTH = 24
MAX_NODES = 100_000

Key = str | int
M = TypeVar("M", bound=pydantic.BaseModel)

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_REAL = r"(?:(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?|\.?inf(?:inity)?|\.?nan)"
_INT = re.compile(r"[-+]?\d{1,40}(?:_\d{1,40}){0,12}")
_FLOAT = re.compile(rf"[-+]?{_REAL}")
_COMPLEX = re.compile(rf"\(?(?:[-+]?{_REAL} ?[-+] ?|[-+]?){_REAL}j\)?")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


@lru_cache(maxsize=4096)
def read_scalar(text: str) -> Any:
    """Unlike YAML 1.1: `1e-5`, `inf` and `1+2j` are numbers, `010` is ten, and `n`, `no` and `on` are words."""
    word = text.lower().replace("\N{MINUS SIGN}", "-")
    if word in _WORDS:
        return _WORDS[word]
    # Python's None, but not the `none` of reduction="none".
    if text == "None":
        return None
    number = word.replace(".inf", "inf").replace(".nan", "nan").replace("_", "")
    if _INT.fullmatch(word):
        return int(number)
    if _FLOAT.fullmatch(word):
        return float(number)
    if _COMPLEX.fullmatch(word):
        return complex(number.replace(" ", "").strip("()"))
    return text


class Mistake(ValueError):
    """Something wrong at a path of keys inside a document."""

    def __init__(self, message: str, *path: Key) -> None:
        super().__init__(message)
        self.path = path


@dataclass(frozen=True)
class Document:
    name: str
    data: Any
    lines: dict[tuple[Key, ...], int]
    #: Parts that came from other files, with their paths there.
    added_parts: Mapping[tuple[Key, ...], tuple["Document", tuple[Key, ...]]] = field(default_factory=dict)

    def where(self, *path: Key) -> str:
        """`file:line` of a path. Keys that the file does not spell out, as in a short form, are passed over."""
        for start, (other, origin) in self.added_parts.items():
            if path[: len(start)] == start:
                return other.where(*origin, *path[len(start) :])
        found: tuple[Key, ...] = ()
        for key in path:
            if (*found, key) in self.lines:
                found = (*found, key)
        return f"{self.name}:{self.lines.get(found, 1)}"

    def error(self, message: str, *path: Key) -> InputError:
        return InputError(f"{self.where(*path)}: {message}")

    def validate(self, model: type[M], newest: int = SCHEMA) -> M:
        if not isinstance(self.data, dict):
            raise self.error("expected keys and values" if self.data is not None else "the file is empty")
        version = self.data.get("schema", SCHEMA)
        if isinstance(version, str) and version.isdecimal():
            raise self.error(f"write the schema as a number: {version}, without quotes", "schema")
        if isinstance(version, int) and version > newest:
            raise self.error(f"schema {version} is newer than this opconform reads ({newest}); upgrade it", "schema")
        try:
            return model.model_validate(self.data)
        except pydantic.ValidationError as invalid:
            # A misspelt key is the cause of the missing one.
            first = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
        path, cause = first["loc"], first.get("ctx", {}).get("error")
        key = next((part for part in reversed(path) if isinstance(part, str)), "")
        if first["type"] == "extra_forbidden":
            raise self.error(unknown("key", key, _keys_at(model, path[:-1])), *path)
        if first["type"] == "missing":
            raise self.error(f'the key "{key}" is missing', *path)
        if first["type"] == "literal_error":
            raise self.error(unknown(key, first["input"], re.findall(r"'([^']*)'", first["msg"])), *path)
        if cause is not None:
            raise self.error(str(cause), *path, *getattr(cause, "path", ()))
        if first["input"] is None:
            raise self.error(f'"{key}" has no value', *path)
        raise self.error(f"{key}: {first['msg'].lower()}, not {str(first['input'])[:60]!r}", *path)


def _models_in(annotation: Any) -> Iterator[type[pydantic.BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, pydantic.BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _keys_at(model: type[pydantic.BaseModel], path: Sequence[Key]) -> list[str]:
    for key in path:
        if isinstance(key, str) and key in model.model_fields:
            model = next(_models_in(model.model_fields[key].annotation), model)
    return [each.alias or name for name, each in model.model_fields.items()]


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _DocumentReader:
    def __init__(self, name: str, source: str | bytes, limit_factor: int) -> None:
        self.name = name
        self.max_nodes = MAX_NODES * limit_factor
        self.events = yaml.parse(source, LOADER)
        self.lines: dict[tuple[Key, ...], int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.nodes = 0
        self.deepest = 0

    def error(self, event: Any, message: str) -> InputError:
        return InputError(f"{self.name}:{_line(event)}: {message}")

    def document(self) -> Document:
        values: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, ())) is not None:
                if values:
                    raise self.error(event, "a second document starts here; a file holds one")
                values.append(value)
        return Document(self.name, values[0] if values else None, self.lines)

    def count(self, event: Any, nodes: int, depth: int) -> None:
        self.nodes += nodes
        self.deepest = max(self.deepest, depth)
        if self.nodes > self.max_nodes:
            raise self.error(event, f"more than {self.max_nodes:,} values, with aliases expanded")
        if depth > MAX_DEPTH:
            raise self.error(event, f"nested more than {MAX_DEPTH} levels deep")

    def value(self, event: Any, path: tuple[Key, ...]) -> Any:
        self.lines.setdefault(path, _line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, unknown("alias", event.anchor, self.anchors))
            value, nodes, height = self.anchors[event.anchor]
            self.count(event, nodes, len(path) + height)
            return value
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise self.error(event, f"tags such as {event.tag} are not allowed")
        nodes, deepest, self.deepest = self.nodes, self.deepest, 0
        self.count(event, 1, len(path))
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag else read_scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*path, index)) for index, item in enumerate(self.members())]
        else:
            value = self.mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - nodes, self.deepest - len(path))
        self.deepest = max(self.deepest, deepest)
        return value

    def members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, path: tuple[Key, ...]) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: list[Any] = []
        for event in self.members():
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "a key must be a word")
            if event.value in entries:
                raise self.error(
                    event, f'duplicate key "{event.value}", first on line {self.lines[*path, event.value]}'
                )
            self.lines[*path, event.value] = _line(event)
            entries[event.value] = self.value(next(self.events), (*path, event.value))
            if event.value == "<<":
                value = entries["<<"]
                merged = value if isinstance(value, list) else [value]
                if not all(isinstance(part, dict) for part in merged):
                    raise self.error(event, "<< merges mappings only")
        entries.pop("<<", None)
        for part in merged:
            entries = {**part, **entries}
        return entries


def read_text(name: str, source: str | bytes, limit_factor: int = 1) -> Document:
    try:
        return _DocumentReader(name, source, limit_factor).document()
    except yaml.MarkedYAMLError as error:
        line = getattr(error.problem_mark, "line", 0) + 1
        text = (source.decode(errors="replace") if isinstance(source, bytes) else source).splitlines()
        tabbed = line <= len(text) and re.match(r" *\t", text[line - 1])
        cause = "indent with spaces, not tabs" if tabbed else f"{error.problem} {error.context or ''}".strip()
        if line <= len(text) and text[line - 1].startswith("```"):
            cause = "remove the Markdown fence (```) around it"
        if any("\N{NO-BREAK SPACE}" in each for each in text[:line]):
            cause += "; the file has a no-break space, which is not a space to YAML"
        raise InputError(f"{name}:{line}: not valid YAML: {cause}") from None
    except yaml.reader.ReaderError as error:
        line = source[: error.position].count(b"\n") + 1 if isinstance(source, bytes) else 1
        raise InputError(f"{name}:{line}: not readable as text ({error.reason}); save the file as UTF-8") from None


def read_file(path: Path, limit_factor: int = 1) -> Document:
    """`limit_factor` multiplies the limits on its size."""
    name = str(path).removeprefix(os.path.join(os.getcwd(), ""))
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES * limit_factor + 1)
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror}") from None
    if len(source) > MAX_BYTES * limit_factor:
        raise InputError(f"{name}:1: the file is larger than the limit of {MAX_BYTES * limit_factor >> 20} MiB")
    return read_text(name, source, limit_factor)
