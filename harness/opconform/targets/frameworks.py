"""The frameworks that have an adapter. An adapter's file is read here, but only ever run by a worker."""

import ast
import importlib.machinery
import importlib.metadata
import importlib.util
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import opconform_worker
from opconform_worker import Adapter
from opconform_worker.protocol import AdapterSetup

from ..errors import InputError
from ..spec.releases import in_versions, is_range

WORKER = Path(opconform_worker.__file__).parent
ENTRY_POINTS = "opconform.adapters"
_RANGES = ("releases", "empty_tensors")
_STRINGS = ("name", "speaks", "distribution", "gpu_build", "tested", *_RANGES)
_TUPLES = ("requires", "device_variables")


@dataclass(frozen=True)
class AdapterInfo:
    """What the host can read from an adapter's source."""

    name: str
    speaks: str
    distribution: str
    requires: tuple[str, ...]
    gpu_build: str
    tested: str = ""
    releases: str = ""
    empty_tensors: str = ""
    device_variables: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()  # those that its source names; a worker says which it really has
    file: str = ""  # empty for a bundled adapter
    module: str = ""  # of an adapter that an entry point names

    @property
    def named_by_user(self) -> bool:
        """With --adapter."""
        return bool(self.file and not self.module)

    @property
    def installed(self) -> bool:
        """Whether the current interpreter has it. An adapter that the user names is taken to be wanted."""
        return self.named_by_user or importlib.util.find_spec(self.speaks) is not None

    def notice(self, version: str) -> str:
        """For a version outside the releases that it supports; otherwise empty."""
        if in_versions(version, self.releases):
            return ""
        return (
            f"note: {self.name} {version} is outside the supported releases ({self.releases}). "
            "A failure may come from a call that this release lacks, or spells otherwise"
        )

    def adapter_setup(self, modes: Sequence[str]) -> AdapterSetup:
        # A worker must not see the host's site-packages, in which an entry point's adapter lies.
        beside = "" if self.module else str(Path(self.file).parent)
        return AdapterSetup(framework=self.name, adapter=self.file, module=self.module, beside=beside, modes=[*modes])


def _literals(path: Path, node: ast.ClassDef) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for line in node.body:
        if not isinstance(line, (ast.Assign, ast.AnnAssign)) or line.value is None:
            continue
        key = ast.unparse(line.targets[0] if isinstance(line, ast.Assign) else line.target)
        if key == "modes":
            # They need not be a literal: a subclass may add one to those of its base.
            constants = (node.value for node in ast.walk(line.value) if isinstance(node, ast.Constant))
            fields[key] = tuple(value for value in constants if isinstance(value, str))
        elif key in (*_STRINGS, *_TUPLES):
            try:
                value = ast.literal_eval(line.value)
            except ValueError:
                value = None
            if isinstance(value, str if key in _STRINGS else (tuple, list)):
                fields[key] = value if key in _STRINGS else tuple(value)
            # An adapter may have had a use of its own for the optional ones before opconform read them.
            elif key not in ("tested", *_RANGES, "device_variables"):
                what = "a string" if key in _STRINGS else "a tuple of strings"
                raise InputError(f'{path}:{line.lineno}: an adapter\'s "{key}" must be a literal: {what}')
    return fields


def _read(path: Path, bundled: Mapping[str, AdapterInfo], wanted: str = "") -> AdapterInfo:
    """The last class that has a name, or the one `wanted`. One that speaks a bundled framework installs as it does."""
    try:
        tree = ast.parse(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{path}:{getattr(error, 'lineno', 1)}: {getattr(error, 'msg', error)}") from None
    for node in reversed(tree.body):
        fields = _literals(path, node) if isinstance(node, ast.ClassDef) and wanted in ("", node.name) else {}
        if name := fields.get("name"):
            speaks = fields.setdefault("speaks", name)
            base = bundled.get(speaks) or AdapterInfo(name, speaks, name, Adapter.requires, "")
            # Another framework that makes the same calls has version numbers of its own.
            for key in _RANGES:
                text = fields.get(key, getattr(base, key) if name == speaks else "")
                fields[key] = text if is_range(text) else ""
            return replace(base, **fields)
    raise InputError(f'{path}:1: no adapter here: expected a subclass of opconform_worker.Adapter with name = "..."')


def _source(module: str) -> Path:
    """Found without importing its packages, which might import the framework."""
    top, *rest = module.split(".")
    spec = importlib.util.find_spec(top)
    for name in rest:
        spec = spec and importlib.machinery.PathFinder.find_spec(name, list(spec.submodule_search_locations or ()))
    if not spec or not spec.origin:
        raise InputError(f"there is no module {module}")
    return Path(spec.origin)


def _registered(bundled: Mapping[str, AdapterInfo]) -> Iterator[AdapterInfo]:
    for point in importlib.metadata.entry_points(group=ENTRY_POINTS):
        try:
            path = _source(point.module)
            yield replace(_read(path, bundled, point.attr or ""), file=str(path), module=point.module)
        except InputError as mistake:
            # One broken package must not stop the other targets.
            print(f"the adapter of the entry point {point.name} is left out: {mistake}", file=sys.stderr)


@cache
def _bundled() -> dict[str, AdapterInfo]:
    return {path.stem: _read(path, {}) for path in sorted((WORKER / "adapters").glob("[!_]*.py"))}


@cache
def _bundled_and_registered() -> dict[str, AdapterInfo]:
    return _bundled() | {framework.name: framework for framework in _registered(_bundled())}


def pinned_targets() -> dict[str, str]:
    """For each bundled framework that names a tested release, the target of that."""
    return {name: f"{name}=={adapter.tested}" for name, adapter in reversed(_bundled().items()) if adapter.tested}


def frameworks(adapters: Sequence[str] = ()) -> dict[str, AdapterInfo]:
    known = _bundled_and_registered()
    given = [replace(_read(Path(file), known), file=str(Path(file).resolve()), module="") for file in adapters]
    return known | {framework.name: framework for framework in given}
