"""A suite's reference/ folder, imported as a private package."""

import contextlib
import hashlib
import importlib
import os
import sys
import traceback
import types
from collections.abc import Callable, Mapping
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import Any

from .. import dtypes
from ..errors import InputError, unknown


def read_sources(folder: Path) -> dict[Path, bytes]:
    """The Python files below a folder. Editors leave dangling links that are named like them."""
    sources = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if name != "__pycache__"]
        for path in (Path(parent, name) for name in names if name.endswith(".py")):
            with contextlib.suppress(OSError):
                sources[path] = path.read_bytes()
    return sources


def source_digest(sources: Mapping[Path, bytes], root: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(sources):
        digest.update(path.relative_to(root).as_posix().encode() + b"\0" + sources[path])
    return digest.hexdigest()


class _SnapshotLoader(SourceFileLoader):
    """Runs the given source. The file may have changed since, and a .pyc can be stale by up to a second."""

    def __init__(self, name: str, path: Path, source: bytes) -> None:
        super().__init__(name, str(path))
        self.source = source

    def get_code(self, fullname: str) -> types.CodeType:
        return compile(self.source, self.path, "exec", dont_inherit=True)


class Library:
    """The folder's source as it was when this object was made, so that `digest` describes the code that runs.

    A name that the folder lacks is looked up in `fallback`, so that a suite can use the bundled references.
    """

    def __init__(self, folder: Path, fallback: "Library | None" = None) -> None:
        self.folder = folder
        self.fallback = fallback
        self._sources = read_sources(folder)
        self._module_names = [path.stem for path in self._sources if path.parent == folder and path.stem != "__init__"]
        self._found: dict[str, Callable[..., Any]] = {}
        self._searched = [self, fallback] if fallback else [self]
        self.digest: str = source_digest(self._sources, folder) + (fallback.digest if fallback else "")
        self.package = "_opconform_reference_" + hashlib.sha256(repr((folder, self.digest)).encode()).hexdigest()[:12]

    def is_current(self) -> bool:
        """Whether the folder still holds this source. If not, a new Library of it runs the new one."""
        return read_sources(self.folder) == self._sources

    def function(self, name: str) -> Callable[..., Any]:
        if name not in self._found:
            self._found[name] = self._find(name)
        return self._found[name]

    def _find(self, name: str) -> Callable[..., Any]:
        module_name, _, function_name = name.rpartition(".")
        if not module_name:
            raise ValueError(f'a reference is named as module.function, not "{name}"')
        modules = [each._module(module_name) for each in self._searched if module_name in each._module_names]
        if not modules:
            known = {module for each in self._searched for module in each._module_names}
            raise ValueError(unknown("reference module", module_name, known))
        functions = {
            key: item
            for module in modules[::-1]
            for key, item in vars(module).items()
            if isinstance(item, types.FunctionType)
        }
        if function_name not in functions:
            raise ValueError(unknown("reference", name, (f"{module_name}.{key}" for key in functions)))
        return functions[function_name]

    def _module(self, name: str) -> types.ModuleType:
        if self.package not in sys.modules:
            sys.modules[self.package] = package = types.ModuleType(self.package)
            package.__path__ = [str(self.folder)]
            sys.meta_path.insert(0, self)
            if self.fallback:
                # A user's reference may hand numpy this name, which it knows only from now on.
                dtypes.numpy_dtype("bfloat16")
        try:
            return importlib.import_module(f"{self.package}.{name}")
        except Exception as error:
            raise InputError(self.blame(error)) from None

    def find_spec(self, name: str, path: object = None, target: object = None, /) -> ModuleSpec | None:
        """The import system's hook, through which the modules also import each other."""
        package, *parts = name.split(".")
        if package != self.package:
            return None
        stem = self.folder.joinpath(*parts)
        for file in (stem / "__init__.py", stem.with_suffix(".py")):
            if file in self._sources:
                return spec_from_file_location(name, file, loader=_SnapshotLoader(name, file, self._sources[file]))
            if file.exists():
                raise ImportError(f"{file} is unreadable, or was added after the references were read")
        return None

    def blame(self, error: BaseException) -> str:
        """An exception as one line, at the last place in a reference that it passed through."""
        if isinstance(error, SyntaxError):
            return f"{error.filename}:{error.lineno}: {error.msg}"
        folders = [library.folder for library in self._searched]
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).parent in folders] or frames
        return f"{own[-1].filename}:{own[-1].lineno}: {type(error).__name__}: {error}"
