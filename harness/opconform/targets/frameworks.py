"""The frameworks that have an adapter. An adapter's file is read here, but only ever run by a worker."""

import ast
import importlib.util
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import opconform_worker
from opconform_worker import Adapter

from ..errors import InputError

WORKER = Path(opconform_worker.__file__).parent
#: The releases that the tests run on, and that messages suggest.
TESTED = ("torch==2.13.0", "paddle==3.3.1", "mindspore==2.10.0", "jax==0.10.2")


@dataclass(frozen=True)
class Framework:
    name: str
    speaks: str
    distribution: str
    requires: tuple[str, ...]
    file: str  # empty for a bundled adapter

    @property
    def installed(self) -> bool:
        """Whether the current interpreter has it."""
        return importlib.util.find_spec(self.speaks) is not None


def _read(path: Path, bundled: bool) -> Framework:
    try:
        tree = ast.parse(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{path}:{getattr(error, 'lineno', 1)}: {getattr(error, 'msg', error)}") from None
    for node in reversed(tree.body):
        facts: dict[str, Any] = {}
        for line in node.body if isinstance(node, ast.ClassDef) else ():
            if not isinstance(line, (ast.Assign, ast.AnnAssign)) or line.value is None:
                continue
            key = ast.unparse(line.targets[0] if isinstance(line, ast.Assign) else line.target)
            if key in ("name", "speaks", "distribution", "requires"):
                try:
                    facts[key] = ast.literal_eval(line.value)
                except ValueError:
                    raise InputError(f'{path}:{line.lineno}: an adapter\'s "{key}" must be a literal') from None
        if isinstance(name := facts.get("name"), str):
            speaks, requires = facts.get("speaks", name), tuple(facts.get("requires", Adapter.requires))
            return Framework(
                name, speaks, facts.get("distribution", name), requires, "" if bundled else str(path.resolve())
            )
    raise InputError(f'{path}:1: no adapter here: expected a subclass of opconform_worker.Adapter with name = "..."')


def frameworks(adapters: Sequence[str] = ()) -> dict[str, Framework]:
    bundled = [_read(path, True) for path in sorted((WORKER / "adapters").glob("[!_]*.py"))]
    return {framework.name: framework for framework in (*bundled, *(_read(Path(file), False) for file in adapters))}
