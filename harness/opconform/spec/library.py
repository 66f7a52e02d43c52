"""A suite's reference/ folder, imported as a private package."""

import hashlib
import importlib
import sys
import traceback
import types
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from ..errors import InputError, unknown


def source_digest(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*.py")):
            digest.update(path.relative_to(folder).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()


class Library:
    """A name that the folder lacks is looked up in `fallback`, so that a suite can use the bundled references."""

    def __init__(self, folder: Path, fallback: "Library | None" = None) -> None:
        self.folder = folder
        self.fallback = fallback
        self._found: dict[str, Callable[..., Any]] = {}
        self.package = "_opconform_reference_" + hashlib.sha256(str(folder).encode()).hexdigest()[:12]

    @cached_property
    def digest(self) -> str:
        return source_digest(self.folder) + (self.fallback.digest if self.fallback else "")

    def function(self, name: str) -> Callable[..., Any]:
        if name not in self._found:
            self._found[name] = self._find(name)
        return self._found[name]

    def _find(self, name: str) -> Callable[..., Any]:
        module_name, _, function_name = name.rpartition(".")
        if not module_name:
            raise ValueError(f'a reference is named as module.function, not "{name}"')
        libraries = [library for library in (self, self.fallback) if library]
        modules = [library._module(module_name) for library in libraries if module_name in library._module_names]
        if not modules:
            raise ValueError(
                unknown("reference module", module_name, {n for lib in libraries for n in lib._module_names})
            )
        functions = {
            key: item
            for module in modules[::-1]
            for key, item in vars(module).items()
            if isinstance(item, types.FunctionType)
        }
        if function_name not in functions:
            raise ValueError(unknown("reference", name, (f"{module_name}.{key}" for key in functions)))
        return functions[function_name]

    @cached_property
    def _module_names(self) -> list[str]:
        return [path.stem for path in self.folder.glob("*.py") if path.stem != "__init__"]

    def _module(self, name: str) -> types.ModuleType:
        if self.package not in sys.modules:
            sys.modules[self.package] = package = types.ModuleType(self.package)
            package.__path__ = [str(self.folder)]
        try:
            return importlib.import_module(f"{self.package}.{name}")
        except Exception as error:
            raise InputError(self.blame(error)) from None

    def blame(self, error: BaseException) -> str:
        """An exception as one line, at the last place in a reference that it passed through."""
        if isinstance(error, SyntaxError):
            return f"{error.filename}:{error.lineno}: {error.msg}"
        folders = [library.folder for library in (self, self.fallback) if library]
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).parent in folders] or frames
        return f"{own[-1].filename}:{own[-1].lineno}: {type(error).__name__}: {error}"
